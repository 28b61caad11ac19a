import type { JsonObject } from '../util/json.ts';
import type { Message, Source, ToolResult } from './messages.ts';
import type { DeltaEvent, Note, Reply, Stop } from './reply.ts';
import type { Hooks, Request } from './request.ts';
import type { Settings } from './settings.ts';
import type { AnyTool, CallOf, ContextOf, ResultOf, Schema } from './tool.ts';
import type { Usage } from './usage.ts';

/** One reply of the model, and the outcomes of its executable calls. */
export interface Step<T extends AnyTool = AnyTool> {
  readonly reply: Reply<T>;
  /** In call order. */
  readonly outcomes: readonly Outcome<T>[];
}

/** The current state of a run. */
export interface Progress<T extends AnyTool = AnyTool> {
  /** The number of replies so far, including those before a pause. */
  readonly step: number;
  /** The steps since the run started, or from the step at which it resumed. */
  readonly steps: readonly Step<T>[];
  readonly messages: readonly Message[];
  readonly usage: Usage;
}

/** The overrides that `beforeStep` may return. They apply to that step only. */
export type StepChanges = Settings & Partial<Pick<Request, 'model' | 'providerOptions' | 'messages' | 'tools'>>;

/** The options of the tool loop. */
export interface RunOptions<T extends AnyTool = AnyTool> extends ExecuteOptions<T> {
  /** The maximum number of replies. Default 20. */
  readonly maxSteps?: number;
  /** No further step starts once input plus output tokens reach this total. */
  readonly tokenBudget?: number;
  /** The maximum number of consecutive steps that contain only rejected calls. Default 5. */
  readonly maxBadCalls?: number;
  /** Called after each step that would be followed by another. Return `true` to stop the run. */
  stopWhen?(progress: Progress<T>): boolean | Promise<boolean>;
  beforeStep?(progress: Progress<T>): StepChanges | undefined | Promise<StepChanges | undefined>;
  /** Applies a forced `toolChoice` to every step instead of only the first. */
  readonly keepToolChoice?: boolean;
  /** Records the run, so that a run with the same `runId` continues it and repeats no call. */
  readonly store?: RunStore;
  readonly runId?: string;
}

/** An append-only log for each run id. Records are JSON text. */
export interface RunStore {
  /** Returns the records of the run, in index order. */
  read(runId: string): readonly string[] | Promise<readonly string[]>;
  /** Durably stores `record` at `index` and returns `true`, or returns `false` if that index exists. It must be atomic. */
  append(runId: string, index: number, record: string): boolean | Promise<boolean>;
}

/** A request for `run`: a conversation to continue, or a paused run to resume. */
export type RunRequest<T extends AnyTool = AnyTool, Output extends Schema = Schema> = Omit<
  Request<T, Output>,
  'messages'
> &
  NoInfer<RunOptions<T>> & { readonly messages?: readonly Message[]; readonly resume?: Resume } & (
    | { readonly messages: readonly Message[]; readonly resume?: undefined }
    | { readonly resume: Resume; readonly messages?: undefined }
    | { readonly store: RunStore; readonly runId: string }
  ) &
  (unknown extends ContextOf<T> ? unknown : { readonly context: NoInfer<ContextOf<T>> });

/** Why a run ended: the model's stop reason, a limit, or a pending call. */
export type RunStop =
  Exclude<Stop, 'tool_calls' | 'pause'> | 'max_steps' | 'token_budget' | 'bad_calls' | 'stop_condition' | 'paused';

/** The result of a run. */
export interface RunResult<T extends AnyTool = AnyTool, Output = unknown> {
  /** The text of the last reply. */
  readonly text: string;
  readonly output?: Output;
  /** The complete history: the input messages, followed by those that the run added. */
  readonly messages: readonly Message[];
  readonly steps: readonly Step<T>[];
  /** The citations of all steps. Each span is relative to the text of its reply. */
  readonly sources: readonly Source[];
  readonly usage: Usage;
  readonly stop: RunStop;
  /** The notes of all steps, deduplicated. */
  readonly notes: readonly Note[];
  /** The calls that require a decision. Empty unless `stop` is `'paused'`. */
  readonly pending: readonly PendingCall<T>[];
  /** Set if `stop` is `'paused'`. Pass it back as `resume.state`. */
  readonly state?: PausedRun;
}

/** An event of `streamRun`. `step` is zero-based. */
export type RunEvent<T extends AnyTool = AnyTool, Output = unknown> =
  | DeltaEvent<T>
  | { readonly type: 'step_start'; readonly step: number }
  | { readonly type: 'progress'; readonly id: string; readonly name: T['name']; readonly value: unknown }
  | ({ readonly type: 'result' } & Outcome<T>)
  | ({ readonly type: 'step_end'; readonly step: number } & Step<T>)
  | { readonly type: 'finish'; readonly result: RunResult<T, Output> };

/** The events of a run. Iterate it, await `result`, or both. Exiting the iteration early cancels the run. */
export interface RunStream<T extends AnyTool = AnyTool, Output = unknown> extends AsyncIterable<RunEvent<T, Output>> {
  readonly result: Promise<RunResult<T, Output>>;
}

/** The options for executing tool calls. */
export interface ExecuteOptions<T extends AnyTool = AnyTool> {
  /** Passed to every handler. */
  readonly context?: ContextOf<T>;
  /** The maximum number of concurrent calls. Default 32. */
  readonly concurrency?: number;
  /** The timeout of one call in milliseconds, unless its tool sets `timeout`. Default 600,000. */
  readonly toolTimeout?: number;
  /**
   * The maximum text length of one result, in characters. Truncation is reported to the model. Unlimited by default.
   */
  readonly maxResultSize?: number;
  readonly signal?: AbortSignal;
  readonly hooks?: Hooks;
}

/** A call with its result. Checking `name` narrows `call` and `value`. */
export type Outcome<T extends AnyTool = AnyTool> = T extends AnyTool
  ? {
      readonly name: T['name'];
      readonly call: CallOf<T>;
      readonly result: ToolResult;
      readonly value?: ResultOf<T>;
      readonly error?: unknown;
    }
  : never;

/** A call that requires an external approval or result. Checking `name` narrows `arguments`. */
export type PendingCall<T extends AnyTool = AnyTool> = CallOf<T> & { readonly needs: 'approval' | 'result' };

/** The decision for a pending call. */
export type Decision =
  | { readonly approve: true; readonly arguments?: JsonObject }
  | { readonly approve: false; readonly reason?: string }
  | { readonly result: unknown; readonly isError?: boolean };

/** The state of a paused run, as plain JSON. Store it where only your own code can modify it. */
export interface PausedRun {
  readonly version: 1;
  readonly messages: readonly Message[];
  readonly pending: readonly PendingCall[];
  /** Approved calls that have no result yet, by call id, with their `arguments` if those were edited. */
  readonly approved: Readonly<Record<string, { readonly arguments?: JsonObject }>>;
  readonly steps: number;
  readonly usage: Usage;
}

/** A paused run and the decisions for its pending calls, by call id. A call without a decision stays pending. */
export interface Resume {
  /** Optional with `store`, which has the state. */
  readonly state?: PausedRun;
  readonly decisions: Readonly<Record<string, Decision>>;
}
