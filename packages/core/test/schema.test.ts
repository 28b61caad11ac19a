import { compile, run, tool } from '@toolwire/core';
import { type } from 'arktype';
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

const string = { type: 'string' };
const integer = { type: 'integer' };
const decodeArguments = async (parameters, args) => (await decodeReply(parameters, args, true)).calls[0]?.arguments;

test('a valid schema is sent as written', () => {
  const parameters = {
    ...createObjectSchema(
      { a: { ...integer, minimum: 0, default: 1, 'x-unit': 'm' }, b: { oneOf: [string, integer] } },
      'a',
    ),
    title: 'T',
  };
  expect(getSentSchema(parameters)).toEqual({ name: 'probe', parameters, notes: [] });
});

describe('where every property must be required', () => {
  test('optional fields accept null, at any depth', () => {
    const limits = {
      ...createObjectSchema({ draft: { type: ['integer', 'null'] } }, 'draft'),
      additionalProperties: false,
    };
    expect(
      getSentSchema(createObjectSchema({ port: string, limits: createObjectSchema({ draft: integer }) }, 'port'), true)
        .parameters,
    ).toEqual({
      ...createObjectSchema({ port: string, limits: { anyOf: [limits, { type: 'null' }] } }, 'port', 'limits'),
      additionalProperties: false,
    });
  });

  test('a forced null decodes as omitted, and an explicit null stays null', async () => {
    const parameters = createObjectSchema({
      max: integer,
      note: { type: ['string', 'null'] },
      rows: { type: 'array', items: createObjectSchema({ n: integer }) },
    });
    expect(await decodeArguments(parameters, { max: null, note: null, rows: [{ n: null }] })).toEqual({
      note: null,
      rows: [{}],
    });
    expect(await decodeArguments(parameters, { max: 1, note: { omit: true }, rows: null })).toEqual({ max: 1 });
  });

  test('a map is encoded as entries, and a duplicate key is rejected', async () => {
    const parameters = createObjectSchema({ labels: { type: 'object', additionalProperties: string } }, 'labels');
    const createHull = (value) => ({ key: 'hull', value });
    expect(await decodeArguments(parameters, { labels: [createHull('blue')] })).toEqual({ labels: { hull: 'blue' } });
    expect(
      (await decodeReply(parameters, { labels: [createHull('blue'), createHull('red')] }, true)).rejected[0].reason,
    ).toContain('"hull" is given twice');
  });

  test('malformed JSON text is rejected rather than treated as a string', async () => {
    expect(
      (await decodeReply(createObjectSchema({ any: {} }, 'any'), { any: '{"a":' }, true)).rejected[0].reason,
    ).toContain('not valid JSON text');
  });

  test('a constraint that the dialect lacks is described, noted and enforced', async () => {
    const parameters = createObjectSchema({ code: { ...string, description: 'A code.', minLength: 3 } }, 'code');
    const { parameters: sent, notes } = getSentSchema(parameters, true);
    expect(sent.properties.code).toEqual({ ...string, description: 'A code.\n{"minLength":3}' });
    expect(notes).toContainEqual(
      expect.objectContaining({ code: 'checked_locally', path: '/tools/probe/properties/code' }),
    );
    expect(await decodeArguments(parameters, { code: 'ab' })).toBeUndefined();
  });

  test('objects past the depth limit are encoded as JSON text', () => {
    const { parameters, strict } = getSentSchema(
      Array.from({ length: 14 }).reduce((inner) => createObjectSchema({ a: inner }, 'a'), string),
      true,
    );
    expect([strict, JSON.stringify(parameters).match(/"type":"object"/g).length]).toEqual([true, 9]);
  });

  test("a tool that cannot be strict is sent non-strict with a note, or rejected under 'require'", () => {
    const parameters = createObjectSchema(
      Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`p${n}`, string])),
    );
    const { strict, notes } = getSentSchema(parameters, true);
    expect([strict, notes[0].code]).toEqual([undefined, 'strict_dropped']);
    expect(() => getSentSchema(parameters, 'require')).toThrow(/"probe" cannot be strict.*5000 properties/);
  });
});

test('a root constraint is described and enforced, since no provider accepts a root union', async () => {
  const parameters = {
    type: 'object',
    properties: { name: string, mmsi: string },
    anyOf: [{ required: ['name'] }, { required: ['mmsi'] }],
  };
  expect(getSentSchema(parameters).parameters).toEqual({
    type: 'object',
    properties: parameters.properties,
    description: 'Give an object with name; or an object with mmsi.',
  });
  expect([await decodeArguments(parameters, {}), await decodeArguments(parameters, { name: 'Tern' })]).toEqual([
    undefined,
    { name: 'Tern' },
  ]);
});

test('OpenAPI and draft 4 keywords are supported', async () => {
  const parameters = {
    type: 'OBJECT',
    definitions: { 'a/b': { type: 'number', minimum: '0', maximum: '9223372036854775807', exclusiveMinimum: true } },
    properties: { a: { $ref: '#/definitions/a~1b', required: true }, b: { $ref: '#/properties/a', nullable: true } },
  };
  const isExecuted = async (args) => (await decodeReply(parameters, args)).calls.length;
  expect([
    await isExecuted({ a: 1, b: null }),
    await isExecuted({ a: 0 }),
    await isExecuted({}),
    await isExecuted({ a: 1, b: 0 }),
  ]).toEqual([1, 0, 0, 0]);
});

test('a schema that is edited in place is neither sent nor checked stale', async () => {
  const parameters = createObjectSchema({ unit: { enum: ['m'] } });
  expect((await decodeReply(parameters, { unit: 'ft' })).calls).toHaveLength(0);
  parameters.properties.unit.enum.push('ft');
  expect(getSentSchema(parameters).parameters.properties.unit.enum).toEqual(['m', 'ft']);
  expect((await decodeReply(parameters, { unit: 'ft' })).calls).toHaveLength(1);
  getSentSchema(parameters).parameters.properties.unit.enum.pop();
  expect(getSentSchema(parameters).parameters.properties.unit.enum).toEqual(['m', 'ft']);
});

test('a date in a schema that is set in place is not sent stale', () => {
  const since = new Date(0);
  const parameters = createObjectSchema({ since: { ...string, default: since } });
  const getSentBody = () => getSentSchema(parameters).parameters.properties.since.default;
  expect(getSentBody()).toBe('1970-01-01T00:00:00.000Z');
  since.setUTCFullYear(2000);
  expect(getSentBody()).toBe('2000-01-01T00:00:00.000Z');
});

describe('a schema that cannot be sent names the tool and the path', () => {
  const cyclic = createObjectSchema({});
  cyclic.properties.self = cyclic;
  const doubling = Object.fromEntries(
    Array.from({ length: 40 }, (_, n) => [
      `d${n}`,
      n ? { anyOf: [{ $ref: `#/$defs/d${n - 1}` }, { $ref: `#/$defs/d${n - 1}` }] } : string,
    ]),
  );

  test.each([
    [createObjectSchema({ a: { $ref: '#/$defs/gone' } }), /at #\/properties\/a\/\$ref.*does not resolve to a schema/],
    [createObjectSchema({ a: { $ref: 'https://example.com/a.json' } }), /at #\/properties\/a\/\$ref.*points outside/],
    [createObjectSchema({ a: { type: 'text' } }), /at #\/properties\/a\/type.*not a JSON type/],
    [createObjectSchema({ a: { minimum: 'three' } }), /at #\/properties\/a\/minimum/],
    [createObjectSchema({ a: { maximum: 10n } }), /at #\/properties\/a\/maximum.*no BigInt/],
    [createObjectSchema({ 'a/b': { enum: [1, [2n]] } }), /at #\/properties\/a~1b\/enum\/1\/0.*no BigInt/],
    [createObjectSchema({ a: { pattern: '(' } }), /at #\/properties\/a.*not a regular expression/],
    [
      { ...createObjectSchema({ a: { $ref: '#/$defs/a' } }), $defs: { a: { allOf: [{ $ref: '#/$defs/a' }] } } },
      /is circular/,
    ],
    [{ ...createObjectSchema({ a: { $ref: '#/$defs/d39' } }), $defs: doubling }, /subschemas apply to one value/],
    [cyclic, /contains itself/],
    [createObjectSchema({ a: { enum: Array.from({ length: 200_001 }, (_, n) => n) } }), /more than 200000 values/],
    [string, /must describe an object/],
    [z.object({ at: z.date() }), /zod cannot express it/],
  ])('case %#', (parameters, message) => {
    expect(() => getSentSchema(parameters)).toThrow(
      expect.objectContaining({ kind: 'invalid_tool', message: expect.stringMatching(message) }),
    );
    expect(() => getSentSchema(parameters)).toThrow(/"probe"/);
  });
});

test('forbidden names get stable, distinct aliases, even if another tool has the alias as its name', () => {
  const getSentBody = (...names) =>
    compile({
      model: createMockModel([]),
      messages: USER_MESSAGES,
      tools: names.map((name) => ({ name })),
    }).body.tools.map((each) => each.function.name);
  const [alias] = getSentBody('port.info');
  const names = getSentBody('port/info', 'port_info', 'port.info', 'x'.repeat(99), '港');
  expect(names.slice(1, 3)).toEqual(['port_info', alias]);
  expect(new Set(names.filter((name) => /^[\w-]{1,64}$/.test(name))).size).toBe(5);
  expect(new Set(getSentBody('port.info', alias)).size).toBe(2);
});

describe.each([false, true])('schema libraries (strict %s)', (strict) => {
  const Tree = Type.Cyclic({ Tree: Type.Object({ kids: Type.Array(Type.Ref('Tree')) }) }, 'Tree');

  test.each([
    [
      'TypeBox',
      Type.Object({
        at: Type.Tuple([Type.Number(), Type.String()]),
        tags: Type.Record(Type.String(), Type.Number()),
        tree: Tree,
      }),
      { at: [1, 'a'], tags: { a: 1 }, tree: { kids: [{ kids: [] }] } },
      undefined,
    ],
    [
      'Zod',
      z.object({ to: z.email().transform((to) => to.toUpperCase()), copies: z.int().default(1) }),
      { to: 'a@example.com' },
      { to: 'A@EXAMPLE.COM', copies: 1 },
    ],
    [
      'ArkType',
      type({ count: 'string.integer.parse', unit: "'m' | 'ft' = 'm'" }),
      { count: '4' },
      { count: 4, unit: 'm' },
    ],
  ])("%s's validation, defaults and transforms run before the handler", async (_, parameters, args, expected) => {
    const seen = [];
    const probe = tool({ name: 'probe', parameters, strict, execute: (value) => void seen.push(value) });
    const { messages } = await run({
      model: createMockModel([createChatResponse([['probe', args]]), createChatResponse('Done.')]),
      messages: USER_MESSAGES,
      tools: [probe],
    });
    expect(seen).toEqual([expected ?? args]);
    expect(messages[1].content[0].arguments).toEqual(args);
  });
});
