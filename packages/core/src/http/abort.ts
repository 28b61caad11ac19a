import { createAbortError } from '../types/errors.ts';
import type { Timer } from '../util/abort.ts';
import { addAbortListener, startTimer } from '../util/abort.ts';

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw createAbortError(signal);
}

/** Awaits `pending`, or rejects as soon as `signal` aborts. */
export function raceWithAbort<T>(pending: T | Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  let removeAbortListener: (() => void) | undefined;
  return new Promise<T>((resolve, reject) => {
    Promise.resolve(pending).then(resolve, reject);
    removeAbortListener = addAbortListener(signal, (aborted) => reject(createAbortError(aborted)));
    throwIfAborted(signal);
  }).finally(() => removeAbortListener?.());
}

export function waitForDelay(ms: number, signal: AbortSignal | undefined): Promise<void> {
  let timer: Timer;
  const elapsed = new Promise<void>((resolve) => {
    timer = startTimer(ms, resolve);
  });
  return raceWithAbort(elapsed, signal).finally(() => clearTimeout(timer));
}
