import { compile, execute, fallback, generate, run, stream, streamRun } from '@toolwire/core';
import { describe, expect, test, vi } from 'vitest';
import { createChatResponse, createErrorResponse, createMockModel, tideTool, USER_MESSAGES } from './support.ts';

const HELLO_MESSAGES = createChatResponse('Hi.');
const matchError = (kind, message) => ({ name: 'ToolwireError', kind, message: expect.stringContaining(message) });

describe("a model's options", () => {
  test.each([
    [
      { baseUrl: 'http://127.0.0.1:9' },
      'Unknown property "baseUrl" in the model options. Allowed properties: apiKey, baseURL',
    ],
    [{ fetch: 'fetch' }, 'fetch must be a function'],
    [{ headers: new Headers({ a: 'b' }) }, 'headers must be a plain object'],
    [{ headers: { authorization: undefined } }, 'The header authorization must be a string'],
    [{ headers: { authorization: 'Bearer secret\nx' } }, 'The header authorization must be a string'],
    [{ headers: { 'x-key: secret': '' } }, '"x-key…" is not a header name'],
    [{ profile: 'gpt-4o' }, 'profile must be an object'],
    [{ profile: { strictSchemas: false } }, 'Unknown property "strictSchemas" in profile'],
    [{ profile: { toolName: '^a$' } }, 'profile.toolName must be of type RegExp; received String'],
    [{ profile: { choices: false } }, 'profile.choices must be of type Array'],
  ])('%o is rejected when the model is created', (options, message) => {
    expect(() => createMockModel([], options)).toThrow(expect.objectContaining(matchError('config', message)));
  });

  test('an undefined profile field keeps its default', () => {
    const model = createMockModel([], { profile: { choices: undefined } });
    expect(
      compile({ model, messages: USER_MESSAGES, tools: [tideTool], toolChoice: 'required' }).body.tool_choice,
    ).toBe('required');
  });

  test.each([
    [{ apiKey: 7 }, 'config', 'apiKey must be a string'],
    [{ apiKey: () => ({ token: 'a' }) }, 'config', 'apiKey must be a string'],
    [{ apiKey: () => Promise.reject(new Error('Vault is sealed')) }, 'callback', 'Vault is sealed'],
    [{ fetch: async () => {} }, 'config', 'fetch must return a Response'],
  ])('%o is not reported as a network error', async (options, kind, message) => {
    await expect(
      generate({ model: createMockModel([HELLO_MESSAGES], options), messages: USER_MESSAGES }),
    ).rejects.toMatchObject({
      ...matchError(kind, message),
      retryable: false,
    });
  });

  test('an apiKey function may be async, and is called for each request', async () => {
    const sent = [];
    const createEchoResponse = ({ headers }) =>
      sent.push(headers.authorization) && createErrorResponse(503, sent.join())();
    const model = createMockModel([createEchoResponse], { apiKey: async () => `key-number-${sent.length}` });
    const error = await generate({ model, messages: USER_MESSAGES, retries: 1, retryDelay: 0 }).catch(
      (thrown) => thrown,
    );
    expect(sent).toEqual(['Bearer key-number-0', 'Bearer key-number-1']);
    expect(error.message).toContain('Bearer [hidden],Bearer [hidden]');
  });
});

test.each([
  [[createMockModel([]), createMockModel([])]],
  [[['openai/gpt-4o']]],
  [[[]]],
  [[[createMockModel([]), undefined]]],
])('fallback names the argument that it requires (%#)', (args) => {
  expect(() => fallback(...args)).toThrow(expect.objectContaining(matchError('config', 'non-empty array')));
});

describe.each([
  ['generate', generate],
  ['stream', (request) => stream(request).reply],
  ['run', run],
  ['streamRun', (request) => streamRun(request).result],
  ['execute', (options) => execute({ message: { content: [] }, calls: [] }, [], options)],
])('%s', (_, start) => {
  test.each([
    [{ system: 'Never refund.' }, 'Put the system text in messages'],
    [{ max_steps: 1 }, 'Unknown property "max_steps" in the request'],
    [{ signal: new AbortController() }, 'signal must be an AbortSignal'],
    [{ stopWhen: [() => true] }, 'stopWhen must be a function'],
    [{ hooks: () => ({}) }, 'Expected an object for hooks'],
    [{ hooks: { onrequest() {} } }, 'Unknown property "onrequest" in hooks'],
    [{ hooks: { around: { tools() {} } } }, 'Unknown property "tools" in hooks.around'],
  ])('rejects %o before it sends', async (more, message) => {
    const model = createMockModel([HELLO_MESSAGES]);
    await expect(start({ model, messages: USER_MESSAGES, ...more })).rejects.toMatchObject(
      matchError('invalid_request', message),
    );
    expect(model.sent).toEqual([]);
  });
});

test('the calls of a step follow the tools that beforeStep returns', async () => {
  const pay = { name: 'pay', execute: vi.fn() };
  const beforeStep = () => ({ tools: [{ ...pay, needsApproval: true }] });
  await expect(
    run({ model: createMockModel([createChatResponse([['pay']])]), messages: USER_MESSAGES, tools: [pay], beforeStep }),
  ).resolves.toMatchObject({ stop: 'paused' });
  expect(pay.execute).not.toHaveBeenCalled();
});

test.each(['needApproval', 'requiresApproval', 'needs_approval'])(
  'a tool with %s is not executed without approval',
  async (field) => {
    const tools = [{ ...tideTool, [field]: true, execute: vi.fn() }];
    const model = createMockModel([createChatResponse([['get_tide', { port: 'Brest' }]])]);
    await expect(run({ model, tools, messages: USER_MESSAGES })).rejects.toMatchObject(
      matchError('invalid_tool', 'the supported name is needsApproval'),
    );
    expect(tools[0].execute).not.toHaveBeenCalled();
  },
);

test('compile rejects a field that it would ignore', () => {
  expect(() => compile({ model: createMockModel([]), messages: USER_MESSAGES, tool_choice: 'none' })).toThrow(
    'Unknown property "tool_choice"',
  );
});
