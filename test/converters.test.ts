import { createAnthropicComputerTool, createConverter } from '@toolwire/anthropic';
import { createConverter as createBedrockConverter } from '@toolwire/bedrock';
import { createConverter as createGeminiConverter } from '@toolwire/gemini';
import { createConverter as createOllamaConverter, groq } from '@toolwire/llama';
import { createConverter as createMistralConverter } from '@toolwire/mistral';
import { createChatConverter, createConverter as createResponsesConverter } from '@toolwire/openai';
import { expect, test } from 'vitest';
import { expectConverterRoundTrip } from './support/converter-server.ts';

const tools = [{ name: 'now' }, { name: 'later' }];
const messages = [{ role: 'user', content: 'When?' }];
const thinking = { type: 'thinking', thinking: '', signature: 'signed' };
const response = {
  content: [thinking, { type: 'tool_use', id: 'a', name: 'now', input: {} }],
  stop_reason: 'tool_use',
};

test.each(['openai', 'openai-chat', 'anthropic', 'gemini', 'mistral', 'ollama', 'bedrock'])(
  'a round trip through the SDK of %s',
  async (name) => {
    await expectConverterRoundTrip((await import(`./pack/fixtures/converters/${name}.mts`)).runRoundTrip);
  },
);

test.each([
  [createResponsesConverter, 'gpt-6.2-sol', 2, { type: 'function_call_output', call_id: 'call00001' }],
  [createChatConverter, groq('llama-3.3-70b-versatile'), 2, { role: 'tool', tool_call_id: 'call00001' }],
  [
    createConverter,
    'claude-sonnet-5-6',
    1,
    { role: 'user', content: [{ tool_use_id: 'call00001' }, { is_error: true }] },
  ],
  [createGeminiConverter, 'gemini-3.8-flash', 1, { parts: Array(2).fill({ functionResponse: { name: 'now' } }) }],
  [createMistralConverter, 'mistral-large-latest', 2, { role: 'tool', toolCallId: 'call00001' }],
  [
    createBedrockConverter,
    'us.amazon.nova-2-lite-v1:0',
    1,
    { content: [{ toolResult: { toolUseId: 'call00001' } }, {}] },
  ],
  [createOllamaConverter, 'llama3.3', 2, { role: 'tool', content: 'Noon' }],
])(
  'encodeResults returns only the results, with one for every call: case %#',
  (create, model, turnCount, firstTurn) => {
    const content = ['call00001', 'call00002'].map((id) => ({ type: 'tool_call', id, name: 'now', arguments: {} }));
    const turns = create(model, tools).encodeResults({ message: { role: 'assistant', content } }, [
      { type: 'tool_result', callId: 'call00001', content: 'Noon' },
    ]);
    expect(turns).toHaveLength(turnCount);
    expect(turns[0]).toMatchObject(firstTurn);
  },
);

test('a signature is kept, whether or not the request was passed to decodeResponse', () => {
  const converter = createConverter('claude-sonnet-5-6', tools);
  for (const request of [undefined, { messages }]) {
    const { message } = converter.decodeResponse(response, request);
    expect(converter.encodeMessages([...messages, message]).messages[1].content[0]).toEqual(thinking);
  }
});

test('a reply is checked against an emulated choice, so its request is required', () => {
  const converter = createConverter('claude-sonnet-5-6', tools);
  expect(() => converter.encodeToolChoice('required')).toThrow('Pass it to encodeRequest');
  const request = { messages, toolChoice: { allowed: ['later'] } };
  expect(converter.encodeRequest(request).messages.at(-1).content).toContain('later');
  expect(() => converter.decodeResponse(response)).toThrow('Pass the request');
  expect(converter.decodeResponse(response, request)).toMatchObject({
    calls: [],
    rejected: [{ cause: 'not_permitted' }],
  });
});

test('a truncated stream is an error, and has no executable call', async () => {
  const events = [{ type: 'content_block_start', index: 0, content_block: response.content[1] }];
  await expect(createConverter('claude-sonnet-5-6', tools).decodeStream(events)).rejects.toMatchObject({
    kind: 'incomplete_stream',
    reply: { calls: [] },
  });
});

test('encodeHeaders has the beta flags and the API version of a request', () => {
  const converter = createConverter('claude-sonnet-4-6', [
    createAnthropicComputerTool({ display: { width: 8, height: 8 } }),
  ]);
  expect(converter.encodeHeaders({ temperature: 0 })).toEqual({
    'anthropic-beta': 'computer-use-2025-11-24',
    'anthropic-version': '2023-06-01',
  });
});

test("Gemini's settings go in config, and unknown fields in extraBody", () => {
  const request = { messages, maxTokens: 99, providerOptions: { gemini: { newField: 1 } } };
  expect(createGeminiConverter('gemini-3.8-flash', tools).encodeRequest(request).config).toMatchObject({
    maxOutputTokens: 99,
    httpOptions: { extraBody: { newField: 1 } },
  });
});

test('a model on another wire is rejected', () => {
  expect(() => createConverter(groq('any'), tools)).toThrow('on the anthropic wire');
});

test("Bedrock's binary fields are bytes in both directions, and arguments with those names are unchanged", () => {
  const converter = createBedrockConverter('us.anthropic.claude-sonnet-4-6', tools);
  const content = [
    { reasoningContent: { redactedContent: Uint8Array.of(1, 2) } },
    { toolUse: { toolUseId: 'a', name: 'now', input: { bytes: '12' } } },
  ];
  const { message } = converter.decodeResponse({ output: { message: { content } }, stopReason: 'tool_use' });
  expect(converter.encodeRequest({ messages: [...messages, message] }).messages[1].content).toEqual(content);
  expect(converter.encodeTools().map(({ toolSpec }) => toolSpec.name)).toEqual(['now', 'later']);
  expect(converter.encodeToolChoice('required')).toEqual({ any: {} });
});
