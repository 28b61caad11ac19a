import { throwIfAborted } from '../http/abort.ts';
import type { Message, ToolResult } from '../types/messages.ts';
import { createNotExecutedResult } from '../types/messages.ts';
import type { RunEvent, RunRequest } from '../types/run.ts';
import type { AnyTool } from '../types/tool.ts';
import { hashToBase62 } from '../util/hash.ts';
import { collectResults } from './execute.ts';
import { ToolCallExecutor } from './executor.ts';
import type { CallJournal } from './journal.ts';
import type { OpenTurn } from './pause.ts';
import type { RunLog } from './run-log.ts';

/** What the execution of a turn needs from its run. */
export interface TurnContext {
  readonly request: RunRequest;
  readonly tools: readonly AnyTool[];
  /** The history up to and including the turn's message. The results are appended to it. */
  readonly messages: Message[];
  readonly log: RunLog | undefined;
  /** Used if there is no log. */
  readonly journal?: CallJournal;
  readonly onEvent: ((event: RunEvent) => void) | undefined;
  /** Called when the turn ends, even if it fails. */
  onEnd(executor: ToolCallExecutor): void;
}

/** Executes the calls of a turn and appends their results, even if the run then fails. */
export async function executeTurn(turn: OpenTurn, context: TurnContext): Promise<ToolCallExecutor> {
  const { message, jobs, earlierResults = [], decidedJobs = [] } = turn;
  const { request, tools, messages, log, onEvent } = context;
  // A message from before nonces were stored is identified by its conversation.
  const nonce = message.origin?.nonce ?? hashToBase62(JSON.stringify(messages), 20);
  const recordedIds = new Set(earlierResults.map(({ callId }) => callId));
  const journal = log?.createJournal(nonce, recordedIds) ?? context.journal;
  const executor = new ToolCallExecutor(tools, request, { message, nonce, journal, onEvent });
  let results: ToolResult[];
  try {
    for (const job of decidedJobs) await executor.supplyResult(job, job.result);
    await executor.runJobs(jobs);
    throwIfAborted(request.signal);
  } catch (error) {
    // A call without a result would later be reported as "outcome unknown".
    for (const { call } of jobs)
      if (!executor.outcomes.has(call.id))
        executor.recordOutcome({ call }, { result: createNotExecutedResult(call.id, 'the run ended first.') });
    throw error;
  } finally {
    results = collectResults(message, executor, earlierResults);
    if (results.length) messages.push({ role: 'tool', content: results });
    context.onEnd(executor);
  }
  if (log)
    for (const result of results)
      if (!recordedIds.has(result.callId)) await log.appendRecord({ type: 'result', nonce, result });
  return executor;
}
