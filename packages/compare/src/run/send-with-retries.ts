import { setTimeout as sleep } from 'node:timers/promises';
import { type Reply, type Request, ToolwireError } from '@toolwire/core';
import { generateReply, isModelError, isTransportError, RetryPolicy } from '@toolwire/core/internal';
import type { CompareOptions } from './options.ts';
import type { ProviderRateLimiter } from './rate-limiter.ts';

/** A request is not retried if its retry delay exceeds this. */
export const MAX_RETRY_AFTER_MS = 120_000;
const MAX_BACKOFF_MS = 30_000;

/** The scheduling and retry settings of a request. */
export interface RequestContext extends Pick<CompareOptions, 'retries' | 'retryDelay' | 'onNotice'> {
  readonly limiter: ProviderRateLimiter;
  /** Aborts any pending delay. */
  readonly stopSignal: AbortSignal;
}

/** The outcome of one request, after all retries and re-prompts. */
export interface RequestOutcome {
  readonly reply?: Reply;
  /** An error in the model's output, which is scored. */
  readonly modelError?: ToolwireError;
  /** Any other error, which is not scored. */
  readonly error?: ToolwireError;
  readonly latency: number;
  readonly retries: number;
}

/** Allows re-prompts, but defers transport retries to the caller. */
class RepromptOnlyPolicy extends RetryPolicy {
  /** In a fallback chain this may differ from the thrown error, which is that of the last model. */
  transportError: ToolwireError | undefined;

  override getTransportDelay(error: ToolwireError): undefined {
    if (isTransportError(error)) this.transportError = error;
  }
}

/**
 * Sends `request` through `context.limiter`. Transport errors are retried here instead of in `generateReply`, so that
 * a rate limit pauses the entire provider, delays are excluded from `latency`, and retries do not consume re-prompts.
 */
export async function sendWithRetries(request: Request, context: RequestContext): Promise<RequestOutcome> {
  const { limiter, stopSignal, retries: maxRetries = 4, retryDelay, onNotice } = context;
  // `maxRetries` is checked below: a rate limit needs its delay to pause the provider even after the last retry.
  const backoffPolicy = new RetryPolicy({
    retries: Number.POSITIVE_INFINITY,
    retryDelay,
    maxBackoffMs: MAX_BACKOFF_MS,
    maxRetryAfterMs: MAX_RETRY_AFTER_MS,
  });

  async function sendAttempt(): Promise<[RequestOutcome, delayMs?: number]> {
    const retries = backoffPolicy.transportRetryCount;
    const policy = new RepromptOnlyPolicy(request);
    const startTime = performance.now();
    try {
      const reply = await generateReply(request, { policy });
      limiter.recordSuccess();
      return [{ reply, latency: performance.now() - startTime, retries }];
    } catch (error) {
      if (!(error instanceof ToolwireError) || error.kind === 'aborted') throw error;
      if (isModelError(error))
        return [{ reply: error.reply, modelError: error, latency: performance.now() - startTime, retries }];
      const delayMs = backoffPolicy.getTransportDelay(policy.transportError ?? error);
      // Start the pause before the limiter dequeues the next request.
      if (error.kind === 'rate_limit' && delayMs !== undefined && limiter.recordRateLimit(delayMs)) {
        const { provider, id } = request.model;
        onNotice?.(`${provider}/${id} reached a rate limit: waiting ${(delayMs / 1000).toFixed(1)} s.`);
      }
      return [{ error, latency: 0, retries }, delayMs];
    }
  }

  for (;;) {
    const [outcome, delayMs] = await limiter.scheduleRequest(sendAttempt, stopSignal);
    const { error, retries } = outcome;
    if (!error || delayMs === undefined || retries >= maxRetries) return outcome;
    backoffPolicy.recordTransportRetry();
    if (error.kind === 'rate_limit') continue;
    if (limiter.recordOutage()) onNotice?.(`Retrying after an error: ${error.message}`);
    await sleep(delayMs, undefined, { signal: stopSignal });
  }
}
