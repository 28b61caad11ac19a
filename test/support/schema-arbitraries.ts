import * as fc from 'fast-check';

// Each case is a schema together with the arbitrary for its valid values.

const KEYS = ['a', 'b', 'kind', 'key', 'value', 'omit', 'other_keys', 'option_2', '$top', 'ids[]', 'toString', 'é y'];
const text = fc.oneof(fc.string({ maxLength: 6 }), fc.constantFrom('null', '1', '{"a":1}', '[]', 'é "x"\n'));
const integer = fc.integer({ min: -50, max: 50 });
const anything = fc
  .jsonValue({ maxDepth: 2 })
  .map((value) =>
    JSON.parse(JSON.stringify(value, (_, member) => (typeof member === 'number' ? Math.trunc(member % 1000) : member))),
  );
const createObjectCase = (key, value) => fc.array(fc.tuple(key, value), { maxLength: 3 }).map(Object.fromEntries);
const freeKey = fc.constantFrom('x', 'y z', 'Z', 'constructor');

const leaf = fc.constantFrom(
  { schema: { type: 'string' }, values: text },
  { schema: { type: 'string', minLength: 2, pattern: '^(?!no)' }, values: fc.constantFrom('yes', 'ok') },
  { schema: { type: 'string', format: 'uri', description: 'A link' }, values: fc.constant('https://example.com/') },
  { schema: { type: 'integer', minimum: -50, exclusiveMaximum: 51 }, values: integer },
  { schema: { type: 'number' }, values: integer.map((n) => n + 0.5) },
  { schema: { type: 'boolean', default: true }, values: fc.boolean() },
  { schema: { type: 'null' }, values: fc.constant(null) },
  { schema: { type: ['string', 'null'] }, values: fc.option(text) },
  { schema: { type: 'integer', nullable: true }, values: fc.option(integer) },
  { schema: { enum: ['a', 1, null, true] }, values: fc.constantFrom('a', 1, null, true) },
  { schema: { enum: [[1], 'b'] }, values: fc.constantFrom([1], 'b') },
  { schema: { const: 'tag' }, values: fc.constant('tag') },
  { schema: {}, values: anything },
  { schema: true, values: anything },
  { schema: { type: 'object' }, values: createObjectCase(freeKey, anything) },
  { schema: { type: 'array' }, values: fc.array(anything, { maxLength: 2 }) },
  { schema: { type: ['object', 'array', 'string'] }, values: fc.oneof(text, fc.constant([]), fc.constant({ x: 1 })) },
  { schema: { $ref: '#/$defs/point' }, values: fc.constantFrom({ x: 1 }, { x: 1, label: null }, { x: 2, label: 'p' }) },
  {
    schema: { allOf: [{ $ref: '#/$defs/point' }, { required: ['label'] }] },
    values: fc.constant({ x: 1, label: null }),
  },
  {
    schema: { $ref: '#/$defs/tree', description: 'A tree' },
    values: fc.constantFrom(1, {}, { kids: [2, { kids: [] }, {}] }),
  },
);

const $defs = {
  point: {
    type: 'object',
    properties: { x: { type: 'integer' }, label: { type: ['string', 'null'] } },
    required: ['x'],
  },
  tree: {
    anyOf: [
      { type: 'integer' },
      { type: 'object', properties: { kids: { type: 'array', items: { $ref: '#/$defs/tree' } } } },
    ],
  },
};

const createObject = (member) =>
  fc
    .record({
      fields: fc.uniqueArray(fc.tuple(fc.constantFrom(...KEYS), member, fc.boolean()), {
        minLength: 1,
        maxLength: 3,
        selector: ([key]) => key,
      }),
      extra: fc.oneof(fc.constantFrom(undefined, undefined, false), member),
    })
    .map(({ fields, extra }) => {
      const required = fields.filter(([, , isRequired]) => isRequired).map(([key]) => key);
      const declared = fc.record(Object.fromEntries(fields.map(([key, field]) => [key, field.values])), {
        requiredKeys: required,
      });
      return {
        schema: {
          type: 'object',
          properties: Object.fromEntries(fields.map(([key, field]) => [key, field.schema])),
          required,
          additionalProperties: extra ? extra.schema : extra,
        },
        values: fc
          .tuple(declared, extra ? createObjectCase(freeKey, extra.values) : fc.constant({}))
          .map(([a, b]) => ({ ...a, ...b })),
      };
    });

const createUnionCase = (member) =>
  fc.array(member, { minLength: 2, maxLength: 3 }).map((branches) => ({
    schema: { anyOf: branches.map(({ schema }) => schema) },
    values: fc.oneof(...branches.map(({ values }) => values)),
  }));

const { any } = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 3, depthSize: 'medium' },
    leaf,
    createObject(tie('any')),
    createUnionCase(tie('any')),
    tie('any').map(({ schema, values }) => ({
      schema: { type: 'array', items: schema, maxItems: 2 },
      values: fc.array(values, { maxLength: 2 }),
    })),
    tie('any').map(({ schema, values }) => ({
      schema: { type: 'object', additionalProperties: schema },
      values: createObjectCase(freeKey, values),
    })),
    tie('any').map(({ schema, values }) => ({
      schema: { type: 'object', patternProperties: { '^[A-Z]$': schema }, additionalProperties: false },
      values: createObjectCase(fc.constantFrom('A', 'B'), values),
    })),
    fc.tuple(tie('any'), tie('any'), fc.nat(2)).map(([first, second, minItems]) => ({
      schema: { type: 'array', prefixItems: [first.schema, second.schema], items: false, minItems },
      values: fc
        .tuple(first.values, second.values, fc.integer({ min: minItems, max: 2 }))
        .map(([a, b, length]) => [a, b].slice(0, length)),
    })),
  ),
}));

/** A tool's schema, some valid arguments, and some arbitrary ones. */
export const toolCases = fc
  .oneof({ arbitrary: createObject(any), weight: 5 }, { arbitrary: createUnionCase(createObject(any)), weight: 1 })
  .chain(({ schema, values }) =>
    fc
      .record({
        valid: fc.array(values, { minLength: 3, maxLength: 3 }),
        arbitrary: fc.array(createObjectCase(fc.constantFrom(...KEYS), anything), { maxLength: 3 }),
      })
      .map((samples) => JSON.parse(JSON.stringify({ parameters: { ...schema, $defs }, ...samples }))),
  );
