import type { TransportRequest } from '../types/connection.ts';
import { getErrorMessage, ToolwireError } from '../types/errors.ts';

/** A pending request of an official SDK. */
export interface SdkRequest {
  asResponse(): Promise<Response>;
}

/** The per-request options that these SDKs share. */
export interface SdkOptions {
  signal: AbortSignal;
  headers: Record<string, string>;
  fetchOptions: TransportRequest['fetchOptions'];
  maxRetries: number;
  timeout: number;
}

/** A resource of an SDK client, such as its `messages`. */
export interface SdkResource {
  create(body: never, options: SdkOptions): SdkRequest;
}

/** Core enforces the timeout, so the SDK's own is effectively disabled. */
const SDK_TIMEOUT_MS = 86_400_000;

/**
 * Sends through an SDK with its retries disabled, and returns the raw response, because the SDKs' stream readers end
 * silently on a truncated stream. An error status, which they throw, is converted back to a response.
 */
export async function sendWithSdk(
  resource: SdkResource,
  { body, signal, headers, fetchOptions }: TransportRequest,
): Promise<Response> {
  try {
    return await resource
      .create(JSON.parse(body) as never, { signal, headers, fetchOptions, maxRetries: 0, timeout: SDK_TIMEOUT_MS })
      .asResponse();
  } catch (thrown) {
    const { status, error, message, headers, cause } = Object(thrown) as {
      cause?: { code?: string };
      status?: number;
      error?: { error?: unknown };
      message: string;
      headers?: Headers;
    };
    // SDK connection errors have an undefined `status`, and socket errors have a `code`. Any other error occurred
    // before sending.
    if (!('status' in Object(thrown) || cause?.code))
      throw new ToolwireError('config', `The SDK client could not make the request: ${getErrorMessage(thrown)}`);
    if (!status) throw thrown;
    const text = error ? JSON.stringify(error.error ? error : { error }) : message.replace(`${status} `, '');
    return new Response(text, { status, headers });
  }
}
