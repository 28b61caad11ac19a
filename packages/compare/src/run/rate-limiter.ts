import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

/** The number of consecutive successful requests that increases a reduced concurrency by one. */
const RECOVERY_SUCCESS_COUNT = 10;

/** Schedules the requests to one provider. A rate limit pauses all of them and halves the concurrency. */
export class ProviderRateLimiter {
  readonly maxConcurrency: number;
  readonly #limit: LimitFunction;
  #pausedUntil = 0;
  #successCount = 0;
  #isUnavailable = false;

  constructor(maxConcurrency: number) {
    this.maxConcurrency = maxConcurrency;
    this.#limit = pLimit(maxConcurrency);
  }

  /** Queues `send`. `signal` aborts a pause, but not a request in flight. */
  scheduleRequest<T>(send: () => Promise<T>, signal: AbortSignal): Promise<T> {
    return this.#limit(async () => {
      while (Date.now() < this.#pausedUntil) await sleep(this.#pausedUntil - Date.now(), undefined, { signal });
      return send();
    });
  }

  recordSuccess(): void {
    this.#isUnavailable = false;
    if (++this.#successCount % RECOVERY_SUCCESS_COUNT === 0 && this.#limit.concurrency < this.maxConcurrency)
      this.#limit.concurrency++;
  }

  /** Returns `true` for the first outage since the last successful request. */
  recordOutage(): boolean {
    const isNew = !this.#isUnavailable;
    this.#isUnavailable = true;
    return isNew;
  }

  /**
   * Returns `true` if this call starts a pause. Concurrent requests that fail together halve the concurrency only once.
   */
  recordRateLimit(delayMs: number): boolean {
    const isNew = Date.now() >= this.#pausedUntil;
    if (isNew) this.#limit.concurrency = Math.ceil(this.#limit.concurrency / 2);
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + delayMs);
    this.#successCount = 0;
    return isNew;
  }
}
