import { generate, run } from '@toolwire/core';
import { expect, test } from 'vitest';
import {
  ask,
  compileBody,
  createBlockEvents,
  createCall,
  createEndEvents,
  createErrorResponse,
  createJsonDelta,
  createMockModel,
  response,
  result,
  streamEvents,
  tide,
  use,
} from './support.ts';

const createText = (value) => ({ type: 'text', text: value });
const search = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'tides' } };

test('cumulative usage replaces earlier usage, and input includes cached tokens', async () => {
  const usage = { input_tokens: 20, cache_read_input_tokens: 500, output_tokens: 35 };
  const start = { type: 'message_start', message: { usage: { ...usage, output_tokens: 1 } } };
  const total = { input: 520, cached: 500, output: 35 };
  expect((await streamEvents([start, ...createEndEvents('end_turn', usage)]).reply).usage).toEqual(total);
  expect(
    (await streamEvents([start, ...createEndEvents('end_turn', { input_tokens: null, output_tokens: 35 })]).reply)
      .usage,
  ).toEqual(total);
  const whole = { ...usage, cache_creation_input_tokens: 7, output_tokens_details: { thinking_tokens: 5 } };
  expect(compileBody().decode({ ...response([]), usage: whole }).usage).toEqual({
    ...total,
    input: 527,
    cacheWrite: 7,
    reasoning: 5,
  });
});

test.each([
  ['tool_use', 'tool_calls', 1],
  ['max_tokens', 'length', 0],
  ['model_context_window_exceeded', 'length', 0],
  ['refusal', 'refusal', 0],
  ['a_new_reason', 'unknown', 0],
])('%s is %s, with %i executable calls', async (rawStop, stop, runnable) => {
  const events = [
    ...createBlockEvents(0, use('a', {}), createJsonDelta('{"port":'), createJsonDelta('"Brest"}')),
    ...createEndEvents(rawStop),
  ];
  for (const reply of [compileBody().decode(response([use('a')], rawStop)), await streamEvents(events).reply]) {
    expect(reply).toMatchObject({ stop, rawStop });
    expect([reply.calls.length, reply.rejected.length]).toEqual([runnable, 1 - runnable]);
  }
});

test('a paused turn is sent back unchanged', async () => {
  const { model, sent } = createMockModel([
    response([search], 'pause_turn'),
    response([createText('4.1 m')], 'end_turn'),
  ]);
  expect(await run({ model, messages: ask })).toMatchObject({ text: '4.1 m', stop: 'end' });
  expect(sent[1].body.messages).toEqual([...ask, { role: 'assistant', content: [search] }]);
});

test("a server tool's block is assembled from its deltas, and is not a call", async () => {
  const reply = await streamEvents([
    ...createBlockEvents(0, { ...search, input: {} }, createJsonDelta('{"query":'), createJsonDelta('"tides"}')),
    ...createBlockEvents(
      1,
      { type: 'compaction', content: null },
      ...['So ', 'far.'].map((content) => ({ type: 'compaction_delta', content })),
    ),
    ...createEndEvents('end_turn'),
  ]).reply;
  expect(reply.message.content).toMatchObject([
    { type: 'hosted_call', input: search.input },
    { type: 'opaque', value: { type: 'compaction', content: 'So far.' } },
  ]);
  expect(reply.stop).toBe('end');
});

test('a call without arguments streams no JSON', async () => {
  const reply = await streamEvents(
    [...createBlockEvents(0, use('a', {}, 'now'), createJsonDelta('')), ...createEndEvents('tool_use')],
    {
      tools: [{ name: 'now' }],
    },
  ).reply;
  expect(reply.calls).toEqual([createCall('a', {}, 'now')]);
});

test('a programmatic call arrives complete, and is replayed with its caller', async () => {
  const whole = { ...use('a'), caller: { type: 'code_execution_20260120', tool_id: 'srvtoolu_1' } };
  for (const events of [
    [...createBlockEvents(0, whole, createJsonDelta('')), ...createEndEvents('tool_use')],
    [{ type: 'message_start', message: response([whole]) }, { type: 'message_stop' }],
  ]) {
    const { message } = await streamEvents(events).reply;
    expect(compileBody({ messages: [...ask, message, result('a')] }).body.messages[1].content).toEqual([whole]);
  }
});

test('an unsafe integer is never rounded', async () => {
  const exact = (value) => JSON.stringify(value).replace('"HUGE"', '12345678901234567891');
  const whole = use('a', { port: 'HUGE' });
  const replies = await Promise.all([
    compileBody().decode(exact(response([whole]))),
    streamEvents([...createBlockEvents(0, whole).map(exact), ...createEndEvents('tool_use')]).reply,
    streamEvents([
      ...createBlockEvents(0, use('a', {}), createJsonDelta(exact(whole.input))),
      ...createEndEvents('tool_use'),
    ]).reply,
  ]);
  for (const { calls } of replies) expect(calls).toEqual([createCall('a', { port: '12345678901234567891' })]);
});

test('a stream that ends before its stop reason has no executable call', async () => {
  const { reply } = streamEvents(createBlockEvents(0, use('a', {}), createJsonDelta('{"port":"Brest"}')));
  await expect(reply).rejects.toMatchObject({ kind: 'incomplete_stream', reply: { calls: [] } });
});

test.each([
  [401, 'authentication_error', 'invalid x-api-key', 'auth'],
  [403, 'permission_error', 'Not yours.', 'auth'],
  [402, 'billing_error', 'Pay.', 'quota'],
  [400, 'invalid_request_error', 'You have reached your specified API usage limits.', 'quota'],
  [400, 'invalid_request_error', 'prompt is too long: 9 tokens > 8 maximum', 'context_length'],
  [404, 'not_found_error', 'model: claude-sonet', 'model_not_found'],
  [413, 'request_too_large', 'Too large.', 'context_length'],
  [400, 'validationException', 'Input is too long for requested model.', 'context_length'],
  [400, 'validationException', 'Malformed input request.', 'bad_request'],
  [429, 'throttlingException', 'Too many tokens, please wait.', 'rate_limit'],
  [429, 'rate_limit_error', 'Slow down.', 'rate_limit'],
  [504, 'timeout_error', 'Too slow.', 'timeout'],
  [529, 'overloaded_error', 'Overloaded', 'server'],
])('%i %s (%s) is %s, inside a stream and through our own encoding too', async (status, type, message, kind) => {
  const { model } = createMockModel([createErrorResponse(status, type, message)]);
  const error = await generate({ model, messages: ask, tools: [tide], retries: 0 }).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind, status, message: expect.stringContaining(message) });
  await expect(streamEvents([{ type: 'error', error: { type, message } }]).reply).rejects.toMatchObject({ kind });
  await expect(streamEvents([model.wire.encodeError(error)]).reply).rejects.toMatchObject({ kind });
});

test('a body in another format is reported as such', () => {
  expect(() => compileBody().decode({ choices: [] })).toThrow(/not in the anthropic format/);
});
