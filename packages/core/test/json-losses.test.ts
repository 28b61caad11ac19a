import { generate } from '@toolwire/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getJsonLosses, inspectJson } from '../src/util/json-losses.ts';
import { createChatResponse, createMockModel, createObjectSchema, decodeReply, USER_MESSAGES } from './support.ts';

const createField = (schema) => createObjectSchema({ x: schema }, 'x');
const SEEDED = { seed: 14, numRuns: 300 };

describe('inspectJson', () => {
  const texts = fc
    .tuple(fc.jsonValue({ stringUnit: fc.constantFrom(...'a"\\:,{}1e\n😀') }), fc.constantFrom(0, 2))
    .map(([value, indent]) => JSON.stringify(value, null, indent))
    .filter((text) => !/(?<![.\d])\d{16}/.test(text));

  test('reports no loss for serialized values, or for a key repeated with an equal value', async () => {
    const property = fc.property(texts, (text) => {
      expect(inspectJson(text)).toEqual({ value: JSON.parse(text), losses: [] });
      expect(inspectJson(`{"k":${text},"k":${text}}`)).toEqual({ value: { k: JSON.parse(text) }, losses: [] });
    });
    await fc.assert(property, SEEDED);
  });

  test('attributes a duplicate key to the containers that enclose it, however it is escaped', async () => {
    const property = fc.property(texts, (text) => {
      const { value, losses } = inspectJson(`[[${text}],[{"k":${text},"\\u006b" : [${text}]}]]`);
      expect(losses).toEqual([{ description: expect.stringContaining('"k" is given twice'), isRounding: false }]);
      expect([value[0], value[1], value[1][0]].map(getJsonLosses)).toEqual([[], losses, losses]);
    });
    await fc.assert(property, SEEDED);
  });

  test('reports a number exactly if its decimal value changes', async () => {
    const scaleToInteger = (literal) => {
      const [, integer, fraction = '', exponent = 0] = /^(\d+)(?:\.(\d+))?(?:e(.+))?$/.exec(literal);
      return BigInt(integer + fraction) * 10n ** BigInt(400 + Number(exponent) - fraction.length);
    };
    const property = fc.property(fc.bigInt(0n, 10n ** 18n), fc.integer({ min: -350, max: 280 }), (digits, exponent) => {
      const literal = `${digits}.0e${exponent}`;
      const isChanged = scaleToInteger(literal) !== scaleToInteger(String(Number(literal)));
      expect(inspectJson(literal).losses).toHaveLength(isChanged ? 1 : 0);
    });
    await fc.assert(property, SEEDED);
  });
});

describe.each([
  ['{"to":"alice","to":"bob"}', 'the key "to" is given twice'],
  ['{"n":9.007199254740993e15}', '9.007199254740993e15 can be held only as 9007199254740992'],
  ['{"n":9007199254740993.5}', '9007199254740993.5 can be held only as'],
  ['{"n":1.00000000000000000001}', 'can be held only as 1'],
  ['{"n":1e-400}', '1e-400 can be held only as 0'],
  ['{"n":1e400}', '1e400 is too large'],
  [`{"n":${'['.repeat(130)}${']'.repeat(130)}}`, 'nested more than 128 levels'],
])('lossy or excessive JSON %# is rejected with its cause', (text, expected) => {
  const parameters = createField({ type: 'object' });

  test.each([
    ['as argument text', `{"x":${text}}`, false],
    ['encoded twice', JSON.stringify(`{"x":${text}}`), false],
    ['in a string that would be repaired', { x: text }, false],
    ['in the JSON text of strict mode', { x: text }, true],
  ])('%s', async (_, args, strict) => {
    expect((await decodeReply(parameters, args, strict)).rejected[0].problem).toContain(expected);
  });

  test('as an object in the response, without affecting other calls', async () => {
    const response = createChatResponse([
      ['probe', '@'],
      ['probe', { x: {} }],
    ]);
    const model = createMockModel([() => new Response(JSON.stringify(response).replace('"@"', `{"x":${text}}`))]);
    const { calls, rejected } = await generate({
      model,
      messages: USER_MESSAGES,
      tools: [{ name: 'probe', parameters }],
    });
    expect(rejected[0].problem).toContain(expected);
    expect(calls).toHaveLength(1);
  });

  test('as structured output without its wrapper', async () => {
    const model = createMockModel([createChatResponse(`[${text}]`)]);
    const reply = generate({ model, messages: USER_MESSAGES, output: { type: 'array' }, retries: 0 });
    await expect(reply).rejects.toThrow(expected);
  });
});

test.each([
  ['0.1', 0],
  ['0.30000000000000004', 0],
  ['1.500E+3', 0],
  ['-0.0e999', 0],
  ['3.14159265358979323846', 1],
])('the number %s is accepted with %i repair notes', async (literal, noteCount) => {
  const { calls, notes } = await decodeReply(createField({ type: 'number' }), `{"x":${literal}}`);
  expect(calls[0].arguments).toEqual({ x: Number(literal) });
  expect(notes.filter(({ code }) => code === 'arguments_repaired')).toHaveLength(noteCount);
});

test('a string with millions of escapes and a long run of digits is accepted', async () => {
  const x = `${'\n'.repeat(4_000_000)}1234567890123456`;
  expect((await decodeReply(createField({ type: 'string' }), { x })).calls[0].arguments.x === x).toBe(true);
});
