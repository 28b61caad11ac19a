import { compile, generate, type Message, type Request, stream } from '@toolwire/core';
import { ollama } from '@toolwire/llama';
import * as fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { maskRandomIds } from '../../../test/support/random-ids.ts';
import {
  collectStream,
  createFinalLine,
  createMockServer,
  formatNdjson,
  noteTool,
  PARALLEL_HISTORY,
  tideTool,
  USER_MESSAGES,
} from './helpers.ts';

const model = ollama('qwen3');
const compileRequest = (request: Partial<Request>) =>
  compile({ model, messages: USER_MESSAGES, tools: [tideTool], ...request });
const createCallFields = (name: string, args: object) => ({ tool_calls: [{ function: { name, arguments: args } }] });

afterEach(() => vi.unstubAllEnvs());

describe('requests', () => {
  it('encode the history and settings, and disable truncation', () => {
    const { url, body } = compileRequest({
      messages: PARALLEL_HISTORY,
      maxTokens: 9,
      temperature: 0,
      reasoning: 'none',
    });
    expect(url).toBe('http://127.0.0.1:11434/api/chat');
    expect(body).toEqual({
      model: 'qwen3',
      messages: [
        USER_MESSAGES[0],
        {
          role: 'assistant',
          content: '',
          tool_calls: [
            { id: 'call_1', function: { index: 0, name: 'get_tide', arguments: { port: 'Brest' } } },
            { id: 'call_2', function: { index: 1, name: 'get_tide', arguments: { port: 'Cork' } } },
          ],
        },
        { role: 'tool', content: '4.1 m', tool_name: 'get_tide', tool_call_id: 'call_1' },
        { role: 'tool', content: '3.2 m', tool_name: 'get_tide', tool_call_id: 'call_2' },
      ],
      tools: [{ type: 'function', function: tideTool }],
      options: { num_predict: 9, temperature: 0 },
      think: false,
      stream: false,
      truncate: false,
      shift: false,
    });
  });

  it.each([
    ['qwen3', true],
    ['gpt-oss:20b', 'high'],
    ['llama3.3', undefined],
  ])('encode reasoning as the think value that %s supports', (id, think) => {
    expect(compileRequest({ model: ollama(id), reasoning: 'high' }).body.think).toBe(think);
  });

  it('rewrite the keywords that Ollama would drop, and validate them locally', () => {
    const speed = { anyOf: [{ const: 'idle' }, { type: 'integer', maximum: 12 }] };
    const parameters = { type: 'object', properties: { speed }, required: ['speed'] };
    const { body, notes, decode } = compileRequest({ tools: [{ name: 'set_speed', parameters }] });
    expect(body.tools[0].function.parameters.properties.speed.anyOf).toEqual([
      { type: 'string', enum: ['idle'] },
      { type: 'integer', description: '{"maximum":12}' },
    ]);
    expect(notes.map((note) => note.code)).toContain('checked_locally');
    expect(decode(createFinalLine(createCallFields('set_speed', { speed: 40 })))).toMatchObject({
      calls: [],
      rejected: [{ cause: 'invalid_arguments' }],
    });
  });

  it('list the tools in the system message if the template omits them after a result', () => {
    const compileMessages = (id: string, messages: Message[]) =>
      compileRequest({ model: ollama(id), messages }).body.messages;
    const [system] = compileMessages('llama3.1:8b', PARALLEL_HISTORY);
    expect(system).toEqual({ role: 'system', content: expect.stringContaining(JSON.stringify(tideTool)) });
    expect(compileMessages('llama3.1:8b', USER_MESSAGES)[0]).toEqual(system);
    expect(compileMessages('qwen3', PARALLEL_HISTORY)[0]).toEqual(USER_MESSAGES[0]);
  });

  it('round-trip through decodeRequest', () => {
    const request = {
      messages: [
        { role: 'system', content: 'Be brief.' },
        {
          role: 'user',
          content: [
            { type: 'text', text: 'Where is this?' },
            { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' },
          ],
        },
        {
          role: 'assistant',
          content: [{ type: 'reasoning', text: 'A port.' }, ...PARALLEL_HISTORY[1].content],
          origin: { provider: 'ollama' },
        },
        PARALLEL_HISTORY[2],
      ] as Message[],
      tools: [tideTool],
      reasoning: 'medium' as const,
      maxTokens: 9,
      topP: 0.5,
      stopSequences: ['End'],
    };
    const { body } = compileRequest({ ...request, providerOptions: { ollama: { options: { num_ctx: 8192 } } } });
    expect(model.wire.decodeRequest(body)).toMatchObject({ ...request, extra: { options: { num_ctx: 8192 } } });
  });

  it('import results without ids by name, then by index', () => {
    const calls = ['a', 'b', 'c'].map((name) => ({ function: { name, arguments: {} } }));
    const results = [{ tool_name: 'c' }, {}, {}].map((link) => ({ role: 'tool', content: 'ok', ...link }));
    const [turn, toolMessage] = model.wire.decodeRequest({
      messages: [{ role: 'assistant', tool_calls: calls }, ...results],
    }).messages;
    expect(toolMessage.content.map(({ callId }) => turn.content.find(({ id }) => id === callId).name)).toEqual([
      'c',
      'a',
      'b',
    ]);
  });
});

describe('tool choice', () => {
  const tools = [tideTool, noteTool];

  it('forces a named call with a grammar, and reads it from the content', () => {
    const { body, decode } = compileRequest({ tools, toolChoice: { name: 'get_tide' } });
    expect(body.tools).toHaveLength(1);
    expect(body.format.properties).toEqual({
      name: { type: 'string', enum: ['get_tide'] },
      parameters: tideTool.parameters,
    });
    const reply = decode(createFinalLine({ content: '{ "name": "get_tide", "parameters": {"port": "Cork"} }' }));
    expect(reply).toMatchObject({ text: '', calls: [{ name: 'get_tide', arguments: { port: 'Cork' } }] });
  });

  it('rejects calls when toolChoice is none', () => {
    const { body, decode } = compileRequest({ toolChoice: 'none' });
    expect(body).not.toHaveProperty('tools');
    expect(decode(createFinalLine(createCallFields('get_tide', { port: 'Brest' })))).toMatchObject({
      calls: [],
      rejected: [{ cause: 'not_permitted' }],
    });
  });

  it('retries after a text reply, and then fails', async () => {
    const { sent: sentRequests, options } = createMockServer([createFinalLine({ content: 'Ahoy.' })]);
    const reply = generate({
      model: ollama('llama3.3', options),
      messages: USER_MESSAGES,
      tools,
      toolChoice: { name: 'get_tide' },
    });
    await expect(reply).rejects.toMatchObject({ kind: 'tool_choice', reply: { text: 'Ahoy.' } });
    expect(sentRequests).toHaveLength(3);
  });

  it('retries without a grammar that the server cannot compile', async () => {
    const fetch = async (_: string, { body }: RequestInit) =>
      JSON.parse(body as string).format
        ? Response.json({ error: 'invalid JSON schema in format' }, { status: 500 })
        : Response.json(createFinalLine(createCallFields('note', {})));
    const reply = await generate({
      model: ollama('qwen3', { fetch }),
      messages: USER_MESSAGES,
      tools,
      toolChoice: 'required',
    });
    expect(reply.calls).toHaveLength(1);
    expect(reply.notes.map((note) => note.code)).toContain('remedy_applied');
  });

  it.each([ollama('gpt-oss:120b-cloud'), ollama('gpt-oss:120b', { baseURL: 'https://ollama.com' })])(
    'does not rely on format in the cloud',
    (cloudModel) => {
      for (const request of [{ toolChoice: 'required' as const }, { tools: [], output: tideTool.parameters }]) {
        const { body } = compileRequest({ model: cloudModel, ...request });
        expect(body).not.toHaveProperty('format');
        expect(body.messages.at(-1).content).toContain('you must call');
      }
    },
  );
});

describe('replies', () => {
  const createPartArbitrary = (type: 'text' | 'reasoning') =>
    fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => ({ type, text }));
  const args = fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.integer()), { noNullPrototype: true });

  it('decode to what was encoded, non-streaming and streamed', () =>
    fc.assert(
      fc.asyncProperty(
        createPartArbitrary('reasoning'),
        createPartArbitrary('text'),
        fc.array(args, { maxLength: 3 }),
        fc.nat(5),
        async (reasoningPart, textPart, argumentSets, pieceSize) => {
          const calls = argumentSets.map(
            (value, index) => ({ type: 'tool_call', id: `call_${index}`, name: 'note', arguments: value }) as const,
          );
          const stop = calls.length ? 'tool_calls' : 'end';
          const reply = {
            message: { content: [reasoningPart, textPart, ...calls] },
            stop,
            usage: { input: 7, output: pieceSize },
          } as const;
          const body = await new Response(model.wire.encodeStream(reply, { pieceSize })).text();
          const request = {
            model: ollama('gemma4', createMockServer([body]).options),
            messages: USER_MESSAGES,
            tools: [noteTool],
          };
          const nonStreamingReply = compile(request).decode(model.wire.encodeResponse(reply));
          expect(nonStreamingReply).toMatchObject(reply);
          expect(maskRandomIds((await collectStream(request)).reply)).toEqual(maskRandomIds(nonStreamingReply));
        },
      ),
      { numRuns: 50 },
    ));

  it('run no call at the token limit', () => {
    const reply = compileRequest({}).decode(
      createFinalLine(createCallFields('get_tide', { port: 'Brest' }), { done_reason: 'length' }),
    );
    expect(reply).toMatchObject({ stop: 'length', calls: [], rejected: [{ cause: 'incomplete' }] });
  });

  it('are not complete without done', async () => {
    const unfinished = createFinalLine(createCallFields('get_tide', { port: 'Brest' }), { done: false });
    const request = {
      model: ollama('qwen3', createMockServer([formatNdjson(unfinished)]).options),
      messages: USER_MESSAGES,
      tools: [tideTool],
      retries: 0,
    };
    await expect(stream(request).reply).rejects.toMatchObject({ kind: 'incomplete_stream' });
    await expect(generate(request)).rejects.toMatchObject({ kind: 'server', reply: { calls: [] } });
  });
});

describe('errors', () => {
  it.each([
    [400, 'the input length exceeds the context length', 'context_length', /num_ctx.*OLLAMA_CONTEXT_LENGTH/],
    [200, 'the prompt is longer than the context length currently available', 'context_length', /num_ctx/],
    [404, "model 'qwen3' not found", 'model_not_found', /not found/],
    [500, 'error parsing tool call: raw=…', 'bad_generation', /parsing/],
    [200, 'the runner has stopped', 'server', /runner/],
  ])('%i %s', async (status, error, kind, message) => {
    const { options } = createMockServer([formatNdjson({ error })], status);
    const { reply } = stream({ model: ollama('qwen3', options), messages: USER_MESSAGES, retries: 0 });
    await expect(reply).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });
  });
});

it.each([
  ['https://ollama.com', 'Bearer dummy'],
  ['https://ollama.com.example', undefined],
  [undefined, undefined],
])('sends OLLAMA_API_KEY only to Ollama Cloud: %s', async (baseURL, authorization) => {
  vi.stubEnv('OLLAMA_API_KEY', 'dummy');
  const { sent: sentRequests, options } = createMockServer([createFinalLine({})]);
  await generate({ model: ollama('qwen3', { baseURL, fetch: options.fetch }), messages: USER_MESSAGES });
  expect(sentRequests[0].headers.authorization).toBe(authorization);
});
