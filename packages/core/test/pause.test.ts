import { run } from '@toolwire/core';
import { PausedRunSchema } from '@toolwire/core/schemas';
import { Check } from 'typebox/schema';
import { expect, test } from 'vitest';
import { createChatResponse, createMockModel, createObjectSchema, USER_MESSAGES } from './support.ts';

async function createPausedRun(calls, overrides = {}) {
  const ran = [];
  const execute = ({ sum }) => ran.push(sum) && `paid ${sum}`;
  const pay = {
    name: 'pay',
    parameters: createObjectSchema({ sum: { type: 'integer' } }, 'sum'),
    needsApproval: ({ sum }) => sum > 10,
    execute,
    ...overrides,
  };
  const tools = [pay, { name: 'ask_user' }];
  const first = await run({
    model: createMockModel([createChatResponse(calls)]),
    messages: USER_MESSAGES,
    tools,
    maxSteps: 1,
  });
  const resumeRun = (decisions, { state } = first, more = {}) =>
    run({
      model: createMockModel([createChatResponse('Done.')]),
      tools,
      resume: { state: JSON.parse(JSON.stringify(state)), decisions },
      ...more,
    });
  return { first, ran, resume: resumeRun };
}

const createPayCalls = (...sums) => sums.map((sum) => ['pay', { sum }]);
const getContents = ({ messages }) => messages[2].content.map(({ content }) => content);

test('a run pauses as plain JSON, and resumes with approvals, edits, denials and external results', async () => {
  const { first, ran, resume } = await createPausedRun([...createPayCalls(20, 1, 30, 40), ['ask_user']]);
  expect([first.stop, ran, Check(PausedRunSchema, first.state)]).toEqual(['paused', [1], true]);
  expect(first.pending.map(({ id, needs }) => `${id} ${needs}`)).toEqual([
    'c1 approval',
    'c3 approval',
    'c4 approval',
    'c5 result',
  ]);

  const done = await resume({
    c1: { approve: true },
    c3: { approve: true, arguments: { sum: 25 } },
    c4: { approve: false, reason: 'Too much' },
    c5: { result: { ok: true } },
  });
  expect(done).toMatchObject({ stop: 'end', text: 'Done.', usage: { input: 20 } });
  expect(ran).toEqual([1, 20, 25]);
  expect(getContents(done)).toEqual([
    'paid 20',
    'paid 1',
    expect.stringMatching(/changed.*"sum":25.*\npaid 25/),
    expect.stringContaining('Too much'),
    '{"ok":true}',
  ]);
});

test('a call without a decision stays pending', async () => {
  const { ran, resume } = await createPausedRun(createPayCalls(20, 30));
  const second = await resume({ c2: { approve: true } });
  expect([second.stop, second.pending.map(({ id }) => id), ran]).toEqual(['paused', ['c1'], [30]]);
  expect(getContents(await resume({ c1: { approve: true } }, second))).toEqual(['paid 20', 'paid 30']);
});

test('sequential calls keep their order across pauses, and an early approval is remembered', async () => {
  const { ran, resume } = await createPausedRun(createPayCalls(20, 1, 30), { sequential: true });
  const second = await resume({ c3: { approve: true, arguments: { sum: 31 } } });
  expect([ran, second.pending.map(({ id }) => id)]).toEqual([[], ['c1']]);
  await resume({ c1: { approve: true } }, second);
  expect(ran).toEqual([20, 1, 31]);
});

test.each([
  [{ c2: { approve: true, arguments: { sum: 'all' } } }, 'sum must be integer'],
  [{ c9: { approve: true } }, 'the pending calls are ["c1","c2"]'],
  [{ c2: { approve: 'no' } }, 'must be { approve: true }'],
  [{ c2: { approve: true, args: { sum: 1 } } }, 'Unknown property "args" in the decision for c2'],
  [{ c2: { approve: true, arguments: null } }, 'they must be an object'],
  [{ c2: false }, 'must be { approve: true }'],
])('a bad decision (%j) is rejected before anything runs', async (decisions, message) => {
  const { ran, resume } = await createPausedRun(createPayCalls(20, 30));
  await expect(resume({ c1: { approve: true }, ...decisions })).rejects.toMatchObject({
    kind: 'invalid_request',
    message: expect.stringContaining(message),
  });
  expect(ran).toEqual([]);
});

test('a call is not executed if its approval rule throws', async () => {
  const { first, ran } = await createPausedRun(createPayCalls(1), {
    needsApproval: () => Promise.reject(new Error('No database')),
  });
  expect([ran, getContents(first)]).toEqual([[], [expect.stringContaining('No database')]]);
});

test('a state from an unknown version is rejected', async () => {
  const { first, resume } = await createPausedRun(createPayCalls(20));
  await expect(resume({}, { state: { ...first.state, version: 2 } })).rejects.toThrow('version 1');
});

test('decisions in a Map, or a bad setting, are rejected before anything runs', async () => {
  const { first, ran, resume } = await createPausedRun(createPayCalls(20));
  await expect(resume(new Map([['c1', { approve: true }]]))).rejects.toThrow('must be a plain object');
  await expect(resume({ c1: { approve: true } }, first, { temperature: 'hot' })).rejects.toThrow('temperature');
  expect(ran).toEqual([]);
});

test('an approval with an undefined result runs the call', async () => {
  const { resume } = await createPausedRun(createPayCalls(20));
  expect(getContents(await resume({ c1: { approve: true, result: undefined } }))).toEqual(['paid 20']);
});

test('a stop condition sees the calls from both sides of the pause', async () => {
  const { first, resume } = await createPausedRun(createPayCalls(1, 20));
  const stopWhen = ({ steps }) => steps.at(-1).outcomes.length === 2;
  expect(await resume({ c2: { approve: true } }, first, { stopWhen })).toMatchObject({
    stop: 'stop_condition',
    steps: [{ outcomes: [{ result: { content: 'paid 1' } }, { name: 'pay', value: 'paid 20' }] }],
  });
});

test('an abort on resuming loses no decision', async () => {
  const { first, ran, resume } = await createPausedRun([...createPayCalls(20, 30), ['ask_user']]);
  const decisions = { c1: { approve: true }, c2: { approve: false, reason: 'Fraud' }, c3: { result: 'Blue' } };
  const error = await resume(decisions, first, { signal: AbortSignal.abort() }).catch((thrown) => thrown);
  expect([error.kind, ran]).toEqual(['aborted', []]);
  expect(getContents(error)).toEqual([expect.stringMatching(/^Not run/), expect.stringContaining('Fraud'), 'Blue']);
});

test('the model is told of an edit to a call with an external result', async () => {
  const { resume } = await createPausedRun(createPayCalls(20), { execute: undefined });
  const second = await resume({ c1: { approve: true, arguments: { sum: 15 } } });
  expect(getContents(await resume({ c1: { result: 'Sent' } }, second))).toEqual([
    expect.stringMatching(/"sum":15.*\nSent/),
  ]);
});
