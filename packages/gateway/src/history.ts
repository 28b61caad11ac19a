import type { AssistantMessage, AssistantPart, Message } from '@toolwire/core';
import { getParts, getToolCalls } from '@toolwire/core/adapter';
import { formatValue } from '@toolwire/core/internal';
import { decodeEnvelope, isEnvelope, type Turn } from './envelope.ts';
import { NO_STATE } from './formats/format.ts';
import { UnsupportedError } from './formats/unsupported.ts';
import { extractSignature, stripSignature } from './ids.ts';

const getSignature = (part: AssistantPart): string | undefined => (part.type === 'opaque' ? undefined : part.signature);

/** An `item_reference` would read stored items of the gateway's OpenAI account, which all clients share. */
const isReference = (part: AssistantPart): boolean =>
  part.type === 'opaque'
    ? (part.value.type ?? (part.value.id && 'item_reference')) === 'item_reference'
    : part.native?.type === 'item_reference';

/** An item with no canonical form would be omitted from a request in another format. */
function rejectOpaqueParts(parts: readonly AssistantPart[]): void {
  const value = parts.find((part) => part.type === 'opaque')?.value;
  if (value)
    throw new UnsupportedError(
      `the item ${formatValue(value.type ?? Object.keys(value)[0])}`,
      'it has no canonical form, and the model uses another format',
    );
}

/** Restores each assistant message in `messages` to the form that the provider generated. */
export function restoreHistory(messages: readonly Message[], acceptsOpaqueParts: boolean): Message[] {
  const history: Message[] = [];
  let ids = new Map<string | undefined, string>();
  for (const message of messages) {
    if (message.role === 'assistant') {
      const parts = getParts(message.content);
      const envelope = parts.map(getSignature).findLast(isEnvelope);
      const decodedTurn = envelope && decodeEnvelope(envelope, parts);
      const turn: Turn = decodedTurn || { message: restoreWithoutEnvelope(message) };
      if (getParts(turn.message.content).some(isReference))
        throw new UnsupportedError('an "item_reference"', `${NO_STATE}, and set store to false`);
      if (!decodedTurn && !acceptsOpaqueParts) rejectOpaqueParts(parts);
      const calls = getToolCalls(parts);
      ids = new Map(getToolCalls(turn.message.content).map(({ id }, index) => [calls[index]?.id, id]));
      if (turn.reminder) history.push({ role: 'user', content: turn.reminder });
      history.push(turn.message);
    } else if (message.role === 'tool') {
      const content = message.content.map((result) => ({
        ...result,
        callId: ids.get(result.callId) ?? stripSignature(result.callId),
      }));
      history.push({ role: 'tool', content });
    } else history.push(message);
  }
  return history;
}

/** Restores a message without a valid envelope. Signatures belong to the format's vendor unless a call id names an issuer. */
function restoreWithoutEnvelope(message: AssistantMessage): AssistantMessage {
  const parts = getParts(message.content);
  const issuer = getToolCalls(parts)
    .map(({ id }) => extractSignature(id)?.[0])
    .find(Boolean);
  const content = parts.flatMap((part): AssistantPart | [] => {
    if (part.type === 'opaque') return issuer ? [] : part;
    if (part.type === 'reasoning' && (issuer || isEnvelope(part.signature))) return [];
    const kept = issuer || isEnvelope(part.signature) ? { ...part, signature: undefined, native: undefined } : part;
    if (kept.type !== 'tool_call') return kept;
    return { ...kept, id: stripSignature(kept.id), signature: extractSignature(kept.id)?.[1] ?? kept.signature };
  });
  return { ...message, content, origin: issuer ? { provider: issuer } : message.origin };
}
