/**
 * A map that is cleared when the total size of its insertions exceeds `capacity`. A frequently used entry is restored
 * after one miss, and an LRU library would add 10% to the bundle size.
 */
export class BoundedCache<Key, Value> {
  readonly #entries = new Map<Key, Value>();
  readonly #capacity: number;
  #usedSize = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: Key): Value | undefined {
    return this.#entries.get(key);
  }

  /** Stores `value`, unless `size` exceeds the capacity. */
  set(key: Key, value: Value, size: number): void {
    if (size > this.#capacity) return;
    this.#usedSize += size;
    if (this.#usedSize > this.#capacity) {
      this.#entries.clear();
      this.#usedSize = size;
    }
    this.#entries.set(key, value);
  }
}
