import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

/** Long enough for a batch to include a representative amount of garbage collection. */
const BATCH_MS = 30;
const MIN_BATCH_COUNT = 3;
const ROUND_MS = 400;
/** Code is warm once this many rounds in a row were no more than 3% faster than the best before them. */
const STEADY_ROUNDS = 3;
/** Warming up changes little about a run that is this long. */
const LONG_RUN_MS = 2000;

/** The CPU time of this process so far, on all its threads, in milliseconds. */
export function getCpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The mean time of `count` runs. Their inputs are made before the clock starts, and their results verified after. */
async function measureBatch({ input, run, verify, clock = getCpuTime }, count) {
  const inputs = Array.from({ length: count }, () => input?.());
  const results = [];
  const start = clock();
  for (const each of inputs) results.push(await run(each));
  const spent = clock() - start;
  for (const result of results) await verify(result);
  return spent / count;
}

/** Runs batches until the budget is spent, and awaits `pause` before each. */
async function measureBatches(work, budget, minCount, firstGuess, pause) {
  const samples = [];
  const start = getCpuTime();
  for (let last = firstGuess; samples.length < minCount || getCpuTime() - start < budget; samples.push(last)) {
    await pause?.(getCpuTime() - start);
    last = await measureBatch(work, Math.ceil(BATCH_MS / Math.max(last, 0.001)));
  }
  return samples;
}

/** JIT compilation takes seconds, and longer for a larger library, so a fixed warm-up would favour small libraries. */
async function warmUp(work, limit, first) {
  const end = getCpuTime() + limit;
  let best = first;
  for (let steady = 0; steady < STEADY_ROUNDS && getCpuTime() < end; ) {
    const round = getMedian(await measureBatches(work, Math.min(ROUND_MS, limit), 1, best));
    steady = round > 0.97 * best ? steady + 1 : 0;
    best = Math.min(best, round);
  }
  return best;
}

async function runWithProfiler(file, work) {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 200 });
  await session.post('Profiler.start');
  const result = await work();
  writeFileSync(file, JSON.stringify((await session.post('Profiler.stop')).profile));
  return result;
}

/**
 * The median CPU milliseconds of one warm `work.run()`. Work that happens `once` in a process is timed cold.
 * `awaitTurn` receives the measuring time so far, and resolves when the next batch may run.
 */
export async function measureWork(work, { warm, time, profile }, awaitTurn) {
  const observe = profile ? (timed) => runWithProfiler(profile, timed) : (timed) => timed();
  if (work.once) return observe(() => measureBatch(work, 1));
  const first = await measureBatch(work, 1);
  if (first > LONG_RUN_MS && !profile) return first;
  const guess = await warmUp(work, warm, first);
  return getMedian(
    await observe(() => measureBatches(work, time, MIN_BATCH_COUNT, guess, profile ? undefined : awaitTurn)),
  );
}
