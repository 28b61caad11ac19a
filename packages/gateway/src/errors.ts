import { ToolwireError } from '@toolwire/core';
import { getHttpStatus } from '@toolwire/core/adapter';
import { getErrorMessage } from '@toolwire/core/internal';

/** Creates the error for a request that the gateway rejects. */
export const createRequestError = (message: string, status?: number): ToolwireError =>
  new ToolwireError('invalid_request', message, { status });

export const createTooLargeError = (limit: number): ToolwireError =>
  createRequestError(`The request body exceeds the limit of ${limit} bytes.`, 413);

export const createDisconnectError = (): ToolwireError => new ToolwireError('aborted', 'The client disconnected.');

/** Converts `thrown` to the error that is sent to the client. */
export function toClientError(thrown: unknown): ToolwireError {
  if (thrown instanceof RangeError) return createRequestError('The request is nested too deeply.');
  if (!(thrown instanceof ToolwireError))
    return new ToolwireError('callback', `The gateway failed: ${getErrorMessage(thrown)}`);
  const { kind, message, status, retryAfter, retryable, provider } = thrown;
  if (provider && kind === 'auth') {
    const explanation = "This concerns the gateway's upstream API key; a client's key is never forwarded.";
    return new ToolwireError(kind, `${message} ${explanation}`, { status: status === 403 ? status : undefined });
  }
  if (!provider || status === undefined) return thrown;
  if (status < 400) return new ToolwireError('server', message, { retryable: false });
  // Status codes differ by vendor (an invalid key can be 400), so a more specific `kind` determines the status.
  const keepsStatus = kind === 'bad_request' || (kind === 'server' && status >= 500) || status === 403;
  return new ToolwireError(kind, message, { status: keepsStatus ? status : undefined, retryAfter, retryable });
}

/** Clients decide whether to retry by the type in the error body, so a 400 is encoded as a rejected request. */
export const toEncodedError = (error: ToolwireError): ToolwireError =>
  error.kind === 'bad_generation' && error.status === 400 ? createRequestError(error.message, 400) : error;

/** Returns the HTTP status of `error` and the headers that control retries in the official clients. */
export function buildErrorResponseInit(error: ToolwireError): ResponseInit {
  const headers: Record<string, string> = { 'x-should-retry': String(error.retryable === true) };
  if (error.retryAfter !== undefined) {
    headers['retry-after'] = String(Math.ceil(error.retryAfter / 1000));
    headers['retry-after-ms'] = String(Math.ceil(error.retryAfter));
  }
  return { status: getHttpStatus(error), headers };
}
