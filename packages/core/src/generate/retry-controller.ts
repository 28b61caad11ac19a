import { isBlank } from '../adapt/content.ts';
import type { AttemptOptions, Plan } from '../adapt/plan.ts';
import { adaptRequest } from '../adapt/plan.ts';
import { formatOutputFeedback, MISSING_CALL_FEEDBACK } from '../adapt/prompt-text.ts';
import { waitForDelay } from '../http/abort.ts';
import { type ErrorKind, type ToolwireError, toToolwireError } from '../types/errors.ts';
import type { Message } from '../types/messages.ts';
import { formatModelSpec, getFallbackChain, type Model } from '../types/model.ts';
import type { Note, Reply } from '../types/reply.ts';
import type { Request } from '../types/request.ts';
import { addUsage, type Usage } from '../types/usage.ts';
import { sendAttempt } from './attempt.ts';
import { describeContextUse, listOverflowWorkarounds } from './context-overflow.ts';
import type { EventSink } from './event-stream.ts';
import { runWithHook } from './hooks.ts';
import { isModelError, isTransportError, RetryPolicy } from './retry-policy.ts';
import { listWorkaroundCandidates } from './workaround-candidates.ts';

/** Errors that do not depend on the request, so that the next model of a fallback chain may succeed. */
const UNAVAILABLE_KINDS: readonly ErrorKind[] = [
  'rate_limit',
  'quota',
  'server',
  'network',
  'timeout',
  'incomplete_stream',
];

/** Bounds the attempts at one model, even if its errors suggest workarounds that undo each other. */
const MAX_ATTEMPTS = 32;

/** How one request is sent. */
export interface GenerateOptions {
  /** Receives the events. The response is streamed if this is set. */
  readonly sink?: EventSink;
  /** Defaults to a policy with the request's `retries` and `retryDelay`. */
  readonly policy?: RetryPolicy;
}

/** Sends one request until it has a reply: applies the retry policy, workarounds and fallback. */
export class RetryController {
  readonly #request: Request;
  readonly #sink: EventSink | undefined;
  readonly #policy: RetryPolicy;
  readonly #notes: Note[] = [];
  /** The usage of failed attempts. */
  #failedUsage: Usage | undefined;
  #hasDeliveredEvents = false;

  constructor(request: Request, { sink, policy }: GenerateOptions) {
    this.#request = request;
    this.#sink = sink;
    this.#policy = policy ?? new RetryPolicy(request);
  }

  async getReply(): Promise<Reply> {
    try {
      const reply = await this.#sendInRounds();
      if (!this.#notes.length) return reply;
      const usage = this.#failedUsage ? addUsage(this.#failedUsage, reply.usage) : reply.usage;
      return { ...reply, usage, notes: [...reply.notes, ...this.#notes] };
    } catch (thrown) {
      const error = toToolwireError(thrown);
      if (this.#failedUsage) error.usage = this.#failedUsage;
      if (this.#failedUsage && error.reply) error.reply = { ...error.reply, usage: this.#failedUsage };
      throw error;
    }
  }

  /** Each round tries every model of the chain before the backoff, since another model may be available at once. */
  async #sendInRounds(): Promise<Reply> {
    const { hooks, signal } = this.#request;
    const around = hooks?.around?.generate;
    const errors = new Map<Model, ToolwireError>();
    let models = getFallbackChain(this.#request.model);
    for (;;) {
      for (const model of models) {
        try {
          const send = (): Promise<Reply> => this.#sendToModel(model);
          return await (around ? runWithHook(around, { request: { ...this.#request, model } }, send) : send());
        } catch (thrown) {
          const error = toToolwireError(thrown);
          errors.set(model, error);
          const isUnavailable = UNAVAILABLE_KINDS.includes(error.kind) || isTransportError(error);
          if (this.#hasDeliveredEvents || !isUnavailable) throw appendFallbackErrors(error, errors);
          const message = `Fell back from ${formatModelSpec(model)} (${error.kind}): ${error.message}`;
          if (model !== models.at(-1)) this.#notes.push({ code: 'fell_back', message });
        }
      }
      const lastError = errors.get(models.at(-1) as Model) as ToolwireError;
      const retries = [...errors].flatMap(([model, error]) => {
        const delay = this.#policy.getTransportDelay(error);
        return delay === undefined ? [] : { model, delay };
      });
      if (!retries.length) throw appendFallbackErrors(lastError, errors);
      this.#policy.recordTransportRetry();
      await waitForDelay(Math.max(...retries.map(({ delay }) => delay)), signal);
      this.#notes.push({
        code: 'retried',
        message: `Retried after an error (${lastError.kind}): ${lastError.message}`,
      });
      models = retries.map(({ model }) => model);
    }
  }

  async #sendToModel(model: Model): Promise<Reply> {
    let options: AttemptOptions = { stream: this.#sink !== undefined, workarounds: [] };
    let hasResentEmptyReply = false;
    for (let attemptCount = 1; ; attemptCount++) {
      const result = await sendAttempt(this.#request, model, options, this.#sink);
      this.#hasDeliveredEvents = result.hasDeliveredEvents;
      const canResend = !result.hasDeliveredEvents && this.#request.retries !== 0;
      if (result.error) {
        this.#addFailedUsage(result.error.reply?.usage);
        const nextOptions =
          canResend && attemptCount < MAX_ATTEMPTS && this.#planResend(result.error, result.plan, options);
        if (!nextOptions) throw result.error;
        options = nextOptions;
        continue;
      }
      if (!isEmptyAfterResult(result.reply, this.#request.messages)) return result.reply;
      if (hasResentEmptyReply || !canResend || !this.#policy.reserveReprompt()) {
        this.#notes.push({ code: 'empty_reply', message: 'The model gave an empty reply to the tool results.' });
        return result.reply;
      }
      hasResentEmptyReply = true;
      this.#addFailedUsage(result.reply.usage);
      this.#notes.push({
        code: 'asked_again',
        message: 'Re-prompted the model: its reply to the tool results was empty.',
      });
    }
  }

  /** Returns the options of the next attempt, with a workaround or a re-prompt, or `undefined` if neither applies. */
  #planResend(error: ToolwireError, plan: Plan, options: AttemptOptions): AttemptOptions | undefined {
    const problem = error.problem ?? error.message;
    // Any resend after a model error is billed, so it counts as a re-prompt even if it applies a workaround.
    if (isModelError(error) && !this.#policy.reserveReprompt()) return undefined;
    const shortensHistory = error.kind === 'context_length' && this.#request.overflow !== 'error';
    for (const workaround of shortensHistory ? listOverflowWorkarounds(plan) : listWorkaroundCandidates(error, plan)) {
      const candidate = { ...options, workarounds: [...options.workarounds, workaround] };
      if (adaptRequest(this.#request, plan.model, candidate).body === plan.body) continue;
      this.#notes.push({
        code: 'remedy_applied',
        message: `The request was resent with the remedy ${workaround}, after this error: ${problem}`,
      });
      return candidate;
    }
    if (shortensHistory) error.message += ` ${describeContextUse(plan)}`;
    if (!isModelError(error)) return undefined;
    this.#notes.push({ code: 'asked_again', message: `Re-prompted the model: ${error.message}` });
    if (error.kind === 'tool_choice') return { ...options, retryFeedback: MISSING_CALL_FEEDBACK };
    return error.kind === 'invalid_output'
      ? { ...options, retryFeedback: formatOutputFeedback(error.message) }
      : options;
  }

  #addFailedUsage(usage: Usage | undefined): void {
    if (usage) this.#failedUsage = this.#failedUsage ? addUsage(this.#failedUsage, usage) : usage;
  }
}

/** Some models intermittently end their turn with no content after tool results. */
const isEmptyAfterResult = ({ stop, text, message }: Reply, messages: readonly Message[]): boolean =>
  stop === 'end' &&
  isBlank(text) &&
  messages.at(-1)?.role === 'tool' &&
  message.content.every(({ type }) => type === 'text' || type === 'reasoning');

/** Appends the errors of the other models of a fallback chain to the message of `error`. */
function appendFallbackErrors(error: ToolwireError, errors: ReadonlyMap<Model, ToolwireError>): ToolwireError {
  for (const [model, other] of errors) {
    if (other === error) continue;
    const status = other.status ? ` ${other.status}` : '';
    error.message += `\n${formatModelSpec(model)} failed too (${other.kind}${status}): ${other.problem ?? other.message}`;
  }
  return error;
}
