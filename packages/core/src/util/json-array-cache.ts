import { BoundedCache } from './cache.ts';
import { hashValue } from './hash.ts';

/** A shorter array is serialized faster than it is found in the cache. */
const MIN_CACHED_LENGTH = 32;
const MAX_CACHED_ARRAYS = 10_000;

// The tokens that delimit containers. No JSON value equals one.
const ARRAY_START = {};
const OBJECT_START = {};
const END = {};

/** The JSON text of one array element, with the keys and primitives that it was serialized from. */
class SerializedElement {
  readonly #tokens: unknown[] = [];
  #tokenIndex = 0;
  #text: string | undefined;

  /** Returns the JSON text of `value`. Comparing is much cheaper than serializing, because strings are not scanned. */
  serializeValue(value: unknown): string {
    this.#tokenIndex = 0;
    this.#recordValue(value);
    this.#text ??= JSON.stringify(value) ?? 'null';
    return this.#text;
  }

  #recordValue(value: unknown): void {
    if (typeof value !== 'object' || value === null) this.#recordToken(value);
    // The text of a Date or another class instance can change without any of its properties changing.
    else if ('toJSON' in value || (value.constructor !== Object && value.constructor !== Array)) this.#recordToken({});
    else if (Array.isArray(value)) {
      this.#recordToken(ARRAY_START);
      for (let index = 0; index < value.length; index++) this.#recordValue(value[index]);
      this.#recordToken(END);
    } else {
      this.#recordToken(OBJECT_START);
      for (const key in value) {
        const member = (value as Record<string, unknown>)[key];
        if (member === undefined) continue;
        this.#recordToken(key);
        this.#recordValue(member);
      }
      this.#recordToken(END);
    }
  }

  #recordToken(token: unknown): void {
    const index = this.#tokenIndex++;
    if (this.#tokens[index] === token) return;
    this.#tokens[index] = token;
    this.#text = undefined;
  }
}

/** The references are weak, so that the cache keeps no conversation in memory. */
const recentArrays = new BoundedCache<number, WeakRef<SerializedElement[]>>(MAX_CACHED_ARRAYS);

/**
 * `JSON.stringify` for an array that grows between calls, such as a history. The text of an element is reused only if its
 * whole content is unchanged.
 */
export function stringifyGrowingArray(array: readonly unknown[]): string {
  if (array.length < MIN_CACHED_LENGTH) return JSON.stringify(array);
  // The third element follows a shared system text and question. A collision costs only time.
  const sample = JSON.stringify([array[2]]);
  const key = hashValue(sample.slice(0, 100) + sample.slice(-100), sample.length);
  const elements = recentArrays.get(key)?.deref();
  if (!elements) {
    // An array that is sent only once should not pay for the tokens.
    recentArrays.set(key, new WeakRef([]), 1);
    return JSON.stringify(array);
  }
  let text = '[';
  for (let index = 0; index < array.length; index++) {
    elements[index] ??= new SerializedElement();
    if (index) text += ',';
    text += (elements[index] as SerializedElement).serializeValue(array[index]);
  }
  return `${text}]`;
}
