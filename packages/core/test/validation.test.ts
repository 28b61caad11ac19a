import { compile, generate, LIMITS } from '@toolwire/core';
import Type from 'typebox';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import {
  createChatResponse,
  createMockModel,
  createObjectSchema,
  decodeReply,
  getSentSchema,
  USER_MESSAGES,
} from './support.ts';

const createField = (schema) => createObjectSchema({ x: schema });
const getArguments = (reply) => reply.calls.map((call) => call.arguments);
const isAccepted = async (parameters, args, strict) => (await decodeReply(parameters, args, strict)).calls.length === 1;
const createArray = (make) => Array.from({ length: 3000 }, (_, index) => make(index));

describe('a recursive union whose branches overlap', () => {
  const next = { $ref: '#/$defs/step' };
  const step = {
    anyOf: [createObjectSchema({ next, a: { type: 'integer' } }), createObjectSchema({ next, b: { type: 'integer' } })],
  };
  const parameters = { ...createField(next), $defs: { step } };
  const createChain = (end) => ({ x: Array.from({ length: 60 }).reduce((inner) => ({ next: inner, b: 1 }), end) });

  test('is validated at a depth where trying every path takes exponential time', async () => {
    expect(await isAccepted(parameters, createChain({}))).toBe(true);
    expect(await isAccepted(parameters, createChain({ next: 5 }))).toBe(false);
  });

  test('round-trips through a strict wire at that depth', async () => {
    const call = { type: 'tool_call', id: 'c', name: 'probe', arguments: createChain({ a: 2 }) };
    const { body } = compile({
      model: createMockModel([]),
      tools: [{ name: 'probe', parameters, strict: true }],
      messages: [...USER_MESSAGES, { role: 'assistant', content: [call] }],
    });
    const sent = body.messages[1].tool_calls[0].function.arguments;
    expect(getArguments(await decodeReply(parameters, sent, true))).toEqual([call.arguments]);
  });
});

test('unevaluatedProperties sees the keys that a reference covers', async () => {
  const parameters = createField({ allOf: [{ $ref: '#/$defs/named' }], unevaluatedProperties: false });
  parameters.$defs = { named: createObjectSchema({ name: { type: 'string' } }) };
  expect(await isAccepted(parameters, { x: { name: 'a' } })).toBe(true);
  expect(await isAccepted(parameters, { x: { name: 'a', other: 1 } })).toBe(false);
});

test.each([
  ['enum values', createField({ enum: createArray((index) => `v${index}`) }), { x: 'v2999' }, { x: 'v3000' }],
  ['branches', createField({ anyOf: createArray((index) => ({ const: index })) }), { x: 2999 }, { x: 3000 }],
  [
    'properties',
    createObjectSchema(Object.fromEntries(createArray((i) => [`p${i}`, { type: 'integer' }]))),
    { p9: 1 },
    { p9: 'a' },
  ],
])('a schema with thousands of %s is checked', async (_, parameters, valid, invalid) => {
  expect(await isAccepted(parameters, valid)).toBe(true);
  expect(await isAccepted(parameters, invalid)).toBe(false);
});

test.each([
  [
    [
      ['ab', 'c'],
      ['a', 'bc'],
    ],
    true,
  ],
  [[[[1], 2], [[1, 2]]], true],
  [[{ a: { b: 1 }, c: 2 }, { a: { b: 1, c: 2 } }], true],
  [[1, '1'], true],
  [
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    false,
  ],
  [['a', 'a'], false],
])('uniqueItems compares values: %j', async (x, isUnique) => {
  const reply = await decodeReply(createField({ type: 'array', uniqueItems: true }), { x });
  expect(reply.rejected.map(({ reason }) => reason)).toEqual(isUnique ? [] : [expect.stringContaining('duplicate')]);
});

describe.each([
  [String.raw`^\p{L}+\-\d$`, 'Köln-1', 'p{L}-1'],
  [String.raw`\A[a-z]+\Z`, 'abc', 'AabcZ'],
  [String.raw`^[\w-.]+$`, 'a-b.c', 'a b'],
  ['(?i)^x_', 'X_a', 'y_a'],
  ['^{(?P<id>[a-z]+)}$', '{id}', 'id'],
])('the pattern %s', (pattern, fitting, other) => {
  test('applies to text', async () => {
    expect(await isAccepted(createField({ type: 'string', pattern }), { x: fitting })).toBe(true);
    expect(await isAccepted(createField({ type: 'string', pattern }), { x: other })).toBe(false);
  });

  test('applies to keys', async () => {
    const map = { type: 'object', patternProperties: { [pattern]: { type: 'integer' } }, additionalProperties: false };
    expect(await isAccepted(createField(map), { x: { [fitting]: 1 } })).toBe(true);
    expect(await isAccepted(createField(map), { x: { [fitting]: 'a' } })).toBe(false);
    expect((await decodeReply(createField(map), { x: { [other]: 1 } })).rejected[0].reason).toContain('is not allowed');
  });
});

test.each([
  ['Zod fields without z.object', { city: z.string() }, /at #\/city: .* z\.object/],
  ['Zod inside JSON Schema', createField(z.string()), /at #\/properties\/x/],
  ['TypeBox fields without Type.Object', { city: Type.String() }, /"city" is not a JSON Schema keyword/],
])('%s are rejected, since they would accept anything', (_, parameters, message) => {
  expect(() => getSentSchema(parameters)).toThrow(message);
});

test('the output of z.toJSONSchema can be nested in JSON Schema', async () => {
  expect(await isAccepted(createField(z.toJSONSchema(z.string())), { x: 'a' })).toBe(true);
  expect(await isAccepted(createField(z.toJSONSchema(z.string())), { x: 1 })).toBe(false);
});

test.each([
  ["a pattern's flag", z.string().regex(/^[a-z]+$/i), 'Paris', 'P4ris'],
  ['its own idea of a URL', z.url(), 'https://example.com/Köln', 'Köln'],
  ['trimming', z.string().trim().max(3), ' abc ', 'abcd'],
])('a Standard Schema decides where its JSON form is stricter: %s', async (_, x, valid, invalid) => {
  expect(getArguments(await decodeReply(z.object({ x }), { x: valid }))).toEqual([{ x: valid }]);
  expect(await isAccepted(z.object({ x }), { x: invalid })).toBe(false);
});

describe('large numbers', () => {
  const number = createField({ type: 'number' });

  test.each(['1e16', '9.461e15', '10000000000000000', '9461000000000000.0'])('%s is exact', async (text) => {
    expect(getArguments(await decodeReply(number, `{"x":${text}}`))).toEqual([{ x: Number(text) }]);
  });

  test.each(['9007199254740993', '12345678901234567890.0', '12345678901234567000'])('%s is not', async (text) => {
    expect((await decodeReply(number, `{"x":${text}}`)).rejected[0].reason).toContain('too large');
  });

  test('arguments that come as an object are trusted only if we parsed them', async () => {
    const text = JSON.stringify(createChatResponse([['probe', '@']])).replace('"@"', '{"x":1e16}');
    const request = {
      model: createMockModel([() => new Response(text)]),
      messages: USER_MESSAGES,
      tools: [{ name: 'probe', parameters: number }],
    };
    expect(getArguments(await generate(request))).toEqual([{ x: 1e16 }]);
    expect(compile(request).decode(JSON.parse(text)).rejected[0].reason).toContain('too large');
  });
});

test('an unknown key in the strict form of a tuple is not dropped', async () => {
  const pair = createObjectSchema(
    { x: { type: 'array', prefixItems: [{ type: 'integer' }, { type: 'string' }] } },
    'x',
  );
  const reply = await decodeReply(pair, { x: { item_1: 1, item_2: 'a', item_3: 2 } }, true);
  expect(reply.rejected[0].reason).toContain('"item_3" is not one of item_1, item_2');
});

test.each([
  [{ parallelCalls: 'false' }, /parallelCalls must be true or false/],
  [{ strict: 'false' }, /strict must be/],
  [{ tools: [{ name: 'a', strict: 'no' }] }, /tools\[0\] has a strict/],
])('a boolean option given as a string is rejected: %j', (settings, message) => {
  expect(() => compile({ model: createMockModel([]), messages: USER_MESSAGES, ...settings })).toThrow(message);
});

test('the limit on size holds for arguments that come as an object', () => {
  const body = createChatResponse([['probe']]);
  body.choices[0].message.tool_calls[0].function.arguments = { x: ['a'.repeat(LIMITS.argumentSize)] };
  const { decode } = compile({ model: createMockModel([]), messages: USER_MESSAGES, tools: [{ name: 'probe' }] });
  expect(() => decode(body)).toThrow(expect.objectContaining({ kind: 'too_large' }));
});

test.each([
  ['additionalProperties', { additionalProperties: false }],
  ['unevaluatedProperties', { unevaluatedProperties: false }],
  ['propertyNames', { propertyNames: { maxLength: 1 } }],
])('a rejection by %s names the keys, however many there are', async (_, rule) => {
  const args = Object.fromEntries(createArray((index) => [`extra${index}`, 1]));
  const { rejected } = await decodeReply({ ...createField({}), ...rule }, args);
  expect(rejected[0].problem).toMatch(/^extra0 is not allowed.*extra7 is not allowed/);
});

test('an allOf with thousands of members is merged and checked', async () => {
  const parameters = { allOf: createArray((index) => createObjectSchema({ [`p${index}`]: { type: 'integer' } })) };
  expect(Object.keys(getSentSchema(parameters).parameters.properties)).toHaveLength(3000);
  expect(await isAccepted(parameters, { p2999: 1 })).toBe(true);
  expect(await isAccepted(parameters, { p2999: 'a' })).toBe(false);
});
