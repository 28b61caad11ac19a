import { anthropic } from '@toolwire/anthropic';
import { generate, run, stream } from '@toolwire/core';
import { gemini } from '@toolwire/gemini';
import { ollama } from '@toolwire/llama';
import { mistral } from '@toolwire/mistral';
import { openai, openaiChat } from '@toolwire/openai';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const messages = [{ role: 'user', content: 'Hi' }] as const;
const WIRES = [
  ['openai-responses', openai, 'gpt-6.2-sol'],
  ['openai-chat', openaiChat, 'gpt-4o'],
  ['anthropic', anthropic, 'claude-sonnet-5-6'],
  ['gemini', gemini, 'gemini-4-hydrogen'],
  ['mistral', mistral, 'mistral-large-latest'],
  ['ollama', ollama, 'qwen3'],
] as const;

describe.each(WIRES)('%s', (wire, adapter, id) => {
  describe.each(['fetch', 'loopback'])('over %s', (transport) => {
    async function createFixture(script, options?) {
      const fake = fakeProvider(script, options);
      const server = transport === 'loopback' ? await fake.listen() : undefined;
      onTestFinished(() => server?.close());
      const model = adapter(id, { apiKey: 'test', ...(server ? { baseURL: server.url } : { fetch: fake.fetch }) });
      return { fake, request: { model, messages, retries: 0 } };
    }

    test.each([false, true])(
      'passes the scripted arguments to the handler, regardless of the wire encoding (strict: %s)',
      async (strict) => {
        const parameters = {
          type: 'object',
          properties: {
            $filter: { type: 'string' },
            any: {},
            note: { type: ['string', 'null'] },
            left: { type: ['string', 'null'] },
          },
          required: ['$filter', 'any'],
        };
        const execute = vi.fn(() => 'done');
        const tools = [{ name: 'files/find it', parameters, execute }];
        const args = { $filter: 'a', any: '123', note: null };
        const { fake, request } = await createFixture(
          [{ reasoning: 'Hm', calls: [{ name: 'files/find it', arguments: { ...args, left: undefined } }] }, 'Found'],
          { tools },
        );
        expect((await run({ ...request, tools, strict })).text).toBe('Found');
        expect(execute.mock.calls.map(([receivedArgs]) => receivedArgs)).toEqual([args]);
        expect(fake.requests).toMatchObject([{ wire, model: id, stream: false, messages }, { wire }]);
      },
    );

    test.each([
      [
        { fail: 'http', status: 429, retryAfter: 1500 },
        { kind: 'rate_limit', retryAfter: 1500 },
      ],
      [
        { fail: 'http', status: 401, message: 'No entry' },
        { kind: 'auth', message: expect.stringContaining('No entry') },
      ],
      [{ fail: 'http', kind: 'context_length' }, { kind: 'context_length' }],
      [{ fail: 'http', kind: 'quota' }, { kind: 'quota' }],
      [{ fail: 'http' }, { kind: 'server', status: 500 }],
      [
        { fail: 'midstream', text: 'So far' },
        { kind: 'server', reply: { text: 'So far' } },
      ],
      [{ fail: 'reset' }, { kind: 'network' }],
      [{ fail: 'reset', after: 20, text: 'So far' }, { kind: expect.stringMatching(/network|incomplete_stream/) }],
      [{ fail: 'cut', text: 'So far '.repeat(50) }, { kind: 'incomplete_stream' }],
    ])('fails as scripted: %j', async (turn, error) => {
      const { request } = await createFixture([turn]);
      await expect(stream(request).reply).rejects.toMatchObject(error);
    });

    test.each([undefined, 20])('stalls after %s bytes, until the client aborts', async (after) => {
      const { fake, request } = await createFixture([{ fail: 'stall', after, text: 'So far' }]);
      const controller = new AbortController();
      const { reply } = stream({ ...request, signal: controller.signal });
      await vi.waitFor(() => expect(fake.requests).toHaveLength(1), { interval: 5, timeout: 20_000 });
      controller.abort();
      await expect(reply).rejects.toMatchObject({ kind: 'aborted' });
      await vi.waitFor(() => expect(fake.requests[0].signal.aborted).toBe(true), { interval: 5, timeout: 20_000 });
    });
  });
});

const createRequest = (fake, adapter = openai, id = 'gpt-6.2-sol') => ({
  model: adapter(id, { fetch: fake.fetch, apiKey: 'test' }),
  messages,
});

test.each([
  [{ toolCalls: [] }, 'unknown field "toolCalls"'],
  [{ fail: 'timeout' }, 'fail must be one of'],
  [{ calls: 'f' }, 'script failed'],
])('reports the invalid turn %j', (turn, message) =>
  expect(generate(createRequest(fakeProvider([turn])))).rejects.toThrow(message),
);

test.each(WIRES)('calls a tool that was not declared, on %s', async (_, adapter, id) => {
  const reply = await generate(createRequest(fakeProvider([{ calls: [{ name: 'no.such' }] }]), adapter, id));
  expect(reply.rejected).toMatchObject([{ cause: 'unknown_tool', call: { name: 'no.such' } }]);
});

test('resolves an alias without the tools option', async () => {
  const fake = fakeProvider([{ calls: [{ name: 'files.read' }] }]);
  const reply = await generate({ ...createRequest(fake), tools: [{ name: 'files.read' }] });
  expect(reply.calls).toMatchObject([{ name: 'files.read' }]);
});

test('returns the call as text for an Ollama grammar request', async () => {
  const fake = fakeProvider([{ calls: [{ name: 'f' }] }]);
  const onResponse = vi.fn();
  const reply = await generate({
    ...createRequest(fake, ollama, 'llama3.3'),
    tools: [{ name: 'f' }],
    toolChoice: 'required',
    hooks: { onResponse },
  });
  expect(JSON.parse(onResponse.mock.calls[0][0].body).message.content).toBe('{"name":"f","parameters":{}}');
  expect(reply.calls).toMatchObject([{ name: 'f' }]);
});

test('returns a non-retryable error if the script is exhausted or throws', async () => {
  const empty = fakeProvider([]);
  await expect(generate(createRequest(empty))).rejects.toThrow('no turn for request 1');
  expect(empty.requests).toHaveLength(1);
  await expect(generate(createRequest(fakeProvider(() => Promise.reject(new Error('Oops')))))).rejects.toThrow(
    'script failed: Oops',
  );
});

test('consumes no turn for a rejected request, and skips validation when lenient', async () => {
  const invalidOptions = { providerOptions: { openai: { seed: 1 } } };
  const fake = fakeProvider((_, index) => `Turn ${index}`);
  await expect(generate({ ...createRequest(fake), ...invalidOptions })).rejects.toMatchObject({ kind: 'bad_request' });
  expect((await generate(createRequest(fake))).text).toBe('Turn 0');
  expect(fake.requests.map(({ refusal }) => refusal)).toEqual([expect.stringContaining('seed'), undefined]);
  expect((await generate({ ...createRequest(fakeProvider(['ok'], { lenient: true })), ...invalidOptions })).text).toBe(
    'ok',
  );
});

test('returns 404 for an unknown path', async () => {
  expect((await fakeProvider([]).fetch('http://127.0.0.1/v1/embeddings')).status).toBe(404);
});
