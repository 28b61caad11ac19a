// The AI SDK replays a Responses reply as a list of item ids. The gateway stores nothing, and a streamed item gets its
// id before its content, so the reply has one more item, the index, whose id contains the other items.
import type { AssistantPart, Json, JsonObject } from '@toolwire/core';
import type { ResponseInfo } from '@toolwire/core/adapter';
import { isArray, isObject, type ModelWire } from '@toolwire/core/internal';
import { decodeBase64Json, encodeBase64Json } from './base64-json.ts';

const INDEX_ID_PREFIX = 'rs_toolwire1_';

/** Other clients replay complete items, so they receive no index. */
export const replaysByReference = (body: JsonObject, userAgent = ''): boolean =>
  body.store !== false && userAgent.includes('ai-sdk');

/** Inserts the index into `parts`, before the calls. `streamedText` precedes `parts` in the reply. */
export function addItemIndex(
  parts: readonly AssistantPart[],
  streamedText: string | undefined,
  wire: ModelWire,
  info: ResponseInfo,
): AssistantPart[] {
  // In a stream, the text of a part only locates its citations.
  const content: AssistantPart[] = streamedText
    ? [{ type: 'text', text: streamedText }, ...parts.filter(({ type }) => type !== 'text')]
    : [...parts];
  const { output } = wire.encodeResponse({ message: { content }, stop: 'end', usage: { input: 0, output: 0 } }, info);
  // The client always replays function calls completely.
  const items = (output as JsonObject[]).filter(({ type }) => type !== 'function_call');
  if (!items.length) return [...parts];
  const id =
    INDEX_ID_PREFIX + encodeBase64Json({ responseId: info.id, items }, { alphabet: 'base64url', omitPadding: true });
  const firstCallIndex = parts.findIndex(({ type }) => type === 'tool_call');
  return parts.toSpliced(firstCallIndex < 0 ? parts.length : firstCallIndex, 0, {
    type: 'opaque',
    value: { type: 'reasoning', id, summary: [] },
  });
}

const getItemId = (item: Json): string => (isObject(item) && typeof item.id === 'string' ? item.id : '');
const isReference = (item: Json): boolean => isObject(item) && item.type === 'item_reference';

function decodeIndex(item: Json): { responseId: string; items: readonly Json[] } | undefined {
  const id = getItemId(item);
  const index = id.startsWith(INDEX_ID_PREFIX) && decodeBase64Json(id.slice(INDEX_ID_PREFIX.length));
  return isObject(index) && typeof index.responseId === 'string' && isArray(index.items)
    ? { responseId: index.responseId, items: index.items }
    : undefined;
}

/** The id of an item is a prefix, the response id and a number. In a stream that number differs from the index's. */
const getResponseId = (id: string): string | undefined => /_([\da-f]{24})\d+$/.exec(id)?.[1];

/** The text of an assistant message, and `''` for any other item. */
function getMessageText(item: Json | undefined): string {
  if (!isObject(item) || item.role !== 'assistant') return '';
  return [item.content]
    .flat()
    .map((part) => (isObject(part) ? part.text : part) ?? '')
    .join('');
}

const isRepeatedIn = (text: string, item: Json = null): boolean =>
  !getItemId(item) && getMessageText(item) !== '' && text.includes(getMessageText(item));

/** Replaces the references to each reply with the items in its index. Any other reference is kept. */
export function resolveItemReferences(input: readonly Json[]): readonly Json[] {
  const indexes = input.map(decodeIndex);
  if (!indexes.some(Boolean)) return input;
  const responseIds = new Set(indexes.flatMap((index) => index?.responseId ?? []));
  const indexedIds = new Set(indexes.flatMap((index) => index?.items.map(getItemId) ?? []));
  const completeIds = new Set(input.filter((item) => !isReference(item)).map(getItemId));
  const responsesWithTextReference = new Set<string | undefined>();
  const resolved: Json[] = [];

  for (const [inputIndex, item] of input.entries()) {
    const [index, id] = [indexes[inputIndex], getItemId(item)];
    if (index) {
      // With `store: false`, the client replays the index as a complete item beside the others.
      if (!isReference(item)) continue;
      // For a reasoning model, the client sends the text before the first reasoning item as a message without an id.
      const usesIndexedText = responsesWithTextReference.has(index.responseId);
      const indexedText = usesIndexedText ? index.items.map(getMessageText).join('') : '';
      while (isRepeatedIn(indexedText, resolved.at(-1))) resolved.pop();
      for (const indexed of index.items)
        if (!completeIds.has(getItemId(indexed)) && (usesIndexedText || !getMessageText(indexed)))
          resolved.push(indexed);
    } else if (isReference(item) && (indexedIds.has(id) || responseIds.has(getResponseId(id) ?? ''))) {
      if (id.startsWith('msg_')) responsesWithTextReference.add(getResponseId(id));
    } else resolved.push(item);
  }
  return resolved;
}
