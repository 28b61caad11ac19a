import { getEventListeners } from 'node:events';
import { compile, generate, stream } from '@toolwire/core';
import { baseProfile } from '@toolwire/core/adapter';
import { compileSchema } from '@toolwire/core/internal';
import { openai } from '@toolwire/openai';
import Type from 'typebox';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { BoundedCache } from '../src/util/cache.ts';
import {
  createChatResponse,
  createMockModel,
  createObjectSchema,
  createStreamResponse,
  decodeReply,
  getSentSchema,
  USER_MESSAGES,
} from './support.ts';

test('no edit to a tool, the tool list or a message is sent stale', () => {
  const tools = [
    { name: 'a', description: 'First', parameters: createObjectSchema({ x: { type: 'string' } }), strict: false },
    { name: 'b', description: 'Second', parameters: createObjectSchema({ y: { type: 'string' } }), strict: false },
  ];
  const request = { model: createMockModel([]), messages: structuredClone(USER_MESSAGES), tools };
  const edits = [
    () => Object.assign(tools[1], { name: 'c' }),
    () => Object.assign(tools[1], { description: 'Third' }),
    () => Object.assign(tools[1], { strict: true }),
    () => Object.assign(tools[1].parameters.properties.y, { type: 'integer' }),
    () => Object.assign(tools[0].parameters.properties, { z: { enum: ['low'] } }),
    () => tools[0].parameters.properties.z.enum.push('high'),
    () => tools[0].parameters.properties.z.enum.reverse(),
    () => tools[0].parameters.properties.z.enum.pop(),
    () => Object.assign(tools[0].parameters.properties, { z: { enum: ['slack'] } }),
    () => delete tools[0].parameters.properties.z,
    () => tools.push({ ...tools[0], name: 'd' }),
    () => tools.pop(),
    () => Object.assign(request.messages[0], { content: 'Stop.' }),
    () => Object.assign(request, { model: openai('gpt-4o') }),
  ];
  for (const edit of edits) {
    const before = compile(request).body;
    edit();
    const { body } = compile(request);
    expect(body).not.toEqual(before);
    expect(body).toEqual(compile({ ...request, tools: structuredClone(tools) }).body);
  }
});

describe('schemas that are new objects for each request', () => {
  const isAccepted = async (parameters, args) => (await decodeReply(parameters, args)).calls.length === 1;
  const createField = (schema) => createObjectSchema({ x: schema }, 'x');

  test.each([
    ['JSON Schema', () => createField({ type: 'string' })],
    ['TypeBox', () => Type.Object({ x: Type.Optional(Type.String()) })],
    ['Zod', () => z.object({ x: z.string() })],
  ])('are lowered once in %s, if their content is the same', (_, make) => {
    const getLoweredSchema = () => compileSchema(make()).lowerToDialect(baseProfile.schema);
    expect(getLoweredSchema()).toBe(getLoweredSchema());
  });

  const createRefinedSchema = (expected) => Type.Refine(Type.String(), (text) => text === expected);
  test.each([
    ['one letter', 'a----', createField({ const: 'a----' }), createField({ const: 'b----' })],
    ['a number', 2, createField({ maximum: 2 }), createField({ maximum: 1 })],
    ['a list for an object', [], createField({ const: [] }), createField({ const: {} })],
    ['text for a number', 1, createField({ const: 1 }), createField({ const: '1' })],
    ['where a list ends', [1, 2], createField({ enum: [[1, 2], []] }), createField({ enum: [[1], [2]] })],
    ['a pattern', 'a', createField({ pattern: /a/ }), createField({ pattern: /b/ })],
    ['a date', new Date(0).toJSON(), createField({ const: new Date(0) }), createField({ const: new Date(1) })],
    ['a refinement', 'a', Type.Object({ x: createRefinedSchema('a') }), Type.Object({ x: createRefinedSchema('b') })],
    ['having a refinement', 'a', Type.Object({ x: Type.String() }), Type.Object({ x: createRefinedSchema('b') })],
    ["a library's own rule", 'A', z.object({ x: z.string().regex(/a/i) }), z.object({ x: z.string().regex(/a/) })],
  ])('are distinguished by %s', async (_, x, taking, refusing) => {
    const verdicts = [];
    for (const schema of [taking, refusing, taking, refusing]) verdicts.push(await isAccepted(schema, { x }));
    expect(verdicts).toEqual([true, false, true, false]);
  });

  test('are not changed by an edit to an earlier copy', () => {
    const createSchema = () => createField({ enum: ['ebb', 'flood'] });
    const first = createSchema();
    getSentSchema(first);
    first.properties.x.enum.push('slack');
    expect(getSentSchema(createSchema()).parameters).toEqual(createSchema());
    expect(getSentSchema(first).parameters).toEqual(first);
  });
});

test('a bounded cache is cleared past its budget, and stores nothing larger', () => {
  const cache = new BoundedCache(10);
  const getCachedKeys = () => ['a', 'b', 'c', 'd'].filter((key) => cache.get(key));
  cache.set('a', true, 6);
  cache.set('b', true, 4);
  cache.set('c', true, 11);
  expect(getCachedKeys()).toEqual(['a', 'b']);
  cache.set('d', true, 1);
  expect(getCachedKeys()).toEqual(['d']);
});

test('providerOptions add to the tools of one request alone, under any key', () => {
  const request = { model: createMockModel([]), messages: USER_MESSAGES, tools: [{ name: 'a' }] };
  const plain = compile(request).body;
  const compatible = { tools: [{ type: 'web_search' }], 'a "b"': 1 };
  const { body } = compile({ ...request, providerOptions: { compatible } });
  expect(body).toEqual({ ...plain, ...compatible, tools: [...plain.tools, ...compatible.tools] });
  expect(compile(request).body).toEqual(plain);
});

test('many requests share one signal, through one listener that is removed when they end', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  await generate({ model: createMockModel([createChatResponse('Hi')]), messages: USER_MESSAGES, signal });
  expect(getEventListeners(signal, 'abort')).toEqual([]);

  const request = {
    model: createMockModel([() => createStreamResponse([], { hangs: true })]),
    messages: USER_MESSAGES,
    signal,
  };
  const replies = Array.from({ length: 40 }, (_, n) => (n % 2 ? generate(request) : stream(request).reply));
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  controller.abort();
  const kinds = await Promise.all(replies.map((reply) => reply.catch(({ kind }) => kind)));
  expect(new Set(kinds)).toEqual(new Set(['aborted']));
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});
