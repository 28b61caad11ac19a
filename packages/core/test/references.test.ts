import { expect, test } from 'vitest';
import { createObjectSchema, decodeReply, getSentSchema } from './support.ts';

const isAccepted = async (parameters, args) => (await decodeReply(parameters, args)).calls.length === 1;
const createLiteral = (value, keywords) => ({ const: value, ...keywords });

test.each([
  [
    'a URI relative to the nearest $id',
    { $id: 'https://example.com/ships/ferry', $ref: 'port' },
    { a: createLiteral('near', { $id: 'https://example.com/ships/port' }), b: createLiteral('far', { $id: 'port' }) },
  ],
  [
    'a pointer within its own resource',
    { $id: 'ferry', $ref: '#/$defs/a', $defs: { a: createLiteral('near') } },
    { a: createLiteral('far') },
  ],
  [
    'an anchor within its own resource',
    { $id: 'ferry', $ref: '#port', $defs: { a: createLiteral('near', { $anchor: 'port' }) } },
    { a: createLiteral('far', { $anchor: 'port' }) },
  ],
  [
    'a pointer from the root, if its own resource lacks the target',
    { $id: 'ferry', $ref: '#/$defs/a' },
    { a: createLiteral('near') },
  ],
  [
    'an $id in a schema, not in data',
    { $ref: 'port' },
    { a: createLiteral('near', { $id: 'port' }), b: { default: { $id: 'port' } } },
  ],
])('$ref resolves %s', async (_, x, $defs) => {
  const parameters = { ...createObjectSchema({ x }), $defs };
  expect([await isAccepted(parameters, { x: 'near' }), await isAccepted(parameters, { x: 'far' })]).toEqual([
    true,
    false,
  ]);
});

test('$dynamicRef resolves separately for each path to it', async () => {
  const createList = ($id, type) => ({ $id, $ref: 'list', $defs: { item: { $dynamicAnchor: 'item', type } } });
  const parameters = {
    ...createObjectSchema({ flags: createList('flags', 'boolean'), counts: createList('counts', 'integer') }),
    $defs: { list: { $id: 'list', items: { $dynamicRef: '#item' }, $defs: { item: { $dynamicAnchor: 'item' } } } },
  };
  expect(await isAccepted(parameters, { flags: [true], counts: [1] })).toBe(true);
  expect(await isAccepted(parameters, { flags: [1] })).toBe(false);
  expect(await isAccepted(parameters, { counts: [true] })).toBe(false);
});

test('exponentially many dynamic scopes are an invalid_tool error', () => {
  const createLevel = (level) =>
    ['a', 'b'].map((side) => [
      side + level,
      {
        $id: side + level,
        $dynamicAnchor: `anchor${level}`,
        properties: level < 39 ? { a: { $ref: `a${level + 1}` }, b: { $ref: `b${level + 1}` } } : {},
      },
    ]);
  const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, level) => createLevel(level)).flat());
  expect(() => getSentSchema({ $ref: 'a0', $defs })).toThrow('dynamic references expand');
});
