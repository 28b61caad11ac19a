import { setMaxListeners } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ErrorKind, Model, ToolwireError } from '@toolwire/core';
import { getOwnProperty } from '@toolwire/core/internal';
import type { Case } from '../suite/case.ts';
import type { ComparedModel, CompareOptions } from './options.ts';
import { ProviderRateLimiter } from './rate-limiter.ts';
import type { ResultKey, ResultStore } from './result-store.ts';
import { MAX_RETRY_AFTER_MS } from './send-with-retries.ts';
import { runTrial } from './trial.ts';

const DEFAULT_CONCURRENCY = 4;
const GRACE_PERIOD_MS = 10_000;
/** Errors that would recur in every other case of the model. */
const FATAL_KINDS: readonly ErrorKind[] = ['auth', 'quota', 'model_not_found', 'config'];
const OUTAGE_KINDS: readonly ErrorKind[] = ['rate_limit', 'server', 'network', 'timeout'];
/** A model is abandoned when this many consecutive cases have exhausted their retries. */
const MAX_CONSECUTIVE_OUTAGES = 8;

/** Yields the keys that have no result, grouped by model so that a local server loads each model only once. */
export function* listPendingKeys(
  store: ResultStore,
  caseCount: number,
  modelIndexes: Iterable<number>,
): Generator<ResultKey> {
  for (const modelIndex of modelIndexes)
    for (let repeat = 0; repeat < store.repeat; repeat++)
      for (let caseIndex = 0; caseIndex < caseCount; caseIndex++)
        if (!store.hasResult([caseIndex, modelIndex, repeat])) yield [caseIndex, modelIndex, repeat];
}

function getConcurrency({ provider }: Model, { concurrency = {} }: CompareOptions): number {
  if (typeof concurrency === 'number') return concurrency;
  return getOwnProperty(concurrency, provider) ?? concurrency.default ?? DEFAULT_CONCURRENCY;
}

/** Runs a trial for every key that has no result in `store`. */
export async function runPendingTrials(store: ResultStore, options: CompareOptions): Promise<void> {
  const { suite, models } = options;
  const getModel = (index: number): Model => (models[index] as ComparedModel).model;
  const errorController = new AbortController();
  const requestController = new AbortController();
  const stopSignal = AbortSignal.any([errorController.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, stopSignal);
  let graceTimer: NodeJS.Timeout | undefined;
  const startGracePeriod = (): void => {
    graceTimer = setTimeout(() => requestController.abort(), GRACE_PERIOD_MS);
  };
  stopSignal.addEventListener('abort', startGracePeriod);

  let done = store.reused;
  const outageCounts = models.map(() => 0);
  const abandonedModels = new Set<number>();
  const trackModelHealth = (modelIndex: number, error: ToolwireError | undefined): void => {
    const outageCount = error && OUTAGE_KINDS.includes(error.kind) ? (outageCounts[modelIndex] as number) + 1 : 0;
    outageCounts[modelIndex] = outageCount;
    if (!error || abandonedModels.has(modelIndex)) return;
    if (
      !FATAL_KINDS.includes(error.kind) &&
      outageCount < MAX_CONSECUTIVE_OUTAGES &&
      (error.retryAfter ?? 0) <= MAX_RETRY_AFTER_MS
    )
      return;
    abandonedModels.add(modelIndex);
    options.onNotice?.(`Abandoned ${models[modelIndex]?.name}: ${error.message}`);
  };

  const runWorker = async (keys: Iterable<ResultKey>, limiter: ProviderRateLimiter): Promise<void> => {
    const context = { ...options, limiter, stopSignal, signal: requestController.signal };
    for (const key of keys) {
      const [caseIndex, modelIndex] = key;
      if (stopSignal.aborted) return;
      if (abandonedModels.has(modelIndex)) continue;
      const [trial, error] = await runTrial(suite.cases[caseIndex] as Case, getModel(modelIndex), context);
      const result = store.appendResult(key, trial);
      options.onProgress?.({ result, done: ++done, total: store.size });
      trackModelHealth(modelIndex, error);
      // Yield to the event loop: an in-process model may respond without I/O, which would starve signal handlers,
      // timers and the collection of weak references.
      await yieldToEventLoop();
    }
  };

  // Group by origin: two wires of one vendor share its rate limits, whereas two servers on one host do not.
  const groups = Map.groupBy(models.keys(), (index) => new URL(getModel(index).connection.getUrl('')).origin);
  const workers = [...groups.values()].flatMap((modelIndexes) => {
    const limiter = new ProviderRateLimiter(
      Math.min(...modelIndexes.map((index) => getConcurrency(getModel(index), options))),
    );
    const keys = listPendingKeys(store, suite.cases.length, modelIndexes);
    return Array.from({ length: limiter.maxConcurrency }, () =>
      runWorker(keys, limiter).catch((error) => {
        const isInterruption = stopSignal.aborted && (error?.name === 'AbortError' || error?.kind === 'aborted');
        if (!isInterruption) errorController.abort(error);
      }),
    );
  });
  await Promise.all(workers);
  stopSignal.removeEventListener('abort', startGracePeriod);
  clearTimeout(graceTimer);
  errorController.signal.throwIfAborted();
}
