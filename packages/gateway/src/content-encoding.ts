import { formatValue, getErrorMessage, getOwnProperty } from '@toolwire/core/internal';
import { createRequestError, createTooLargeError } from './errors.ts';

const DECODERS = {
  gzip: 'gunzip',
  'x-gzip': 'gunzip',
  deflate: 'inflate',
  br: 'brotliDecompress',
  zstd: 'zstdDecompress',
} as const;
type Decompress = (
  bytes: Uint8Array,
  options: { maxOutputLength: number },
  callback: (error: Error | null, result: Uint8Array) => void,
) => void;

/** Each coding may expand to the body limit, so their number is bounded. */
const MAX_CODINGS = 3;

/** Reverses the codings in the `Content-Encoding` header. No stage may exceed `limit` bytes. */
export async function decompressBody(body: Uint8Array, header: string, limit: number): Promise<Uint8Array> {
  const codings = header
    .toLowerCase()
    .split(',')
    .map((coding) => coding.trim())
    .filter((coding) => coding && coding !== 'identity');
  let bytes = body;
  for (const coding of codings.reverse()) {
    const method = getOwnProperty(DECODERS, coding);
    // `DecompressionStream` has no zstd, and an import of `node:zlib` would break bundles for other runtimes.
    const decode: Decompress | undefined = method && globalThis.process?.getBuiltinModule?.('node:zlib')?.[method];
    if (!decode || codings.length > MAX_CODINGS)
      throw createRequestError(
        `Content-Encoding ${formatValue(header)} is not supported. Use gzip, deflate, br or zstd.`,
        415,
      );
    bytes = await new Promise((resolve, reject) =>
      decode(bytes, { maxOutputLength: limit }, (error, result) => {
        if (!error) resolve(result);
        else if ('code' in error && error.code === 'ERR_BUFFER_TOO_LARGE') reject(createTooLargeError(limit));
        else reject(createRequestError(`The request body is not valid ${coding}: ${getErrorMessage(error)}.`));
      }),
    );
  }
  return bytes;
}
