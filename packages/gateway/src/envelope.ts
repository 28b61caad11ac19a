// Encodes provider state that the client's format cannot represent as one signature. Clients store envelopes, so every
// version must remain decodable. They are unauthenticated, so they contain only data that a request could supply.
import type { AssistantMessage, AssistantPart, Json, JsonObject, Origin, Reply, Text, ToolCall } from '@toolwire/core';
import { getText, getToolCalls } from '@toolwire/core/adapter';
import { ENVELOPE_PREFIX, hashToBase62, isArray, isObject, omitNullish } from '@toolwire/core/internal';
import { decodeBase64Json, encodeBase64Json } from './base64-json.ts';

/** A part without the fields that the client stores: the text, and a call's name and arguments. */
type EnvelopePart =
  | Exclude<AssistantPart, ToolCall>
  | Pick<ToolCall, 'type' | 'id' | 'signature' | 'native'>
  | (Omit<Text, 'text'> & { readonly length: number });

interface Envelope {
  readonly version: 1;
  /** A digest of the message that was sent to the client. */
  readonly shown: string;
  readonly origin: Origin;
  readonly slots: readonly EnvelopePart[];
  readonly reminder?: string;
}

/** An assistant turn as the provider generated it. */
export interface Turn<M = AssistantMessage> {
  readonly message: M;
  /** The re-prompt feedback message. Provider signatures cover it, so it is replayed. */
  readonly reminder?: string;
}

export const isEnvelope = (signature: unknown): signature is string =>
  typeof signature === 'string' && signature.startsWith(ENVELOPE_PREFIX);

const isOpaque = (part: AssistantPart): boolean => part.type === 'opaque';

/** Stored envelopes also count the items of hosted tools, which were opaque parts when they were encoded. */
const isProviderItem = (part: AssistantPart): boolean =>
  part.type === 'hosted_call' || part.type === 'hosted_result'
    ? Object.keys(part.native ?? {}).length > 0
    : isOpaque(part);

/** Hosted parts are excluded by default, since no format returns all of them unchanged. */
function computeDigest(parts: readonly AssistantPart[], isCounted = isOpaque): string {
  const calls = getToolCalls(parts);
  const idCount = new Set(calls.map((call) => call.id)).size;
  return hashToBase62(
    JSON.stringify([getText(parts), calls.map((call) => call.name), idCount, parts.filter(isCounted).length]),
    10,
  );
}

/** A provider's item id only links the item to reasoning, so it does not require an envelope. */
const isPlain = (part: AssistantPart): boolean =>
  (part.type === 'text' || part.type === 'tool_call') &&
  !part.signature &&
  Object.keys(part.native ?? {}).every((key) => key === 'id');

/** Encodes the envelope of a turn. Returns `undefined` if `shown` represents the turn without loss. */
export function encodeEnvelope(
  { message, reminder }: Turn<Reply['message']>,
  shown: readonly AssistantPart[],
): string | undefined {
  const { content, origin } = message;
  const sharesText = getText(content) === getText(shown);
  if (content.every(isPlain) && sharesText && !(reminder || origin.instruction || origin.remedies || origin.paused))
    return undefined;

  const slots = content.map((part): EnvelopePart => {
    if (part.type === 'tool_call')
      return { type: part.type, id: part.id, signature: part.signature, native: part.native };
    if (part.type !== 'text' || !sharesText) return part;
    const { text, ...metadata } = part;
    return { ...metadata, length: text.length };
  });
  return (
    ENVELOPE_PREFIX +
    encodeBase64Json({ version: 1, shown: computeDigest(shown), origin, slots, reminder } satisfies Envelope)
  );
}

/** Restores the original turn from `parts`. Returns `undefined` if the envelope is corrupt or the message was edited. */
export function decodeEnvelope(signature: string, parts: readonly AssistantPart[]): Turn | undefined {
  const envelope = decodeBase64Json(signature.slice(ENVELOPE_PREFIX.length));
  if (!isWellFormed(envelope)) return undefined;
  if (![isOpaque, isProviderItem].some((isCounted) => envelope.shown === computeDigest(parts, isCounted)))
    return undefined;
  const calls = getToolCalls(parts);
  if (envelope.slots.filter((slot) => slot.type === 'tool_call').length !== calls.length) return undefined;

  const fullText = getText(parts);
  let textOffset = 0;
  let callIndex = 0;
  const content = envelope.slots.map((slot) => {
    if (slot.type === 'tool_call')
      return omitNullish({ ...calls[callIndex++], id: slot.id, signature: slot.signature, native: slot.native });
    if (!('length' in slot)) return slot;
    const { length, ...metadata } = slot;
    textOffset += length;
    return { ...metadata, text: fullText.slice(textOffset - length, textOffset) };
  }) as AssistantPart[];
  return { message: { role: 'assistant', content, origin: envelope.origin }, reminder: envelope.reminder };
}

const areStrings = (...values: (Json | undefined)[]): boolean => values.every((value) => typeof value === 'string');

const areOptionalStrings = (...values: (Json | undefined)[]): boolean =>
  values.every((value) => value === undefined || typeof value === 'string');

function isEnvelopePart(slot: Json): boolean {
  if (!isObject(slot) || !areOptionalStrings(slot.text, slot.signature) || !isObject(slot.native ?? {})) return false;
  const length = slot.length ?? 0;
  if (typeof length !== 'number' || length < 0) return false;
  const { sources = [], files = [] } = slot;
  if (!isArray(files) || !files.every(isObject)) return false;
  if (!isArray(sources) || !sources.every((source) => isObject(source) && typeof source.url === 'string')) return false;
  switch (slot.type) {
    case 'opaque':
      return isObject(slot.value);
    case 'tool_call':
      return typeof slot.id === 'string';
    case 'hosted_call':
      return areStrings(slot.id, slot.name) && isObject(slot.input);
    case 'hosted_result':
      return areStrings(slot.callId, slot.name, slot.content);
    default:
      return (slot.type === 'text' || slot.type === 'reasoning') && ('length' in slot || 'text' in slot);
  }
}

function isWellFormed(value: Json | undefined): value is Envelope & JsonObject {
  if (!isObject(value) || value.version !== 1 || !isObject(value.origin) || !isArray(value.slots)) return false;
  const { provider, model, instruction, nonce, remedies = [] } = value.origin;
  return (
    typeof provider === 'string' &&
    areOptionalStrings(model, instruction, nonce, value.reminder) &&
    isArray(remedies) &&
    remedies.length < 16 &&
    areOptionalStrings(...remedies) &&
    value.slots.every(isEnvelopePart)
  );
}
