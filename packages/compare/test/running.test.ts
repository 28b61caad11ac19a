import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { fallback } from '@toolwire/core';
import { openai } from '@toolwire/openai';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { compare, dryRun, progressDisplay } from '../src/index.ts';
import {
  createCityCases,
  createComparedModel,
  createCorrectAnswer,
  createFixtureDirectory,
  createSuite,
  getPrompt,
  runComparison,
  TOOLS,
} from './helpers.ts';

const createHttpFailure = (status, overrides = {}) => ({ fail: 'http', status, ...overrides });

describe('resuming', () => {
  async function countRerunRequests(change) {
    const results = createFixtureDirectory()('results.jsonl');
    await runComparison(await createSuite(createCityCases(3)), [createComparedModel(createCorrectAnswer)], { results });
    const { cases = createCityCases(3), suite, host, ...options } = change;
    const model = createComparedModel(createCorrectAnswer, 'a', host);
    await runComparison(await createSuite(cases, suite), [model], { results, ...options });
    return model.requests.length;
  }
  const [first, ...others] = createCityCases(3);

  test.each([
    ['nothing', {}, 0],
    ['the order of the cases', { cases: createCityCases(3).reverse() }, 0],
    ['a prompt', { cases: [{ ...first, id: 'city 0', prompt: 'other' }, ...others] }, 1],
    ['an expectation', { cases: [{ ...first, expect: 'none' }, ...others] }, 1],
    ['a setting', { suite: { temperature: 0 } }, 3],
    ["a tool's description", { suite: { tools: [{ ...TOOLS[0], description: 'New' }, TOOLS[1]] } }, 3],
    ["the model's base URL", { host: 'elsewhere' }, 3],
    ['repeat', { repeat: 2 }, 3],
    ['fresh', { fresh: true }, 3],
    ['reuse to false', { reuse: false }, 3],
  ])('after changing %s', async (_, change, requests) => expect(await countRerunRequests(change)).toBe(requests));

  test('an interruption stores the results in flight, and a truncated line is skipped', async () => {
    const [suite, results] = [await createSuite(createCityCases(6)), createFixtureDirectory()('results.jsonl')];
    const controller = new AbortController();
    const model = createComparedModel((request, index) => {
      if (index === 1) controller.abort();
      return createCorrectAnswer(request);
    });
    const options = { suite, models: [model], results, concurrency: 2 };
    expect((await compare({ ...options, signal: controller.signal })).models[0]).toMatchObject({
      passed: 2,
      notRun: 4,
    });
    appendFileSync(results, '{"version":1,"model":"a","ca');
    expect(await compare(options)).toMatchObject({ reused: 2, models: [{ passed: 6, notRun: 0 }] });
    expect(await compare(options)).toMatchObject({ reused: 6 });
    expect(model.requests).toHaveLength(6);
  });

  test('resuming an interrupted fresh run reuses no superseded result, and keeps those of other models', async () => {
    const [suite, results] = [await createSuite(createCityCases(3)), createFixtureDirectory()('results.jsonl')];
    const createModels = (script, names) => names.map((name) => createComparedModel(script, name, 'host'));
    await runComparison(suite, createModels(createCorrectAnswer, ['a', 'b', 'other']), { results });
    const controller = new AbortController();
    const interrupted = {
      results,
      fresh: true,
      concurrency: 1,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    };
    await runComparison(
      suite,
      createModels(() => 'No.', ['a', 'b']),
      interrupted,
    );
    expect(
      await runComparison(
        suite,
        createModels(() => 'No.', ['a', 'b', 'other']),
        { results },
      ),
    ).toMatchObject({
      reused: 4,
      models: [
        { name: 'other', passed: 3 },
        { passed: 0, total: 3 },
        { passed: 0, total: 3 },
      ],
    });
  });

  test('rejects a directory as an output path before any request', async () => {
    const [suite, resolvePath, model] = [
      await createSuite(createCityCases(1)),
      createFixtureDirectory({ 'a.html/x': '' }),
      createComparedModel([]),
    ];
    for (const paths of [
      { results: resolvePath() },
      { report: resolvePath('a.html') },
      { report: `${resolvePath('new')}/` },
    ])
      await expect(runComparison(suite, [model], paths)).rejects.toThrow(/is a directory/);
    expect(model.requests).toEqual([]);
  });

  test('two runs can share a file, and long results are read back completely', async () => {
    const [suite, results] = [await createSuite(createCityCases(4)), createFixtureDirectory()('results.jsonl')];
    const models = ['a', 'b'].map((name) =>
      createComparedModel((request) => ({ ...createCorrectAnswer(request), text: 'é'.repeat(70_000) }), name),
    );
    await Promise.all(models.map((model) => compare({ suite, results, models: [model] })));
    expect(await compare({ suite, results, models })).toMatchObject({
      reused: 8,
      models: [{ passed: 4 }, { passed: 4 }],
    });
  });

  test.each([
    ['cases: []\n', /r:1: this is not a result/],
    ['{"version":2}\n', /r:1: this result has version 2/],
  ])('does not modify a file that contains %j', async (text, message) => {
    const [suite, resolvePath] = [await createSuite(createCityCases(1)), createFixtureDirectory({ r: text })];
    await expect(runComparison(suite, [createComparedModel([])], { results: resolvePath('r') })).rejects.toThrow(
      message,
    );
    await expect(runComparison(suite, [createComparedModel([])], { report: resolvePath('r') })).rejects.toThrow(
      /would overwrite/,
    );
    expect(readFileSync(resolvePath('r'), 'utf8')).toBe(text);
  });

  test('a dry run counts the missing results, without sending requests or writing files', async () => {
    const multiStepCase = { prompt: 'Steps', expect: { tool: 'query', result: 1 } };
    const model = createComparedModel(createCorrectAnswer);
    const options = {
      suite: await createSuite([...createCityCases(2), multiStepCase]),
      models: [model],
      results: createFixtureDirectory()('r'),
    };
    expect(dryRun({ ...options, repeat: 2 })).toMatchObject({ requests: 6, mostRequests: 8, reused: 0 });
    expect([model.requests.length, existsSync(options.results)]).toEqual([0, false]);
    await compare(options);
    expect(dryRun({ ...options, repeat: 2 })).toMatchObject({ requests: 3, reused: 3 });
  });
});

test('a dry run reports a missing API key only for a model that has requests to send', async () => {
  const [suite, results] = [await createSuite(createCityCases(1)), createFixtureDirectory()('r')];
  const { fetch } = fakeProvider(createCorrectAnswer);
  const createOptions = (apiKey) => ({
    suite,
    results,
    models: [{ name: 'a', model: openai('m', { apiKey, fetch }) }],
  });
  expect(dryRun(createOptions('')).models[0].apiKeyError).toContain('No API key');
  expect(dryRun(createOptions('dummy')).models[0].apiKeyError).toBeUndefined();
  await compare(createOptions('dummy'));
  expect(dryRun(createOptions('')).models).toEqual([{ name: 'a', requests: 0, mostRequests: 0, reused: 1 }]);
});

describe('outages', () => {
  test('are retried, excluded from the score, and requested again by the next run', async () => {
    const [suite, results] = [await createSuite(createCityCases(3)), createFixtureDirectory()('r')];
    const flaky = createComparedModel((request, index) =>
      getPrompt(request) === 'city 2'
        ? createHttpFailure(503)
        : index
          ? createCorrectAnswer(request)
          : createHttpFailure(429, { retryAfter: 0 }),
    );
    const onNotice = vi.fn();
    const { first } = await runComparison(suite, [flaky], { results, retries: 2, concurrency: 1, onNotice });
    expect(onNotice.mock.calls.join('\n')).toMatch(
      /^3 results to request.\n.* reached a rate limit.*\nRetrying.*503.*$/,
    );
    expect(first).toMatchObject({ passed: 2, total: 2, passRate: 1, errors: { server: 1 }, retries: 3 });
    expect([first.failures, flaky.requests.length]).toEqual([{}, 6]);
    expect(await runComparison(suite, [createComparedModel(createCorrectAnswer)], { results })).toMatchObject({
      reused: 2,
      first: { total: 3 },
    });
  });

  test('a fallback chain is retried if any of its models had a transient error', async () => {
    const primary = createComparedModel(
      (request, index) => (index ? createCorrectAnswer(request) : createHttpFailure(503)),
      'primary',
    );
    const secondary = createComparedModel(() => createHttpFailure(402), 'secondary');
    const { first } = await runComparison(await createSuite(createCityCases(1)), [
      { name: 'chain', model: fallback([primary.model, secondary.model]) },
    ]);
    expect([first.passed, first.retries, secondary.requests.length]).toEqual([1, 1, 1]);
  });

  test.each([
    [createHttpFailure(401), 1],
    [createHttpFailure(429, { retryAfter: 3_600_000 }), 1],
    [createHttpFailure(500), 8],
  ])('abandons a model that responds with %j, and continues with the others', async (turn, requests) => {
    const models = [
      createComparedModel(() => turn, 'down', 'host'),
      createComparedModel(createCorrectAnswer, 'up', 'host'),
    ];
    const summary = await runComparison(await createSuite(createCityCases(10)), models, { concurrency: 1, retries: 0 });
    expect(summary.models).toMatchObject([{ passed: 10 }, { total: 0, passRate: null, notRun: 10 - requests }]);
  });

  test('a rate limit pauses only its provider, for the requested delay', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const limited = createComparedModel(
      (request, index) => (index ? createCorrectAnswer(request) : createHttpFailure(429, { retryAfter: 20 })),
      'a',
    );
    const unlimited = createComparedModel(createCorrectAnswer, 'b');
    let sentWhilePaused = 0;
    const onProgress = ({ done }) => {
      if (done !== 30) return;
      sentWhilePaused = limited.requests.length;
      vi.advanceTimersByTime(2000);
    };
    const { models } = await runComparison(await createSuite(createCityCases(30)), [limited, unlimited], {
      concurrency: 2,
      onProgress,
    });
    expect(sentWhilePaused).toBeLessThanOrEqual(3);
    expect(models.map(({ passed }) => passed)).toEqual([30, 30]);
  });
});

test('models at one provider share its concurrency', async () => {
  const activeCounts = { one: 0, two: 0 };
  const peakCounts = { one: 0, two: 0 };
  const createHostScript = (host) => async (request) => {
    peakCounts[host] = Math.max(peakCounts[host], ++activeCounts[host]);
    for (let iteration = 0; iteration < 5; iteration++) await yieldToEventLoop();
    activeCounts[host]--;
    return createCorrectAnswer(request);
  };
  const models = [
    createComparedModel(createHostScript('one'), 'a', 'one'),
    createComparedModel(createHostScript('one'), 'b', 'one'),
    createComparedModel(createHostScript('two'), 'c', 'two'),
  ];
  await runComparison(await createSuite(createCityCases(8)), models, { concurrency: { compatible: 3 } });
  expect(peakCounts).toEqual({ one: 3, two: 3 });
});

test('progress is redrawn on a terminal, and is plain lines elsewhere', async () => {
  vi.stubEnv('CI', '').stubEnv('TERM', 'xterm');
  onTestFinished(() => vi.unstubAllEnvs());
  const captureProgress = async (isTTY) => {
    let text = '';
    const display = progressDisplay({ isTTY, write: (chunk) => (text += chunk) });
    await runComparison(await createSuite(createCityCases(1)), [createComparedModel(createCorrectAnswer)], display);
    display.onNotice('\u001b[31mred');
    return text;
  };
  expect(await captureProgress(false)).toBe(
    '1 result to request.\n1/1  1 passed, 0 failed, 0 not scored\n\\u001b[31mred\n',
  );
  expect(await captureProgress(true)).toContain(`\r\u001b[2K${'█'.repeat(24)} 1/1`);
});
