import { hashToBase62 } from '@toolwire/core/internal';

const CHECKSUM_LENGTH = 12;

/** Appends a checksum to `payload`. Signatures are stateless, so they are valid across fake provider instances. */
export const createSignature = (issuer: string, payload: string): string =>
  payload + hashToBase62(`${issuer} ${payload}`, CHECKSUM_LENGTH);

/** Returns the payload of `signature`, or undefined if its checksum is invalid for `issuer`. */
export function verifySignature(issuer: string, signature: unknown): string | undefined {
  if (typeof signature !== 'string') return undefined;
  const payload = signature.slice(0, -CHECKSUM_LENGTH);
  return createSignature(issuer, payload) === signature ? payload : undefined;
}
