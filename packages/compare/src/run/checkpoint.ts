import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isObject, tryParseJson } from '@toolwire/core/internal';
import { getSidecarPath } from './lock.ts';
import type { CompareOptions } from './options.ts';

/** With `reuse: false`, an older interrupted run is not resumed: the model may have changed since. */
const MAX_RESUME_AGE_MS = 24 * 60 * 60 * 1000;

/** The run of one model, which continues across interruptions. */
export interface ModelRun {
  readonly id: string;
  /** Milliseconds since the epoch. */
  readonly startTime: number;
  /** Whether the results of all other runs are ignored. */
  readonly isFresh: boolean;
}

type RunsByModelHash = Readonly<Record<string, ModelRun | undefined>>;

function readRuns(path: string): RunsByModelHash {
  // A crash during a write can truncate the file, in which case no run is resumed.
  const runs = existsSync(path) && tryParseJson(readFileSync(path, 'utf8'));
  return isObject(runs) ? (runs as unknown as RunsByModelHash) : {};
}

function selectRun(interruptedRun: ModelRun | undefined, options: CompareOptions): ModelRun {
  const { fresh = false, baseline, reuse = baseline === undefined } = options;
  const newRun = { id: randomUUID(), startTime: Date.now(), isFresh: fresh || !reuse };
  if (fresh || !interruptedRun) return newRun;
  if (reuse) return interruptedRun;
  return Date.now() - interruptedRun.startTime < MAX_RESUME_AGE_MS ? { ...interruptedRun, isFresh: true } : newRun;
}

/**
 * Records the unfinished runs beside the results file. The results alone cannot identify an interruption: they are also
 * incomplete after a case is added or a model is abandoned.
 */
export class Checkpoint {
  /** The new or resumed run of each compared model. */
  readonly runs: ReadonlyMap<string, ModelRun>;
  readonly #path: string;
  readonly #otherRuns: readonly [string, unknown][];

  constructor(options: CompareOptions, modelHashes: readonly string[]) {
    this.#path = getSidecarPath(options.results, 'checkpoint');
    const storedRuns = readRuns(this.#path);
    this.runs = new Map(modelHashes.map((hash) => [hash, selectRun(storedRuns[hash], options)]));
    this.#otherRuns = Object.entries(storedRuns).filter(([hash]) => !this.runs.has(hash));
  }

  markStarted(): void {
    this.#writeRuns([...this.#otherRuns, ...this.runs]);
  }

  markFinished(): void {
    this.#writeRuns(this.#otherRuns);
  }

  #writeRuns(entries: readonly [string, unknown][]): void {
    if (entries.length) writeFileSync(this.#path, JSON.stringify(Object.fromEntries(entries)));
    else rmSync(this.#path, { force: true });
  }
}
