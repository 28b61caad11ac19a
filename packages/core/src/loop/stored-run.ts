import { UNKNOWN_OUTCOME } from '../adapt/prompt-text.ts';
import { createInvalidOutputError } from '../restore/output.ts';
import { collectSources } from '../restore/sources.ts';
import { runStandardValidator } from '../schema/compiled.ts';
import { createInvalidRequestError } from '../types/errors.ts';
import { createErrorResult, getAnswerText, getToolCalls, type Message, type ToolResult } from '../types/messages.ts';
import type { Reply } from '../types/reply.ts';
import type { PausedRun, Resume, RunRequest } from '../types/run.ts';
import type { Schema } from '../types/tool.ts';
import { formatValue, isJsonEqual } from '../util/json.ts';
import { type ReplayedRun, replayLog } from './log-replay.ts';
import { RunLog } from './run-log.ts';

/** Opens the log of `runId`, and appends the new input and an unknown outcome for each interrupted call. */
export async function openStoredRun({ store, runId, messages }: RunRequest): Promise<ReplayedRun & { log: RunLog }> {
  if (typeof store?.read !== 'function' || typeof store.append !== 'function' || typeof runId !== 'string' || !runId)
    throw createInvalidRequestError(
      `store must have read and append, and runId must be a non-empty string; received runId ${formatValue(runId)}.`,
    );
  const log = new RunLog(store, runId);
  const records = await log.readNewRecords();
  if (!records.length && !messages)
    throw createInvalidRequestError(`store has no run ${formatValue(runId)}. Pass messages to start it.`);

  const { state, lastReply, interruptedCallIds } = replayLog(records);
  const input = messages ? findNewMessages(messages, state.messages, runId) : [];
  const nonce = lastReply?.message.origin.nonce as string;
  const newRecords: typeof records = interruptedCallIds.map((id) => ({
    type: 'result',
    nonce,
    result: createErrorResult(id, UNKNOWN_OUTCOME),
    isUnknown: true,
  }));
  for (const result of findPendingResults(messages?.slice(0, messages.length - input.length) ?? [], state))
    newRecords.push({ type: 'result', nonce, result });
  if (input.length) newRecords.push({ type: 'input', messages: input });
  for (const record of newRecords) await log.appendRecord(record);
  return { ...replayLog([...records, ...newRecords]), log };
}

/** The messages that extend the stored history. Tool results are not compared, since the log has the current ones. */
function findNewMessages(messages: readonly Message[], stored: readonly Message[], runId: string): readonly Message[] {
  const storedTurns = stored.filter(({ role }) => role !== 'tool');
  let turnIndex = 0;
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool' && stored.length) continue;
    if (turnIndex === storedTurns.length) return messages.slice(index);
    const [received, expected] = JSON.parse(JSON.stringify([message, storedTurns[turnIndex++]]));
    if (!isJsonEqual(received, expected))
      throw createInvalidRequestError(
        `messages[${index}] differs from the stored history of the run ${formatValue(runId)}. Use a new runId, or omit messages.`,
      );
  }
  return [];
}

/** The results that the caller appended to the stored history for its pending calls. */
function findPendingResults(messages: readonly Message[], { pending, messages: stored }: PausedRun): ToolResult[] {
  const countTurns = (history: readonly Message[]): number => history.filter(({ role }) => role !== 'tool').length;
  if (!pending.length || countTurns(messages) !== countTurns(stored)) return [];
  return messages
    .slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1)
    .flatMap((message) => (message.role === 'tool' ? message.content : []))
    .filter(({ callId }) => pending.some(({ id }) => id === callId));
}

/** The decisions that are still open. A rerun may repeat those that an earlier attempt has applied. */
export function selectOpenDecisions(
  resume: Resume | undefined,
  { state, lastReply }: ReplayedRun,
): Resume['decisions'] {
  const decidedMessage = resume?.state?.messages.findLast((message) => message.role === 'assistant');
  if (!resume || (decidedMessage && decidedMessage.origin?.nonce !== lastReply?.message.origin.nonce)) return {};
  const callIds = state.messages
    .flatMap((message) => (message.role === 'assistant' ? getToolCalls(message.content) : []))
    .map(({ id }) => id);
  const isOpen = (id: string): boolean => {
    if (!state.pending.some((call) => call.id === id)) return !callIds.includes(id);
    if (decidedMessage || callIds.indexOf(id) === callIds.lastIndexOf(id)) return true;
    throw createInvalidRequestError(
      `Several calls of this run have the id ${formatValue(id)}. Pass resume.state, which identifies the pause.`,
    );
  };
  return Object.fromEntries(Object.entries(resume.decisions ?? {}).filter(([id]) => isOpen(id)));
}

/** Rebuilds the last reply of a finished run. Transforms run again, since their output need not be JSON. */
export async function restoreFinalReply(
  { message, stop, usage, outputText }: NonNullable<ReplayedRun['lastReply']>,
  schema: Schema | undefined,
): Promise<Reply> {
  const text = outputText ?? getAnswerText(message.content);
  const reply: Reply = {
    message,
    text,
    calls: [],
    rejected: [],
    sources: collectSources(message.content),
    stop,
    usage,
    notes: [],
  };
  if (outputText === undefined) return reply;
  const validation = await runStandardValidator(schema, JSON.parse(outputText));
  if ('problem' in validation) throw createInvalidOutputError(validation.problem, reply);
  return { ...reply, output: validation.value };
}
