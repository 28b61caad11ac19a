import { compile, generate, stream } from '@toolwire/core';
import { compatible, openaiChat } from '@toolwire/openai';
import { describe, expect, test } from 'vitest';
import {
  createChatChunk,
  createChatResponse,
  createMockModel,
  createStreamResponse,
  tideTool,
  USER_MESSAGES,
} from '../../core/test/support.ts';

const createFragment = (fields, name, text) =>
  createChatChunk({ tool_calls: [{ ...fields, function: { name, arguments: text } }] });
const readStream = (chunks, tools = [tideTool]) =>
  stream({
    model: createMockModel([() => createStreamResponse([...chunks, createChatChunk({}, 'tool_calls')])]),
    messages: USER_MESSAGES,
    tools,
  }).reply;
const BREST = '{"port":"Brest"}';
const CORK = '{"port":"Cork"}';

describe('call fragments are joined correctly', () => {
  test.each([
    [
      'interleaved',
      [
        createFragment({ index: 0, id: 'a' }, 'get_tide', ''),
        createFragment({ index: 1, id: 'b' }, 'get_tide', CORK),
        createFragment({ index: 0 }, undefined, BREST),
      ],
    ],
    [
      'without an index',
      [
        createFragment({ id: 'a' }, 'get_tide', '{"port":'),
        createFragment({}, undefined, '"Brest"}'),
        createFragment({ id: 'b' }, 'get_tide', CORK),
      ],
    ],
    [
      'all with index 0',
      [
        createFragment({ index: 0, id: 'a' }, 'get_tide', BREST),
        createFragment({ index: 0, id: 'b' }, 'get_tide', CORK),
      ],
    ],
    [
      'with gaps in the index',
      [
        createFragment({ index: 1, id: 'a' }, 'get_tide', BREST),
        createFragment({ index: 3, id: 'b' }, 'get_tide', CORK),
      ],
    ],
    [
      'with neither index nor id',
      [createFragment({ id: '' }, 'get_tide', BREST), createFragment({ id: '' }, 'get_tide', CORK)],
    ],
    [
      'with id and name repeated',
      [
        createFragment({ index: 0, id: 'a' }, 'get_tide', '{"port":'),
        createFragment({ index: 0, id: 'a' }, 'get_tide', '"Brest"}'),
        createFragment({ index: 1, id: 'a' }, 'get_tide', CORK),
      ],
    ],
  ])('%s', async (_, chunks) => {
    const { calls, rejected } = await readStream(chunks);
    expect([calls.map((call) => call.arguments.port), rejected]).toEqual([['Brest', 'Cork'], []]);
    expect(new Set(calls.map(({ id }) => id).filter(Boolean)).size).toBe(2);
  });
});

test('a call with no argument text has no arguments, and is replayed with {}', async () => {
  const tools = [{ name: 'list_ports' }];
  const { calls, message } = await readStream([createFragment({ index: 0, id: 'a' }, 'list_ports', '')], tools);
  expect(calls[0].arguments).toEqual({});
  expect(
    compile({ model: createMockModel([]), tools, messages: [...USER_MESSAGES, message] }).body.messages[1].tool_calls[0]
      .function.arguments,
  ).toBe('{}');
});

test.each(['\n', '\r\n'])('a character that is split between chunks is decoded (%j)', async (newline) => {
  const bytes = Buffer.from(
    createFragment({ index: 0, id: 'a' }, 'get_tide', '{"port":"Tromsø 港 🌊"}').replaceAll('\n', newline),
  );
  for (let index = 1; index < bytes.length; index++) {
    expect((await readStream([bytes.subarray(0, index), bytes.subarray(index)])).calls[0].arguments.port).toBe(
      'Tromsø 港 🌊',
    );
  }
});

test('calls with empty ids and the finish reason "stop" are still calls', async () => {
  const reply = await generate({
    model: createMockModel([
      createChatResponse([
        ['get_tide', BREST, ''],
        ['get_tide', CORK, ''],
      ]),
    ]),
    messages: USER_MESSAGES,
    tools: [tideTool],
  });
  expect([reply.stop, new Set(reply.calls.map(({ id }) => id).filter(Boolean)).size]).toEqual(['tool_calls', 2]);
});

test.each(['reasoning_content', 'reasoning'])(
  'streamed %s is replayed in the same field, with complete details',
  async (field) => {
    const chunk = (text, more) =>
      createChatChunk({ [field]: text, reasoning_details: [{ type: 'reasoning.text', index: 0, text, ...more }] });
    const { message } = await readStream([
      chunk('Look at '),
      chunk('the table.'),
      chunk('', { signature: 'c2ln' }),
      createFragment({ id: 'a' }, 'get_tide', BREST),
    ]);
    expect(
      compile({ model: createMockModel([]), tools: [tideTool], messages: [...USER_MESSAGES, message] }).body
        .messages[1],
    ).toMatchObject({
      [field]: 'Look at the table.',
      reasoning_details: [{ text: 'Look at the table.', signature: 'c2ln' }],
    });
  },
);

test('usage keeps its cached and reasoning parts', async () => {
  const usage = {
    prompt_tokens: 9,
    completion_tokens: 7,
    prompt_tokens_details: { cached_tokens: 4 },
    completion_tokens_details: { reasoning_tokens: 5 },
  };
  expect(
    (await generate({ model: createMockModel([{ ...createChatResponse('Hi.'), usage }]), messages: USER_MESSAGES }))
      .usage,
  ).toEqual({
    input: 9,
    output: 7,
    cached: 4,
    reasoning: 5,
  });
});

test('without tools, nothing about tools is sent', () => {
  const model = openaiChat('gpt-4o');
  const imported = model.wire.decodeRequest({
    messages: [...USER_MESSAGES, { role: 'assistant', content: 'No idea.', tool_calls: [] }, ...USER_MESSAGES],
    tools: [],
    tool_choice: 'auto',
    parallel_tool_calls: true,
  });
  expect(compile({ ...imported, model })).toMatchObject({ url: 'https://api.openai.com/v1/chat/completions' });
  expect(compile({ ...imported, model }).body).toEqual({
    model: 'gpt-4o',
    store: false,
    messages: [...USER_MESSAGES, { role: 'assistant', content: 'No idea.' }, ...USER_MESSAGES],
  });
});

test('newer models get tools with reasoning disabled, or an error that recommends Responses', () => {
  const compileBody = (id) =>
    compile({ model: openaiChat(id), messages: USER_MESSAGES, tools: [tideTool], maxTokens: 50 }).body;
  expect(compileBody('gpt-6-luna')).toMatchObject({ reasoning_effort: 'none', max_completion_tokens: 50 });
  expect(compileBody('gpt-5.4').reasoning_effort).toBeUndefined();
  expect(() => compileBody('gpt-6.2-sol')).toThrow('Use openai/gpt-6.2-sol');
});

test('a compatible host requires a baseURL, and keeps its query', () => {
  expect(() => compatible('m')).toThrow('needs a baseURL');
  expect(
    compile({ model: compatible('m', { baseURL: 'http://127.0.0.1:9/v1/?v=2' }), messages: USER_MESSAGES }).url,
  ).toBe('http://127.0.0.1:9/v1/chat/completions?v=2');
});
