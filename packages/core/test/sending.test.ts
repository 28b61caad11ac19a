import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { compile, fallback, generate, ToolwireError } from '@toolwire/core';
import { compatible, openai } from '@toolwire/openai';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createChatResponse, createErrorResponse, createMockModel, tideTool, USER_MESSAGES } from './support.ts';

const getNoteCodes = (reply) => reply.notes.map(({ code }) => code);
const waitForever = () => new Promise(() => {});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe('retries', () => {
  test('a transient error is retried a bounded number of times', async () => {
    const reply = await generate({
      model: createMockModel([createErrorResponse(503, 'Busy'), createChatResponse('Hi.')]),
      messages: USER_MESSAGES,
      retryDelay: 0,
    });
    expect([reply.text, getNoteCodes(reply)]).toEqual(['Hi.', ['retried']]);
    const model = createMockModel([createErrorResponse(500, 'Broken')]);
    await expect(generate({ model, messages: USER_MESSAGES, retryDelay: 0 })).rejects.toMatchObject({
      kind: 'server',
      status: 500,
    });
    expect(model.sent).toHaveLength(3);
  });

  test.each([
    ['quota', createErrorResponse(429, 'Pay up', {}, 'insufficient_quota')],
    ['auth', createErrorResponse(400, 'API key not valid.')],
    ['bad_request', createErrorResponse(400, 'No.')],
    ['context_length', createErrorResponse(400, 'prompt is too long: 3 > 2')],
    ['server', createErrorResponse(500, 'No.', { 'x-should-retry': 'false' })],
    ['rate_limit', createErrorResponse(429, 'Tomorrow', { 'retry-after': '86400' })],
  ])('%s is not retried', async (kind, response) => {
    const model = createMockModel([response]);
    await expect(generate({ model, messages: USER_MESSAGES })).rejects.toMatchObject({ kind });
    expect(model.sent).toHaveLength(1);
  });

  test.each([
    [{ 'retry-after': '7' }, 6_999, 7_000],
    [{ 'retry-after-ms': '1500', 'retry-after': '7' }, 1_499, 1_500],
    [{}, 249, 500],
  ])('the wait for %o', async (headers, before, by) => {
    vi.useFakeTimers();
    const model = createMockModel([createErrorResponse(429, 'Slow down', headers), createChatResponse('Hi.')]);
    const reply = generate({ model, messages: USER_MESSAGES });
    await vi.advanceTimersByTimeAsync(before);
    expect(model.sent).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(by - before);
    expect((await reply).text).toBe('Hi.');
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('a missing call', () => {
  const request = { messages: USER_MESSAGES, tools: [tideTool], toolChoice: 'required' };

  test('is re-requested, and usage counts both attempts', async () => {
    const model = createMockModel([createChatResponse('Ahoy.'), createChatResponse([['get_tide', { port: 'Brest' }]])]);
    const reply = await generate({ ...request, model });
    expect([reply.calls.length, reply.usage, getNoteCodes(reply)]).toEqual([
      1,
      { input: 20, output: 10 },
      ['asked_again'],
    ]);
    const next = compile({ model, tools: [tideTool], messages: [...USER_MESSAGES, reply.message] }).body;
    expect(next.messages.slice(0, 2)).toEqual(model.sent[1].messages);
  });

  test.each([
    [undefined, 3],
    [0, 1],
  ])('is an error with the reply after retries: %s', async (retries, count) => {
    const model = createMockModel([createChatResponse('Ahoy.')]);
    await expect(generate({ ...request, model, retries })).rejects.toMatchObject({
      kind: 'tool_choice',
      reply: { text: 'Ahoy.' },
      usage: { input: 10 * count },
    });
    expect(model.sent).toHaveLength(count);
  });
});

test('an error with a known remedy is resent once, and later steps keep the remedy', async () => {
  const refusal = createErrorResponse(400, 'Thinking mode does not support this tool_choice');
  const model = createMockModel([refusal, createChatResponse([['get_tide', { port: 'Brest' }]])]);
  const request = { model, tools: [tideTool], toolChoice: 'required' };
  const reply = await generate({ ...request, messages: USER_MESSAGES });
  expect(model.sent.map((body) => body.tool_choice)).toEqual(['required', undefined]);
  expect(getNoteCodes(reply)).toContain('remedy_applied');
  expect(compile({ ...request, messages: [...USER_MESSAGES, reply.message] }).body.tool_choice).toBeUndefined();
  await expect(
    generate({ ...request, model: createMockModel([refusal]), messages: USER_MESSAGES }),
  ).rejects.toMatchObject({
    kind: 'bad_request',
  });
});

describe('fallback', () => {
  test.each([createErrorResponse(429, 'Slow down'), createErrorResponse(503, 'Down'), waitForever])(
    'falls back immediately, and reports the model that replied (%#)',
    async (response) => {
      const first = createMockModel([response]);
      const reply = await generate({
        model: fallback([first, createMockModel([createChatResponse('Hi.')], { id: 'spare' })]),
        messages: USER_MESSAGES,
        timeout: 200,
      });
      expect([reply.message.origin.model, getNoteCodes(reply), first.sent.length]).toEqual(['spare', ['fell_back'], 1]);
    },
  );

  test('does not mask an invalid request or key', async () => {
    const model = fallback([
      createMockModel([createErrorResponse(401, 'Who?')]),
      createMockModel([createChatResponse('Hi.')]),
    ]);
    await expect(generate({ model, messages: USER_MESSAGES })).rejects.toMatchObject({ kind: 'auth' });
  });

  test('retries the models that may recover', async () => {
    const exhausted = createMockModel([createErrorResponse(402, 'Pay up')]);
    const reply = await generate({
      model: fallback([createMockModel([createErrorResponse(503, 'Down'), createChatResponse('Hi.')]), exhausted]),
      messages: USER_MESSAGES,
      retryDelay: 0,
    });
    expect([reply.text, exhausted.sent.length]).toEqual(['Hi.', 1]);
  });
});

describe('errors name their cause and remedy', () => {
  const sendAttempt = (model, more) =>
    generate({ model, messages: USER_MESSAGES, retries: 0, ...more }).catch((error) => error);

  test('a missing key, which is read only when a request is sent', async () => {
    const seen = [];
    const model = openai('gpt-6.2-sol', {
      fetch: async (_, init) => seen.push(init.headers.authorization) && Response.json({ output: [] }),
    });
    expect(await sendAttempt(model)).toMatchObject({
      kind: 'auth',
      message: expect.stringContaining('Set OPENAI_API_KEY'),
    });
    vi.stubEnv('OPENAI_API_KEY', 'dummy\n');
    await sendAttempt(model);
    expect(seen).toEqual(['Bearer dummy']);
  });

  test('a rejected connection', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const baseURL = `http://127.0.0.1:${server.address().port}`;
    await once(server.close(), 'close');
    expect(await sendAttempt(compatible('m', { baseURL }))).toMatchObject({
      kind: 'network',
      message: expect.stringMatching(/ECONNREFUSED.*server is running/),
    });
  });

  test.each([
    [() => new Response('<html><title>Bad Gateway</title>', { status: 502 }), 'HTML page ("Bad Gateway")'],
    [() => new Response('<html>Sign in'), 'HTML page'],
    [() => Response.json({ hello: 1 }), 'not in the openai-chat format'],
    [
      () => new Response(null, { status: 307, headers: { location: 'http://other.invalid' } }),
      'redirects to http://other.invalid',
    ],
    [createErrorResponse(400, 'Bad\u001b[2J'), 'Bad [2J'],
  ])('an unexpected response (%#)', async (response, message) => {
    const error = await sendAttempt(createMockModel([response]));
    expect(error).toBeInstanceOf(ToolwireError);
    expect(error.message).toContain(message);
  });

  test('a timeout or an abort ends the wait, even if fetch ignores its signal', async () => {
    expect(await sendAttempt(createMockModel([waitForever]), { timeout: 5 })).toMatchObject({ kind: 'timeout' });
    expect(await sendAttempt(createMockModel([waitForever]), { signal: AbortSignal.timeout(5) })).toMatchObject({
      kind: 'aborted',
    });
  });

  test.each([
    [{ tools: [tideTool, tideTool] }, 'invalid_tool', 'Two tools are named "get_tide"'],
    [{ tools: [{ type: 'function', function: tideTool }] }, 'invalid_tool', 'tools[0] must have a name'],
    [{ toolChoice: 'required' }, 'invalid_request', 'allows no tool'],
    [{ tools: [tideTool], toolChoice: { name: 'tide' } }, 'invalid_request', 'not in tools: ["get_tide"]'],
    [{ tools: Array.from({ length: 129 }, (_, n) => ({ name: `t${n}` })) }, 'invalid_request', 'at most 128 tools'],
    [{ model: 'openai/gpt-6.2-sol' }, 'invalid_request', 'model must be created by'],
    [{ maxTokens: Number.NaN }, 'invalid_request', 'maxTokens must be a number'],
  ])('an invalid request (%#)', async (more, kind, message) => {
    expect(await sendAttempt(createMockModel([]), more)).toMatchObject({
      kind,
      message: expect.stringContaining(message),
    });
  });

  test('no key appears in an error, a hook, a model or a compiled request', async () => {
    const seen = [];
    const options = {
      apiKey: 'sk-secret-1',
      headers: { 'X-Token': 'secret-2' },
      baseURL: 'http://127.0.0.1:9/v1?key=secret-3',
    };
    const model = createMockModel([createErrorResponse(401, 'Incorrect key sk-secret-1, secret-2, secret-3')], options);
    const error = await sendAttempt(model, {
      hooks: { onRequest: (raw) => seen.push(raw), onResponse: (raw) => seen.push(raw) },
    });
    expect(seen).toMatchObject([
      { body: { model: 'test-model' } },
      { status: 401, body: expect.stringContaining('Incorrect key') },
    ]);
    expect(
      inspect([error, seen, model, compile({ model, messages: USER_MESSAGES })], { depth: 9, showHidden: true }),
    ).not.toContain('secret-');
  });
});

test('an allowed subset brings a large tool set under the limit', () => {
  const tools = Array.from({ length: 200 }, (_, n) => ({ name: `t${n}` }));
  const model = createMockModel([], { profile: { choices: ['allowed'] } });
  expect(
    compile({ model, messages: USER_MESSAGES, tools, toolChoice: { allowed: ['t7', 't9'] } }).body.tools,
  ).toHaveLength(2);
});

test('providerOptions reach their own provider only', () => {
  const providerOptions = { compatible: { seed: 1, tools: [{ type: 'web_search' }] }, other: { seed: 2 } };
  expect(
    compile({ model: createMockModel([]), messages: USER_MESSAGES, tools: [tideTool], providerOptions }).body,
  ).toMatchObject({
    seed: 1,
    tools: [{ type: 'function' }, { type: 'web_search' }],
  });
});

test('settings that the model rejects are adapted, with a note each', () => {
  const model = createMockModel([], { profile: { efforts: ['none', 'high'], sampling: 'unless_reasoning' } });
  const { body, notes } = compile({ model, messages: USER_MESSAGES, reasoning: 'minimal', temperature: 0 });
  expect([body.reasoning_effort, body.temperature, notes.map(({ path }) => path)]).toEqual([
    'high',
    undefined,
    ['/reasoning', '/temperature'],
  ]);
});

test("a provider's message that opens with a tag is kept", async () => {
  const model = createMockModel([createErrorResponse(400, '<tool_call> is not allowed here')]);
  await expect(generate({ model, messages: USER_MESSAGES })).rejects.toThrow('<tool_call> is not allowed here');
});

test('when every model of a fallback fails, the error names them all', async () => {
  const first = createMockModel([createErrorResponse(402, 'No credit')], { id: 'first' });
  const second = createMockModel([createErrorResponse(503, 'Down')], { id: 'second' });
  await expect(generate({ model: fallback([first, second]), messages: USER_MESSAGES, retryDelay: 0 })).rejects.toThrow(
    'compatible/second failed with 503: Down\ncompatible/first failed too (quota 402): No credit',
  );
  expect([first.sent.length, second.sent.length]).toEqual([1, 3]);
});

test('an error of the fallback model does not mask that of the first', async () => {
  const model = fallback([
    createMockModel([createErrorResponse(503, 'Down')], { id: 'first' }),
    createMockModel([createErrorResponse(401, 'Who?')]),
  ]);
  await expect(generate({ model, messages: USER_MESSAGES })).rejects.toMatchObject({
    kind: 'auth',
    message: expect.stringMatching(/Who\?.*\ncompatible\/first failed too \(server 503\).*Down/),
  });
});
