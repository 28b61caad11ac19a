import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Model } from '@toolwire/core';
import { getErrorMessage, getFallbackChain } from '@toolwire/core/internal';
import { formatCount, formatInteger } from './format.ts';
import { writeReport } from './report/write.ts';
import { lockResults } from './run/lock.ts';
import type { CompareOptions } from './run/options.ts';
import { runPreflightChecks } from './run/preflight.ts';
import { ResultStore } from './run/result-store.ts';
import { listPendingKeys, runPendingTrials } from './run/runner.ts';
import { type Case, getMaxRequestCount } from './suite/case.ts';
import { readBaseline } from './summary/baseline-scores.ts';
import { computeSummary } from './summary/summarize.ts';
import type { Summary } from './summary/types.ts';

/**
 * Runs each case that has no stored result on each model, and summarizes all results. If `signal` aborts, it resolves
 * with the partial summary.
 */
export async function compare(options: CompareOptions): Promise<Summary> {
  runPreflightChecks(options);
  const baseline = readBaseline(options.baseline);
  if (options.report) await mkdir(dirname(options.report), { recursive: true });
  using lock = await lockResults(options);
  using store = new ResultStore(options, lock ? 'append' : 'read');
  // The wait for the lock was aborted, so the files belong to another comparison.
  if (!lock) return await computeSummary(store, options, baseline);
  const reusedClause = store.reused
    ? `; ${formatInteger(store.reused)} from earlier runs are in ${options.results}`
    : '';
  options.onNotice?.(`${formatCount(store.size - store.reused, 'result')} to request${reusedClause}.`);
  store.checkpoint.markStarted();
  await runPendingTrials(store, options);
  if (!options.signal?.aborted) store.checkpoint.markFinished();
  const summary = await computeSummary(store, options, baseline);
  if (options.report) await writeReport(options.report, summary, store, options);
  return summary;
}

/** The number of requests that a comparison would send, excluding retries and re-prompts. */
export interface Estimate {
  /** One request per missing result. */
  readonly requests: number;
  /** The upper bound, which includes every step of the multi-step cases. */
  readonly mostRequests: number;
  /** The number of reusable results in the results file. */
  readonly reused: number;
}

/** The estimate of one model. */
export interface ModelEstimate extends Estimate {
  readonly name: string;
  /** Set if the model has requests to send, and an API key is missing or unusable. */
  readonly apiKeyError?: string;
}

function findApiKeyError(model: Model): string | undefined {
  try {
    for (const { connection } of getFallbackChain(model)) connection.validateApiKey();
    return undefined;
  } catch (error) {
    return getErrorMessage(error);
  }
}

/** Validates `options` and counts the requests, in total and per model. Sends no request and writes no file. */
export function dryRun(options: CompareOptions): Estimate & { readonly models: ModelEstimate[] } {
  runPreflightChecks(options);
  readBaseline(options.baseline);
  const { cases } = options.suite;
  using store = new ResultStore(options, 'read');
  const estimateRequests = (modelIndexes: readonly number[]): Estimate => {
    let requests = 0;
    let maxRequestCount = 0;
    for (const [caseIndex] of listPendingKeys(store, cases.length, modelIndexes)) {
      requests++;
      maxRequestCount += getMaxRequestCount(cases[caseIndex] as Case);
    }
    return {
      requests,
      mostRequests: maxRequestCount,
      reused: cases.length * store.repeat * modelIndexes.length - requests,
    };
  };
  return {
    models: options.models.map(({ name, model }, index) => {
      const estimate = estimateRequests([index]);
      const apiKeyError = estimate.requests ? findApiKeyError(model) : undefined;
      return { name, ...estimate, ...(apiKeyError && { apiKeyError }) };
    }),
    ...estimateRequests([...options.models.keys()]),
  };
}
