import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashToBase62, hashValue } from '../src/util/hash.ts';
import { escapeJsonControlCharacters, parseJson } from '../src/util/json-parse.ts';
import { findJsonEnd } from '../src/util/json-scan.ts';
import { PartialJsonParser } from '../src/util/partial-json.ts';

const texts = fc
  .tuple(fc.dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ stringUnit: 'binary' })), fc.constantFrom(0, 2))
  .map(([value, indent]) => JSON.stringify(value, null, indent));

describe('parseJson', () => {
  test('keeps every digit of an unsafe integer, at any position', async () => {
    await fc.assert(
      fc.property(fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n }), (n) => {
        const value = Number.isSafeInteger(Number(n)) ? Number(n) : String(n);
        expect(parseJson(`{"a":[${n}],"b":"\\" ${n}","c":${n}.5}`)).toEqual({
          a: [value],
          b: `" ${n}`,
          c: Number(`${n}.5`),
        });
      }),
    );
  });

  test('escaping control characters changes no valid JSON, and the end of a value is found', async () => {
    await fc.assert(
      fc.property(texts, (text) => {
        expect(escapeJsonControlCharacters(text)).toBe(text);
        expect(findJsonEnd(`x${text}}"`, 1)).toBe(text.length + 1);
        expect(findJsonEnd(text.slice(0, -1), 0)).toBe(-1);
      }),
    );
  });
});

describe('PartialJsonParser', () => {
  test('produces the complete value under any chunking', async () => {
    await fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 9 }), (text, size) => {
        const parser = new PartialJsonParser();
        let value;
        for (let at = 0; at < text.length; at += size) value = parser.push(text.slice(at, at + size));
        expect(JSON.stringify(value)).toBe(JSON.stringify(parseJson(text)));
      }),
      { numRuns: 300 },
    );
  });

  test('never throws on text that is not JSON', async () => {
    await fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(...'{}[]",:\\u1a ') }),
        (text) => typeof new PartialJsonParser().push(text) === 'object',
      ),
    );
  });

  test('exposes partial strings and only complete numbers, and does not mutate earlier snapshots', () => {
    const parser = new PartialJsonParser();
    const seen = ['{"ci', 'ty":"Pa', 'ris","days":[1', '0,2', ']}'].map((chunk) => parser.push(chunk));
    expect(seen).toEqual([
      {},
      { city: 'Pa' },
      { city: 'Paris', days: [] },
      { city: 'Paris', days: [10] },
      { city: 'Paris', days: [10, 2] },
    ]);
  });

  test('shares a long array between snapshots rather than copying it for each delta', () => {
    const parser = new PartialJsonParser();
    const before = parser.push(`{"a":[${'1,'.repeat(100)}`);
    expect(parser.push('2,').a).toBe(before.a);
  });

  test('treats __proto__ as an ordinary key', () => {
    expect(Object.keys(new PartialJsonParser().push('{"__proto__":{"x":1}}'))).toEqual(['__proto__']);
  });
});

test('hashes ignore key order and nothing else', () => {
  expect(hashValue({ a: 1, b: [2, 'x'] }, 0)).toBe(hashValue({ b: [2, 'x'], a: 1 }, 0));
  const values = [{ a: 1, b: 2 }, { a: 2, b: 1 }, [1, 2], [2, 1], [[1], 2], ['1', 2], ['ab', 'c'], ['a', 'bc'], {}, []];
  expect(new Set(values.map((value) => hashValue(value, 0))).size).toBe(values.length);
});

test('digests are distinct and made of letters and digits', () => {
  const all = Array.from({ length: 20_000 }, (_, n) => hashToBase62(`call_${n}`, 9));
  expect(new Set(all.filter((id) => /^[a-zA-Z\d]{9}$/.test(id))).size).toBe(all.length);
});
