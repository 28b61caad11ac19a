import { compile, generate } from '@toolwire/core';
import { groq, llamacpp, ollama, openrouter, together, vllm } from '@toolwire/llama';
import OpenAI from 'openai';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createMockServer, noteTool, PARALLEL_HISTORY, tideTool, USER_MESSAGES } from './helpers.ts';

const TEXT_RESPONSE = { choices: [{ message: { role: 'assistant', content: 'Ahoy.' }, finish_reason: 'stop' }] };

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['LLAMACPP_API_KEY', llamacpp, 'http://127.0.0.1:8080/v1'],
  ['VLLM_API_KEY', vllm, 'http://127.0.0.1:8000/v1'],
  ['OPENROUTER_API_KEY', openrouter, 'https://openrouter.ai/api/v1'],
  ['GROQ_API_KEY', groq, 'https://api.groq.com/openai/v1'],
  ['TOGETHER_API_KEY', together, 'https://api.together.ai/v1'],
])('the host of %s', (variable, createModel, baseURL) => {
  it('uses its default base URL and API key variable', async () => {
    vi.stubEnv(variable, 'dummy-key');
    const { sent: sentRequests, options } = createMockServer([TEXT_RESPONSE]);
    await generate({ model: createModel('any', { fetch: options.fetch }), messages: USER_MESSAGES });
    expect(sentRequests).toMatchObject([
      { url: `${baseURL}/chat/completions`, headers: { authorization: 'Bearer dummy-key' } },
    ]);
  });

  it('sends through an openai client', async () => {
    const client = new OpenAI({ apiKey: 'dummy', baseURL, fetch: async () => Response.json(TEXT_RESPONSE) });
    expect((await generate({ model: createModel('any', { client }), messages: USER_MESSAGES })).text).toBe('Ahoy.');
  });
});

describe('llama.cpp', () => {
  it('receives a named choice as one required tool', () => {
    const { body } = compile({
      model: llamacpp('any'),
      messages: USER_MESSAGES,
      tools: [noteTool, tideTool],
      toolChoice: { name: 'get_tide' },
    });
    expect(body).toMatchObject({ tool_choice: 'required', tools: [{ function: { name: 'get_tide' } }] });
  });

  it.each([
    ['^[A-Z]{3}-[0-9]+$', true],
    ['^[a-zA-Z0-9_.-]{1,64}$', true],
    ['[a-z]+', false],
    ['^[^/]+$', false],
    ['^.*$', false],
    ['^\\d+$', false],
    ['^a{1,5000}$', false],
  ])('receives the pattern %s only if its grammar compiler supports it', (pattern, isSent) => {
    const tools = [{ name: 'find', parameters: { type: 'object', properties: { code: { type: 'string', pattern } } } }];
    const { body } = compile({ model: llamacpp('any'), messages: USER_MESSAGES, tools });
    expect(body.tools[0].function.parameters.properties.code.pattern).toBe(isSent ? pattern : undefined);
  });
});

describe('families', () => {
  it.each([
    [vllm('meta-llama/Llama-3.3-70B-Instruct'), 2],
    [llamacpp('Meta-Llama-3.1-8B-Instruct-Q4_K_M.gguf'), 2],
    [openrouter('meta-llama/llama-3.3-70b-instruct'), 2],
    [openrouter('meta-llama/llama-4-maverick'), 1],
    [groq('llama-3.3-70b-versatile'), 1],
  ])('split parallel calls for single-call templates: %#', (model, turnCount) => {
    const { body } = compile({ model, messages: PARALLEL_HISTORY, tools: [tideTool] });
    expect(body.messages.filter(({ role }) => role === 'assistant')).toHaveLength(turnCount);
  });

  it("satisfy the call id and role order constraints of Mistral's template", () => {
    const { body } = compile({
      model: vllm('mistralai/Devstral-Small-2507'),
      messages: [...PARALLEL_HISTORY, ...USER_MESSAGES],
    });
    expect(body.messages[2].tool_call_id).toMatch(/^[a-zA-Z\d]{9}$/);
    expect(body.messages.slice(-3).map(({ role }) => role)).toEqual(['tool', 'assistant', 'user']);
  });

  it.each([openrouter('anthropic/claude-sonnet-5-6'), llamacpp('/opt/llama.cpp/phi-4.gguf'), ollama('ollama-custom')])(
    'do not read calls from the text of other models: $id',
    (model) => expect(model.profile.textCalls).toEqual([]),
  );
});

describe('a call that Groq rejects', () => {
  const tools = [
    {
      name: 'list_sailings',
      parameters: { type: 'object', properties: { days: { type: 'integer' } }, required: ['days'] },
    },
  ];
  const mockToolUseFailure = (failed_generation: string) =>
    createMockServer([{ error: { code: 'tool_use_failed', message: 'arguments do not fit', failed_generation } }], 400);

  it('is recovered and repaired', async () => {
    const { options } = mockToolUseFailure('<function=list_sailings>{"days":"3"}</function>');
    const reply = await generate({ model: groq('llama-3.3-70b-versatile', options), messages: USER_MESSAGES, tools });
    expect(reply.calls).toMatchObject([{ name: 'list_sailings', arguments: { days: 3 } }]);
    expect(reply.notes.map((note) => note.code)).toEqual(['call_recovered', 'arguments_repaired']);
  });

  it('is retried a bounded number of times if it cannot be repaired', async () => {
    const { sent: sentRequests, options } = mockToolUseFailure('<function=list_sailings>{"days":"a few"}</function>');
    const reply = generate({ model: groq('llama-3.3-70b-versatile', options), messages: USER_MESSAGES, tools });
    await expect(reply).rejects.toMatchObject({ kind: 'bad_generation' });
    expect(sentRequests).toHaveLength(3);
  });
});
