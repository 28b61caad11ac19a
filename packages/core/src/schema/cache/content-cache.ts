import { BoundedCache } from '../../util/cache.ts';
import { REFINE } from '../normalize/index.ts';
import type { Snapshot } from './snapshot.ts';

/** Total cache capacity, in approximate characters of JSON text. */
const MAX_CACHE_CHARACTERS = 2_000_000;
/** The minimum size charged per entry, which bounds the entry count. */
const MIN_ENTRY_CHARACTERS = 1_000;
/** The maximum number of schemas stored under one hash. */
const MAX_BUCKET_ENTRIES = 8;

/** A snapshot with each object replaced by a type tag, so that it does not retain the source schema. */
type Signature = readonly unknown[];

const OBJECT = Symbol();
const ARRAY = Symbol();
/** Tags a `RegExp`, `Date`, refinement or other value whose state is not in its enumerable keys. */
const OPAQUE = Symbol();

function getTypeTag(token: unknown): unknown {
  if (typeof token === 'function') return OPAQUE;
  if (typeof token !== 'object' || token === null) return token;
  if (Array.isArray(token)) return ARRAY;
  return Object.getPrototypeOf(token) === Object.prototype && !(REFINE in token) ? OBJECT : OPAQUE;
}

function matchesSignature(tokens: Snapshot, signature: Signature): boolean {
  if (tokens.length !== signature.length) return false;
  for (let index = 0; index < tokens.length; index++) if (getTypeTag(tokens[index]) !== signature[index]) return false;
  return true;
}

/** Samples three values per string: hashing every character would cost more than the comparison that follows. */
function hashSnapshot(tokens: Snapshot): number {
  let hash = 0;
  for (const token of tokens) {
    if (typeof token !== 'string' || !token) continue;
    const { length } = token;
    hash =
      (Math.imul(hash, 31) + (length << 16) + (token.charCodeAt(length >> 1) << 8) + token.charCodeAt(length - 1)) | 0;
  }
  return hash;
}

const estimateSize = (tokens: Snapshot): number =>
  tokens.reduce((size: number, token) => size + (typeof token === 'string' ? token.length : 0) + 4, 0);

/**
 * Caches values by schema content. Tools that are declared in a request handler, or parsed from a request body, are new
 * objects on every request, so an identity cache misses them.
 */
export class SchemaContentCache<Value> {
  readonly #cache = new BoundedCache<number, readonly { signature: Signature; value: Value }[]>(MAX_CACHE_CHARACTERS);

  get(tokens: Snapshot): Value | undefined {
    return this.#cache.get(hashSnapshot(tokens))?.find(({ signature }) => matchesSignature(tokens, signature))?.value;
  }

  set(tokens: Snapshot, value: Value): void {
    const signature = tokens.map(getTypeTag);
    if (signature.includes(OPAQUE)) return;
    const hash = hashSnapshot(tokens);
    const entries = [{ signature, value }, ...(this.#cache.get(hash) ?? [])];
    this.#cache.set(hash, entries.slice(0, MAX_BUCKET_ENTRIES), Math.max(estimateSize(tokens), MIN_ENTRY_CHARACTERS));
  }
}
