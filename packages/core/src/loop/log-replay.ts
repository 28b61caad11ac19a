import { getToolCalls, type Message, type ToolResult } from '../types/messages.ts';
import type { PausedRun } from '../types/run.ts';
import { addUsage, NO_USAGE } from '../types/usage.ts';
import type { LogRecord } from './log-records.ts';

/** The state of a run according to its log. `steps` and `usage` count from the last input. */
export interface ReplayedRun {
  readonly state: PausedRun;
  /** The last reply, unless an input follows it. */
  readonly lastReply: Extract<LogRecord, { type: 'reply' }> | undefined;
  /** The calls of that reply that were claimed, and have no result. */
  readonly interruptedCallIds: readonly string[];
  /** The number of consecutive replies at the end of the log whose calls were all rejected. */
  readonly badStepCount: number;
}

export function replayLog(records: readonly LogRecord[]): ReplayedRun {
  const messages: Message[] = [];
  const results = new Map<string, ToolResult>();
  const claimedIds = new Set<string>();
  let lateResults: ToolResult[] = [];
  let lastReply: ReplayedRun['lastReply'];
  let pause: Pick<PausedRun, 'pending' | 'approved'> | undefined;
  let steps = 0;
  let badStepCount = 0;
  let usage = NO_USAGE;

  const closeTurn = (): void => {
    const content = getToolCalls(lastReply?.message.content ?? '').flatMap(({ id }) => results.get(id) ?? []);
    if (content.length + lateResults.length) messages.push({ role: 'tool', content: [...content, ...lateResults] });
  };
  const startTurn = (reply: ReplayedRun['lastReply'], newMessages: readonly Message[]): void => {
    closeTurn();
    for (const message of newMessages) messages.push(message);
    results.clear();
    claimedIds.clear();
    lateResults = [];
    lastReply = reply;
    pause = undefined;
    steps = reply ? steps + 1 : 0;
    const calls = getToolCalls(reply?.message.content ?? '');
    badStepCount = calls.length && calls.every(({ rejected }) => rejected !== undefined) ? badStepCount + 1 : 0;
    usage = reply ? addUsage(usage, reply.usage) : NO_USAGE;
  };

  for (const record of records) {
    if (record.type === 'input') startTurn(undefined, record.messages);
    else if (record.type === 'reply') startTurn(record, [record.message]);
    else if (record.type === 'pause') pause = record;
    else if (record.type === 'claim') claimedIds.add(record.callId);
    else {
      const { nonce, result, isUnknown } = record;
      usage = addUsage(usage, record.usage ?? NO_USAGE);
      if (nonce !== lastReply?.message.origin.nonce) lateResults.push(toLateResult(result));
      else if (!isUnknown || !results.has(result.callId)) results.set(result.callId, result);
    }
  }
  closeTurn();
  const pending = pause?.pending.filter(({ id }) => !results.has(id) && !claimedIds.has(id)) ?? [];
  const interruptedCallIds = [...claimedIds.difference(results)];
  return {
    state: { version: 1, messages, pending, approved: pause?.approved ?? {}, steps, usage },
    lastReply,
    interruptedCallIds,
    badStepCount,
  };
}

/**
 * A process that was superseded can record a result after the model was told that its outcome is unknown. The suffix
 * keeps it from being paired with a later call that has the same id.
 */
export const toLateResult = (result: ToolResult): ToolResult => ({ ...result, callId: `${result.callId} (late)` });
