import { execFile } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';

const directory = mkdtempDisposableSync(join(tmpdir(), 'toolwire-store-'));
afterAll(() => directory.remove());

// `pnpm test:postgres` sets the variable.
const location = process.env.TOOLWIRE_TEST_POSTGRES_URL ?? join(directory.path, 'runs.db');

const createRun = (runId, stepCount) => ({ location, runId, stepCount, effectsPath: join(directory.path, runId) });

async function runProcess(options) {
  const args = [join(import.meta.dirname, 'process.ts'), JSON.stringify(options)];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

function expectEachCallOnce({ effectsPath }, messages) {
  const effects = readFileSync(effectsPath, 'utf8').split('\n');
  const [executed, recorded] = ['executed ', 'recorded '].map((prefix) =>
    effects.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length)),
  );
  const results = messages.filter(({ role }) => role === 'tool').flatMap(({ content }) => content);
  expect(recorded.length).toBeGreaterThan(0);
  expect(executed).toEqual([...new Set(executed)]);
  expect(results.map(({ content }) => content)).toEqual(expect.arrayContaining(recorded));
  for (const { content, isError } of results) if (isError) expect(content).toMatch(/unknown/i);
  expect(messages.at(-1).content).toMatchObject([{ text: 'Done.' }]);
  return results;
}

test('after 100 kills, no call was executed twice and no recorded result is lost', { timeout: 300_000 }, async () => {
  const storedRun = createRun('killed', 150);
  const killIndices = await fc.sample(fc.noBias(fc.nat(19)), { seed: 7, numRuns: 100 });
  for (const killIndex of killIndices)
    await expect(runProcess({ ...storedRun, killIndex })).rejects.toMatchObject({ signal: 'SIGKILL' });

  const results = expectEachCallOnce(storedRun, (await runProcess(storedRun)).messages);
  expect(results).toHaveLength(450);
  expect(results.some(({ isError }) => isError)).toBe(true);
});

test.each([1, 2, 3])('two processes that race on one runId execute no call twice (round %i)', async (round) => {
  const storedRun = createRun(`raced-${round}`, 40);
  const outputs = await Promise.all([runProcess(storedRun), runProcess(storedRun)]);
  expect(outputs.some(({ messages }) => messages)).toBe(true);
  expectEachCallOnce(storedRun, (await runProcess(storedRun)).messages);
});
