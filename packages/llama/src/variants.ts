// The request fields in which hosts differ from standard Chat Completions.
import type { JsonObject } from '@toolwire/core';
import { isObject, omitNullish } from '@toolwire/core/internal';
import type { ChatMessage, ChatVariant } from '@toolwire/openai';

export type HostVariant = Partial<ChatVariant>;

/** OpenRouter pairs Gemini's signatures with calls by id, so a signature must follow a call whose id is aliased. */
function relinkSignatures(message: ChatMessage): ChatMessage {
  if (message.role !== 'assistant' || !message.reasoning_details || !message.tool_calls) return message;
  const callIds = message.tool_calls.map(({ id }) => id);
  let signatureCount = 0;
  const details = message.reasoning_details.map((detail) => {
    if (detail.format !== 'google-gemini-v1' || !detail.data || typeof detail.id !== 'string') return detail;
    const callId = callIds[signatureCount++];
    return callId && !callIds.includes(detail.id) ? { ...detail, id: callId } : detail;
  });
  return { ...message, reasoning_details: details };
}

export const openrouterVariant: HostVariant = {
  encodeHostedTool({ kind, config = {} }) {
    const { allowedDomains, blockedDomains, maxUses, userLocation } = config;
    const parameters = omitNullish({
      allowed_domains: allowedDomains,
      [kind === 'web_search' ? 'excluded_domains' : 'blocked_domains']: blockedDomains,
      max_uses: maxUses,
      user_location: isObject(userLocation) ? { type: 'approximate', ...userLocation } : undefined,
    });
    return { type: `openrouter:${kind}`, parameters: parameters as JsonObject };
  },
  encodeHostFields: ({ cache, model }, { messages }) => ({
    messages: messages.map(relinkSignatures),
    // The other vendors cache prompts without being requested to.
    cache_control: cache && /^~?anthropic\//.test(model) ? { type: 'ephemeral' } : undefined,
  }),
};

export const groqVariant: HostVariant = {
  encodeHostedTool: ({ kind }) => ({ type: kind === 'web_search' ? 'browser_search' : 'code_interpreter' }),
  // A model without effort levels enables reasoning with "default".
  encodeHostFields: ({ reasoning }, _, { efforts }) =>
    reasoning === 'medium' && !efforts.includes('high') ? { reasoning_effort: 'default' } : {},
};

export const togetherVariant: HostVariant = {
  encodeHostFields: ({ reasoning }) =>
    reasoning === 'none' ? { reasoning_effort: undefined, reasoning: { enabled: false } } : {},
};
