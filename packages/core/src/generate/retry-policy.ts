import type { ErrorKind, ToolwireError } from '../types/errors.ts';
import type { Request } from '../types/request.ts';

const MODEL_ERROR_KINDS: readonly ErrorKind[] = ['tool_choice', 'invalid_output', 'bad_generation'];

/** Whether the model's reply was unusable, so that a re-prompt may succeed. */
export const isModelError = (error: ToolwireError): boolean => MODEL_ERROR_KINDS.includes(error.kind);

/** Whether the error is transient and independent of the reply, so that the same request may succeed later. */
export const isTransportError = (error: ToolwireError): boolean => error.retryable === true && !isModelError(error);

/** The limits of a {@link RetryPolicy}. `retries` bounds the sum of transport retries and re-prompts. */
export interface RetryLimits extends Pick<Request, 'retries' | 'retryDelay'> {
  /** Defaults to `retries`. */
  readonly transportRetries?: number;
  /** Defaults to `retries`. */
  readonly reprompts?: number;
  /** The upper bound of the exponential backoff. Default 8,000. */
  readonly maxBackoffMs?: number;
  /** An error with a larger `retryAfter` is not retried: the caller reads the delay from the error. Default 60,000. */
  readonly maxRetryAfterMs?: number;
}

/** The retry budget of one request: transport retries, which wait first, and re-prompts, which do not. */
export class RetryPolicy {
  transportRetryCount = 0;
  repromptCount = 0;
  readonly #limits: RetryLimits;

  constructor(limits: RetryLimits) {
    this.#limits = limits;
  }

  /** The milliseconds to wait before resending after `error`, or `undefined` if it must not be resent. */
  getTransportDelay(error: ToolwireError): number | undefined {
    const { transportRetries, retryDelay = 500, maxBackoffMs = 8_000, maxRetryAfterMs = 60_000 } = this.#limits;
    if (!isTransportError(error) || !this.#hasBudget(this.transportRetryCount, transportRetries)) return undefined;
    if (error.retryAfter !== undefined) return error.retryAfter <= maxRetryAfterMs ? error.retryAfter : undefined;
    const backoff = Math.min(retryDelay * 2 ** this.transportRetryCount, Math.max(retryDelay, maxBackoffMs));
    return backoff * (0.5 + Math.random() / 2);
  }

  /** Counts a transport retry, for which {@link getTransportDelay} returned a delay. */
  recordTransportRetry(): void {
    this.transportRetryCount++;
  }

  /** Counts a re-prompt and returns `true`, or returns `false` if the budget is exhausted. */
  reserveReprompt(): boolean {
    if (!this.#hasBudget(this.repromptCount, this.#limits.reprompts)) return false;
    this.repromptCount++;
    return true;
  }

  #hasBudget(count: number, limit = Number.POSITIVE_INFINITY): boolean {
    return count + 1 <= limit && this.transportRetryCount + this.repromptCount + 1 <= (this.#limits.retries ?? 2);
  }
}
