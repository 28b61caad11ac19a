import { compile, run, stream } from '@toolwire/core';
import { compatible } from '@toolwire/openai';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, test } from 'vitest';
import { tideTool, USER_MESSAGES } from '../../core/test/support.ts';
import { createChatRequest, getChatReply } from './chat-support.ts';

const ARGUMENTS = '{"port":"Brest"}';
const CALL = { index: 0, id: 'a', type: 'function', function: { name: 'get_tide', arguments: ARGUMENTS } };

describe.each([false, true])('with stream: %s', (isStream) => {
  const getReply = (message, finishReason?, envelope?) => getChatReply(isStream, message, { finishReason, envelope });

  test.each([
    ['eos', 'tool_calls'],
    ['STOP', 'tool_calls'],
    ['end_turn', 'tool_calls'],
    ['max_tokens', 'length'],
    ['model_context_window_exceeded', 'length'],
    ['sensitive', 'filtered'],
    ['refusal', 'refusal'],
  ])('the finish reason %s is the stop %s', async (reason, stop) =>
    expect(await getReply({ tool_calls: [CALL] }, reason)).toMatchObject({ stop, rawStop: reason }),
  );

  test.each(['error', 'abort', 'aborted', 'network_error', 'insufficient_system_resource'])(
    'the finish reason %s is a server error',
    (reason) =>
      expect(getReply({ content: 'Half' }, reason)).rejects.toMatchObject({
        kind: 'server',
        message: expect.stringContaining(reason),
      }),
  );

  test('a malformed call is a model error', () =>
    expect(getReply({}, 'MALFORMED_FUNCTION_CALL')).rejects.toMatchObject({ kind: 'bad_generation' }));

  test.each([
    ['constructor', { tool_calls: [CALL] }, 'constructor'],
    ['hologram', { tool_calls: [CALL], content: [{ type: 'hologram' }] }, 'stop'],
    ['teleport', { tool_calls: [CALL, { index: 1, id: 'b', type: 'teleport', teleport: {} }] }, 'tool_calls'],
  ])('the unknown value %s is named, and no call is executable', async (name, message, reason) =>
    expect(await getReply(message, reason)).toMatchObject({
      stop: 'unknown',
      calls: [],
      notes: [{ code: 'unknown_reply', message: expect.stringContaining(name) }],
    }),
  );

  test('the deprecated function_call is a call', async () =>
    expect((await getReply({ function_call: CALL.function }, 'function_call')).calls).toMatchObject([
      { arguments: { port: 'Brest' } },
    ]));

  test('the id, model, cost and search count of the response are kept', async () => {
    const usage = {
      prompt_tokens: 2,
      completion_tokens: 1,
      cost: 0.5,
      server_tool_use_details: { web_search_requests: 3 },
    };
    expect(await getReply({ content: 'Hi' }, 'stop', { id: 'gen-1', model: 'm-2027', usage })).toMatchObject({
      responseId: 'gen-1',
      responseModel: 'm-2027',
      usage: { input: 2, output: 1, cost: 0.5, hostedCalls: { web_search: 3 } },
    });
  });

  test('an empty reasoning_content is replayed beside a call, and adds no part to a text reply', async () => {
    const { message } = await getReply({ reasoning_content: '', tool_calls: [CALL] });
    const { model } = createChatRequest([]);
    expect(compile({ model, messages: [...USER_MESSAGES, message] }).body.messages[1].reasoning_content).toBe('');
    expect((await getReply({ reasoning_content: '', content: 'Hi' })).message.content).toEqual([
      { type: 'text', text: 'Hi' },
    ]);
  });
});

test.each([
  ['verbatim', { function: { arguments: ARGUMENTS } }, 1],
  ['reformatted', { function: { arguments: '{"port": "Brest"}' } }, 1],
  ['with the name', { function: CALL.function }, 1],
  ['with the name and id', CALL, 1],
  ['with another id', { ...CALL, id: 'b' }, 2],
])('complete arguments that follow their fragments %s', async (_, repetition, callCount) => {
  const fragments = [
    { ...CALL, function: { name: 'get_tide', arguments: '{"port":' } },
    { function: { arguments: '"Brest"}' } },
    repetition,
  ];
  const { calls, rejected } = await stream(
    createChatRequest(fragments.map((fragment) => ({ tool_calls: [{ index: 0, ...fragment }] }))),
  ).reply;
  expect([calls.map((call) => call.arguments), rejected]).toEqual([Array(callCount).fill({ port: 'Brest' }), []]);
});

test('a run on a text-only model continues after a tool returns an image', async () => {
  const { fetch } = fakeProvider([{ calls: [{ name: 'get_tide', arguments: { port: 'Brest' } }] }, 'Done.']);
  const model = compatible('deepseek-v4-pro', { baseURL: 'https://api.deepseek.com/v1', fetch });
  const data = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYAAAAAYAAjCB0C8AAAAASUVORK5CYII=';
  const tools = [{ ...tideTool, execute: () => [{ type: 'image', mediaType: 'image/png', data }] }];
  const { text, messages } = await run({ model, tools, messages: USER_MESSAGES });
  expect([text, messages.at(-1).origin.remedies]).toEqual(['Done.', ['no_images']]);
});
