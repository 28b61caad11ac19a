const pool = new Uint8Array(1024);
let offset = pool.length;

/** Returns `byteCount` random bytes in hexadecimal. They come from a pool, because each call to `crypto` is slow. */
export function createRandomHex(byteCount: number): string {
  if (offset + byteCount > pool.length) {
    crypto.getRandomValues(pool);
    offset = 0;
  }
  offset += byteCount;
  return pool.subarray(offset - byteCount, offset).toHex();
}
