import pLimit from 'p-limit';
import { truncateResult } from '../adapt/truncate.ts';
import { runWithHook } from '../generate/hooks.ts';
import type { AssistantMessage, ToolCall, ToolResult } from '../types/messages.ts';
import { createNotExecutedResult, getToolCalls } from '../types/messages.ts';
import type { Note, NoteCode } from '../types/reply.ts';
import type { ExecuteOptions, Outcome, PendingCall, RunEvent } from '../types/run.ts';
import type { AnyTool } from '../types/tool.ts';
import { findTool } from '../types/tool-lookup.ts';
import type { Usage } from '../types/usage.ts';
import { addUsage, NO_USAGE } from '../types/usage.ts';
import { cloneJson, formatValue } from '../util/json.ts';
import { validateUsage } from '../validation/request.ts';
import { rejectMisspeltApproval } from '../validation/tool.ts';
import type { CallScope, HandlerResult } from './handler.ts';
import { runHandler, runWithTimeout } from './handler.ts';
import type { CallJournal } from './journal.ts';
import type { CallJob } from './readiness.ts';
import { checkReadiness, needsReadinessCheck } from './readiness.ts';
import { prependText } from './result-content.ts';
import { findBlockingCalls } from './unsettled-calls.ts';

const DEFAULT_CONCURRENCY = 32;
const DEFAULT_TIMEOUT_MS = 600_000;

/** The reply whose calls are executed, and where they are reported. */
export interface ExecutorContext {
  readonly message: AssistantMessage;
  /** `origin.nonce` of the message, or a substitute if it has none. */
  readonly nonce: string;
  readonly journal?: CallJournal;
  readonly onEvent?: (event: RunEvent) => void;
}

/** Executes the calls of one reply, each at most once. */
export class ToolCallExecutor {
  /** By call id. After an error it has every outcome recorded up to that point. */
  readonly outcomes = new Map<string, Outcome>();
  readonly pending: PendingCall[] = [];
  readonly notes: Note[] = [];
  /** The number of calls that their Standard Schema validator rejected. */
  invalidCallCount = 0;
  /** The total that handlers reported. */
  usage: Usage = NO_USAGE;
  readonly #tools: readonly AnyTool[];
  readonly #options: ExecuteOptions;
  readonly #context: ExecutorContext;
  readonly #callIndices: ReadonlyMap<string, number>;
  #isBlocked = false;

  constructor(tools: readonly AnyTool[], options: ExecuteOptions, context: ExecutorContext) {
    this.#tools = tools;
    this.#options = options;
    this.#context = context;
    this.#callIndices = new Map(getToolCalls(context.message.content).map(({ id }, index) => [id, index]));
  }

  /** Runs `jobs` concurrently, except that a `sequential` tool runs after all earlier jobs and before all later ones. */
  async runJobs(jobs: readonly CallJob[]): Promise<void> {
    const { concurrency = DEFAULT_CONCURRENCY } = this.#options;
    const limit = concurrency < jobs.length ? pLimit(Math.floor(concurrency)) : undefined;
    for (const group of this.#groupJobs(jobs)) {
      // Once a call is pending, later groups are not executed; they are only checked for `needsApproval` or a missing
      // `execute`.
      const mayRun = !this.pending.length;
      const started = group.map((job) => (limit ? limit(() => this.#runJob(job, mayRun)) : this.#runJob(job, mayRun)));
      // Await every call even if a hook throws, so that no result is lost.
      for (const settlement of await Promise.allSettled(started)) {
        if (settlement.status === 'rejected') throw settlement.reason;
        if (settlement.value) this.pending.push(settlement.value);
      }
    }
  }

  /** Records a result that no handler produced, unless the call was already executed. */
  async supplyResult(job: CallJob, result: ToolResult): Promise<void> {
    const key = this.#getKey(job.call);
    const { journal } = this.#context;
    const earlierResult = journal?.findResult(key);
    if (earlierResult) return this.#reuseResult(job, await earlierResult);
    const outcome = this.recordOutcome(job, { result });
    await journal?.recordResult(key, outcome.result);
  }

  recordOutcome({ call, preface }: CallJob, handlerResult: HandlerResult): Outcome {
    const { maxResultSize } = this.#options;
    // The result of a tool search determines which tools are loaded, so it must remain valid JSON.
    const hasLimit = maxResultSize !== undefined && !findTool(this.#tools, call)?.catalog;
    const result = hasLimit ? truncateResult(handlerResult.result, maxResultSize) : handlerResult.result;
    if (result !== handlerResult.result)
      this.#addNote('result_cut', call, `The result of ${call.name} was truncated to ${maxResultSize} characters.`);
    const outcome = {
      name: call.name,
      call,
      ...handlerResult,
      result: preface ? prependText(preface, result) : result,
    };
    this.outcomes.set(call.id, outcome);
    this.#context.onEvent?.({ type: 'result', ...outcome });
    return outcome;
  }

  #groupJobs(jobs: readonly CallJob[]): CallJob[][] {
    const groups: CallJob[][] = [[]];
    for (const job of jobs) {
      if (findTool(this.#tools, job.call)?.sequential) groups.push([job], []);
      else groups.at(-1)?.push(job);
    }
    return groups.filter((group) => group.length);
  }

  async #runJob(job: CallJob, mayRun: boolean): Promise<PendingCall | undefined> {
    const { call } = job;
    const { signal, hooks } = this.#options;
    const skipCall = (reason: string): undefined =>
      void this.recordOutcome({ call }, { result: createNotExecutedResult(call.id, reason) });
    const tool = findTool(this.#tools, call);
    if (!tool) return skipCall(`there is no tool ${formatValue(call.name)}.`);
    rejectMisspeltApproval(tool);
    // Clone the arguments, so that a handler cannot mutate the history.
    const args = cloneJson(call.arguments);
    const scope = this.#createScope(call, tool);
    const readiness =
      needsReadinessCheck(job, tool) && !signal?.aborted ? await checkReadiness(job, tool, args, scope) : { args };

    const blockingCalls =
      mayRun && 'args' in readiness && findBlockingCalls(scope.context.idempotencyKey, tool.sequential === true);
    const isBlocked = blockingCalls && !(await this.#waitForCalls(blockingCalls, scope));
    if (signal?.aborted) return skipCall('the run was aborted first.');
    if (isBlocked)
      return skipCall('an earlier call that timed out is still running, and this one must not overlap it.');
    if ('rejection' in readiness) {
      if (readiness.isInvalid) this.invalidCallCount++;
      return skipCall(readiness.rejection);
    }
    if ('needs' in readiness) {
      const { signature: _signature, native: _native, ...pendingCall } = call;
      return { ...pendingCall, needs: readiness.needs };
    }
    if (!mayRun) return undefined;
    const invokeHandler = (): Promise<HandlerResult> => this.#invokeHandler(job, tool, readiness.args, scope);
    await (hooks?.around?.tool ? runWithHook(hooks.around.tool, { call, tool }, invokeHandler) : invokeHandler());
    return undefined;
  }

  async #invokeHandler(job: CallJob, tool: AnyTool, args: unknown, scope: CallScope): Promise<HandlerResult> {
    const { journal } = this.#context;
    const key = scope.context.idempotencyKey;
    const earlierResult = journal?.findResult(key);
    if (earlierResult) {
      const result = await earlierResult;
      this.#reuseResult(job, result);
      return { result };
    }
    if (journal) await journal.claimCall(key, job.call.id);
    let usage: Usage | undefined;
    const reportUsage = (reported: Usage): void => {
      usage = addUsage(usage ?? NO_USAGE, validateUsage(reported));
    };
    const handlerResult = await runHandler(tool, args, { ...scope, context: { ...scope.context, reportUsage } });
    if (usage) this.usage = addUsage(this.usage, usage);
    const { result } = this.recordOutcome(job, handlerResult);
    if (journal) await journal.recordResult(key, result, usage);
    return handlerResult;
  }

  /** Waits up to the call's timeout, once per reply. Returns whether `blockingCalls` settled. */
  async #waitForCalls(blockingCalls: Promise<unknown>, scope: CallScope): Promise<boolean> {
    if (!this.#isBlocked)
      await runWithTimeout(scope, () => blockingCalls).catch(() => {
        this.#isBlocked = true;
      });
    return !this.#isBlocked;
  }

  #createScope({ id, name }: ToolCall, tool: AnyTool): CallScope {
    const { signal, context, toolTimeout = DEFAULT_TIMEOUT_MS } = this.#options;
    const reportProgress = (value: unknown): void => {
      if (!this.outcomes.has(id)) this.#context.onEvent?.({ type: 'progress', id, name, value });
    };
    const reportUsage = (reported: Usage): void => {
      this.usage = addUsage(this.usage, validateUsage(reported));
    };
    const idempotencyKey = this.#getKey({ id });
    return {
      signal,
      timeout: tool.timeout ?? toolTimeout,
      context: { callId: id, idempotencyKey, context, reportProgress, reportUsage },
    };
  }

  #getKey({ id }: Pick<ToolCall, 'id'>): string {
    return `${this.#context.nonce}-${this.#callIndices.get(id) ?? id}`;
  }

  #reuseResult({ call }: CallJob, result: ToolResult): void {
    this.#addNote(
      'call_deduplicated',
      call,
      `This call of ${call.name} was already executed, so its result is reused.`,
    );
    this.recordOutcome({ call }, { result });
  }

  #addNote(code: NoteCode, { id }: ToolCall, message: string): void {
    this.notes.push({ code, path: `/calls/${id}`, message });
  }
}
