import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadSuite } from '../src/index.ts';
import { findMismatch } from '../src/suite/matchers.ts';
import {
  createComparedModel,
  createFixtureDirectory,
  createSuite,
  createWeatherCall,
  runComparison,
  TOOLS,
} from './helpers.ts';

const createExpectedCall = (city, overrides = {}) => ({ tool: 'weather', arguments: { city, ...overrides } });
const createQueryCall = (value) => ({ name: 'query', arguments: value });

async function runCase(testCase, turns, options = {}) {
  const model = createComparedModel(turns);
  const { lines } = await runComparison(await createSuite([{ prompt: 'Hi', ...testCase }]), [model], options);
  return { ...lines[0], score: lines[0].failure?.kind ?? lines[0].outcome, requests: model.requests };
}

describe('one reply', () => {
  test.each([
    ['pass', createExpectedCall('Oslo'), [createWeatherCall('Oslo')]],
    ['pass', { tool: 'weather' }, [createWeatherCall('anywhere', { days: 2 })]],
    ['pass', 'none', []],
    [
      'pass',
      [createExpectedCall('Oslo'), createExpectedCall('Rome')],
      [createWeatherCall('Rome'), createWeatherCall('Oslo')],
    ],
    [
      'pass',
      [createExpectedCall({ $any: true }), createExpectedCall('Oslo')],
      [createWeatherCall('Oslo'), createWeatherCall('Rome')],
    ],
    ['no_call', createExpectedCall('Oslo'), []],
    ['missing_call', [createExpectedCall('Oslo'), createExpectedCall('Rome')], [createWeatherCall('Rome')]],
    ['wrong_tool', createExpectedCall('Oslo'), [createQueryCall({})]],
    ['wrong_tool', createExpectedCall('Oslo'), [{ name: 'invented' }]],
    ['wrong_arguments', createExpectedCall('Oslo'), [createWeatherCall('oslo')]],
    ['wrong_arguments', createExpectedCall('Oslo'), [createWeatherCall('Oslo', { days: 1 })]],
    [
      'wrong_arguments',
      [createExpectedCall('Oslo'), createExpectedCall('Rome')],
      [createWeatherCall('Oslo'), createWeatherCall('Oslo')],
    ],
    ['invalid_arguments', { tool: 'weather' }, [createWeatherCall('Oslo', { days: 'many' })]],
    ['extra_call', createExpectedCall('Oslo'), [createWeatherCall('Oslo'), createWeatherCall('Oslo')]],
    ['extra_call', 'none', [createWeatherCall('Oslo')]],
    ['extra_call', 'none', [{ name: 'invented' }]],
  ])('%s: %j answered by %j', async (score, expected, calls) => {
    expect((await runCase({ expect: expected }, [{ text: 'Well.', calls }])).score).toBe(score);
  });

  test('an ordered case requires the expected call order', async () => {
    const testCase = { ordered: true, expect: [createExpectedCall('Oslo'), createExpectedCall('Rome')] };
    expect((await runCase(testCase, [{ calls: [createWeatherCall('Rome'), createWeatherCall('Oslo')] }])).score).toBe(
      'wrong_order',
    );
    expect((await runCase(testCase, [{ calls: [createWeatherCall('Oslo'), createWeatherCall('Rome')] }])).score).toBe(
      'pass',
    );
  });

  test('a truncated reply fails, even if no call is expected', async () => {
    expect(
      (await runCase({ expect: createExpectedCall('Oslo') }, [{ calls: [createWeatherCall('Oslo')], stop: 'length' }]))
        .score,
    ).toBe('cut_off');
    expect((await runCase({ expect: 'none' }, [{ stop: 'length' }])).score).toBe('cut_off');
  });

  test.each(['none', createExpectedCall('Oslo')])(
    'a filtered reply is scored as cut_off when %j is expected',
    async (expected) => {
      expect((await runCase({ expect: expected }, [{ stop: 'filtered' }])).score).toBe('cut_off');
    },
  );

  test('the failure detail has the validation error without the instruction to the model', async () => {
    const { failure } = await runCase({ expect: { tool: 'weather' } }, [
      { calls: [{ name: 'weather', arguments: {} }] },
    ]);
    expect(failure.detail).toBe('weather: the arguments are invalid: city is required.');
  });

  test('a repaired call passes, and is counted', async () => {
    const result = await runCase({ expect: createExpectedCall('Oslo', { days: 3 }) }, [
      { calls: [createWeatherCall('Oslo', { days: '3' })] },
    ]);
    expect(result).toMatchObject({ score: 'pass', repaired: true });
  });

  test('a model that ignores a forced choice is re-prompted, and the usage of every attempt is counted', async () => {
    const testCase = { toolChoice: 'required', expect: createExpectedCall('Oslo') };
    const textReply = { text: 'No.', usage: { input: 10, output: 1 } };
    expect(await runCase(testCase, [textReply, { calls: [createWeatherCall('Oslo')] }])).toMatchObject({
      score: 'pass',
      askedAgain: true,
    });
    expect(await runCase(testCase, () => textReply)).toMatchObject({
      score: 'no_call',
      askedAgain: true,
      spent: [{ usage: { input: 30, output: 3 } }],
    });
  });
});

describe("an argument's default value is equivalent to its omission", () => {
  const parameters = {
    type: 'object',
    properties: {
      unit: { type: 'string', default: 'C' },
      stops: { anyOf: [{ type: 'array', items: { $ref: '#/$defs/Stop' } }, { type: 'null' }], default: null },
    },
    $defs: { Stop: { type: 'object', properties: { nights: { type: 'integer', default: 1 } } } },
  };

  test.each([
    ['pass', {}, { unit: 'C', stops: null }],
    ['pass', { unit: 'C' }, {}],
    ['pass', { unit: { $optional: 'F' } }, { unit: 'C' }],
    ['pass', { $partial: { unit: { $oneOf: ['C', 'F'] } } }, { stops: [] }],
    ['pass', { stops: [{}, { nights: 1 }] }, { stops: [{ nights: 1 }, {}] }],
    ['wrong_arguments', {}, { unit: 'F' }],
    ['wrong_arguments', { unit: 'F' }, {}],
    ['wrong_arguments', { unit: 'F' }, { unit: 'C' }],
    ['wrong_arguments', { unit: { $any: true } }, {}],
    ['wrong_arguments', { stops: [{}] }, { stops: [{ nights: 2 }] }],
  ])('%s: %j answered by %j', async (score, expected, args) => {
    const testCase = { tools: [{ name: 'query', parameters }], expect: { tool: 'query', arguments: expected } };
    expect((await runCase(testCase, [{ calls: [createQueryCall(args)] }])).score).toBe(score);
  });
});

describe('matchers', () => {
  test.each([
    [{ a: { $oneOf: [1, { $pattern: '^x' }] } }, { a: 'xy' }, undefined],
    [{ a: { $oneOf: [1, 2] } }, { a: 3 }, 'a is 3, not one of [1,2]'],
    [{ a: { $pattern: '(?i)^par' } }, { a: 'PARIS' }, undefined],
    [{ a: { $pattern: '1' } }, { a: 1 }, 'a is 1, not a match for /1/'],
    [{ a: { $optional: 1 } }, {}, undefined],
    [{ a: { $optional: 1 } }, { a: null }, 'a is null, not 1'],
    [{ a: { $any: true } }, {}, 'a is missing'],
    [{ toString: { $any: true } }, {}, 'toString is missing'],
    [{ $partial: { a: 1 } }, { a: 1, b: 2 }, undefined],
    [{ a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }] }, 'a[0].c was not expected'],
    [{ a: [1, 2] }, { a: [2, 1] }, 'a[0] is 2, not 1'],
    [{ a: { $gt: 1 } }, { a: { $gt: 1 } }, undefined],
    [{ a: { $literal: { $any: true } } }, { a: 1 }, 'a is 1, not {"$any":true}'],
  ])('%j against %j', (expected, actual, problem) => expect(findMismatch(expected, actual)).toBe(problem));

  test('a plain value matches itself and nothing else', async () => {
    const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
    await fc.assert(
      fc.property(json, json, (a, b) => {
        expect(findMismatch(a, structuredClone(a))).toBeUndefined();
        if (!findMismatch(a, b)) expect(b).toEqual(a);
      }),
    );
  });
});

describe('multi-step cases', () => {
  const testCase = {
    toolChoice: 'required',
    expect: [
      { ...createExpectedCall('Oslo'), result: { degrees: 3 } },
      { ...createExpectedCall('Rome'), result: 'hot' },
    ],
  };

  test('each call receives its predefined result, whether the calls are parallel or sequential', async () => {
    const sequential = await runCase(testCase, [
      { calls: [createWeatherCall('Rome')] },
      { calls: [createWeatherCall('Oslo')] },
      'Rome.',
    ]);
    const parallel = await runCase(testCase, [
      { calls: [createWeatherCall('Rome'), createWeatherCall('Oslo')] },
      'Rome.',
    ]);
    for (const { score, requests } of [sequential, parallel]) {
      const results = requests.at(-1).messages.flatMap(({ role, content }) => (role === 'tool' ? content : []));
      expect(score).toBe('pass');
      expect(results.map(({ content }) => content)).toEqual(['hot', '{"degrees":3}']);
    }
  });

  test('too few calls and unbounded calls both fail', async () => {
    expect((await runCase(testCase, [{ calls: [createWeatherCall('Rome')] }, 'Rome.'])).score).toBe('missing_call');
    const unbounded = await runCase(testCase, (_, index) => ({ calls: [createWeatherCall(index ? 'Rome' : 'Oslo')] }));
    expect([unbounded.score, unbounded.requests.length]).toEqual(['extra_call', 3]);
  });

  test('an out-of-order call ends the case', async () => {
    const outOfOrder = await runCase({ ...testCase, ordered: true }, [{ calls: [createWeatherCall('Rome')] }]);
    expect([outOfOrder.score, outOfOrder.requests.length]).toEqual(['wrong_order', 1]);
  });

  test('a handler error is not scored, and the next run repeats the case', async () => {
    const resolvePath = createFixtureDirectory({
      'suite.mjs': `let calls = 0;
      export default {
        tools: [{ name: 'query', execute() { if (!calls++) throw new Error('No database'); } }],
        cases: [{ prompt: 'Hi', multiStep: true, expect: { tool: 'query' } }],
      };`,
    });
    const [suite, options] = [
      await loadSuite(resolvePath('suite.mjs')),
      { results: resolvePath('r'), runHandlers: true },
    ];
    const call = { calls: [createQueryCall({})] };
    expect((await runComparison(suite, [createComparedModel([call, call])], options)).first).toMatchObject({
      total: 0,
      errors: { handler: 1 },
      firstError: expect.stringMatching(/^The handler of query failed: .*No database/),
    });
    expect((await runComparison(suite, [createComparedModel([call, 'Done.'])], options)).first).toMatchObject({
      passed: 1,
      errors: {},
    });
  });

  test('real handlers run only with runHandlers, and only for expected calls without a result', async () => {
    const resolvePath = createFixtureDirectory({
      'suite.mjs': `export default {
        tools: [{ ...${JSON.stringify(TOOLS[0])}, execute: ({ city }) => globalThis.handled.push(city) }],
        cases: [{ prompt: 'Hi', expect: [
          { tool: 'weather', arguments: { city: /^oslo$/i }, result: 'cold' },
          { tool: 'weather', arguments: { city: 'Rome' } },
        ] }],
      };`,
    });
    const suite = await loadSuite(resolvePath('suite.mjs'));
    const turns = ['Oslo', 'Rome', 'Lima'].map((city) => ({ calls: [createWeatherCall(city)] }));
    globalThis.handled = [];
    await runComparison(suite, [createComparedModel(turns)]);
    expect(globalThis.handled).toEqual([]);
    await runComparison(suite, [createComparedModel(turns)], { runHandlers: true });
    expect(globalThis.handled).toEqual(['Rome']);
  });
});
