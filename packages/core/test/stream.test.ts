import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS, stream } from '@toolwire/core';
import { describe, expect, test, vi } from 'vitest';
import {
  collectEvents,
  createChatChunk,
  createChatResponse,
  createErrorResponse,
  createMockModel,
  createObjectSchema,
  createStreamResponse,
  tideTool,
  USER_MESSAGES,
} from './support.ts';

const END = createChatChunk({}, 'stop');
const createCallStart = (name, id = 'c1') =>
  createChatChunk({ tool_calls: [{ index: 0, id, function: { name, arguments: '' } }] });
const createArgumentDelta = (text) => createChatChunk({ tool_calls: [{ index: 0, function: { arguments: text } }] });
const startStream = (responses, request = {}, options = {}) =>
  stream({
    model: createMockModel(responses, options),
    messages: USER_MESSAGES,
    tools: [tideTool],
    retryDelay: 0,
    ...request,
  });

test('delivers text, partial arguments, and each call once it is valid', async () => {
  const events = await collectEvents(
    startStream([
      () =>
        createStreamResponse([
          createChatChunk({ content: 'Hm.' }),
          createCallStart('get_tide'),
          createArgumentDelta('{"port":"Br'),
          createArgumentDelta('est"}'),
          END,
        ]),
    ]),
  );
  expect(events).toMatchObject([
    { type: 'text', text: 'Hm.' },
    { type: 'call_start', id: 'c1', name: 'get_tide' },
    { type: 'call_delta', id: 'c1', partial: { port: 'Br' } },
    { type: 'call_delta', partial: { port: 'Brest' } },
    { type: 'call', call: { arguments: { port: 'Brest' } } },
    { type: 'finish', reply: { stop: 'tool_calls' } },
  ]);
});

test('partial arguments of a strict tool are in the source shape', async () => {
  const tools = [
    {
      name: 'tag',
      strict: true,
      parameters: createObjectSchema({ n: { type: 'integer' }, tags: { additionalProperties: { type: 'string' } } }),
    },
  ];
  const events = await collectEvents(
    startStream(
      [
        () =>
          createStreamResponse([
            createCallStart('tag'),
            createArgumentDelta('{"n":null,"tags":[{"key":"a","value":"b'),
            createArgumentDelta('c"}]}'),
            END,
          ]),
      ],
      {
        tools,
      },
    ),
  );
  expect(events.filter(({ type }) => type === 'call_delta').map(({ partial }) => partial)).toEqual([
    { tags: { a: 'b' } },
    { tags: { a: 'bc' } },
  ]);
});

test('a long string that comes a character at a time arrives exactly', async () => {
  const port = 'ab"\n'.repeat(10_000);
  const body = [createCallStart('get_tide'), ...[...JSON.stringify({ port })].map(createArgumentDelta), END].join('');
  const events = await collectEvents(startStream([() => createStreamResponse([body])]));
  expect([events.at(-3).partial, events.at(-2).call.arguments]).toEqual([{ port }, { port }]);
});

test('a non-streaming reply to a streaming request is delivered as events', async () => {
  expect((await collectEvents(startStream([createChatResponse('Hi.')]))).map(({ type }) => type)).toEqual([
    'text',
    'finish',
  ]);
});

describe('a stream that fails', () => {
  test('is retried while nothing was delivered', async () => {
    const { reply } = startStream([
      createErrorResponse(503, 'Busy'),
      () => createStreamResponse([createChatChunk({ role: 'assistant' })]),
      () => createStreamResponse([createChatChunk({ content: 'Hi.' }), END]),
    ]);
    expect((await reply).text).toBe('Hi.');
  });

  test('is an error after that, with what had arrived and no executable call', async () => {
    const events = startStream([
      () => createStreamResponse([createCallStart('get_tide'), createArgumentDelta('{"port":"Brest"}')]),
      createChatResponse('Hi.'),
    ]);
    const error = {
      kind: 'incomplete_stream',
      reply: { calls: [], rejected: [{ call: { arguments: { port: 'Brest' } } }] },
    };
    await expect(collectEvents(events)).rejects.toMatchObject(error);
    await expect(events.reply).rejects.toMatchObject(error);
  });

  test('by becoming idle is cancelled', async () => {
    const onCancel = vi.fn();
    const { reply } = startStream(
      [() => createStreamResponse([createChatChunk({ content: 'Hi' })], { hangs: true, onCancel })],
      {
        stallTimeout: 40,
      },
    );
    await expect(reply).rejects.toMatchObject({ kind: 'timeout', reply: { text: 'Hi' } });
    expect(onCancel).toHaveBeenCalled();
  });

  test('with a bare JSON error reports that error', async () => {
    const { reply } = startStream([
      () =>
        createStreamResponse([
          createChatChunk({ content: 'Hi' }),
          '{\n "error": {"code": 429, "message": "Slow down"}\n}',
        ]),
    ]);
    await expect(reply).rejects.toMatchObject({ kind: 'rate_limit' });
  });

  test('after its end marker loses nothing', async () => {
    const { reply } = startStream([
      () => createStreamResponse([createChatChunk({ content: 'Hi' }), END, 'data: [DONE]\n\n'], { hangs: true }),
    ]);
    expect((await reply).text).toBe('Hi');
  });
});

test('leaving the loop early cancels the request', async () => {
  const onCancel = vi.fn();
  const events = startStream([
    () => createStreamResponse([createChatChunk({ content: 'Hi' })], { hangs: true, onCancel }),
  ]);
  for await (const _ of events) break;
  await expect(events.reply).rejects.toMatchObject({ kind: 'aborted' });
  expect(onCancel).toHaveBeenCalled();
});

test('a slow consumer applies backpressure, and is not treated as a stall', async () => {
  let pulled = 0;
  function* chunks() {
    for (; pulled < 2_000; pulled++) yield createChatChunk({ content: 'x' });
    yield END;
  }
  let pulledMeanwhile;
  let count = 0;
  for await (const _ of startStream([() => createStreamResponse(chunks())], { stallTimeout: 40 })) {
    if (count++ === 0) pulledMeanwhile = await sleep(150).then(() => pulled);
  }
  expect([pulledMeanwhile < 400, count]).toEqual([true, 2_001]);
});

test('under a forced choice, nothing of an attempt without a call is delivered', async () => {
  const responses = [
    () => createStreamResponse([createChatChunk({ content: 'No.' }), createCallStart('other'), END]),
    () => createStreamResponse([createCallStart('get_tide'), createArgumentDelta('{"port":"Brest"}'), END]),
  ];
  const events = await collectEvents(startStream(responses, { toolChoice: 'required' }, { profile: { choices: [] } }));
  expect(events.map(({ type }) => type)).toEqual(['call_start', 'call_delta', 'call', 'finish']);
});

test.each([
  ['an event', 'data: "', 'x'.repeat(2 ** 20), LIMITS.eventSize],
  ['arguments', createCallStart('other'), createArgumentDelta('x'.repeat(2 ** 20)), LIMITS.argumentSize],
])('%s without end is rejected at its limit', async (_, first, chunk, limit) => {
  function* endless() {
    for (yield first; ; ) yield chunk;
  }
  await expect(startStream([() => createStreamResponse(endless())]).reply).rejects.toMatchObject({
    kind: 'too_large',
    message: expect.stringContaining(`${limit}`),
  });
});
