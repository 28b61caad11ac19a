// The built command, as a process of its own.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fakeProvider } from '@toolwire/testing';
import OpenAI from 'openai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServe } from './command.ts';
import { getRejection, QUESTION, SPECS } from './setup.ts';

async function startGateway(config, args = [], env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'toolwire-serve-'));
  if (config) writeFileSync(join(cwd, 'toolwire.config.json'), JSON.stringify(config));
  const serving = await startServe(args, { cwd, env });
  onTestFinished(() => {
    serving.child.kill('SIGKILL');
    rmSync(cwd, { recursive: true });
  });
  return serving;
}

const sendQuestion = (url, apiKey, model) =>
  new OpenAI({ baseURL: `${url}/v1`, apiKey, maxRetries: 0 }).chat.completions.create({ model, messages: [QUESTION] });

test("serves a config's names behind a token, and drains on SIGTERM", async () => {
  let release = (_) => {};
  const held = new Promise((resolve) => (release = resolve));
  const fake = fakeProvider((_, index) => (index ? held : { fail: 'http', status: 503 }));
  const upstream = await fake.listen();
  onTestFinished(() => upstream.close());
  const entry = (model) => ({ model, baseURL: upstream.url, apiKeyEnv: 'DUMMY_KEY' });
  const models = { a: entry(SPECS.anthropic), b: entry(SPECS.gemini), smart: { fallback: ['a', 'b'] } };
  const env = { DUMMY_KEY: 'dummy', TOOLWIRE_GATEWAY_TOKEN: 'sesame' };
  const { url, child, output, exited } = await startGateway({ models }, [], env);

  expect((await getRejection(sendQuestion(url, 'wrong', 'smart'))).status).toBe(401);
  expect((await getRejection(sendQuestion(url, 'sesame', SPECS.chat))).status).toBe(404);
  const answer = sendQuestion(url, 'sesame', 'smart');
  await vi.waitUntil(() => fake.requests.length === 2, 20_000);
  child.kill('SIGTERM');
  await vi.waitUntil(() => output.stderr.includes('Finishing'), 20_000);
  await expect(fetch(`${url}/health`)).rejects.toThrow('fetch failed');
  release('At noon.');

  expect((await answer).choices[0].message.content).toBe('At noon.');
  expect(await exited).toBe(0);
  const last = JSON.parse(output.stdout.trim().split('\n').at(-1));
  expect(last).toMatchObject({ status: 200, model: SPECS.gemini, notes: ['fell_back'] });
});

test('with no config, model is a spec', async () => {
  const { url } = await startGateway(undefined);
  // The process has no keys, so the adapter stops before it sends.
  expect((await getRejection(sendQuestion(url, 'dummy', SPECS.anthropic))).message).toContain(
    'No API key for anthropic',
  );
});

test('--body-limit counts MiB, and a port in use is named', async () => {
  const { url } = await startGateway(undefined, ['--body-limit', '1']);
  const post = (length) => fetch(`${url}/v1/messages`, { method: 'POST', body: '{}'.padEnd(length) });
  expect([(await post(2 ** 20)).status, (await post(2 ** 20 + 1)).status]).toEqual([400, 413]);

  const { exited, output } = await startGateway(undefined, ['--port', new URL(url).port]);
  expect([await exited, output.stderr]).toEqual([2, expect.stringMatching(/in use.*--port/)]);
});

test.each([
  [['--host', '0.0.0.0'], /needs a token.*TOOLWIRE_GATEWAY_TOKEN/],
  [['--port', 'http'], /whole number/],
  [['--config', 'missing.yaml'], /missing\.yaml/],
])('%j is rejected', async (args, message) => {
  const { url, exited, output } = await startGateway(undefined, args);
  expect(url).toBeUndefined();
  expect(await exited).toBe(2);
  expect(output.stderr).toMatch(message);
});

test('a pattern in the config serves other names, and omitHostedTools applies through a fallback list', async () => {
  const upstream = await fakeProvider(() => 'Hi').listen();
  onTestFinished(() => upstream.close());
  const strict = { model: 'compatible/m', baseURL: upstream.url };
  const models = { strict, lenient: { ...strict, omitHostedTools: true }, 'gpt-*': { fallback: ['lenient'] } };
  const { url } = await startGateway({ models });
  const getStatus = async (model) => {
    const body = JSON.stringify({ model, input: 'Hi', tools: [{ type: 'web_search' }] });
    return (await fetch(`${url}/v1/responses`, { method: 'POST', body })).status;
  };
  expect([await getStatus('gpt-5.5'), await getStatus('strict')]).toEqual([200, 400]);
});
