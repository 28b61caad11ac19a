// The AI SDK has no field for a message's origin, and a stream's signatures arrive after their parts have ended. So one
// part of each reply carries a record from which the original message is restored. The record refers to text and
// reasoning by length instead of repeating them.
import type { SharedV4ProviderMetadata } from '@ai-sdk/provider';
import type { AssistantMessage, AssistantPart, JsonObject, Origin, Reply, ToolCall } from '@toolwire/core';
import { getToolCalls } from '@toolwire/core/adapter';
import { omitNullish } from '@toolwire/core/internal';

/** The concatenated text and reasoning of a turn in the AI SDK's history. */
export type TurnText = Record<'text' | 'reasoning', string>;

/** With `textLength`, the part's text is the next that many characters of the `TurnText`. */
type RecordedPart = AssistantPart & { readonly textLength?: number };

export interface TurnRecord {
  readonly version: 1;
  readonly origin: Origin;
  readonly content: readonly RecordedPart[];
  readonly lengths: Record<keyof TurnText, number>;
}

/** Creates the provider metadata for a message, given the text that the AI SDK received. */
export function createTurnMetadata({ content, origin }: Reply['message'], sent: TurnText): SharedV4ProviderMetadata {
  const offsets = { text: 0, reasoning: 0 };
  const parts = content.map((part): RecordedPart => {
    if (part.type === 'tool_call' && !part.rejected && !part.isRemote) return { ...part, arguments: {} };
    if (
      (part.type !== 'text' && part.type !== 'reasoning') ||
      !sent[part.type].startsWith(part.text, offsets[part.type])
    )
      return part;
    offsets[part.type] += part.text.length;
    // The `summary` of a reasoning item repeats its text, from which the wire can rebuild it.
    const native = part.native && (omitNullish({ ...part.native, summary: null }) as JsonObject);
    return omitNullish({ ...part, text: '', textLength: part.text.length, native });
  });
  const turn: TurnRecord = {
    version: 1,
    origin,
    content: parts,
    lengths: { text: sent.text.length, reasoning: sent.reasoning.length },
  };
  return { toolwire: { turn: turn as never } };
}

export function readTurnRecord(metadata: SharedV4ProviderMetadata | undefined): TurnRecord | undefined {
  const turn = metadata?.toolwire?.turn as TurnRecord | undefined;
  return turn?.version === 1 ? turn : undefined;
}

/** Restores the recorded message, or returns `undefined` if the length of its text or its set of calls has changed. */
export function restoreTurn(
  record: TurnRecord,
  stored: TurnText,
  storedCalls: readonly ToolCall[],
): AssistantMessage | undefined {
  const callsById = new Map(storedCalls.map((call) => [call.id, call]));
  const recordedCalls = getToolCalls(record.content).filter(({ isRemote }) => !isRemote);
  const hasSameCalls = recordedCalls.length === callsById.size && recordedCalls.every(({ id }) => callsById.has(id));
  if (!hasSameCalls || stored.text.length !== record.lengths.text) return undefined;

  const hasReasoning = stored.reasoning.length === record.lengths.reasoning;
  const offsets = { text: 0, reasoning: 0 };
  const content = record.content.flatMap(({ textLength, ...part }): AssistantPart | [] => {
    if (part.type === 'tool_call') return restoreCall(part, callsById.get(part.id));
    if (part.type === 'reasoning' && !hasReasoning) return [];
    if (textLength === undefined || (part.type !== 'text' && part.type !== 'reasoning')) return part;
    offsets[part.type] += textLength;
    return { ...part, text: stored[part.type].slice(offsets[part.type] - textLength, offsets[part.type]) };
  });
  return { role: 'assistant', content, origin: record.origin };
}

function restoreCall(recorded: ToolCall, stored: ToolCall | undefined): ToolCall {
  // The AI SDK stores no arguments for a rejected call, unless the caller's `repairToolCall` replaced it.
  if (!stored || (recorded.rejected && !Object.keys(stored.arguments).length)) return recorded;
  return omitNullish({ ...recorded, ...stored, rejected: undefined, raw: undefined });
}
