import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { fakeProvider } from '@toolwire/testing';
import { expect, onTestFinished, test } from 'vitest';
import {
  createCityCases,
  createCorrectAnswer,
  createFixtureDirectory,
  readJsonLines,
  TOOLS,
} from '../../compare/test/helpers.ts';
import { runCli, spawnCli } from './command.ts';

/** The suite is a module that writes to stdout and keeps the event loop alive. */
async function setUp(script, caseCount = 4) {
  const fake = fakeProvider(script);
  const server = await fake.listen();
  onTestFinished(() => server.close());
  const entry = (id, input) => ({ model: `compatible/${id}`, baseURL: server.url, price: { input, output: 0 } });
  const path = createFixtureDirectory({
    'suite.mjs': `console.log('noise'); setInterval(() => {}, 1000); export default ${JSON.stringify({ tools: TOOLS, cases: createCityCases(caseCount) })}`,
    'config.json': {
      models: {
        good: entry('good', 1),
        down: entry('down', 9),
        chain: { fallback: ['down', 'good'] },
        mute: entry('mute', 1),
      },
    },
  });
  const args = ['compare', path('suite.mjs'), '--config', path('config.json'), '--results', path('out.jsonl')];
  return { fake, path, args };
}

test('--json is alone on standard output, --min-pass gates, and --dry-run sends nothing', async () => {
  const { fake, path, args } = await setUp((request) => {
    if (request.model === 'down') return { fail: 'http', status: 503 };
    return request.model === 'good' ? { ...createCorrectAnswer(request), usage: { input: 1e6, output: 1 } } : 'No.';
  });
  const { stdout, stderr, code } = await runCli([...args, '-m', 'mute', '-m', 'chain', '--json', '--min-pass', '90%']);
  expect(JSON.parse(stdout).models).toMatchObject([
    { name: 'chain', passed: 4, total: 4, cost: 4 },
    { name: 'mute', passed: 0, total: 4, failures: { no_call: 4 } },
  ]);
  expect([code, existsSync(path('out.html'))]).toEqual([1, true]);
  expect(stderr).toContain('mute passed 0 of 4, below the minimum of 90.0%.');

  const requestCount = fake.requests.length;
  expect((await runCli([...args, '--dry-run'])).stdout).toMatch(/Total +8 +8\n/);
  expect(JSON.parse((await runCli([...args, '--dry-run', '--json'])).stdout)).toMatchObject({
    version: 1,
    requests: 8,
  });
  expect(fake.requests).toHaveLength(requestCount);
});

test("a provider's terminal escapes stay text, in tables and in JSON", async () => {
  const message = 'no \u001b[2J\u009b31m\u202e';
  const { args } = await setUp(() => ({ fail: 'http', status: 401, message }));
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr, code } = await runCli([...args, '-m', 'good', ...flags]);
    expect(stdout).toContain('31m\\u202e');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    expect(code).toBe(2);
  }
});

test('a gate detects a regression after a finished run, unless --reuse is given', async () => {
  let hasRegressed = false;
  const { path, args } = await setUp((request) => (hasRegressed ? 'No.' : createCorrectAnswer(request)), 6);
  const runGate = (...flags) => runCli([...args, '-m', 'good', ...flags]);
  const baselineFlags = ['--baseline', path('baseline.jsonl')];
  await runGate();
  copyFileSync(path('out.jsonl'), path('baseline.jsonl'));
  hasRegressed = true;

  expect((await runGate('--min-pass', '1', ...baselineFlags, '--reuse')).code).toBe(0);
  expect(await runGate('-m', 'mute', ...baselineFlags, '--reuse')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('mute has no result in the baseline'),
  });
  expect((await runGate('--min-pass', '1')).code).toBe(1);
  const { code, stdout } = await runGate(...baselineFlags, '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ reused: 0, baseline: [{ verdict: 'regressed', cases: 6 }] });
});

test('a fresh run that is interrupted before its first result resumes without reusing earlier results', async () => {
  const { args } = await setUp((request, index) =>
    index === 4 ? { fail: 'http', status: 429, retryAfter: 100_000 } : index < 4 ? createCorrectAnswer(request) : 'No.',
  );
  const modelArgs = [...args, '-m', 'good', '--concurrency', '1'];
  await runCli(modelArgs);
  const child = spawnCli([...modelArgs, '--fresh']);
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
    if (/reached a rate limit/.test(text)) child.kill('SIGINT');
  });
  child.stdout.resume();
  await once(child, 'close');
  expect(stderr).toContain('Run it again without --fresh to request only');
  expect((await runCli(modelArgs)).stdout).toMatch(/good +0% .* 0\/4/);
});

test.each([
  ['SIGINT', 130, 3],
  ['SIGKILL', null, 2],
])('after %s, a gate requests only the missing results', async (signal, exitCode, storedCount) => {
  const { fake, path, args } = await setUp(async (request, index) => {
    if (index === 2) {
      child.kill(signal);
      await (exitCode ? stopNotice : once(child, 'close'));
    }
    return createCorrectAnswer(request);
  });
  const gateArgs = [...args, '-m', 'good', '--concurrency', '1', '--min-pass', '1'];
  const child = spawnCli(gateArgs);
  const stopNotice = new Promise((resolve) =>
    child.stderr.on('data', (text) => /Stopping/.test(text) && resolve(text)),
  );
  child.stdout.resume();
  expect((await once(child, 'close'))[0]).toBe(exitCode);
  expect(readJsonLines(path('out.jsonl'))).toHaveLength(storedCount);

  const { stdout, code } = await runCli(gateArgs);
  expect(stdout).toMatch(/good +100% .* 4\/4/);
  expect([code, fake.requests.length]).toEqual([0, 3 + 4 - storedCount]);
});
