import { type ErrorKind, ToolwireError } from '@toolwire/core';
import { getHttpStatus, getParts, type ResponseInfo, splitIntoChunks, type WireReply } from '@toolwire/core/adapter';
import type { ModelWire } from '@toolwire/core/internal';
import type { ScriptedError } from './script.ts';

const ERROR_KINDS_BY_STATUS: Readonly<Record<number, ErrorKind>> = {
  401: 'auth',
  402: 'quota',
  403: 'auth',
  404: 'model_not_found',
  408: 'timeout',
  429: 'rate_limit',
};

/** Most services distinguish these kinds from other errors with the same status only by the message. */
const DEFAULT_MESSAGES: Readonly<Partial<Record<ErrorKind, string>>> = {
  context_length: 'The prompt is too long: it exceeds the maximum context length.',
  quota: 'You exceeded your current quota: your credit balance is too low.',
};

export function createScriptedError({ status, kind, message, retryAfter }: ScriptedError): ToolwireError {
  const code = status ?? (kind ? undefined : 500);
  const errorKind =
    kind ?? ERROR_KINDS_BY_STATUS[code as number] ?? ((code as number) < 500 ? 'bad_request' : 'server');
  const text = message ?? DEFAULT_MESSAGES[errorKind] ?? `A scripted failure (${errorKind}).`;
  return new ToolwireError(errorKind, text, { status: code, retryAfter });
}

export function createErrorResponse(wire: ModelWire, error: ToolwireError): Response {
  const retryAfterMs = error.retryAfter;
  // Gemini reports the retry delay only in the body.
  const headers =
    retryAfterMs === undefined || wire.name === 'gemini' ? {} : { 'retry-after': String(retryAfterMs / 1000) };
  return Response.json(wire.encodeError(error), { status: getHttpStatus(error), headers: headers as HeadersInit });
}

/** Encodes `reply` as the chunks that a server would flush. If set, `error` replaces the final chunk. */
export function encodeStreamChunks(
  wire: ModelWire,
  reply: WireReply,
  info: ResponseInfo,
  error?: ToolwireError,
): string[] {
  const encoder = wire.createStreamEncoder(info);
  const chunks = [encoder.encodeStart({ ...reply.usage, output: 0 })];
  for (const part of getParts(reply.message.content)) {
    if ('text' in part)
      for (const chunk of splitIntoChunks(part.text, info.pieceSize))
        chunks.push(encoder.encodeDelta(part.type, chunk));
    chunks.push(encoder.encodePart(part));
  }
  chunks.push(error ? encoder.encodeError(error) : encoder.encodeFinish(reply));
  return chunks.filter(Boolean);
}

/** Creates the error that Node's `fetch` throws when the peer resets the connection. */
export const createConnectionResetError = (): Error =>
  new TypeError('fetch failed', { cause: Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET' }) });

/** Rejects with `signal.reason` on abort, as `fetch` does. Removes its listener once `promise` settles. */
export function raceWithAbort<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) return abort();
    signal.addEventListener('abort', abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export const waitForAbort = (signal: AbortSignal): Promise<never> =>
  raceWithAbort(new Promise<never>(() => {}), signal);

/** Creates a body that emits one chunk per read, and applies `failure` after `failure.after` bytes. */
export function createResponseBody(
  chunks: readonly (string | Uint8Array)[],
  signal: AbortSignal,
  cancel: () => void,
  failure?: { readonly fail: string; readonly after?: number },
): ReadableStream<Uint8Array> {
  const utf8 = new TextEncoder();
  const encoded = chunks.map((chunk) => (typeof chunk === 'string' ? utf8.encode(chunk) : chunk));
  const size = encoded.reduce((sum, chunk) => sum + chunk.length, 0);
  let remainingBytes = failure ? (failure.after ?? size >> 1) : size;
  let chunkIndex = 0;
  return new ReadableStream(
    {
      async pull(controller) {
        signal.throwIfAborted();
        const chunk = remainingBytes > 0 ? encoded[chunkIndex++]?.subarray(0, remainingBytes) : undefined;
        if (chunk) {
          remainingBytes -= chunk.length;
          controller.enqueue(chunk);
        } else if (failure?.fail === 'reset') throw createConnectionResetError();
        else if (failure?.fail === 'stall') await waitForAbort(signal);
        else controller.close();
      },
      cancel,
    },
    // An errored stream discards its queue, so buffering is disabled.
    { highWaterMark: 0 },
  );
}
