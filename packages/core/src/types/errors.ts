import type { Json } from '../util/json.ts';
import type { Message } from './messages.ts';
import type { Reply } from './reply.ts';
import type { Usage } from './usage.ts';

/** The category of an error. Branch on this instead of the message. */
export type ErrorKind =
  | 'auth'
  | 'rate_limit'
  | 'quota'
  | 'context_length'
  | 'bad_request'
  | 'model_not_found'
  | 'bad_generation'
  | 'server'
  | 'network'
  | 'timeout'
  | 'aborted'
  | 'incomplete_stream'
  | 'too_large'
  | 'tool_choice'
  | 'invalid_output'
  | 'invalid_tool'
  | 'invalid_request'
  | 'conflict'
  | 'config'
  | 'callback';

/** The optional properties of a `ToolwireError`. */
export interface ErrorDetails {
  /** The provider's HTTP status. */
  status?: number;
  provider?: string;
  /** The provider's error body. */
  body?: Json;
  /** The retry delay that the provider requested, in milliseconds. */
  retryAfter?: number;
  /** Whether the same request may succeed later. */
  retryable?: boolean;
  /** The model's output, if the provider rejected it. */
  generation?: string;
  /** The partial reply received before the error. None of its calls is executable. */
  reply?: Reply;
  /** From `run`: the history so far. Pass it as `messages` to continue. */
  messages?: readonly Message[];
  /** The tokens used before the error. */
  usage?: Usage;
  /** The message without the prefix that names the model or the tool. */
  problem?: string;
  /** With `invalid_tool`: the index in `tools` of the tool that is invalid. */
  toolIndex?: number;
  cause?: unknown;
}

/** Patterns that are matched against a serialized error body. The first match determines the kind. */
export type ErrorPatterns = readonly (readonly [RegExp, ErrorKind])[];

/** The details of a provider error other than its status and message. */
export interface ProviderErrorInfo extends ErrorDetails {
  kind?: ErrorKind;
  /** Replaces the default advice for this error kind. */
  advice?: string;
  /** They take precedence over the status, which is unreliable: an invalid key can be a 400, and a spent quota a 429. */
  patterns?: ErrorPatterns;
  /** For an error without a status, such as one inside a stream. */
  streamPatterns?: ErrorPatterns;
}

const BRAND = Symbol.for('toolwire.error');
const RETRYABLE_KINDS: readonly ErrorKind[] = [
  'rate_limit',
  'server',
  'network',
  'timeout',
  'incomplete_stream',
  'bad_generation',
];

// Declaration merging adds the `ErrorDetails` properties to the class.
export interface ToolwireError extends ErrorDetails {}

/** The class of every toolwire error. It never contains an API key. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: every merged field is optional
export class ToolwireError extends Error {
  override readonly name = 'ToolwireError';
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string, details: ErrorDetails = {}) {
    super(message);
    this.kind = kind;
    for (const [key, value] of Object.entries(details)) if (value !== undefined) Object.assign(this, { [key]: value });
    this.retryable ??= RETRYABLE_KINDS.includes(kind);
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Checks a global symbol, so `instanceof` works across multiple copies of this package. */
  static override [Symbol.hasInstance](value: unknown): value is ToolwireError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

/** The message of any thrown value. */
export function getErrorMessage(thrown: unknown): string {
  if (typeof thrown !== 'object' || thrown === null) return String(thrown ?? '');
  // When a connection fails on every IP address, the `AggregateError` has messages only in `errors`.
  if (thrown instanceof AggregateError && !thrown.message) return thrown.errors.map(getErrorMessage).join('; ');
  if ('message' in thrown && typeof thrown.message === 'string') return thrown.message;
  try {
    return JSON.stringify(thrown);
  } catch {
    return Object.prototype.toString.call(thrown);
  }
}

/** Any other error that propagates this far was thrown by a user callback: a hook, stop condition or refinement. */
export const toToolwireError = (thrown: unknown): ToolwireError =>
  thrown instanceof ToolwireError
    ? thrown
    : new ToolwireError('callback', `A callback threw: ${getErrorMessage(thrown)}`, { cause: thrown });

export const createAbortError = (signal: AbortSignal): ToolwireError =>
  new ToolwireError('aborted', 'The request was aborted.', { cause: signal.reason });

export function createInvalidRequestError(problem: string): ToolwireError {
  return new ToolwireError('invalid_request', problem);
}
