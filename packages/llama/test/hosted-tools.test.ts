import { compile, createCodeExecutionTool, createWebFetchTool, createWebSearchTool, stream } from '@toolwire/core';
import { groq, openrouter } from '@toolwire/llama';
import { describe, expect, test } from 'vitest';
import { createChatRequest, getChatReply } from '../../openai/test/chat-support.ts';
import { USER_MESSAGES } from './helpers.ts';

const GPT_OSS = 'openai/gpt-oss-120b';
const RESTRICTIONS = { blockedDomains: ['example.com'], maxUses: 2 };

test.each([
  [groq(GPT_OSS), createWebSearchTool(), { type: 'browser_search' }],
  [groq(GPT_OSS), createCodeExecutionTool(), { type: 'code_interpreter' }],
  [
    openrouter('any'),
    createWebSearchTool({
      ...RESTRICTIONS,
      userLocation: { city: 'Brest' },
      providerOptions: { openrouter: { parameters: { engine: 'exa' } } },
    }),
    {
      type: 'openrouter:web_search',
      parameters: {
        excluded_domains: ['example.com'],
        max_uses: 2,
        user_location: { type: 'approximate', city: 'Brest' },
        engine: 'exa',
      },
    },
  ],
  [
    openrouter('any'),
    createWebFetchTool(RESTRICTIONS),
    { type: 'openrouter:web_fetch', parameters: { blocked_domains: ['example.com'], max_uses: 2 } },
  ],
])('hosted tool %# is declared and imported', (model, tool, declaration) => {
  const { body } = compile({ model, messages: USER_MESSAGES, tools: [tool] });
  expect(body.tools).toEqual([declaration]);
  expect(model.wire.decodeRequest(body).tools).toEqual([{ ...tool, isOptional: true }]);
});

describe('Groq', () => {
  test.each([
    ['qwen/qwen3.8-27b', {}, 'no such tool'],
    [GPT_OSS, RESTRICTIONS, 'cannot enforce blockedDomains'],
  ])('%s rejects a search with %j', (id, options, message) =>
    expect(() => compile({ model: groq(id), messages: USER_MESSAGES, tools: [createWebSearchTool(options)] })).toThrow(
      message,
    ),
  );

  test('an executed tool that is streamed twice is one call, and its output is replayed as text', async () => {
    const call = { index: 0, type: 'browser_search', arguments: '{"query":"tide"}' };
    const sources = [{ url: 'https://example.com/', title: 'Tides' }];
    const deltas = [
      { executed_tools: [call] },
      { executed_tools: [{ ...call, output: '4.1 m', search_results: { results: sources } }] },
      { content: 'High.' },
    ];
    const request = createChatRequest(deltas, {
      createModel: (options) => groq(GPT_OSS, options),
      tools: [createWebSearchTool()],
    });
    const { message } = await stream({ ...request, toolChoice: 'required' }).reply;
    expect(message.content).toMatchObject([
      { type: 'hosted_call', name: 'web_search', input: { query: 'tide' } },
      { type: 'hosted_result', content: '4.1 m', sources },
      { text: 'High.' },
    ]);
    expect(
      compile({ ...request, messages: [...USER_MESSAGES, message] }).body.messages.find(
        ({ role }) => role === 'assistant',
      ).content,
    ).toContain('4.1 m');
  });
});

describe.each([false, true])('OpenRouter with stream: %s', (isStream) => {
  const options = { createModel: (modelOptions) => openrouter('any', modelOptions), tools: [createWebSearchTool()] };

  test('a generated image is a file, and is replayed', async () => {
    const images = [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }];
    const { message } = await getChatReply(isStream, { images }, options);
    expect(message.content[1]).toMatchObject({
      name: 'image_generation',
      files: [{ mediaType: 'image/png', data: 'AAAA' }],
    });
    expect(
      compile({ model: openrouter('any'), messages: [...USER_MESSAGES, message] }).body.messages[1].images,
    ).toEqual(images);
  });

  test.each([
    [
      'a record',
      [
        {
          type: 'reasoning.server_tool_call',
          tool_name: 'openrouter:web_search',
          arguments: '{"query":"tide"}',
          result: '4.1 m',
        },
      ],
      { query: 'tide' },
    ],
    ['a count only', [], {}],
  ])('a search with %s is one hosted call', async (_, reasoning_details, input) => {
    const envelope = { usage: { server_tool_use_details: { web_search_requests: 1 } } };
    const { message } = await getChatReply(isStream, { content: 'High.', reasoning_details }, { ...options, envelope });
    expect(message.content.filter(({ type }) => type === 'hosted_call')).toMatchObject([{ name: 'web_search', input }]);
  });
});
