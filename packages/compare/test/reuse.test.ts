import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { compare, dryRun } from '../src/index.ts';
import {
  createCityCases,
  createComparedModel,
  createCorrectAnswer,
  createFixtureDirectory,
  createSuite,
} from './helpers.ts';

const createWrongAnswer = () => 'No.';
const createAuthFailure = () => ({ fail: 'http', status: 401 });

/** Completes one run of four cases on the models `a` and `b`, and returns functions that run on the same file. */
async function setUpFinishedRun() {
  const resolvePath = createFixtureDirectory();
  const defaults = {
    suite: await createSuite(createCityCases(4)),
    results: resolvePath('results.jsonl'),
    concurrency: 1,
  };
  const runModels = async (scripts, options = {}) => {
    const models = Object.entries(scripts).map(([name, script]) => createComparedModel(script, name, 'host'));
    const summary = await compare({ ...defaults, models, ...options });
    return { ...summary, requestCount: models.flatMap(({ requests }) => requests).length };
  };
  const interruptAfterFirstResult = (scripts, options) => {
    const controller = new AbortController();
    return runModels(scripts, { ...options, signal: controller.signal, onProgress: () => controller.abort() });
  };
  await runModels({ a: createCorrectAnswer, b: createCorrectAnswer });
  return { resolvePath, runModels, interruptAfterFirstResult };
}

describe('reuse: false', () => {
  test('requests every result of a finished run again, even if the suite has grown', async () => {
    const { runModels, resolvePath } = await setUpFinishedRun();
    const suite = await createSuite(createCityCases(5));
    expect(await runModels({ a: createWrongAnswer }, { suite, reuse: false })).toMatchObject({
      requestCount: 5,
      models: [{ passed: 0 }],
    });
    expect(readdirSync(resolvePath()).sort()).toEqual(['results.jsonl', 'results.jsonl.lock']);
  });

  test('resumes an interrupted run once, although another model has run since', async () => {
    const { runModels, interruptAfterFirstResult } = await setUpFinishedRun();
    await interruptAfterFirstResult({ a: createWrongAnswer }, { reuse: false });
    await runModels({ b: createCorrectAnswer });
    expect(await runModels({ a: createWrongAnswer }, { reuse: false })).toMatchObject({
      requestCount: 3,
      models: [{ passed: 0, total: 4 }],
    });
    expect(await runModels({ a: createWrongAnswer })).toMatchObject({ requestCount: 0 });
    expect(await runModels({ a: createWrongAnswer }, { reuse: false })).toMatchObject({ requestCount: 4 });
  });

  test('does not resume a run that started 24 hours ago', async () => {
    const { runModels, interruptAfterFirstResult } = await setUpFinishedRun();
    await interruptAfterFirstResult({ a: createCorrectAnswer }, { reuse: false });
    vi.setSystemTime(Date.now() + 24 * 3_600_000);
    onTestFinished(() => vi.useRealTimers());
    expect(await runModels({ a: createWrongAnswer }, { reuse: false })).toMatchObject({ requestCount: 4 });
  });

  test('does not treat an abandoned model as an interruption', async () => {
    const { runModels } = await setUpFinishedRun();
    await runModels({ a: createCorrectAnswer, b: createAuthFailure }, { reuse: false });
    expect(await runModels({ a: createWrongAnswer, b: createWrongAnswer }, { reuse: false })).toMatchObject({
      requestCount: 8,
    });
  });
});

test('a fresh run invalidates only the results of the models that it scored', async () => {
  const { runModels } = await setUpFinishedRun();
  await runModels({ a: createWrongAnswer, b: createAuthFailure }, { fresh: true });
  expect(await runModels({ a: createAuthFailure, b: createAuthFailure })).toMatchObject({
    requestCount: 0,
    models: [
      { name: 'b', passed: 4 },
      { name: 'a', passed: 0, total: 4 },
    ],
  });
});

describe('simultaneous runs', () => {
  test('request each result once', async () => {
    const { runModels } = await setUpFinishedRun();
    const onNotice = vi.fn();
    const runs = await Promise.all([1, 2].map(() => runModels({ c: createCorrectAnswer }, { onNotice })));
    expect(runs).toMatchObject([{ requestCount: 4 }, { requestCount: 0, models: [{ passed: 4 }] }]);
    expect(onNotice).toHaveBeenCalledWith(expect.stringContaining('Waiting for another comparison'));
  });

  test('a run that is aborted while it waits writes nothing', async () => {
    const { runModels, resolvePath } = await setUpFinishedRun();
    const { promise: isReleased, resolve: release } = Promise.withResolvers();
    const firstRun = runModels({ c: (request) => isReleased.then(() => createCorrectAnswer(request)) });
    const controller = new AbortController();
    const options = {
      report: resolvePath('report.html'),
      signal: controller.signal,
      onNotice: () => controller.abort(),
    };
    expect(await runModels({ c: createCorrectAnswer }, options)).toMatchObject({
      requestCount: 0,
      models: [{ notRun: 4 }],
    });
    expect(existsSync(options.report)).toBe(false);
    release(undefined);
    await firstRun;
  });
});

describe.each(['results', 'report'])('an unwritable %s path', (option) => {
  async function expectRejection(path, message) {
    const model = createComparedModel(createCorrectAnswer);
    const options = {
      suite: await createSuite(createCityCases(1)),
      models: [model],
      results: createFixtureDirectory()('r'),
      [option]: path,
    };
    expect(() => dryRun(options)).toThrow(message);
    await expect(compare(options)).rejects.toThrow(message);
    expect(model.requests).toEqual([]);
  }

  test('below a file is rejected before any request', () =>
    expectRejection(createFixtureDirectory({ file: '' })('file/new/a.html'), /file is not a directory/));

  // File modes apply neither to root nor to directories on Windows.
  test.skipIf(!process.getuid?.())('in a read-only directory is rejected before any request', () => {
    const resolvePath = createFixtureDirectory();
    chmodSync(resolvePath(), 0o555);
    return expectRejection(
      resolvePath('new/a.html'),
      new RegExp(`Cannot write the ${option} file .*permission denied`),
    );
  });
});
