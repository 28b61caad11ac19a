import { compile, generate } from '@toolwire/core';
import { groq, llamacpp, ollama, openrouter, together } from '@toolwire/llama';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, test } from 'vitest';
import { getChatReply } from '../../openai/test/chat-support.ts';
import { createFinalLine, createMockServer, tideTool, USER_MESSAGES } from './helpers.ts';

/** Returns the body of a request that the fake provider accepted at the first attempt. */
async function getAcceptedBody(createModel, id, request) {
  const { fetch, requests } = fakeProvider(['Hello']);
  await generate({
    model: createModel(id, { apiKey: 'dummy', fetch }),
    messages: USER_MESSAGES,
    retries: 0,
    ...request,
  });
  return requests[0].body;
}

test.each([
  ['zai-org/GLM-5', 'none', { reasoning: { enabled: false } }, together],
  ['openai/gpt-oss-120b', 'none', { reasoning_effort: 'low' }, together],
  ['qwen/qwen3.6-27b', 'none', { reasoning_effort: 'none' }, groq],
  ['qwen/qwen3.6-27b', 'high', { reasoning_effort: 'default' }, groq],
  ['qwen/qwen3.8-27b', 'medium', { reasoning_effort: 'medium' }, groq],
  ['gpt-oss-20b.gguf', 'high', { reasoning_effort: 'high' }, llamacpp],
  ['qwen3.8:27b', 'low', { think: 'low' }, ollama],
  ['qwen3:8b', 'low', { think: true }, ollama],
])('%s receives the effort %s as %j', async (id, reasoning, expected, createModel) =>
  expect(await getAcceptedBody(createModel, id, { reasoning })).toMatchObject(expected),
);

describe('OpenRouter', () => {
  test.each([
    ['anthropic/claude-sonnet-5-6', true, { type: 'ephemeral' }],
    ['anthropic/claude-sonnet-5-6', false, undefined],
    ['openai/gpt-5.4', true, undefined],
  ])('%s with cache: %s receives cache_control %j', async (id, cache, expected) =>
    expect((await getAcceptedBody(openrouter, id, { cache })).cache_control).toEqual(expected),
  );

  test('emulates a forced choice that no endpoint supports', async () => {
    const message = "No endpoints found that support the provided 'tool_choice' value.";
    const { fetch, requests } = fakeProvider([{ calls: [{ name: 'get_tide', arguments: { port: 'Brest' } }] }]);
    const rejectChoice = async (url, init) =>
      JSON.parse(init.body).tool_choice
        ? Response.json({ error: { code: 404, message } }, { status: 404 })
        : fetch(url, init);
    const model = openrouter('z-ai/glm-5', { apiKey: 'dummy', fetch: rejectChoice });
    const {
      calls,
      message: { origin },
    } = await generate({ model, messages: USER_MESSAGES, tools: [tideTool], toolChoice: 'required' });
    expect([calls.length, requests.length, origin.remedies]).toEqual([1, 1, ['no_forcing']]);
  });

  test("limits only OpenAI's models to 128 tools", async () => {
    const tools = Array.from({ length: 129 }, (_, index) => ({ name: `tool${index}` }));
    expect((await getAcceptedBody(openrouter, 'google/gemini-4-pro', { tools })).tools).toHaveLength(129);
    await expect(getAcceptedBody(openrouter, 'openai/gpt-5.4', { tools })).rejects.toThrow('128');
  });

  test('a signature keeps the id of its call, whether that is long or aliased', async () => {
    const id = `tool_${'x'.repeat(50)}`;
    const turn = [
      {
        role: 'assistant',
        origin: { provider: 'openrouter' },
        content: [
          {
            type: 'reasoning',
            text: '',
            native: { reasoning_details: [{ format: 'google-gemini-v1', data: 'x', id }] },
          },
          { type: 'tool_call', id, name: 'get_tide', arguments: {} },
        ],
      },
      { role: 'tool', content: [{ type: 'tool_result', callId: id, content: 'ok' }] },
    ];
    const { messages } = await getAcceptedBody(openrouter, 'google/gemini-4-pro', {
      messages: [...USER_MESSAGES, ...turn, ...turn],
    });
    const aliasedId = messages[3].tool_calls[0].id;
    expect(aliasedId).not.toBe(id);
    expect([messages[1], messages[3]].map(({ reasoning_details }) => reasoning_details[0].id)).toEqual([id, aliasedId]);
  });

  test.each([false, true])('replays each server tool record, with stream: %s', async (isStream) => {
    const reasoning_details = ['a', 'b'].map((result) => ({
      type: 'reasoning.server_tool_call',
      tool_name: 'openrouter:datetime',
      arguments: '{}',
      result,
    }));
    const createModel = (options) => openrouter('any', options);
    const { message } = await getChatReply(isStream, { content: 'Hi', reasoning_details }, { createModel });
    const { messages } = await getAcceptedBody(openrouter, 'any', {
      messages: [...USER_MESSAGES, message, ...USER_MESSAGES],
    });
    expect(messages[1]).toEqual({ role: 'assistant', content: 'Hi', reasoning_details });
  });
});

describe('Ollama', () => {
  const getReply = (fields) =>
    generate({
      model: ollama('any', createMockServer([createFinalLine({ content: 'Hi' }, fields)]).options),
      messages: USER_MESSAGES,
    });

  test.each([
    ['https://ollama.com/api', 'https://ollama.com/api/chat'],
    ['http://localhost:11434/api/', 'http://localhost:11434/api/chat'],
    ['https://proxy.example/api', 'https://proxy.example/api/api/chat'],
  ])('the base URL %s resolves to %s', (baseURL, expected) =>
    expect(compile({ model: ollama('any', { baseURL }), messages: USER_MESSAGES }).url).toBe(expected),
  );

  test('reports cached tokens and the model', async () =>
    expect(await getReply({ model: 'any:8b', prompt_eval_count: 9, prompt_eval_cached_count: 4 })).toMatchObject({
      responseModel: 'any:8b',
      usage: { input: 9, cached: 4 },
    }));

  test('an unknown done_reason is not a success', async () =>
    expect(await getReply({ done_reason: 'unload' })).toMatchObject({ stop: 'unknown', rawStop: 'unload' }));

  test('resends without think to a model that does not support it', async () => {
    const { fetch, requests } = fakeProvider(['Hello']);
    await generate({ model: ollama('granite3.3', { fetch }), messages: USER_MESSAGES, reasoning: 'high' });
    expect(requests.map(({ body }) => body.think)).toEqual([true, undefined]);
  });
});
