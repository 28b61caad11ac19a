import type { ErrorKind, Json, ToolwireError } from '@toolwire/core';
import { createProviderError, type Wire } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';
import { ERROR_PATTERNS, STREAM_ERROR_PATTERNS } from './errors/patterns.ts';

/** Hosts that validate the model's calls report an invalid one as a 400, although the request was valid. */
export const decodeError: NonNullable<Wire['decodeError']> = (body) => {
  const error = isObject(body) && isObject(body.error) ? body.error : body;
  if (!isObject(error) || (error.code !== 'tool_use_failed' && error.failed_generation === undefined))
    return { patterns: ERROR_PATTERNS, streamPatterns: STREAM_ERROR_PATTERNS };
  return {
    kind: 'bad_generation',
    generation: typeof error.failed_generation === 'string' ? error.failed_generation : undefined,
  };
};

/** The error for a failure inside a response that began with HTTP 200. */
export const createInBandError = (error: Json): ToolwireError => createProviderError({ error }, decodeError({ error }));

const ERROR_TYPES: Readonly<Partial<Record<ErrorKind, readonly [type: string, code?: string]>>> = {
  auth: ['invalid_request_error', 'invalid_api_key'],
  rate_limit: ['rate_limit_error', 'rate_limit_exceeded'],
  quota: ['insufficient_quota', 'insufficient_quota'],
  context_length: ['invalid_request_error', 'context_length_exceeded'],
  model_not_found: ['invalid_request_error', 'model_not_found'],
  bad_request: ['invalid_request_error'],
  invalid_request: ['invalid_request_error'],
  invalid_tool: ['invalid_request_error', 'invalid_function_parameters'],
  config: ['invalid_request_error'],
};

export function encodeError({ kind, message }: ToolwireError): {
  error: { message: string; type: string; param: null; code: string | null };
} {
  const [type, code = null] = ERROR_TYPES[kind] ?? ['server_error', kind];
  return { error: { message, type, param: null, code } };
}
