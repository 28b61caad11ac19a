// The newest models sign their thinking over the entire preceding prompt, which an import does not always reproduce.
import { compile, type DecodedRequest, type Json, type JsonObject, type Message, ToolwireError } from '@toolwire/core';
import { createModel, getParts, type Wire } from '@toolwire/core/adapter';
import { ENVELOPE_PREFIX, isArray, isJsonEqual, isObject } from '@toolwire/core/internal';
import { decodeTool } from './import-tools.ts';
import { type AnthropicProfile, getAnthropicProfile } from './profile.ts';
import { encodeRequest } from './request.ts';
import type { MessagesRequest } from './types.ts';

/** A fingerprint that matches no request. */
const STALE_FINGERPRINT = -1;

/**
 * Returns the imported messages, with thinking marked as stale where its re-encoded prefix differs from that in `body`.
 */
export function markStaleThinking(decoded: DecodedRequest, body: MessagesRequest): readonly Message[] {
  const { messages } = decoded;
  const signatures = messages.flatMap(getSignatures);
  // A gateway envelope contains the actual fingerprint.
  if (!signatures.length || signatures.some((signature) => signature.startsWith(ENVELOPE_PREFIX))) return messages;
  const profile = getAnthropicProfile(String(body.model));
  const reencoded = profile.signsPrefix && reencodeRequest(decoded, profile);
  if (!reencoded) return messages;

  const before = listSignedBlocks(body);
  const after = listSignedBlocks(reencoded);
  const changed = before.findIndex((step, index) => !isJsonEqual(step, after[index]));
  if (changed < 0) return messages;
  const stale = new Set(before.slice(changed).map(({ block }) => block.signature ?? block.data));
  return messages.map((message) =>
    getSignatures(message).some((signature) => stale.has(signature))
      ? { ...message, origin: { provider: 'anthropic', prefix: STALE_FINGERPRINT } }
      : message,
  );
}

const getSignatures = ({ role, content }: Message): string[] =>
  role === 'assistant' && typeof content !== 'string'
    ? content.flatMap((part) => (part.type === 'reasoning' && typeof part.signature === 'string' ? part.signature : []))
    : [];

/** Re-encodes the imported request for the model that it was addressed to. */
function reencodeRequest({ messages, tools }: DecodedRequest, profile: AnthropicProfile): MessagesRequest | undefined {
  const wire = { name: 'anthropic', getPath: () => '', encodeRequest } as unknown as Wire<AnthropicProfile>;
  const model = createModel(
    { name: wire.name, baseURL: 'https://api.anthropic.com', wire, profile: () => profile },
    'source',
  );
  try {
    const signed = messages.map((message) => ({ ...message, origin: { provider: model.issuer } }));
    return compile({ model, tools, messages: signed }).body as unknown as MessagesRequest;
  } catch (error) {
    // An invalid tool is reported when the request is sent; the caller may replace it before then.
    if (error instanceof ToolwireError) return undefined;
    throw error;
  }
}

/** Fields that a signature does not cover, and values that are equivalent to an omitted field. */
const isUnsigned = ([field, value]: [string, Json]): boolean =>
  field === 'cache_control' ||
  !value ||
  (isArray(value) && !value.length) ||
  (field === 'type' && value === 'custom') ||
  (field === 'caller' && isObject(value) && value.type === 'direct');

function toBlocks(content: Json | undefined): JsonObject[] {
  return (getParts((content || []) as string | JsonObject[]) as JsonObject[]).map((block) => {
    const fields = block.type === 'tool_result' ? { ...block, content: toBlocks(block.content) } : block;
    return Object.fromEntries(Object.entries(fields).filter((field) => !isUnsigned(field)));
  });
}

/** Every block in signing order. Deferred tools are not signed, and tools with no canonical form are passed on unchanged. */
function listSignedBlocks({ tools, system, messages }: MessagesRequest): { role: string; block: JsonObject }[] {
  const signedTools = tools?.filter((tool) => !tool.defer_loading && decodeTool(tool as JsonObject));
  return [{ role: 'tools', content: signedTools }, { role: 'system', content: system }, ...messages].flatMap(
    ({ role, content }) => toBlocks(content as Json).map((block) => ({ role, block })),
  );
}
