// Message and reasoning items, in both directions.
import type { JsonObject, Reasoning, Text } from '@toolwire/core';
import { omitNullish } from '@toolwire/core/internal';
import { decodeSources } from './citations.ts';
import type { Annotation, MessageItem, OutputItem, ReasoningItem } from './item-types.ts';

export const SUMMARY_BREAK = '\n\n';

export function getItemText(item: MessageItem | ReasoningItem): string {
  if (item.type === 'message')
    return (item.content ?? []).map((part) => (part.type === 'refusal' ? part.refusal : (part.text ?? ''))).join('');
  return ((item.summary?.length ? item.summary : item.content) ?? []).map((part) => part.text).join(SUMMARY_BREAK);
}

export const getPhase = (item: OutputItem): Text['phase'] =>
  item.type === 'message' && item.phase === 'commentary' ? 'commentary' : undefined;

/** Returns the `native` value of a part: the non-null `fields`, or `undefined` if there are none. */
export function createNative(fields: object): JsonObject | undefined {
  const native = omitNullish(fields) as JsonObject;
  return Object.keys(native).length ? native : undefined;
}

/** The fields of the part for `item`, other than `type` and `text`. */
export function decodeTextMetadata(item: MessageItem | ReasoningItem): Omit<Text, 'type' | 'text'> {
  const { id } = item;
  if (item.type === 'message')
    return omitNullish({
      native: createNative({ id, phase: item.phase }),
      phase: getPhase(item),
      sources: decodeSources(item),
    });
  const native = createNative({ id, summary: item.summary, content: item.content?.length ? item.content : undefined });
  return omitNullish({ signature: item.encrypted_content, native });
}

export const encodeMessageItem = (part: Text, id: string, annotations: Annotation[] = []): MessageItem => ({
  type: 'message',
  phase: part.phase,
  ...part.native,
  id,
  role: 'assistant',
  status: 'completed',
  content: [{ type: 'output_text', text: part.text, annotations }],
});

export const encodeReasoningItem = (part: Reasoning, id: string): ReasoningItem => ({
  type: 'reasoning',
  summary: part.text ? [{ type: 'summary_text', text: part.text }] : [],
  ...part.native,
  id,
  encrypted_content: part.signature,
});
