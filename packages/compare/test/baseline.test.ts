import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatSummary } from '../src/index.ts';
import {
  createCityCases,
  createComparedModel,
  createCorrectAnswer,
  createFixtureDirectory,
  createSuite,
  getPrompt,
  runComparison,
} from './helpers.ts';

const CASE_COUNT = 10;
const BAD_REQUEST = { fail: 'http', status: 400 };

/** Creates a model that responds with `response` to the first `failureCount` cases, and correctly to the others. */
const createFailingModel = (failureCount, { name = 'a', host = name, response = 'No.' } = {}) =>
  createComparedModel(
    (request) => (Number(getPrompt(request).split(' ')[1]) < failureCount ? response : createCorrectAnswer(request)),
    name,
    host,
  );

async function setUpBaseline(models = [createFailingModel(0)]) {
  const [suite, baseline] = [
    await createSuite(createCityCases(CASE_COUNT)),
    createFixtureDirectory()('baseline.jsonl'),
  ];
  await runComparison(suite, models, { results: baseline });
  return { suite, baseline };
}

// With n changes in one direction, McNemar's exact two-sided p-value is 2 / 2^n.
test.each([
  [0, 0, { verdict: 'passed', difference: 0, p: 1 }, 'a equals its baseline'],
  [0, 5, { verdict: 'passed', difference: -0.5, p: 2 / 32 }, 'a is 50.0 points below its baseline: could be noise'],
  [0, 6, { verdict: 'regressed', difference: -0.6, p: 2 / 64 }, 'a is 60.0 points below its baseline: more than noise'],
  [8, 0, { verdict: 'passed', difference: 0.8, p: 2 / 256, regressedCases: [] }, 'a is 80.0 points above its baseline'],
])('from %i to %i failures', async (baselineFailureCount, failureCount, expected, sentence) => {
  const { suite, baseline } = await setUpBaseline([createFailingModel(baselineFailureCount)]);
  const summary = await runComparison(suite, [createFailingModel(failureCount)], { baseline });
  expect(summary.baseline).toMatchObject([{ name: 'a', cases: CASE_COUNT, ...expected }]);
  expect(formatSummary(summary)).toContain(sentence);
});

test('names regressed and missing cases and models, as escaped text', async () => {
  const { baseline } = await setUpBaseline();
  const suite = await createSuite([
    ...createCityCases(CASE_COUNT),
    { id: '<b>\u001b', prompt: 'city 99', expect: 'none' },
  ]);
  const report = createFixtureDirectory()('report.html');
  const summary = await runComparison(suite, [createFailingModel(1), createFailingModel(9, { name: 'b' })], {
    baseline,
    report,
  });
  expect(summary.baseline).toMatchObject([
    { name: 'a', regressedCases: [{ id: 'city 0', baselinePassRate: 1, passRate: 0 }], missingCases: ['<b>\u001b'] },
    { name: 'b', verdict: 'missing' },
  ]);
  const [terminalText, html] = [formatSummary(summary), readFileSync(report, 'utf8')];
  for (const output of [terminalText, html]) {
    expect(output).toContain('Regressed from 100% to 0%: city 0');
    expect(output).toContain('b has no result in the baseline');
  }
  expect(terminalText).toContain('Not in the baseline: <b>\\u001b');
  expect(html).toContain('Not in the baseline: &#60;b&#62;');
});

test('pairs by model name and case id after the base URL, system prompt, case order and repeat have changed', async () => {
  const { baseline } = await setUpBaseline();
  const suite = await createSuite(createCityCases(CASE_COUNT).reverse(), { system: 'New' });
  const summary = await runComparison(suite, [createFailingModel(6, { host: 'new' })], { baseline, repeat: 2 });
  expect(summary.baseline).toMatchObject([{ verdict: 'regressed', missingCases: [] }]);
  expect(summary.baseline[0].regressedCases.map(({ id }) => id)).toEqual(
    [5, 4, 3, 2, 1, 0].map((index) => `city ${index}`),
  );
});

test.each([
  [1, 'passed'],
  [6, 'undecided'],
])('with %i errors the verdict is %s', async (errorCount, verdict) => {
  const { suite, baseline } = await setUpBaseline();
  const summary = await runComparison(suite, [createFailingModel(errorCount, { response: BAD_REQUEST })], { baseline });
  expect(summary.baseline).toMatchObject([{ verdict, cases: CASE_COUNT - errorCount }]);
  expect(formatSummary(summary)).toContain('Not scored: city 0');
});

test('corrects p for the number of models that have a baseline', async () => {
  const createModels = (failureCount, names) => names.map((name) => createFailingModel(failureCount, { name }));
  const { suite, baseline } = await setUpBaseline(createModels(0, ['a', 'b']));
  const summary = await runComparison(suite, createModels(7, ['a', 'b', 'new']), { baseline });
  expect(summary.baseline.map(({ p }) => p)).toEqual([4 / 128, 4 / 128, 1]);
});

test('ignores the superseded results of a baseline', async () => {
  const { suite, baseline } = await setUpBaseline();
  await runComparison(suite, [createFailingModel(1, { response: BAD_REQUEST })], { results: baseline, fresh: true });
  const summary = await runComparison(suite, [createFailingModel(1)], { baseline });
  expect(summary.baseline).toMatchObject([{ regressedCases: [], missingCases: ['city 0'] }]);
});

test('reuses stored results only with reuse: true', async () => {
  const { suite, baseline } = await setUpBaseline();
  const options = { baseline, results: (await setUpBaseline()).baseline };
  const getVerdict = async (overrides) =>
    (await runComparison(suite, [createFailingModel(9)], { ...options, ...overrides })).baseline[0].verdict;
  expect([await getVerdict({ reuse: true }), await getVerdict({})]).toEqual(['passed', 'regressed']);
});

test.each([
  ['absent', /Cannot read the baseline file .*no such file/],
  ['empty', /contains no scored result/],
  ['summary.json', /summary.json:1: this is not a result/],
  ['results', /is also the results file/],
])('rejects the baseline %j before any request', async (name, message) => {
  const resolvePath = createFixtureDirectory({ empty: '', 'summary.json': { version: 1 }, results: '' });
  const model = createFailingModel(0);
  const options = { baseline: resolvePath(name), results: resolvePath('results') };
  await expect(runComparison(await createSuite(createCityCases(1)), [model], options)).rejects.toThrow(message);
  expect(model.requests).toEqual([]);
});
