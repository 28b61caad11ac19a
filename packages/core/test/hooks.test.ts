import { run } from '@toolwire/core';
import { expect, test, vi } from 'vitest';
import { createChatResponse, createMockModel, USER_MESSAGES } from './support.ts';

async function runWithHooks(options) {
  const execute = vi.fn(() => 'paid');
  const model = createMockModel([createChatResponse([['pay']]), createChatResponse('Done.')]);
  const end = await run({ model, messages: USER_MESSAGES, tools: [{ name: 'pay', execute }], ...options }).catch(
    (error) => error,
  );
  return {
    end,
    runs: execute.mock.calls.length,
    requests: model.sent.length,
    result: end.messages[2]?.content[0].content,
  };
}

const throwError = () => Promise.reject(new Error('Boom'));

test.each(['onRequest', 'onResponse'])('an async %s that fails is an error of the run', async (name) => {
  const { end } = await runWithHooks({ hooks: { [name]: throwError } });
  expect(end).toMatchObject({ kind: 'callback', cause: { message: 'Boom' } });
});

test.each([
  ['beforeStep', (hang) => ({ beforeStep: hang })],
  ['stopWhen', (hang) => ({ stopWhen: hang })],
  ['onRequest', (hang) => ({ hooks: { onRequest: hang } })],
  ['onResponse', (hang) => ({ hooks: { onResponse: hang } })],
])('an abort ends the wait for %s', async (_, createOptions) => {
  const controller = new AbortController();
  const waitForever = () => new Promise(() => setImmediate(() => controller.abort()));
  expect((await runWithHooks({ ...createOptions(waitForever), signal: controller.signal })).end.kind).toBe('aborted');
});

test.each(['run', 'generate', 'tool'])('around.%s cannot repeat the work, or lose its result', async (name) => {
  const callTwice = (_, work) => work().then(work);
  const dropResult = (_, work) => void work();
  for (const hook of [callTwice, dropResult])
    expect(await runWithHooks({ hooks: { around: { [name]: hook } } })).toMatchObject({
      end: { text: 'Done.' },
      runs: 1,
      requests: 2,
    });
});

test.each([
  ['skips the call', async () => {}, 0, 'Not run: the run ended first.'],
  ['throws before the call', throwError, 0, 'Not run: the run ended first.'],
  ['swaps the result', async (_, work) => ({ ...(await work()), result: {} }), 1, 'paid'],
])('if around.tool %s, the run fails with an accurate history', async (_, tool, runs, result) => {
  expect(await runWithHooks({ hooks: { around: { tool } } })).toMatchObject({
    end: { kind: 'callback' },
    runs,
    result,
  });
});

test('the history survives an around.run that throws', async () => {
  expect(await runWithHooks({ hooks: { around: { run: (_, work) => work().then(throwError) } } })).toMatchObject({
    end: { kind: 'callback', usage: { input: 20 } },
    result: 'paid',
  });
});
