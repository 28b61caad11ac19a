// Emulates the compaction of Responses: the model writes a summary, which the client stores as a `compaction` item.
import { type Json, type JsonObject, type Reply, ToolwireError } from '@toolwire/core';
import { ENVELOPE_PREFIX, isObject } from '@toolwire/core/internal';
import { decodeBase64Json, encodeBase64Json } from './base64-json.ts';
import { isEnvelope } from './envelope.ts';

export const SUMMARY_INSTRUCTION =
  'Write a summary that will replace the conversation above. Keep the goal, the constraints, the decisions, the results ' +
  'so far and the remaining steps, with exact names, paths and values. Reply with the summary only.';

export const isCompactionTrigger = (item: Json | undefined): boolean =>
  isObject(item) && item.type === 'compaction_trigger';

/** Converts the summary in `reply` to a compaction item. Throws if it is incomplete, since the client discards its history. */
export function createCompactionItem({ text: summary, stop, usage }: Reply, id: string): JsonObject {
  if (stop !== 'end' || !summary.trim())
    throw new ToolwireError(
      'bad_generation',
      `The summary for the compaction is empty or incomplete (stop: ${stop}).`,
      { usage },
    );
  return {
    type: 'compaction',
    id: `cmp_${id}`,
    encrypted_content: ENVELOPE_PREFIX + encodeBase64Json({ version: 1, summary }),
  };
}

/** Converts an item of {@link createCompactionItem} to a message, and returns any other `item` unchanged. */
export function expandCompactionItem(item: Json): Json {
  if (!isObject(item) || item.type !== 'compaction' || !isEnvelope(item.encrypted_content)) return item;
  const envelope = decodeBase64Json(item.encrypted_content.slice(ENVELOPE_PREFIX.length));
  return isObject(envelope) && typeof envelope.summary === 'string'
    ? { role: 'user', content: `A summary of the earlier conversation:\n\n${envelope.summary}` }
    : item;
}
