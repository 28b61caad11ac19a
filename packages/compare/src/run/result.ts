import type { ErrorKind, Usage } from '@toolwire/core';
import type { Answer, Failure } from '../score/failure.ts';

export const RESULT_VERSION = 1;

/**
 * The token usage of one reply. `by` is the index of the responding model in its fallback chain, or 0 without a chain.
 */
export interface ModelUsage {
  readonly by: number;
  readonly usage: Usage;
}

/** An error that prevented scoring. The kind `handler` means that a real tool handler threw. */
export interface TrialError {
  readonly kind: ErrorKind | 'handler';
  readonly message: string;
}

/** The outcome of one run of one case on one model. */
export interface Trial extends Partial<Answer> {
  /** `error` (such as an outage or a rejected request) is not attributed to the model, and is not scored. */
  readonly outcome: 'pass' | 'fail' | 'error';
  readonly failure?: Failure;
  readonly error?: TrialError;
  /** The total duration of the answered requests in milliseconds, excluding delays, failed attempts and handlers. */
  readonly latency: number;
  readonly spent: readonly ModelUsage[];
  /** Whether arguments were repaired, or a call was parsed from text. */
  readonly repaired: boolean;
  readonly askedAgain: boolean;
  /** The number of retries after a rate limit or an outage. */
  readonly retries: number;
}

/** One line of a results file. */
export interface Result extends Trial {
  readonly version: typeof RESULT_VERSION;
  readonly model: string;
  readonly case: string;
  /** The zero-based repeat index. */
  readonly repeat: number;
  /** The hash of the model's name, id and base URL. */
  readonly modelHash: string;
  /** The hash of the case's request and expectation. */
  readonly caseHash: string;
  /** Identifies the model's run, which keeps its id when it is resumed. Absent in files of earlier releases. */
  readonly runId?: string;
  /** The `modelHash` of each model whose earlier results are invalidated. Set on the first score of a fresh run. */
  readonly supersedes?: readonly string[];
  /** An ISO 8601 timestamp. */
  readonly at: string;
}
