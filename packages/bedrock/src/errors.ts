import type { ErrorKind, ToolwireError } from '@toolwire/core';
import type { ErrorPatterns, ProviderErrorInfo } from '@toolwire/core/adapter';

const patterns: ErrorPatterns = [
  [/(input|prompt) is too long|input tokens exceeded|maximum context length|too many input tokens/i, 'context_length'],
  [/model identifier is invalid|on-demand throughput isn.t supported|reached the end of its life/i, 'model_not_found'],
  [/serviceQuotaExceeded|exceeded.{0,40}quota|quota.{0,40}exceeded/i, 'quota'],
  [/invalid sequence as part of ToolUse/i, 'bad_generation'],
  [/encountered an unexpected error/i, 'server'],
];

/** The exception types of an error frame, which has no HTTP status. Any other type is a `server` error. */
const EXCEPTION_TYPES: readonly (readonly [ErrorKind, string])[] = [
  ['rate_limit', 'throttlingException'],
  ['bad_request', 'validationException'],
  ['timeout', 'modelTimeoutException'],
];

export const decodeError = (): ProviderErrorInfo => ({
  patterns,
  streamPatterns: EXCEPTION_TYPES.map(([kind, type]) => [new RegExp(type, 'i'), kind]),
});

export const encodeError = ({ message }: ToolwireError): object => ({ message });

export const getExceptionType = (error: ToolwireError): string =>
  EXCEPTION_TYPES.find(([kind]) => kind === error.kind)?.[1] ?? 'internalServerException';

/** Whether `type` is the type of an error frame, as opposed to that of an event. */
export const isExceptionType = (type: string): boolean => type.endsWith('Exception');
