import type { Reasoning } from '@toolwire/core';
import { getMediaUrl } from '@toolwire/core/adapter';
import type { ChatPart, ChatVariant } from '@toolwire/openai';

/** Mistral accepts one thinking chunk in a turn, as its first chunk. Signatures of several turns cannot be merged. */
function encodeThinking(parts: readonly Reasoning[]): ChatPart {
  const signatures = parts.flatMap(({ signature }) => signature ?? []);
  return {
    type: 'thinking',
    thinking: [{ type: 'text', text: parts.map(({ text }) => text).join('') }],
    signature: signatures.length === 1 ? signatures[0] : undefined,
  };
}

/** Mistral rejects any unknown field with a 422, so reasoning is encoded inside `content`. */
export const mistralVariant: ChatVariant = {
  name: 'mistral',
  streamsCompleteCalls: true,
  encodeFile: (file) => ({ type: 'document_url', document_url: getMediaUrl(file), document_name: file.name }),
  // Greedy sampling requires `top_p: 1`, which is not every model's default. `topP` has no effect at temperature 0.
  encodeHostFields: ({ temperature }) => (temperature === 0 ? { top_p: 1 } : {}),
  encodeReasoning(parts, text) {
    const content = [encodeThinking(parts)];
    if (text) content.push({ type: 'text', text });
    return { content };
  },
};
