import { compileSchema, runStandardValidator, toInvalidToolError } from '../schema/compiled.ts';
import { createInvalidRequestError } from '../types/errors.ts';
import {
  type AssistantMessage,
  createNotExecutedResult,
  getText,
  getToolCalls,
  type Message,
  type ToolCall,
  type ToolResult,
} from '../types/messages.ts';
import type { Reply } from '../types/reply.ts';
import type { Outcome, PausedRun, Resume, Step } from '../types/run.ts';
import type { AnyTool } from '../types/tool.ts';
import { findTool, getArgumentSchema } from '../types/tool-lookup.ts';
import { NO_USAGE } from '../types/usage.ts';
import { formatValue, getOwnProperty, isObject, type Json, type JsonObject } from '../util/json.ts';
import { validateMessages } from '../validation/messages.ts';
import { toDecisionResult, validateDecisions } from './decisions.ts';
import type { CallJob } from './readiness.ts';

type DecidedJob = CallJob & { readonly result: ToolResult };

/** A tool turn in which some calls have no result yet. */
export interface OpenTurn {
  readonly message: AssistantMessage;
  readonly jobs: readonly CallJob[];
  /** The results from before a pause. */
  readonly earlierResults?: readonly ToolResult[];
  /** The calls whose result a decision supplied. */
  readonly decidedJobs?: readonly DecidedJob[];
  readonly approved?: PausedRun['approved'];
}

/** Restores a paused run and applies its decisions. An invalid state or decision throws before any call is executed. */
export async function restorePausedRun(
  { state, decisions = {} }: Required<Resume>,
  tools: readonly AnyTool[],
): Promise<{ messages: Message[]; turn: OpenTurn }> {
  const { messages, message, earlierResults } = splitLastTurn(state);
  const needsById = new Map(state.pending.map((call) => [call.id, call.needs]));
  validateDecisions(decisions, [...needsById.keys()]);

  const answeredIds = new Set(earlierResults.map((result) => result.callId));
  const approvals = new Map(Object.entries(state.approved ?? {}));
  const jobs: CallJob[] = [];
  const decidedJobs: DecidedJob[] = [];
  for (const call of getToolCalls(message.content)) {
    if (answeredIds.has(call.id) || call.rejected !== undefined) continue;
    const decision = getOwnProperty(decisions, call.id);
    const result = decision === undefined ? undefined : toDecisionResult(decision, call.id);
    if (decision && !result) {
      const edit = 'arguments' in decision ? decision.arguments : undefined;
      approvals.set(call.id, edit === undefined ? (approvals.get(call.id) ?? {}) : { arguments: edit });
    }
    const editedArguments = approvals.get(call.id)?.arguments;
    const job = result
      ? { call, result, preface: editedArguments && formatEditNotice(editedArguments) }
      : await revalidateCall(call, editedArguments, tools);
    const approved = approvals.has(call.id) || (needsById.get(call.id) === 'approval' ? false : undefined);
    if ('result' in job) decidedJobs.push(job);
    else jobs.push({ ...job, approved });
  }
  return { messages, turn: { message, jobs, earlierResults, decidedJobs, approved: Object.fromEntries(approvals) } };
}

/** Separates the results of the paused turn from the messages up to and including its assistant message. */
function splitLastTurn(state: PausedRun): {
  messages: Message[];
  message: AssistantMessage;
  earlierResults: readonly ToolResult[];
} {
  if (state?.version !== 1 || !Array.isArray(state.pending))
    throw createInvalidRequestError(
      `resume.state must be the state of a paused run, with version 1; received ${formatValue(state)}.`,
    );
  validateMessages(state.messages);
  const lastMessage = state.messages.at(-1);
  const messages = state.messages.slice(0, lastMessage?.role === 'tool' ? -1 : undefined);
  const message = messages.at(-1);
  if (message?.role !== 'assistant') throw createInvalidRequestError('resume.state.messages must end with tool calls.');
  return { messages, message, earlierResults: lastMessage?.role === 'tool' ? lastMessage.content : [] };
}

/** Validates a stored call again, because the tool's schema may have changed since the run paused. */
async function revalidateCall(
  call: ToolCall,
  editedArguments: JsonObject | undefined,
  tools: readonly AnyTool[],
): Promise<CallJob | DecidedJob> {
  const tool = findTool(tools, call);
  if (!tool) throw createInvalidRequestError(`The paused run calls ${formatValue(call.name)}, which is not in tools.`);
  const isEdited = editedArguments !== undefined;
  if (isEdited && call.isRemote)
    throw createInvalidRequestError(`The provider executes ${call.name}, so its arguments cannot be edited.`);
  const validation = await validateArguments(tool, isEdited ? editedArguments : call.arguments, isEdited);
  if ('value' in validation) {
    const preface = isEdited ? formatEditNotice(validation.value) : undefined;
    return { call: { ...call, arguments: validation.value as JsonObject }, preface };
  }
  if (isEdited)
    throw createInvalidRequestError(`The edited arguments for ${call.name} are invalid: ${validation.problem}.`);
  return { call, result: createNotExecutedResult(call.id, `the arguments are invalid: ${validation.problem}.`) };
}

async function validateArguments(
  tool: AnyTool,
  args: Json,
  isEdited: boolean,
): Promise<{ value: Json } | { problem: string }> {
  try {
    const validation = isObject(args)
      ? compileSchema(getArgumentSchema(tool)).validate(args)
      : { problem: 'they must be an object' };
    if ('problem' in validation || !isEdited) return validation;
    const standardValidation = await runStandardValidator(tool.parameters, validation.value);
    return 'problem' in standardValidation ? standardValidation : validation;
  } catch (error) {
    throw toInvalidToolError(`Tool ${formatValue(tool.name)}`, error);
  }
}

/** The history keeps the model's original arguments, so the result states the edited ones. */
const formatEditNotice = (args: Json): string => `[The user changed the arguments to ${JSON.stringify(args)}]`;

/** Reconstructs the paused step, so that `stopWhen` sees the outcomes from before and after the pause. */
export function createResumedStep(
  { message, earlierResults = [] }: OpenTurn,
  newOutcomes: ReadonlyMap<string, Outcome>,
): Step {
  const calls = getToolCalls(message.content).filter(({ rejected }) => rejected === undefined);
  const earlierById = new Map(earlierResults.map((result) => [result.callId, result]));
  const outcomes = calls.flatMap((call) => {
    const result = earlierById.get(call.id);
    return result ? { name: call.name, call, result } : (newOutcomes.get(call.id) ?? []);
  });
  const text = getText(message.content);
  const reply = {
    message,
    text,
    calls,
    rejected: [],
    sources: [],
    stop: 'tool_calls',
    usage: NO_USAGE,
    notes: [],
  } as Reply;
  return { reply, outcomes };
}
