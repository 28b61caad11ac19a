import { setImmediate } from 'node:timers/promises';
import { execute, generate, run, streamRun } from '@toolwire/core';
import { describe, expect, test, vi } from 'vitest';
import {
  collectEvents,
  createChatResponse,
  createErrorResponse,
  createMockModel,
  USER_MESSAGES as messages,
} from './support.ts';

const DONE = createChatResponse('Done.');
const createCallingModel = (...turns) => createMockModel([...turns.map((calls) => createChatResponse(calls)), DONE]);
const getResults = (history) => history.filter(({ role }) => role === 'tool').flatMap(({ content }) => content);
const cloneAsJson = (value) => JSON.parse(JSON.stringify(value));

describe('identity of a call', () => {
  test('generated ids and idempotency keys differ between identical conversations', async () => {
    const contexts = [];
    const tools = [{ name: 'pay', execute: (_, context) => void contexts.push(context) }];
    for (const id of ['', '', 'call_0', 'call_0'])
      await run({ model: createCallingModel([['pay', {}, id]]), tools, messages });
    expect(contexts[0].callId).not.toBe(contexts[1].callId);
    expect(new Set(contexts.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(4);
  });

  test('the idempotency key is the same before and after a pause, and for a stored reply', async () => {
    const keys = [];
    const recordKey = (_, { idempotencyKey }) => keys.push(idempotencyKey) > 0;
    const agent = {
      model: createCallingModel([['pay']]),
      tools: [{ name: 'pay', needsApproval: recordKey, execute: recordKey }],
    };
    const { state, steps } = await run({ ...agent, messages });
    await run({ ...agent, resume: { state: cloneAsJson(state), decisions: { c1: { approve: true } } } });
    await execute(cloneAsJson(steps[0].reply), [{ name: 'pay', execute: recordKey }]);
    expect(keys).toEqual([keys[0], keys[0], keys[0]]);
  });
});

describe('a call is executed once', () => {
  test('a state that is resumed several times reuses the first result, even after a denial', async () => {
    const refund = vi.fn(async () => 'refunded');
    const agent = {
      model: createCallingModel([['refund']]),
      tools: [{ name: 'refund', needsApproval: true, execute: refund }],
    };
    const { state } = await run({ ...agent, messages });
    const resumeRun = (approve) =>
      run({ ...agent, resume: { state: cloneAsJson(state), decisions: { c1: { approve } } } });
    const runs = [...(await Promise.all([resumeRun(true), resumeRun(true)])), await resumeRun(false)];
    expect(refund).toHaveBeenCalledOnce();
    expect(runs.map((result) => getResults(result.messages)[0].content)).toEqual(['refunded', 'refunded', 'refunded']);
    expect(runs[2].notes).toContainEqual(expect.objectContaining({ code: 'call_deduplicated' }));
  });

  test.each([{ name: 'refund' }, 'required', { allowed: ['refund'], required: true }])(
    'the choice %j is not forced again when a run continues from error.messages',
    async (toolChoice) => {
      const model = createMockModel([createChatResponse([['refund']]), createErrorResponse(401, 'No.'), DONE]);
      const agent = { model, tools: [{ name: 'refund', execute: () => 'ok' }], toolChoice };
      const error = await run({ ...agent, messages }).catch((thrown) => thrown);
      const result = await run({ ...agent, messages: error.messages });
      expect([result.text, model.sent.length, model.sent[2].tool_choice]).toEqual(['Done.', 3, undefined]);
    },
  );

  test('a resumed call is not repeated after large results have displaced its own', async () => {
    const handler = vi.fn(() => 'x'.repeat(1_000_000));
    const tools = [{ name: 'export', needsApproval: true, execute: handler }];
    const { state } = await run({ model: createCallingModel(Array(40).fill(['export'])), tools, messages });
    const resume = { state, decisions: Object.fromEntries(state.pending.map(({ id }) => [id, { approve: true }])) };
    const resumeRun = () => run({ model: createCallingModel(), tools, resume, stopWhen: () => true });
    await resumeRun();
    expect(getResults((await resumeRun()).messages)[0].content).toContain('already executed');
    expect(handler).toHaveBeenCalledTimes(40);
  });

  test('a new user message forces the choice again', async () => {
    const agent = { tools: [{ name: 'refund', execute: () => 'ok' }], toolChoice: 'required' };
    const first = await run({ ...agent, model: createCallingModel([['refund']]), messages });
    const model = createCallingModel([['refund']]);
    await run({ ...agent, model, messages: [...first.messages, ...messages] });
    expect(model.sent[0].tool_choice).toBe('required');
  });
});

describe('order', () => {
  test('nothing in a conversation starts while its timed-out sequential call runs, in later steps too', async () => {
    const started = [];
    const { promise, resolve } = Promise.withResolvers();
    const tools = [
      { name: 'write', sequential: true, timeout: 5, execute: () => started.push('write') && promise },
      { name: 'read', timeout: 5, execute: () => started.push('read') },
    ];
    const first = await run({ model: createCallingModel([['write'], ['read']], [['read']]), tools, messages });
    expect(started).toEqual(['write']);
    expect(getResults(first.messages)[2].content).toMatch(/^Not run: an earlier call that timed out is still running/);

    await run({ model: createCallingModel([['read']]), tools, messages });
    expect(started).toEqual(['write', 'read']);
    resolve();
    await run({ model: createCallingModel([['read']]), tools, messages: [...first.messages, ...messages] });
    expect(started).toEqual(['write', 'read', 'read']);
  });

  test('at most 32 calls run concurrently by default', async () => {
    let activeCount = 0;
    let peakCount = 0;
    const countCall = async () => {
      peakCount = Math.max(peakCount, ++activeCount);
      await setImmediate();
      activeCount--;
    };
    await run({
      model: createCallingModel(Array(100).fill(['count'])),
      tools: [{ name: 'count', execute: countCall }],
      messages,
    });
    expect(peakCount).toBe(32);
  });
});

describe('progress and nested usage', () => {
  async function* yieldSteps() {
    yield 1;
    yield 2;
  }
  async function* returnSummary(_, { reportProgress }) {
    reportProgress(1);
    yield 2;
    return 'summary';
  }
  test.each([
    [yieldSteps, '2'],
    [async () => yieldSteps(), '2'],
    [returnSummary, 'summary'],
  ])('a generator handler runs to its end, and its yields are progress (%#)', async (handler, content) => {
    const events = await collectEvents(
      streamRun({ model: createCallingModel([['work']]), tools: [{ name: 'work', execute: handler }], messages }),
    );
    expect(events.filter(({ type }) => type === 'progress')).toEqual(
      [1, 2].map((value) => ({ type: 'progress', id: 'c1', name: 'work', value })),
    );
    expect(events.find(({ type }) => type === 'result').result.content).toBe(content);
  });

  test('progress that is reported after the result is dropped', async () => {
    let report;
    const tools = [
      {
        name: 'work',
        execute: (_, { reportProgress }) => {
          report = reportProgress;
          report('early');
        },
      },
    ];
    const stopWhen = () => report('late');
    const events = await collectEvents(streamRun({ model: createCallingModel([['work']]), tools, messages, stopWhen }));
    expect(events.filter(({ type }) => type === 'progress').map(({ value }) => value)).toEqual(['early']);
  });

  test('the usage of a nested run counts even if its handler then throws', async () => {
    async function delegate(_, { reportUsage }) {
      reportUsage((await run({ model: createCallingModel(), messages })).usage);
      throw new Error('No answer');
    }
    const { usage } = await run({
      model: createCallingModel([['delegate']]),
      tools: [{ name: 'delegate', execute: delegate }],
      messages,
    });
    expect(usage).toMatchObject({ input: 30, output: 15 });
  });

  test('reported usage counts against the budget of the run', async () => {
    const tools = [{ name: 'delegate', execute: (_, { reportUsage }) => reportUsage({ input: 900, output: 100 }) }];
    const result = await run({ model: createCallingModel([['delegate']]), tools, messages, tokenBudget: 1000 });
    expect(result).toMatchObject({ stop: 'token_budget', usage: { input: 910, output: 105 } });
  });
});

test.each([
  ['connect postgres://admin:hunter2@db/orders', 'connect postgres://[hidden]@db/orders'],
  [
    'GET https://api.test/v1?page=2&access_token=abc123&x=1',
    'GET https://api.test/v1?page=2&access_token=[hidden]&x=1',
  ],
  ['https://api.test/?key=abc123', 'https://api.test/?key=[hidden]'],
  ['Authorization: Bearer abcdefgh.1234', 'Authorization: Bearer [hidden]'],
  ['Server=db;Password=hunter2;', 'Server=db;Password=[hidden];'],
  ['{"api_key":"abc123"}', '{"api_key":"[hidden]"}'],
  ['invalid key sk-abcdefghijklmnopqrstuvwx', 'invalid key [hidden]'],
  ["{ token: 'abc123' }", "{ token: '[hidden]' }"],
  ['password: hunter2', 'password: [hidden]'],
  ['Authorization: token abcdef123456', 'Authorization: token [hidden]'],
  ['{"authorization":"abcdef123456"}', '{"authorization":"[hidden]"}'],
  [`invalid key AIza${'a'.repeat(35)}`, 'invalid key [hidden]'],
  ['Authorization: required', 'Authorization: required'],
  ['Unexpected token: } at https://example.com/a@b', 'Unexpected token: } at https://example.com/a@b'],
])('the handler error %j reaches the model as %j', async (message, expected) => {
  const tools = [{ name: 'fail', execute: () => Promise.reject(new Error(message)) }];
  const result = await run({ model: createCallingModel([['fail']]), tools, messages });
  expect(getResults(result.messages)[0].content).toBe(expected);
  expect(result.steps[0].outcomes[0].error.message).toBe(message);
});

test.each([
  [{ name: 'search', schema: {}, invoke() {} }, 'not under schema'],
  [{ name: 'bash', type: 'bash_20250124' }, 'has the type "bash_20250124"'],
  [{ name: 'later', defer_loading: true }, 'defer_loading'],
  [{ name: 'work', execute: 'work' }, 'execute that is not a function'],
])('the tool %o is an error rather than an empty function', async (tool, message) => {
  await expect(generate({ model: createCallingModel(), tools: [tool], messages })).rejects.toMatchObject({
    kind: 'invalid_tool',
    message: expect.stringContaining(message),
  });
});
