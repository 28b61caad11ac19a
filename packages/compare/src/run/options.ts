import type { Model, Price } from '@toolwire/core';
import type { Suite } from '../suite/case.ts';
import type { Result } from './result.ts';

/** A model in a comparison. */
export interface ComparedModel {
  readonly name: string;
  readonly model: Model;
  /** Overrides the price list. For a fallback chain, an array has one price per model. */
  readonly price?: Price | readonly (Price | undefined)[];
  /** Identifies other options of `model`, such as profile overrides. A stored result is reused only if this is equal. */
  readonly variant?: string;
}

/** The progress of a comparison. */
export interface Progress {
  /** The result that has just been saved. */
  readonly result: Result;
  /** The number of completed results, including those of earlier runs. */
  readonly done: number;
  readonly total: number;
}

/** The options of `compare` and `dryRun`. */
export interface CompareOptions {
  readonly suite: Suite;
  readonly models: readonly ComparedModel[];
  /** The JSON Lines file to append results to, and to resume from. */
  readonly results: string;
  /** The path of the HTML report. If omitted, no report is written. */
  readonly report?: string;
  /** The number of runs of each case per model. Default 1. */
  readonly repeat?: number;
  /**
   * The maximum number of concurrent requests per provider, or a record keyed by provider name and `default`. Default
   * 4.
   */
  readonly concurrency?: number | Readonly<Record<string, number>>;
  /** The maximum number of retries after a rate limit or an outage. Default 4. */
  readonly retries?: number;
  /**
   * The initial delay of the exponential backoff in milliseconds, if the provider sends no retry delay. Default 500.
   */
  readonly retryDelay?: number;
  /** The timeout of one request in milliseconds. Default 600,000. */
  readonly timeout?: number;
  /** Reruns every case. The first scored result of a model invalidates its earlier results, which remain in the file. */
  readonly fresh?: boolean;
  /**
   * Whether the results of finished runs are reused. `false` is like `fresh`, but resumes an interrupted run that started
   * within the last 24 hours. Default: `true`, or `false` with `baseline`.
   */
  readonly reuse?: boolean;
  /** The results file of an earlier comparison. Each model is tested for a regression against its scores there. */
  readonly baseline?: string;
  /** In multi-step cases, runs the real handler of each expected call that has no predefined `result`. */
  readonly runHandlers?: boolean;
  /** On abort, no further case starts. Cases in flight get ten seconds to finish, since they are already billed. */
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Called at the start, on a provider's rate limit or outage, and for each abandoned model. */
  onNotice?(message: string): void;
}
