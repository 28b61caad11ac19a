import type { Usage } from '@toolwire/core';
import type { TrialError } from '../run/result.ts';
import type { FailureKind } from '../score/failure.ts';

/** The statistics of one model. An unknown value is `null`. */
export interface ModelSummary {
  readonly name: string;
  readonly passed: number;
  /** The number of scored results, which excludes errors and cases that were not run. */
  readonly total: number;
  /** The mean over cases of the fraction of repeats that passed, from 0 to 1. */
  readonly passRate: number | null;
  /**
   * The 95% Wilson score interval. Its sample size is the case count, since repeats of one case are not independent.
   */
  readonly interval: readonly [low: number, high: number] | null;
  /** The fraction of repeated cases whose repeats all passed or all failed. */
  readonly consistency: number | null;
  readonly failures: Readonly<Partial<Record<FailureKind, number>>>;
  /** The number of unscored results per error kind: rate limits, outages, rejected requests and handler errors. */
  readonly errors: Readonly<Partial<Record<TrialError['kind'], number>>>;
  /** The message of the first error. */
  readonly firstError: string | null;
  /** The number of results that are missing because the run was interrupted or the model was abandoned. */
  readonly notRun: number;
  /** The number of results in which arguments were repaired, or a call was parsed from text. */
  readonly repaired: number;
  readonly askedAgain: number;
  /** The number of retries after a rate limit or an outage. */
  readonly retries: number;
  /** Milliseconds per result. */
  readonly latency: { readonly median: number; readonly p95: number } | null;
  /** The total usage of all scored results. */
  readonly tokens: Usage;
  /** The total cost of all scored results, in US dollars. */
  readonly cost: number | null;
}

/** The comparison of two models on the cases that both answered. */
export interface PairwiseComparison {
  /** The model with the higher pass rate on those cases, or either model in a tie. */
  readonly ahead: string;
  readonly behind: string;
  readonly cases: number;
  /** The number of cases in which `ahead` scored higher (`wins`) and lower (`losses`). */
  readonly wins: number;
  readonly losses: number;
  /** The difference in pass rate, from 0 to 1. */
  readonly difference: number;
  /** The p-value of a paired permutation test, corrected for the number of pairs. */
  readonly p: number;
  /** Whether `p` is below 0.05. */
  readonly significant: boolean;
}

/** The pass rate of one case in the baseline and in this comparison, from 0 to 1. */
export interface CaseChange {
  readonly id: string;
  readonly baselinePassRate: number;
  readonly passRate: number;
}

/** The comparison of a model with its own baseline. */
export interface BaselineComparison {
  readonly name: string;
  /**
   * `regressed` if the model is significantly worse. `undecided` if that depends on `unscoredCases`. `missing` if the
   * baseline has no score of this model for any case of the suite.
   */
  readonly verdict: 'passed' | 'regressed' | 'undecided' | 'missing';
  /** The number of cases that have a score in both. */
  readonly cases: number;
  /** The change in pass rate on those cases, from -1 to 1. */
  readonly difference: number;
  /** The p-value of a paired permutation test, corrected for the number of models. */
  readonly p: number;
  readonly regressedCases: readonly CaseChange[];
  readonly improvedCases: readonly CaseChange[];
  /** The ids of the cases that have no score in the baseline. */
  readonly missingCases: readonly string[];
  /** The ids of the cases that have a score only in the baseline. */
  readonly unscoredCases: readonly string[];
}

/** The outcome of a comparison: plain JSON. */
export interface Summary {
  readonly version: 1;
  readonly suite: string;
  readonly cases: number;
  readonly repeat: number;
  /** The number of results reused from earlier runs. */
  readonly reused: number;
  /** In ranking order. Each pair of models is compared on the cases that both answered. */
  readonly models: readonly ModelSummary[];
  readonly gaps: readonly PairwiseComparison[];
  /** One entry per model, in ranking order. Present if the option `baseline` is set. */
  readonly baseline?: readonly BaselineComparison[];
}
