import type { ErrorKind, Json, ToolwireError } from '@toolwire/core';
import type { ErrorPatterns } from '@toolwire/core/adapter';
import { createProviderError, getHttpStatus, type Wire } from '@toolwire/core/adapter';
import { isArray, isObject } from '@toolwire/core/internal';

const RPC = 'type.googleapis.com/google.rpc';

/** Ordered by `ErrorInfo` reason and quota id, then by message. */
const patterns: ErrorPatterns = [
  [/API_KEY_INVALID/, 'auth'],
  [/INSUFFICIENT_QUOTA|BILLING_DISABLED|"quotaId":"\w*PerDay/i, 'quota'],
  [/CONTEXT_LENGTH_EXCEEDED/i, 'context_length'],
  [/MODEL_NOT_FOUND/i, 'model_not_found'],
  [/api[ _]key.{0,12}(not valid|invalid|expired)/i, 'auth'],
  [/spending cap|credits are depleted|enable billing|\blimit: 0\b/i, 'quota'],
  [/input token count|request payload size exceeds/i, 'context_length'],
  // An expired upload is a 403, but the request succeeds without that file.
  [/permission to access the file/i, 'bad_request'],
  [/model\b.{0,120}(does not exist|not found|no longer available)|unexpected model name/i, 'model_not_found'],
];

/** An error inside a stream may have only a gRPC status name. */
const streamPatterns: ErrorPatterns = [
  [/RESOURCE_EXHAUSTED/i, 'rate_limit'],
  [/UNAUTHENTICATED|PERMISSION_DENIED/, 'auth'],
  [/INVALID_ARGUMENT|FAILED_PRECONDITION|OUT_OF_RANGE/i, 'bad_request'],
  [/DEADLINE_EXCEEDED/, 'timeout'],
  [/rate.?limit/i, 'rate_limit'],
];

/** Gemini sends the retry delay in the body rather than in a header. Some errors are wrapped in an array. */
export const decodeError: NonNullable<Wire['decodeError']> = (body) => {
  const envelope = isArray(body) ? body[0] : body;
  const details = isObject(envelope) && isObject(envelope.error) ? envelope.error.details : undefined;
  const delay = isArray(details) ? details.filter(isObject).find((detail) => detail.retryDelay)?.retryDelay : undefined;
  const seconds = typeof delay === 'string' ? Number.parseFloat(delay) : Number.NaN;
  return { patterns, streamPatterns, retryAfter: seconds >= 0 ? Math.round(seconds * 1000) : undefined };
};

/** The error for a failure inside a response that began with HTTP 200. */
export const createInBandError = (error: Json): ToolwireError => createProviderError({ error }, decodeError({ error }));

const STATUS_NAMES: Readonly<Record<number, string>> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  499: 'CANCELLED',
  500: 'INTERNAL',
  504: 'DEADLINE_EXCEEDED',
};

/** Distinguishes the kinds that share a status with another kind. */
const REASONS: Readonly<Partial<Record<ErrorKind, string>>> = {
  auth: 'API_KEY_INVALID',
  quota: 'INSUFFICIENT_QUOTA',
  context_length: 'CONTEXT_LENGTH_EXCEEDED',
  model_not_found: 'MODEL_NOT_FOUND',
};

export function encodeError(error: ToolwireError): object {
  const { kind, message, retryAfter } = error;
  const code = getHttpStatus(error);
  const status = STATUS_NAMES[code] ?? (code < 500 ? 'INVALID_ARGUMENT' : 'UNAVAILABLE');
  const details: object[] = [];
  if (REASONS[kind]) details.push({ '@type': `${RPC}.ErrorInfo`, reason: REASONS[kind] });
  if (retryAfter !== undefined) details.push({ '@type': `${RPC}.RetryInfo`, retryDelay: `${retryAfter / 1000}s` });
  return { error: { code, message, status, ...(details.length > 0 && { details }) } };
}
