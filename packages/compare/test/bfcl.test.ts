import { openaiChat } from '@toolwire/openai';
import { expect, test } from 'vitest';
import { loadSuite } from '../src/index.ts';
import { createFixtureDirectory, runComparison } from './helpers.ts';

const question = [[{ role: 'user', content: 'Plan it.' }]];
const createFunction = (properties, required = []) => ({
  name: 'trip.plan',
  description: 'Plans a trip',
  parameters: { type: 'dict', properties, required },
});

/** Returns the score of `actualCalls`. A string is used as the raw argument text. */
async function scoreCalls(functionDefinition, groundTruth, actualCalls, id = 'simple_python_0') {
  const path = createFixtureDirectory({
    'cases.json': { id, question, function: [functionDefinition] },
    ...(groundTruth && {
      'possible_answer/cases.json': { id, ground_truth: groundTruth.map((call) => ({ 'trip.plan': call })) },
    }),
  });
  const fetch = async (_, { body }) => {
    expect(JSON.parse(body).tools[0].function.name).toBe('trip_plan');
    const calls = actualCalls.map((args, index) => ({
      id: `call_${index}`,
      type: 'function',
      function: { name: args.name ?? 'trip_plan', arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }));
    return Response.json({ choices: [{ message: { content: 'So.', tool_calls: calls }, finish_reason: 'stop' }] });
  };
  const model = openaiChat('gpt-4o', { apiKey: 'dummy', fetch });
  const { lines } = await runComparison(await loadSuite(path('cases.json')), [{ name: 'a', model }]);
  return lines[0].failure?.kind ?? lines[0].error?.message ?? 'pass';
}

const [string, integer, float] = ['string', 'integer', 'float'].map((type) => ({ type }));
const createArraySchema = (items) => ({ type: 'array', items });
const dict = { type: 'dict', properties: { k: string } };

test.each([
  [string, ['New York, N.Y.'], 'new-york ny', 'pass'],
  [string, ["it's"], 'IT"S', 'pass'],
  [string, ['New York'], 'New York City', 'wrong_arguments'],
  [string, ['a', ''], undefined, 'pass'],
  [string, ['a'], undefined, 'wrong_arguments'],
  [float, [5], 5, 'pass'],
  [integer, [1], true, 'invalid_arguments'],
  [{ type: 'any' }, ['x y'], 'XY', 'pass'],
  [{ type: 'tuple', items: float }, [[1.5, 2]], [1.5, 2], 'pass'],
  [createArraySchema(string), [['A b', 'c']], ['ab', 'C'], 'pass'],
  [createArraySchema(string), [['a', 'b']], ['b', 'a'], 'wrong_arguments'],
  [createArraySchema(string), [['a'], ''], [], 'pass'],
  [createArraySchema(createArraySchema(string)), [[['a']]], [['A']], 'wrong_arguments'],
  [dict, [{ k: ['a b'], j: [1, ''] }], { k: 'AB' }, 'pass'],
  [dict, [{ k: ['a'], j: [1] }], { k: 'a' }, 'wrong_arguments'],
  [dict, [{ k: ['a'] }], { k: 'a', other: 1 }, 'wrong_arguments'],
  [dict, [{ j: [['a']] }], { j: ['A'] }, 'wrong_arguments'],
  [createArraySchema(dict), [[{ k: ['a'] }, { k: ['b'] }]], [{ k: 'A' }, { k: 'B' }], 'pass'],
  [createArraySchema(dict), [[{ k: ['a'] }, { k: ['b'] }]], [{ k: 'b' }, { k: 'a' }], 'wrong_arguments'],
  // toolwire would repair these values; BFCL does not.
  [integer, [5], '5', 'invalid_arguments'],
  [createArraySchema(integer), [[1]], ['1'], 'invalid_arguments'],
  [createArraySchema(integer), [[1]], '[1]', 'invalid_arguments'],
  [string, ['a', ''], null, 'invalid_arguments'],
  // toolwire would reject or repair these values; BFCL accepts them.
  [createArraySchema(float), ['table.x'], 'table.x', 'pass'],
  [createArraySchema(float), ['table.x'], 'tablex', 'wrong_arguments'],
  [{ type: 'string', enum: ['one_way'] }, ['one_way'], 'One Way', 'pass'],
  [{ type: 'boolean' }, ['false'], 'false', 'pass'],
  [string, [null, ''], null, 'pass'],
])('%j that accepts %j, given %j: %s', async (schema, accepted, x, expected) => {
  expect(await scoreCalls(createFunction({ x: schema }), [{ x: accepted }], [{ x }])).toBe(expected);
});

const planFunction = createFunction({ x: integer, y: integer }, ['x']);

test.each([
  [[{ x: [1] }, { x: [2] }], [{ x: 2 }, { x: 1 }], 'pass'],
  [[{ x: [1, 2] }, { x: [1] }], [{ x: 1 }, { x: 2 }], 'wrong_arguments'],
  [[{ x: [1] }], [], 'no_call'],
  [[{ x: [1] }, { x: [2] }], [{ x: 1 }], 'missing_call'],
  [[{ x: [1] }], [{ x: 1 }, { x: 1 }], 'extra_call'],
  [[{ x: [1] }], [{ name: 'other' }], 'wrong_tool'],
  [[{ x: [1, ''] }], [{}], 'invalid_arguments'],
  [[{ x: [1] }], [{ x: 1, y: 1 }], 'wrong_arguments'],
  [[{ x: [1], z: [1] }], [{ x: 1, z: 1 }], 'invalid_arguments'],
  [[{ x: [1] }], ['{"x": 1'], 'invalid_arguments'],
  [[{ x: [1] }], [JSON.stringify('{"x": 1}')], 'invalid_arguments'],
])('the ground truth %j, given %j: %s', async (groundTruth, actualCalls, expected) => {
  expect(await scoreCalls(planFunction, groundTruth, actualCalls)).toBe(expected);
});

test.each([
  ['irrelevance_0', [], 'pass'],
  ['irrelevance_0', ['{"x": '], 'pass'],
  ['irrelevance_0', [{}], 'extra_call'],
  ['live_relevance_0', [{}], 'pass'],
  ['live_relevance_0', [], 'no_call'],
])('%s, given %j: %s', async (id, actualCalls, expected) => {
  expect(await scoreCalls(planFunction, undefined, actualCalls, id)).toBe(expected);
});

test('reports the line number of a missing ground truth, invalid JSON or a multi-turn case', async () => {
  const serializeCase = (id, turns = question) => JSON.stringify({ id, question: turns, function: [planFunction] });
  const loadWithLine = (secondLine) =>
    loadSuite(
      createFixtureDirectory({ 'a.json': `\uFEFF${serializeCase('irrelevance_0')}\r\n\r\n${secondLine}` })('a.json'),
    );
  await expect(loadWithLine(serializeCase('simple_0'))).rejects.toThrow(/a\.json:3: No ground truth .*possible_answer/);
  await expect(loadWithLine('{"id":')).rejects.toThrow(/a\.json:3: Each line/);
  await expect(loadWithLine(serializeCase('multi_turn_0', [[], []]))).rejects.toThrow(
    /a\.json:3: Only BFCL's single-turn/,
  );
});
