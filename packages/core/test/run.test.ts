import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execute, generate, run, streamRun, tool } from '@toolwire/core';
import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import {
  collectEvents,
  createChatResponse,
  createErrorResponse,
  createMockModel,
  tideTool,
  USER_MESSAGES,
} from './support.ts';

const BREST = createChatResponse([['get_tide', { port: 'Brest' }]]);
const DONE = createChatResponse('Done.');
const working = { ...tideTool, execute: ({ port }) => `4 m at ${port}` };
const callAll = (tools, more = {}) =>
  run({
    model: createMockModel([createChatResponse(tools.map(({ name }) => [name])), DONE]),
    messages: USER_MESSAGES,
    tools,
    ...more,
  });
const getResults = ({ messages }) => messages[2].content;

test('runs the calls, gives the model the results, and returns the whole history', async () => {
  const model = createMockModel([
    createChatResponse([
      ['get_tide', { port: 'Brest' }],
      ['get_tide', {}],
    ]),
    DONE,
  ]);
  const result = await run({ model, messages: USER_MESSAGES, tools: [working] });
  expect(result).toMatchObject({ text: 'Done.', stop: 'end', usage: { input: 20, output: 10 }, pending: [] });
  expect(result.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant']);
  expect(model.sent[1].messages.slice(2).map(({ content }) => content)).toEqual([
    '4 m at Brest',
    expect.stringContaining('port is required'),
  ]);
});

test('execute answers every call, and runs none that needs approval', async () => {
  const guarded = { name: 'pay', needsApproval: true, execute: vi.fn() };
  const tools = [working, guarded, { name: 'outside' }];
  const reply = await generate({
    model: createMockModel([createChatResponse([['nope'], ['get_tide', { port: 'Cork' }], ['pay'], ['outside']])]),
    messages: USER_MESSAGES,
    tools,
  });
  const { content } = await execute(reply, tools);
  expect(content.map(({ callId, isError }) => [callId, isError])).toEqual([
    ['c1', true],
    ['c2', undefined],
    ['c3', true],
    ['c4', true],
  ]);
  expect(guarded.execute).not.toHaveBeenCalled();
});

describe('results', () => {
  const cyclic = { name: 'Tern' };
  cyclic.self = cyclic;
  const shared = { a: 1 };
  const image = { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' };

  test.each([
    [undefined, ''],
    ['', ''],
    [null, 'null'],
    [false, 'false'],
    [[], '[]'],
    [{ ref: 7300000000000000123n }, '{"ref":"7300000000000000123"}'],
    [cyclic, '{"name":"Tern","self":"[Circular]"}'],
    [[shared, shared], '[{"a":1},{"a":1}]'],
    [new Map([['a', new Set([Number.NaN])]]), '{"a":["NaN"]}'],
    [new Response('Unread'), '"[Response]"'],
    [{ rows: Readable.from(['a']) }, '{"rows":"[Readable]"}'],
    [{ error: new Error('postgres://u:hunter2@db') }, '{"error":{"name":"Error","message":"postgres://[hidden]@db"}}'],
    [{ rows: Promise.resolve([1]) }, '{"rows":"[Promise]"}'],
    [image, [image]],
    [{ type: 'text', text: 'a', id: 7 }, '{"type":"text","text":"a","id":7}'],
    [{ type: 'file', name: 'a.pdf', mediaType: 'application/pdf', url: 'https://example.com/a' }, expect.any(Array)],
  ])('a handler may return %o', async (value, content) => {
    expect(getResults(await callAll([{ name: 'give', execute: () => value }]))).toEqual([
      { type: 'tool_result', callId: 'c1', content },
    ]);
  });

  test.each([
    [new Error('No buoy'), 'No buoy'],
    [new Error(''), 'The tool failed without a message.'],
    [new AggregateError([new Error('Refused'), new Error('No route')]), 'Refused; No route'],
    [{ code: 7 }, '{"code":7}'],
  ])('the model is told of a thrown %o', async (thrown, content) => {
    const result = await callAll([{ name: 'fail', execute: () => Promise.reject(thrown) }]);
    expect([result.stop, getResults(result)[0]]).toMatchObject(['end', { isError: true, content }]);
    expect(result.steps[0].outcomes[0].error).toBe(thrown);
  });

  test('a long result is truncated, and the model is told', async () => {
    const result = await callAll([{ name: 'long', execute: () => 'ab🌊'.repeat(10) }], { maxResultSize: 6 });
    expect(getResults(result)[0].content).toMatch(/^ab\n\[Cut: 35 of 40 characters.*\nb🌊$/);
    expect(result.notes.map(({ code }) => code)).toEqual(['result_cut']);
  });

  test('a handler gets the context, and cannot change the history through its arguments', async () => {
    const mutatingTool = { ...tideTool, execute: (args, { context }) => Object.assign(args, context).port };
    const { messages } = await run({
      model: createMockModel([BREST, DONE]),
      messages: USER_MESSAGES,
      tools: [mutatingTool],
      context: { port: 'Cork' },
    });
    expect([messages[1].content[0].arguments.port, messages[2].content[0].content]).toEqual(['Brest', 'Cork']);
  });
});

describe('scheduling', () => {
  async function getOrder(names, more) {
    const log = [];
    const createTracedTool = (name) => ({
      name,
      sequential: name === 'S',
      async execute() {
        log.push(`+${name}`);
        await sleep(1);
        log.push(`-${name}`);
      },
    });
    await callAll(names.map(createTracedTool), more);
    return log.join('');
  }

  test('calls run concurrently up to the limit, and a sequential tool runs exclusively', async () => {
    expect(await getOrder(['a', 'b'])).toBe('+a+b-a-b');
    expect(await getOrder(['a', 'b'], { concurrency: 1 })).toBe('+a-a+b-b');
    expect(await getOrder(['a', 'b', 'S', 'c', 'd'])).toBe('+a+b-a-b+S-S+c+d-c-d');
  });

  const createHangingTool = (signals) => ({
    name: 'stuck',
    execute: (_, { signal }) => new Promise(() => signals.push(signal)),
  });
  const quick = { name: 'quick', execute: () => 'ok' };
  const MAY_HAVE_RUN = [
    { isError: true, content: expect.stringContaining('may still have taken effect') },
    { content: 'ok' },
  ];

  test('a tool that never returns times out, and a concurrent call keeps its result', async () => {
    const signals = [];
    expect(getResults(await callAll([createHangingTool(signals), quick], { toolTimeout: 20 }))).toMatchObject(
      MAY_HAVE_RUN,
    );
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  });

  test('an abort ends the wait, and the error holds every result', async () => {
    const controller = new AbortController();
    const aborting = { name: 'quick', execute: () => setTimeout(() => controller.abort()) && 'ok' };
    const error = await callAll([createHangingTool([]), aborting], { signal: controller.signal }).catch(
      (thrown) => thrown,
    );
    expect([error.kind, getResults(error)]).toMatchObject(['aborted', MAY_HAVE_RUN]);
  });
});

describe('control', () => {
  test.each([
    [{ maxSteps: 2 }, BREST, 'max_steps', 2],
    [{ tokenBudget: 40 }, BREST, 'token_budget', 3],
    [{ stopWhen: ({ steps }) => steps.at(-1).outcomes[0].name === 'get_tide' }, BREST, 'stop_condition', 1],
    [{ maxBadCalls: 2 }, createChatResponse([['get_tide', {}]]), 'bad_calls', 2],
    [{ maxBadCalls: 2, tools: [{ ...working, parameters: z.object({}).refine(() => false) }] }, BREST, 'bad_calls', 2],
    [{}, createChatResponse([['get_tide', '{"po']], 'length'), 'length', 1],
  ])('%o stops with its own reason, and every call answered', async (options, response, stop, steps) => {
    const result = await run({
      model: createMockModel([response]),
      messages: USER_MESSAGES,
      tools: [working],
      ...options,
    });
    expect([result.stop, result.steps.length, result.messages.at(-1).role]).toEqual([stop, steps, 'tool']);
  });

  test.each([
    [false, ['required', undefined]],
    [true, ['required', 'required']],
  ])('keepToolChoice: %s', async (keepToolChoice, choices) => {
    const model = createMockModel([BREST]);
    await run({
      model,
      messages: USER_MESSAGES,
      tools: [working],
      toolChoice: 'required',
      keepToolChoice,
      maxSteps: 2,
    });
    expect(model.sent.map((body) => body.tool_choice)).toEqual(choices);
  });

  test('beforeStep changes the model and the choice for one step', async () => {
    const [model, other] = [createMockModel([BREST, DONE]), createMockModel([BREST])];
    const beforeStep = ({ step }) => (step === 1 ? { model: other, toolChoice: { allowed: ['get_tide'] } } : undefined);
    await run({ model, messages: USER_MESSAGES, tools: [working, { name: 'spare' }], beforeStep });
    expect([model, other].map(({ sent }) => sent.map((body) => body.tools.length))).toEqual([[2, 2], [1]]);
  });

  test.each([
    ['auth', [BREST, createErrorResponse(401, 'Who?')], undefined],
    ['callback', [BREST], () => Promise.reject(new Error('Oops'))],
  ])(
    'a failure (%s) carries the history, which resumes without running a tool twice',
    async (kind, responses, stopWhen) => {
      const tools = [{ ...tideTool, execute: vi.fn(() => '4 m') }];
      const error = await run({ model: createMockModel(responses), messages: USER_MESSAGES, tools, stopWhen }).catch(
        (thrown) => thrown,
      );
      expect(error).toMatchObject({ kind, usage: { input: 10 }, messages: [{}, {}, { role: 'tool' }] });
      expect((await run({ model: createMockModel([DONE]), messages: error.messages, tools })).text).toBe('Done.');
      expect(tools[0].execute).toHaveBeenCalledTimes(1);
    },
  );
});

describe('streamRun', () => {
  test('delivers the steps as events', async () => {
    const events = streamRun({
      model: createMockModel([BREST, DONE]),
      messages: USER_MESSAGES,
      tools: [tool(working)],
    });
    const all = await collectEvents(events);
    expect(all.map(({ type }) => type).join(' ')).toBe(
      'step_start call_start call_delta call result step_end step_start text step_end finish',
    );
    expect([all[4].value, await events.result]).toEqual(['4 m at Brest', all.at(-1).result]);
  });

  test('leaving the loop cancels the run', async () => {
    const model = createMockModel([BREST]);
    const events = streamRun({
      model,
      messages: USER_MESSAGES,
      tools: [{ ...tideTool, execute: (_, { signal }) => sleep(9_000, '', { signal }) }],
    });
    for await (const event of events) if (event.type === 'call') break;
    await expect(events.result).rejects.toMatchObject({ kind: 'aborted' });
    expect(model.sent).toHaveLength(1);
  });
});
