import type { JsonObject } from '@toolwire/core';
import { parseJson } from '@toolwire/core/adapter';
import { getErrorMessage, isObject, omitNullish } from '@toolwire/core/internal';
import { decompressBody } from './content-encoding.ts';
import { createRequestError, createTooLargeError } from './errors.ts';

/** The body stream, headers and abort signal of a request. On Node, these avoid the cost of a web `Request`. */
export interface IncomingRequest {
  readonly body: AsyncIterable<Uint8Array> | null;
  readonly signal: AbortSignal;
  readonly headers: Pick<Headers, 'get'>;
}

/** Matches only at the start of a value: ids often contain 16 consecutive digits, and a second parse is slow. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** Preserves the digits of integers above 2^53 in calls and results. Schema bounds must remain numbers. */
function preserveHistoryIntegers(body: JsonObject, text: string): JsonObject {
  const { messages, input, contents } = parseJson(text) as JsonObject;
  return { ...body, ...omitNullish({ messages, input, contents }) } as JsonObject;
}

/** Throws as soon as the size of `chunks` exceeds `limit` bytes. */
async function readBytes(chunks: IncomingRequest['body'], limit: number): Promise<Uint8Array> {
  const received: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks ?? []) {
    size += chunk.length;
    if (size > limit) throw createTooLargeError(limit);
    received.push(chunk);
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of received) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw createRequestError('The request body is not valid UTF-8.');
  }
}

/** Reads a JSON body of at most `limit` bytes, before and after decompression. */
export async function readBody({ body: chunks, headers }: IncomingRequest, limit: number): Promise<JsonObject> {
  const bytes = await readBytes(chunks, limit);
  const encoding = headers.get('content-encoding');
  const text = decodeUtf8(encoding ? await decompressBody(bytes, encoding, limit) : bytes);
  try {
    const body = JSON.parse(text);
    if (isObject(body)) return LONG_NUMBER.test(text) ? preserveHistoryIntegers(body, text) : body;
  } catch (error) {
    throw createRequestError(`The request body is not JSON: ${getErrorMessage(error)}`);
  }
  throw createRequestError('The request body must be a JSON object.');
}
