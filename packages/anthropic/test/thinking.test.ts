import { anthropic } from '@toolwire/anthropic';
import { generate, run } from '@toolwire/core';
import { expect, test } from 'vitest';
import {
  ask,
  compileBody,
  createBlockEvents,
  createEndEvents,
  createErrorResponse,
  createMockModel,
  getNoteCodes,
  NEWEST,
  response,
  result,
  streamEvents,
  thinking,
  tide,
  use,
} from './support.ts';

const done = response([{ type: 'text', text: 'Done.' }], 'end_turn');
const tools = [{ ...tide, execute: () => '4.1 m' }, { name: 'other' }];
const getSignatures = ({ messages }) =>
  messages.flatMap(({ content }) => content).flatMap(({ signature }) => signature ?? []);

async function runTwoSteps(request = {}) {
  const { model, sent } = createMockModel([
    response([thinking('one'), use('a')]),
    response([thinking('two'), use('b')]),
    done,
  ]);
  const { messages } = await run({ model, messages: ask, tools, ...request });
  return { sent, messages: JSON.parse(JSON.stringify(messages.slice(0, -1))) };
}

test('streamed, redacted and empty thinking is replayed unchanged and in order', async () => {
  const redacted = { type: 'redacted_thinking', data: 'c2VjcmV0' };
  const { message } = await streamEvents([
    ...createBlockEvents(
      0,
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking: 'Need the tide.' },
      { type: 'signature_delta', signature: 'c2lnLXR3bw==' },
    ),
    ...createBlockEvents(1, redacted),
    ...createBlockEvents(2, thinking('', ''), { type: 'signature_delta', signature: 'empty' }),
    ...createBlockEvents(3, use('a', {})),
    ...createEndEvents('tool_use'),
  ]).reply;
  expect(compileBody({ messages: [...ask, message, result('a')] }).body.messages[1].content).toEqual([
    thinking('c2lnLXR3bw=='),
    redacted,
    thinking('empty', ''),
    use('a', {}),
  ]);
});

test("another host's signatures are omitted, and thinking is disabled until the turn ends", () => {
  const other = anthropic('claude-haiku-4-5', { baseURL: 'http://127.0.0.1:1' });
  const { message } = compileBody({ model: other }).decode(response([thinking('b3RoZXI='), use('a')]));
  const request = { messages: [...ask, message, result('a')], reasoning: 'low' };
  const claude = compileBody(request, 'claude-haiku-4-5');
  expect(claude.body).toMatchObject({ thinking: { type: 'disabled' }, messages: [{}, { content: [use('a')] }, {}] });
  expect(getNoteCodes(claude)).toEqual(['reasoning_dropped', 'setting_changed']);
  expect(getSignatures(compileBody({ ...request, model: other }).body)).toEqual(['b3RoZXI=']);
});

test('thinking is dropped from the first change of the prefix', async () => {
  const { messages } = await runTwoSteps();
  const kept = (request) => getSignatures(compileBody({ tools, messages, ...request }).body);
  expect(kept()).toEqual(['one', 'two']);
  expect(kept({ messages: messages.with(2, result('a', 'edited')) })).toEqual(['one']);
  expect(kept({ messages: [{ role: 'system', content: 'Be brief.' }, ...messages] })).toEqual([]);
  expect(kept({ tools: [{ ...tide, description: 'New.' }, tools[1]] })).toEqual([]);
  expect(getNoteCodes(compileBody({ messages }))).toEqual(['reasoning_dropped']);
});

test('a store that sorts keys does not change the prefix', async () => {
  const { messages } = await runTwoSteps();
  const sorted = JSON.parse(JSON.stringify(messages), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  );
  expect(getSignatures(compileBody({ tools, messages: sorted }).body)).toEqual(['one', 'two']);
});

test('the instruction that forced a call is replayed, so that each request extends the one before', async () => {
  const { sent } = await runTwoSteps({ toolChoice: { name: 'get_tide' } });
  const [first, second, third] = sent.map(({ body }) => body);
  expect(first.messages[1].content).toMatch(/must call the tool get_tide/);
  expect(first.tool_choice).toBeUndefined();
  expect(second.messages.slice(0, 2)).toEqual(first.messages);
  expect(third.messages.slice(0, 4)).toEqual(second.messages);
  expect(third.tools).toEqual(first.tools);
  expect(getSignatures(third)).toEqual(['one', 'two']);
});

const createRejectingModel = (message) => createErrorResponse(400, 'invalid_request_error', message);

test.each([
  ['The compiled grammar is too large', NEWEST, { strict: true }, (body) => body.tools[0].strict],
  ['Schema is too complex for compilation.', NEWEST, { strict: true }, (body) => body.tools[0].strict],
  [
    'tool_choice: type "tool" and "any" are not supported for this model.',
    'claude-fable-5',
    { toolChoice: 'required' },
    (body) => body.tool_choice,
  ],
])('"%s" is remedied once, and does not recur', async (message, id, request, rejectedPath) => {
  const { model, sent } = createMockModel(
    [createRejectingModel(message), response([use('a')]), response([use('b')])],
    id,
  );
  const outcome = await run({ model, messages: ask, tools, maxSteps: 2, keepToolChoice: true, ...request });
  expect(sent.map(({ body }) => Boolean(rejectedPath(body)))).toEqual([true, false, false]);
  expect(getNoteCodes(outcome)).toContain('remedy_applied');
});

test('rejected signatures are omitted permanently, and later ones are kept', async () => {
  const { messages } = await runTwoSteps();
  const stale = createRejectingModel('messages.1.content.0: The block is bound to a different conversation');
  const { model, sent } = createMockModel([stale, response([thinking('three'), use('c')]), done]);
  await run({ model, messages, tools });
  expect(sent.map(({ body }) => getSignatures(body))).toEqual([['one', 'two'], [], ['three']]);
});

test('a rejected output format is emulated with a tool', async () => {
  const answer = response([use('a', { port: 'Cork' }, 'final_answer')]);
  const { model } = createMockModel([
    createRejectingModel('output_config.format: Extra inputs are not permitted'),
    answer,
  ]);
  expect((await generate({ model, messages: ask, output: tide.parameters })).output).toEqual({ port: 'Cork' });
});
