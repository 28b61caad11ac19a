// Signature fields must be base64: Google's Python client decodes them to bytes and re-encodes them.
import type { Json } from '@toolwire/core';

const NON_ASCII = /[\u0080-\uffff]/g;
const escapeCharacter = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The stored format is ASCII-only JSON. */
export const encodeBase64Json = (value: object, options?: Parameters<Uint8Array['toBase64']>[0]): string =>
  new TextEncoder().encode(JSON.stringify(value).replace(NON_ASCII, escapeCharacter)).toBase64(options);

/** Accepts standard and URL-safe base64. Returns `undefined` if `text` is not base64-encoded JSON. */
export function decodeBase64Json(text: string): Json | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(Uint8Array.fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'))));
  } catch {
    return undefined;
  }
}
