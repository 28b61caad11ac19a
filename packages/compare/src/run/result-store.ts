import { appendFileSync, closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { Checkpoint } from './checkpoint.ts';
import { hashCases, hashModel } from './fingerprint.ts';
import type { CompareOptions } from './options.ts';
import { RESULT_VERSION, type Result, type Trial } from './result.ts';
import { NEWLINE, scanResults } from './result-file.ts';

/** Identifies one result of a comparison. */
export type ResultKey = readonly [caseIndex: number, modelIndex: number, repeatIndex: number];

/**
 * An append-only results file. Only the byte offset and length of each result are kept in memory. The mode `append`
 * requires the lock of `lockResults`.
 */
export class ResultStore {
  readonly repeat: number;
  /** The number of scored results from earlier runs that are still valid. */
  readonly reused: number = 0;
  readonly checkpoint: Checkpoint;
  readonly #options: CompareOptions;
  readonly #caseHashes: string[];
  readonly #modelHashes: string[];
  readonly #offsets: Float64Array;
  readonly #lengths: Uint32Array;
  readonly #file: number | undefined;
  /** The hashes of the models whose fresh run has no scored result yet, so that their earlier results remain valid. */
  readonly #pendingInvalidations: Set<string>;

  constructor(options: CompareOptions, mode: 'read' | 'append') {
    const { suite, models, results, repeat = 1 } = options;
    this.repeat = repeat;
    this.#options = options;
    this.#caseHashes = hashCases(suite.cases, options.runHandlers ?? false);
    this.#modelHashes = models.map(hashModel);
    this.checkpoint = new Checkpoint(options, this.#modelHashes);
    this.#pendingInvalidations = new Set(this.#modelHashes.filter((hash) => this.checkpoint.runs.get(hash)?.isFresh));
    this.#offsets = new Float64Array(suite.cases.length * models.length * repeat);
    this.#lengths = new Uint32Array(this.#offsets.length);
    if (mode === 'read' && !existsSync(results)) return;
    this.#file = openSync(results, mode === 'append' ? 'a+' : 'r');
    try {
      this.#indexFile(this.#file);
      this.reused = this.#lengths.reduce((count, length) => count + Math.sign(length), 0);
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }

  get size(): number {
    return this.#offsets.length;
  }

  hasResult(key: ResultKey): boolean {
    return this.#lengths[this.#getIndex(key)] !== 0;
  }

  /** Writes synchronously, so a crash of this process after the call cannot lose the result. */
  appendResult(key: ResultKey, trial: Trial): Result {
    const [caseIndex, modelIndex, repeat] = key;
    const file = this.#file as number;
    const modelHash = this.#modelHashes[modelIndex] as string;
    const isSuperseding = trial.outcome !== 'error' && this.#pendingInvalidations.delete(modelHash);
    const result: Result = {
      version: RESULT_VERSION,
      model: this.#options.models[modelIndex]?.name as string,
      case: this.#options.suite.cases[caseIndex]?.id as string,
      repeat,
      ...trial,
      modelHash,
      caseHash: this.#caseHashes[caseIndex] as string,
      runId: this.checkpoint.runs.get(modelHash)?.id,
      supersedes: isSuperseding ? [modelHash] : undefined,
      at: new Date().toISOString(),
    };
    // A crash during a write leaves the last line without a newline.
    const previousSize = fstatSync(file).size;
    const endsWithNewline = !previousSize || this.#readBytes(previousSize - 1, 1)[0] === NEWLINE;
    const line = Buffer.from(`${endsWithNewline ? '' : '\n'}${JSON.stringify(result)}\n`);
    appendFileSync(file, line);
    this.#setByteRange(key, previousSize, line.length);
    return result;
  }

  /** Reads the stored results of one case and model. */
  readResults(caseIndex: number, modelIndex: number): Result[] {
    const firstIndex = this.#getIndex([caseIndex, modelIndex, 0]);
    return [...this.#lengths.subarray(firstIndex, firstIndex + this.repeat)].flatMap((length, repeat) =>
      length
        ? JSON.parse(
            this.#readBytes(this.#offsets[firstIndex + repeat] as number, length)
              .toString()
              .trim(),
          )
        : [],
    );
  }

  [Symbol.dispose](): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  #getIndex([caseIndex, modelIndex, repeat]: ResultKey): number {
    return (caseIndex * this.#modelHashes.length + modelIndex) * this.repeat + repeat;
  }

  #setByteRange(key: ResultKey, offset: number, length: number): void {
    this.#offsets[this.#getIndex(key)] = offset;
    this.#lengths[this.#getIndex(key)] = length;
  }

  #clearModelResults(modelIndex: number): void {
    for (const caseIndex of this.#caseHashes.keys())
      this.#lengths.fill(
        0,
        this.#getIndex([caseIndex, modelIndex, 0]),
        this.#getIndex([caseIndex, modelIndex, this.repeat]),
      );
  }

  #readBytes(offset: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#file as number, bytes, 0, length, offset));
  }

  #indexFile(file: number): void {
    const caseIndexes = new Map(this.#caseHashes.map((hash, index) => [hash, index]));
    for (const [result, offset, length] of scanResults(file, this.#options.results)) {
      for (const [modelIndex, hash] of this.#modelHashes.entries())
        if (result.supersedes?.includes(hash)) this.#clearModelResults(modelIndex);
      const run = this.checkpoint.runs.get(result.modelHash);
      if (!run || result.outcome === 'error') continue;
      if (result.runId === run.id) this.#pendingInvalidations.delete(result.modelHash);
      else if (run.isFresh) continue;
      const caseIndex = caseIndexes.get(result.caseHash);
      if (caseIndex !== undefined && result.repeat < this.repeat)
        this.#setByteRange([caseIndex, this.#modelHashes.indexOf(result.modelHash), result.repeat], offset, length);
    }
  }
}
