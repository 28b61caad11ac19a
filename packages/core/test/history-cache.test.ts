import { compile } from '@toolwire/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getHashCache, hashValue } from '../src/util/hash.ts';
import { stringifyGrowingArray } from '../src/util/json-array-cache.ts';
import { createMockModel } from './support.ts';

const createPrefix = () => Array.from({ length: 40 }, (_, index) => ({ index }));
const element = fc.oneof(
  fc.jsonValue({ maxDepth: 3 }),
  fc.constantFrom(undefined, [undefined], { a: undefined }, { a: 1, b: 2 }, { b: 2, a: 1 }, [[], 1], [[1]], {}, []),
);

test('any sequence of arrays is serialized as JSON.stringify does', () =>
  fc.assert(
    fc.property(fc.array(fc.array(element, { maxLength: 3 }), { minLength: 3 }), (suffixes) => {
      for (const suffix of suffixes) {
        const array = [...createPrefix(), ...suffix];
        expect(stringifyGrowingArray(array)).toBe(JSON.stringify(array));
      }
    }),
  ));

test('a Date that changes in place is serialized again', () => {
  const date = new Date(0);
  const array = [...createPrefix(), { date }];
  for (const time of [0, 0, 1000]) {
    date.setTime(time);
    expect(stringifyGrowingArray(array)).toBe(JSON.stringify(array));
  }
});

test('a message that is edited in place is sent as edited', () => {
  const messages = createPrefix().map(({ index }) => ({ role: index % 2 ? 'user' : 'assistant', content: `${index}` }));
  const model = createMockModel([]);
  for (const content of ['first', 'first', 'second']) {
    messages[9].content = content;
    expect(compile({ model, messages }).body.messages).toContainEqual({ role: 'user', content });
  }
});

test('the cache changes no hash', () =>
  fc.assert(
    fc.property(fc.string({ minLength: 64 }), fc.jsonValue(), fc.nat(), (text, other, seed) => {
      const value = [text, { a: text, b: text, other }];
      expect(hashValue(value, seed, getHashCache())).toBe(hashValue(value, seed));
    }),
  ));
