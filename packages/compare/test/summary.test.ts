import { calcPrice } from '@pydantic/genai-prices';
import { anthropic } from '@toolwire/anthropic';
import { fallback } from '@toolwire/core';
import { compatible, openai } from '@toolwire/openai';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDollars } from '../src/format.ts';
import { formatSummary, gate } from '../src/index.ts';
import { resolveCostCalculator } from '../src/summary/price.ts';
import { getRecommendableModels } from '../src/summary/sentences.ts';
import {
  applyHolmCorrection,
  computePairedPValue,
  computeQuantile,
  computeWilsonInterval,
  sumValues,
} from '../src/summary/statistics.ts';
import {
  createCityCases,
  createComparedModel,
  createCorrectAnswer,
  createFixtureDirectory,
  createSuite,
  getPrompt,
  runComparison,
} from './helpers.ts';

const createDifferences = (wins, losses) => [...Array(wins).fill(1), ...Array(losses).fill(-1), 0, 0];
const getCaseIndex = (request) => Number(getPrompt(request).slice(5));
const createModelWithPassCount = (passCount, name) =>
  createComparedModel((request) => (getCaseIndex(request) < passCount ? createCorrectAnswer(request) : 'No.'), name);

describe('statistics', () => {
  test('known values', () => {
    expect(computeWilsonInterval(0.8, 10)).toEqual([expect.closeTo(0.4902, 4), expect.closeTo(0.9433, 4)]);
    expect(computeWilsonInterval(1, 20)).toEqual([expect.closeTo(0.8389, 4), 1]);
    expect(computePairedPValue(createDifferences(9, 1))).toBeCloseTo(22 / 1024, 12);
    expect(computePairedPValue(createDifferences(170, 130))).toBeCloseTo(0.0242, 3);
    expect(applyHolmCorrection([0.04, 0.01, 0.03])).toEqual([0.06, 0.03, 0.06]);
    expect([0.5, 0.95].map((proportion) => computeQuantile([10, 20, 30, 40], proportion))).toEqual([25, 38.5]);
  });

  test('the paired test equals an exhaustive enumeration of signs', async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 8 }), (thirds) => {
        const permutedSums = Array.from({ length: 2 ** thirds.length }, (_, bits) =>
          Math.abs(sumValues(thirds.map((value, index) => ((bits >> index) & 1 ? -value : value)))),
        );
        const proportion =
          permutedSums.filter((permutedSum) => permutedSum >= Math.abs(sumValues(thirds))).length / permutedSums.length;
        expect(computePairedPValue(thirds.map((value) => value / 3))).toBeCloseTo(proportion, 10);
      }),
    );
  });
});

test('ranks the models, and marks only significant differences', async () => {
  const summary = await runComparison(await createSuite(createCityCases(20)), [
    createModelWithPassCount(5, 'poor'),
    createModelWithPassCount(20, 'best'),
    createModelWithPassCount(18, 'near'),
  ]);
  expect(summary.gaps.map(({ ahead, behind, wins, significant }) => [ahead, behind, wins, significant])).toEqual([
    ['best', 'near', 2, false],
    ['best', 'poor', 15, true],
    ['near', 'poor', 13, true],
  ]);
  expect(formatSummary(summary)).toMatch(
    /best +100% +83–100% +20\/20[\s\S]*best leads near by 10.0 points: could be noise/,
  );
  expect(gate(summary, 0.9)).toMatchObject([{ name: 'poor', verdict: 'below' }]);
});

describe('a model that only answered the easy cases', () => {
  const createEasyOnlyModel = () =>
    createComparedModel(
      (request) => (getCaseIndex(request) < 3 ? createCorrectAnswer(request) : { fail: 'http', status: 400 }),
      'easy',
    );

  test('does not outrank one that passed those and more', async () => {
    const summary = await runComparison(await createSuite(createCityCases(12)), [
      createEasyOnlyModel(),
      createModelWithPassCount(11, 'good'),
    ]);
    expect(summary.models.map(({ name }) => name)).toEqual(['good', 'easy']);
    expect(formatSummary(summary)).toContain('good ties with easy in every case (3 cases).');
  });

  test('does not make a low-scoring model recommendable', async () => {
    const models = [
      createEasyOnlyModel(),
      createModelWithPassCount(1, 'poor'),
      createModelWithPassCount(12, 'good'),
      createComparedModel([], 'unscored'),
    ];
    const summary = await runComparison(await createSuite(createCityCases(12)), models);
    expect(summary.models.map(({ name }) => name)).toEqual(['good', 'easy', 'poor', 'unscored']);
    expect(getRecommendableModels(summary).map(({ name }) => name)).toEqual(['good', 'easy']);
  });
});

test('does not recommend a model that failed every case, even if no difference is significant', async () => {
  const summary = await runComparison(
    await createSuite(createCityCases(4)),
    [0, 3, 4].map((passCount) => createModelWithPassCount(passCount, `got-${passCount}`)),
  );
  expect(getRecommendableModels(summary).map(({ name }) => name)).toEqual(['got-4', 'got-3']);
  expect(formatSummary(summary)).toContain('Each p is corrected for 3 pairs of models.');
});

test('repeats measure consistency, and do not narrow the interval', async () => {
  const inconsistentModel = createComparedModel((request, index) =>
    index === 0 ? 'No.' : createCorrectAnswer(request),
  );
  const { first } = await runComparison(await createSuite(createCityCases(2)), [inconsistentModel], { repeat: 5 });
  expect(first).toMatchObject({ passed: 9, total: 10, consistency: 0.5, interval: computeWilsonInterval(0.9, 2) });
});

test('gate is undecided if the results missing after an outage could change the outcome', async () => {
  const model = createComparedModel((request) =>
    getCaseIndex(request) ? { fail: 'http', status: 500 } : createCorrectAnswer(request),
  );
  const summary = await runComparison(await createSuite(createCityCases(4)), [model], { retries: 0 });
  expect([gate(summary, 0.25), gate(summary, 0.5)]).toMatchObject([[], [{ verdict: 'undecided' }]]);
});

describe('cost', () => {
  const usage = { input: 1_000_000, output: 100_000, cached: 500_000 };
  const computeCost = async (model) => (await resolveCostCalculator(model))(usage, new Date('2025-01-01'));

  test('uses the price list only for the exact model id at the default base URL', async () => {
    expect(await computeCost(openai('gpt-4o'))).toBeCloseTo(0.5 * 2.5 + 0.5 * 1.25 + 0.1 * 10);
    expect(await computeCost(openai('gpt-4o', { baseURL: 'http://proxy.invalid/v1' }))).toBeUndefined();
    expect(await computeCost(compatible('gpt-4o', { baseURL: 'http://host.invalid/v1' }))).toBeUndefined();
    expect(calcPrice({}, 'claude-opus-4-1-mini', { providerId: 'anthropic' })).not.toBeNull();
    expect(await computeCost(anthropic('claude-opus-4-1-mini'))).toBeUndefined();
  });

  test('is formatted with two decimals, or two significant digits for a small amount', () => {
    expect([0.0013, 0.0997, 12].map(formatDollars)).toEqual(['$0.0013', '$0.10', '$12.00']);
  });

  test('a price that is given later applies to earlier results', async () => {
    const [suite, results] = [await createSuite(createCityCases(2)), createFixtureDirectory()('r')];
    const model = createComparedModel(() => ({ text: 'No.', usage }));
    expect((await runComparison(suite, [model], { results })).first.cost).toBeNull();
    const priced = { ...model, price: { input: 2, output: 10, cached: 1 } };
    expect((await runComparison(suite, [priced], { results })).first).toMatchObject({
      cost: 5,
      tokens: { output: 200_000 },
    });
  });

  test.each([
    [200, { choices: [{ message: { role: 'assistant', content: 'No.' }, finish_reason: 'stop' }] }],
    [400, { error: { code: 'tool_use_failed', message: 'Failed to call a function.', failed_generation: '<f' } }],
  ])('is null, not 0, if a response with status %i reports no usage', async (status, body) => {
    const fetch = async () => Response.json(body, { status });
    const model = compatible('a', { baseURL: 'http://host.invalid/v1', apiKey: 'test', fetch });
    const summary = await runComparison(await createSuite(createCityCases(1)), [
      { name: 'a', model, price: { input: 1, output: 1 } },
    ]);
    expect(summary.first).toMatchObject({ total: 1, cost: null });
    expect(formatSummary(summary)).toMatch(/ms +– +–\n[\s\S]*The server reported no token usage/);
  });

  test('a fallback chain uses the price of the model that answered', async () => {
    const unavailable = createComparedModel(() => ({ fail: 'http', status: 503 }), 'down');
    const available = createComparedModel(() => ({ text: 'No.', usage }), 'up');
    const price = [100, 1].map((input) => ({ input, output: 0 }));
    const { first } = await runComparison(await createSuite(createCityCases(1)), [
      { name: 'chain', model: fallback([unavailable.model, available.model]), price },
    ]);
    expect(first.cost).toBe(1);
  });
});
