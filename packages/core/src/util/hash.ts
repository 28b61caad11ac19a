import { BoundedCache } from './cache.ts';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function mixBits(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0;
}

// FNV-1a. Web Crypto is asynchronous, and these hashes are not used for security.
function hashText(text: string, seed: number): number {
  let hash = seed ^ 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return mixBits(hash);
}

/** A shorter string is hashed faster than it is looked up. */
const MIN_CACHED_LENGTH = 64;
const MAX_CACHED_CHARACTERS = 4_000_000;
/** The characters that an object counts as. */
const OBJECT_SIZE = 1000;

/** The hashes of long strings and immutable objects, each with the seed that it was computed for. */
export type HashCache = BoundedCache<unknown, { seed?: number; hash?: number }>;

/** Hashes a JSON value with `seed`. Key order is ignored, because databases and providers do not preserve it. */
export function hashValue(value: unknown, seed: number, cache?: HashCache): number {
  const isLongString = typeof value === 'string' && value.length >= MIN_CACHED_LENGTH;
  const cached = isLongString || typeof value === 'object' ? cache?.get(value) : undefined;
  if (cached?.seed === seed) return cached.hash as number;
  const hash = computeHash(value, seed, cache);
  if (cached) Object.assign(cached, { seed, hash });
  else if (isLongString) cache?.set(value, { seed, hash }, value.length);
  return hash;
}

/** Lets `cache` keep the hash of `value` by identity. */
export function markImmutable(value: object, cache: HashCache): void {
  if (!cache.get(value)) cache.set(value, {}, OBJECT_SIZE);
}

function computeHash(value: unknown, seed: number, cache: HashCache | undefined): number {
  if (typeof value === 'string') return hashText(value, seed);
  if (typeof value !== 'object' || value === null) return hashText(String(value), seed + 1);
  if (Array.isArray(value))
    return value.reduce((hash: number, item) => hashValue(item, hash, cache), mixBits(seed + 2));
  let sum = seed + 3;
  for (const key of Object.keys(value)) {
    const item = (value as Record<string, unknown>)[key];
    if (item !== undefined) sum = (sum + hashValue(item, hashText(key, 0), cache)) | 0;
  }
  return mixBits(sum);
}

let sharedCache: WeakRef<HashCache> | undefined;

/** The cache that consecutive requests share. It is held weakly, so that an idle process releases its strings. */
export function getHashCache(): HashCache {
  const existing = sharedCache?.deref();
  if (existing) return existing;
  const cache: HashCache = new BoundedCache(MAX_CACHED_CHARACTERS);
  sharedCache = new WeakRef(cache);
  return cache;
}

/** A deterministic hash of `text`, as `length` base-62 digits. */
export function hashToBase62(text: string, length: number): string {
  let digits = '';
  for (let hash = 0; digits.length < length; hash = Math.floor(hash / DIGITS.length)) {
    if (digits.length % 5 === 0) hash = hashText(text, digits.length);
    digits += DIGITS[hash % DIGITS.length];
  }
  return digits;
}
