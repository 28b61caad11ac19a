import { generate } from '@toolwire/core';
import Type from 'typebox';
import { describe, expect, test } from 'vitest';
import {
  createChatResponse,
  createMockModel,
  createObjectSchema,
  decodeReply,
  tideTool,
  USER_MESSAGES,
} from './support.ts';

const createField = (schema) => createObjectSchema({ x: schema });
const getArguments = (reply) => reply.calls.map((call) => call.arguments);

describe('an unambiguous repair is applied and noted', () => {
  test.each([
    ['a number in quotes', createField({ type: 'integer' }), { x: '3' }, { x: 3 }],
    ['a boolean in quotes', createField({ type: ['boolean', 'null'] }), { x: 'true' }, { x: true }],
    [
      'a list as JSON text',
      createField({ type: 'array', items: { type: 'number' } }),
      { x: '[1,"2.5"]' },
      { x: [1, 2.5] },
    ],
    ['a numeric enum in quotes', createField({ type: 'integer', enum: [9, 16] }), { x: '16' }, { x: 16 }],
    ['the letter case of an enum', createField({ enum: ['Celsius', 'Kelvin'] }), { x: 'celsius' }, { x: 'Celsius' }],
    ['null for an optional field', createField({ type: 'string' }), { x: null }, {}],
    [
      'raw control characters',
      createField({ type: 'string' }),
      '{"x":"depth\t4 m\nwind\\tNW"}',
      { x: 'depth\t4 m\nwind\tNW' },
    ],
    ['arguments encoded twice', createField({ type: 'string' }), JSON.stringify('{"x":"a"}'), { x: 'a' }],
  ])('%s', async (_, parameters, sent, expected) => {
    const reply = await decodeReply(parameters, sent);
    expect(getArguments(reply)).toEqual([expected]);
    expect(reply.notes.map((note) => note.code)).toContain('arguments_repaired');
  });

  test('a string is kept where the schema allows one', async () => {
    expect(getArguments(await decodeReply(createField({ type: ['integer', 'string'] }), { x: '3' }))).toEqual([
      { x: '3' },
    ]);
  });
});

describe('an invalid call is rejected, and the model is told why', () => {
  const createShape = (kind, key) =>
    createObjectSchema({ kind: { const: kind }, [key]: { type: 'number' } }, 'kind', key);
  const shapes = createField({ oneOf: [createShape('circle', 'radius'), createShape('square', 'side')] });

  test.each([
    [tideTool.parameters, {}, 'port is required'],
    [
      createField({ type: 'array', items: createField({ type: 'integer', minimum: 1 }) }),
      { x: [{}, { x: 0 }] },
      'x/1/x must be >= 1 (got 0)',
    ],
    [createField({ enum: [9, 16] }), { x: 10 }, 'x must be one of [9,16] (got 10)'],
    [createField({ enum: ['ab', 'AB'] }), { x: 'Ab' }, 'x must be one of'],
    [createField({ type: 'integer' }), { x: '3.5' }, 'x must be integer'],
    [createField({ type: 'string', format: 'email' }), { x: 'nobody' }, 'email'],
    [createField({ type: 'string', pattern: '^\\-\\_$' }), { x: 'a' }, 'x must match'],
    [createField(Type.String({ pattern: /^a$/i })), { x: 'b' }, 'x must match'],
    [{ ...createField({}), additionalProperties: false }, { y: 1 }, 'y is not allowed; the keys are ["x"]'],
    [shapes, { x: { kind: 'square', side: 'wide' } }, 'x/side must be number'],
    [shapes, { x: { kind: 'blob' } }, 'an object with kind = "circle", radius; an object with kind = "square", side'],
    [createObjectSchema({ toString: {} }, 'toString'), {}, 'toString is required'],
    [
      createField(
        Type.Refine(
          Type.String(),
          (text) => text.length > 2,
          () => 'is too short',
        ),
      ),
      { x: 'a' },
      'x is too short',
    ],
    [createField({ type: 'integer' }), '{"x":7300000000000000123}', 'got 7300000000000000123, which is too large'],
    [createField({ type: 'number' }), '{"x":1e999}', 'too large'],
    [createField({}), '{"x":[1,2', 'not valid JSON'],
    [createField({}), '[1]', 'must be a JSON object'],
    [createField({}), `{"x":${'['.repeat(5000)}${']'.repeat(5000)}}`, 'nested more than 128 levels'],
  ])('case %#', async (parameters, sent, expected) => {
    const { calls, rejected, stop } = await decodeReply(parameters, sent);
    expect({ calls, stop }).toEqual({ calls: [], stop: 'tool_calls' });
    expect(rejected[0].result).toMatchObject({
      callId: 'c1',
      isError: true,
      content: expect.stringContaining(expected),
    });
  });

  test('the error for a deep value in a recursive union names its one invalid field', async () => {
    const createOperation = (name) =>
      createObjectSchema({ op: { const: name }, left: { $ref: '#/$defs/e' } }, 'op', 'left');
    const parameters = {
      ...createField({ $ref: '#/$defs/e' }),
      $defs: { e: { anyOf: [...'abcdef'].map(createOperation).concat({ type: 'number' }) } },
    };
    const x = Array.from({ length: 30 }).reduce((left) => ({ op: 'f', left }), true);
    expect((await decodeReply(parameters, { x })).rejected[0].reason).toContain(
      `x${'/left'.repeat(30)} must be one of`,
    );
  });

  test('the rejection of an unknown tool lists the available tools', async () => {
    const reply = await generate({
      model: createMockModel([
        createChatResponse([
          ['', {}],
          ['look it up!', {}],
        ]),
      ]),
      messages: USER_MESSAGES,
      tools: [tideTool],
    });
    expect(reply.rejected.map(({ cause, reason }) => [cause, reason.includes('get_tide')])).toEqual([
      ['unknown_tool', true],
      ['unknown_tool', true],
    ]);
  });

  test('no call of a reply that hit the token limit runs', async () => {
    const model = createMockModel([
      createChatResponse(
        [
          ['get_tide', { port: 'Brest' }],
          ['get_tide', '{"port":"Co'],
        ],
        'length',
      ),
    ]);
    const reply = await generate({ model, messages: USER_MESSAGES, tools: [tideTool] });
    expect(reply).toMatchObject({
      stop: 'length',
      calls: [],
      rejected: [{ cause: 'incomplete' }, { call: { raw: '{"port":"Co' } }],
    });
    expect(reply.rejected[1].result.content).toContain('truncated');
  });
});

test('an unsafe integer reaches a string parameter with every digit', async () => {
  expect(getArguments(await decodeReply(createField({ type: 'string' }), '{"x":7300000000000000123}'))).toEqual([
    { x: '7300000000000000123' },
  ]);
});

test.each([false, true])('__proto__ and inherited names are only keys (strict %s)', async (strict) => {
  const parameters = JSON.parse(
    '{"type":"object","properties":{"__proto__":{"type":"object","properties":{"a":{"type":"integer"}}},"valueOf":{"type":"string"}}}',
  );
  expect(JSON.stringify(getArguments(await decodeReply(parameters, '{"__proto__":{"a":"1"}}', strict)))).toBe(
    '[{"__proto__":{"a":1}}]',
  );
  expect((await decodeReply(parameters, '{"__proto__":{"a":"x"}}', strict)).calls).toEqual([]);
  expect({}.a).toBeUndefined();
});
