import { isArray } from '@toolwire/core/internal';
import { decodeBase64Json, encodeBase64Json } from './base64-json.ts';

const SIGNED = /^(call_[\da-f]{24})_s1_/;

/** A call's signature and the provider that issued it. */
export type CallSignature = readonly [issuer: string, signature: string];

export const createRandomId = (): string => crypto.randomUUID().replaceAll('-', '').slice(0, 24);

/**
 * Creates a unique call id (provider ids can repeat). Many clients rebuild a call from only its id, name and
 * arguments, so the call's signature is embedded in the id.
 */
export function createCallId(signed?: CallSignature): string {
  const id = `call_${createRandomId()}`;
  return signed ? `${id}_s1_${encodeBase64Json(signed, { alphabet: 'base64url', omitPadding: true })}` : id;
}

/** Removes the embedded signature, if any, from `id`. */
export const stripSignature = (id: string): string => SIGNED.exec(id)?.[1] ?? id;

export function extractSignature(id: string): CallSignature | undefined {
  const head = SIGNED.exec(id)?.[0];
  const value = head && decodeBase64Json(id.slice(head.length));
  return isArray(value) && typeof value[0] === 'string' && typeof value[1] === 'string'
    ? [value[0], value[1]]
    : undefined;
}
