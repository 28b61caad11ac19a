import { createAbortError, ToolwireError } from '../types/errors.ts';
import { addAbortListener, startTimer, type Timer } from '../util/abort.ts';

/**
 * A stall is detected within this fraction of its timeout. Counting ticks is cheaper than resetting a timer for every
 * chunk.
 */
const TICKS = 4;

/** Keep-alive comments and pings reset the idle timeout, but extend a stream without new content only to `timeout`. */
interface KeepAliveLimit {
  readonly timeout: number;
  /** Returns a number that changes whenever content is decoded. It is sampled once per tick. */
  getContentSize(): number;
}

/** Terminates one HTTP exchange on abort, timeout or stall, even if the transport ignores its signal. */
export class Watchdog {
  readonly #controller = new AbortController();
  /** Cancelled on failure, which releases the socket. */
  reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  /** Set during backpressure, when idle time is caused by the consumer. */
  paused = false;
  failed = false;
  #idleTicks = 0;
  #timer: Timer | undefined;
  #reject: (error: unknown) => void = () => {};

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  guardExchange(timeout: number, signal: AbortSignal | undefined, work: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const removeAbortListener = addAbortListener(signal, (aborted) => this.#abortExchange(createAbortError(aborted)));
      const releaseResources = (): void => {
        clearTimeout(this.#timer);
        removeAbortListener?.();
      };
      const handleFailure = (error: unknown): void => {
        releaseResources();
        reject(error);
      };
      // V8 allocates a function literal that is assigned directly to a field in the old generation, where it would
      // retain the request until the next full collection.
      this.#reject = handleFailure;
      this.#timer = startTimer(timeout, () =>
        this.#abortWithTimeout(`No response within ${timeout} ms. Raise timeout`),
      );
      work().then(
        () => resolve(releaseResources()),
        (error) => this.#abortExchange(error),
      );
    });
  }

  /** Replaces the overall timeout with an idle timeout of `ms`, which also enforces `keepAliveLimit`. */
  setIdleTimeout(ms: number, keepAliveLimit?: KeepAliveLimit): void {
    clearTimeout(this.#timer);
    const tickMs = ms / TICKS;
    let contentSize = 0;
    let keepAliveMs = 0;
    const handleTick = (): void => {
      const previousSize = contentSize;
      contentSize = keepAliveLimit?.getContentSize() ?? 0;
      keepAliveMs = this.paused || contentSize !== previousSize ? 0 : keepAliveMs + tickMs;
      if (!this.paused && ++this.#idleTicks > TICKS)
        this.#abortWithTimeout(`The stream was idle for ${ms} ms. Raise stallTimeout`);
      else if (keepAliveLimit && keepAliveMs > Math.max(keepAliveLimit.timeout, ms + tickMs))
        this.#abortWithTimeout(`The stream sent keep-alives but no content for ${keepAliveMs} ms. Raise timeout`);
      else this.#timer = startTimer(tickMs, handleTick);
    };
    this.#timer = startTimer(tickMs, handleTick);
  }

  recordActivity(): void {
    this.#idleTicks = 0;
  }

  #abortWithTimeout(message: string): void {
    this.#abortExchange(new ToolwireError('timeout', `${message} if the model needs longer.`));
  }

  #abortExchange(error: unknown): void {
    if (this.failed) return;
    this.failed = true;
    this.#reject(error);
    this.#controller.abort(error);
    this.reader?.cancel().catch(() => {});
  }
}
