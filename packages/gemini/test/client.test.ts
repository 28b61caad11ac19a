import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { GoogleGenAI } from '@google/genai';
import { GoogleGenerativeAI } from '@google/generative-ai';
import { compile, generate, stream, ToolwireError } from '@toolwire/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gemini } from '../src/index.ts';
import {
  createCall,
  createCallPart,
  createChunk,
  createResponse,
  createResult,
  formatEvents,
  MODEL_ID,
  tideTool,
  USER_MESSAGES,
} from './helpers.ts';

type Handler = (response: ServerResponse) => void;
const JSON_HEADERS = { 'content-type': 'application/json' };
const SSE_HEADERS = { 'content-type': 'text/event-stream' };
const createJsonHandler =
  (body: object, status = 200): Handler =>
  (response) =>
    response.writeHead(status, JSON_HEADERS).end(JSON.stringify(body));
const createStreamHandler =
  (text: string): Handler =>
  (response) =>
    response.writeHead(200, SSE_HEADERS).end(text);

async function startServer(...handlers: Handler[]) {
  const receivedRequests: (Pick<IncomingMessage, 'url' | 'headers'> & { body: unknown })[] = [];
  const server = createServer(async (request, response) => {
    receivedRequests.push({ url: request.url, headers: request.headers, body: await json(request) });
    (handlers[receivedRequests.length - 1] ?? handlers[0])?.(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { receivedRequests, baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const apiKey = 'dummy-key';
const headers = { 'x-team': 'blue' };
const createGenAIClient = (baseUrl: string, overrides = {}) =>
  new GoogleGenAI({ apiKey, ...overrides, httpOptions: { baseUrl, retryOptions: { attempts: 5, initialDelay: 0 } } });

describe.each([
  { sdk: '@google/genai', basePath: '/v1', createOptions: (url: string) => ({ client: createGenAIClient(url) }) },
  {
    sdk: '@google/genai on Vertex',
    basePath: '/v1beta1/publishers/google',
    createOptions: (url: string) => ({ client: createGenAIClient(url, { vertexai: true }) }),
  },
  {
    sdk: '@google/generative-ai',
    basePath: '/v1beta',
    createOptions: (url: string) => ({ client: new GoogleGenerativeAI(apiKey), baseURL: `${url}/v1beta` }),
  },
])('through $sdk', ({ basePath, createOptions }) => {
  async function createFixture(...handlers: Handler[]) {
    const { receivedRequests, baseUrl } = await startServer(...handlers);
    return {
      receivedRequests,
      request: {
        model: gemini(MODEL_ID, { ...createOptions(baseUrl), headers }),
        messages: USER_MESSAGES,
        tools: [tideTool],
        retries: 0,
      },
    };
  }

  test('sends the body unchanged, and preserves the signatures of the reply', async () => {
    const { receivedRequests, request } = await createFixture(
      createJsonHandler(createResponse([createCallPart('Cork', { thoughtSignature: 'c2ln' })])),
    );
    const messages = [
      ...USER_MESSAGES,
      { role: 'assistant', content: [createCall('c1')] },
      { role: 'tool', content: [createResult('c1', '4.1 m')] },
    ] as const;
    const fullRequest = {
      ...request,
      messages,
      strict: true,
      maxTokens: 9,
      providerOptions: { gemini: { brandNew: 1 } },
    };
    const { calls } = await generate(fullRequest);
    expect(calls).toMatchObject([{ arguments: { port: 'Cork' }, signature: 'c2ln' }]);
    expect(receivedRequests).toMatchObject([
      {
        url: `${basePath}/models/${MODEL_ID}:generateContent`,
        headers: { ...headers, 'x-goog-api-key': apiKey },
        body: compile(fullRequest).body,
      },
    ]);
  });

  test('a stream preserves reasoning, signatures and both calls of one event', async () => {
    const calls = createChunk(createCallPart('Brest', { thoughtSignature: 'c2ln' }), createCallPart('Cork'));
    const { receivedRequests, request } = await createFixture(
      createStreamHandler(
        formatEvents(createChunk({ text: 'Hm', thought: true }), calls, createResponse([{ text: '' }])),
      ),
    );
    expect((await stream(request).reply).message.content).toMatchObject([
      { type: 'reasoning', text: 'Hm' },
      { arguments: { port: 'Brest' }, signature: 'c2ln' },
      { arguments: { port: 'Cork' } },
    ]);
    expect(receivedRequests[0]?.url).toBe(`${basePath}/models/${MODEL_ID}:streamGenerateContent?alt=sse`);
  });

  test('an error preserves its status, message and retryAfter, and the SDK does not retry', async () => {
    const { receivedRequests, request } = await createFixture(
      createJsonHandler({ error: { code: 429, message: 'Slow down', details: [{ retryDelay: '3s' }] } }, 429),
    );
    const error = {
      kind: 'rate_limit',
      status: 429,
      retryAfter: 3000,
      message: `gemini/${MODEL_ID} failed with 429: Slow down`,
    };
    await expect(generate(request)).rejects.toMatchObject(error);
    await expect(stream(request).reply).rejects.toMatchObject(error);
    expect(receivedRequests).toHaveLength(2);
  });

  test('the SDK does not follow a continuation automatically', async () => {
    const { receivedRequests, request } = await createFixture(
      createJsonHandler(createResponse([{ text: 'Hi' }], 'CONTINUATION', { continuationToken: 'bW9yZQ==' })),
      createJsonHandler(createResponse([])),
    );
    expect([(await generate(request)).stop, receivedRequests.length]).toEqual(['pause', 1]);
  });

  const firstEvent = formatEvents(createChunk(createCallPart('Brest')));
  test.each<[string, Handler]>([
    ['ends between events', createStreamHandler(firstEvent)],
    ['ends within an event', createStreamHandler(`${firstEvent}data: {"candi`)],
    ['is reset', (response) => response.writeHead(200, SSE_HEADERS).write(firstEvent, () => response.destroy())],
  ])('a stream that %s is incomplete', async (_, handler) => {
    await expect(stream((await createFixture(handler)).request).reply).rejects.toMatchObject({
      kind: 'incomplete_stream',
    });
  });

  test('an error event ends a stream', async () => {
    const { request } = await createFixture(
      createStreamHandler(firstEvent + formatEvents({ error: { code: 503, message: 'Overloaded' } })),
    );
    await expect(stream(request).reply).rejects.toMatchObject({
      kind: 'server',
      message: expect.stringContaining('Overloaded'),
    });
  });

  test.each(['aborting', 'breaking out of'])('%s a stream closes its connection', async (action) => {
    let closed: Promise<unknown> | undefined;
    const { request } = await createFixture((response) => {
      closed = once(response, 'close');
      response.writeHead(200, SSE_HEADERS).write(formatEvents(createChunk({ text: 'Hi' })));
    });
    const controller = new AbortController();
    const replyStream = stream({ ...request, signal: controller.signal });
    for await (const _ of replyStream) {
      if (action === 'aborting') controller.abort();
      break;
    }
    await expect(replyStream.reply).rejects.toMatchObject({ kind: 'aborted' });
    await closed;
  });

  test('an unsafe integer is exact', async () => {
    const text = JSON.stringify(createResponse([{ text: '"9007199254740993"' }, createCallPart('N')])).replace(
      '"N"',
      '9007199254740993',
    );
    const { request } = await createFixture((response) => response.writeHead(200, JSON_HEADERS).end(text));
    const reply = await generate(request);
    expect(reply.text).toBe('"9007199254740993"');
    expect(reply.calls.map((toolCall) => toolCall.arguments)).toEqual([{ port: '9007199254740993' }]);
  });
});

describe('a client', () => {
  test('supplies its fetch and its base URL', async () => {
    const urls: unknown[] = [];
    const fetch = async (url: unknown) => Response.json(createResponse([{ text: String(urls.push(url)) }]));
    const client = new GoogleGenAI({ vertexai: true, apiKey, apiVersion: 'v1', httpOptions: { fetch } });
    const request = { model: gemini(MODEL_ID, { client }), messages: USER_MESSAGES };
    expect((await generate(request)).message.origin.provider).toBe('gemini@aiplatform.googleapis.com');
    expect(urls).toEqual([compile(request).url]);
    expect(request.model.profile).toMatchObject({ sendsCallIds: false });
    expect(gemini(MODEL_ID, { client: new GoogleGenAI({ apiKey }) }).issuer).toBe('gemini');
  });

  test('of a version without the fetch option is rejected', () => {
    const { models } = new GoogleGenAI({ apiKey });
    expect(() => gemini(MODEL_ID, { client: { models } })).toThrow('2.32 or later');
  });

  test('of an unsupported class is rejected', () => {
    const client = new GoogleGenerativeAI(apiKey).getGenerativeModel({ model: MODEL_ID });
    expect(() => gemini(MODEL_ID, { client: client as never })).toThrow('GoogleGenerativeAI');
  });
});

test('@google/genai reads the responses, streams and errors that the wire encodes', async () => {
  const { wire } = gemini(MODEL_ID);
  const reply = {
    message: { content: [{ type: 'text', text: 'Looking.' }, createCall('c1')] },
    stop: 'tool_calls',
    usage: { input: 3, output: 2 },
  } as const;
  const failure = new ToolwireError('rate_limit', 'Slow down');
  const { baseUrl } = await startServer(
    createJsonHandler(wire.encodeResponse(reply)),
    createStreamHandler(await new Response(wire.encodeStream(reply, { pieceSize: 3 })).text()),
    createStreamHandler(wire.createStreamEncoder({ id: 'a', model: MODEL_ID }).encodeError(failure)),
  );
  const { models } = new GoogleGenAI({ apiKey, httpOptions: { baseUrl } });
  const parameters = { model: MODEL_ID, contents: 'Hi' };
  const readStream = async () => {
    const chunks = [];
    for await (const chunk of await models.generateContentStream(parameters)) chunks.push(chunk);
    return chunks;
  };

  for (const chunks of [[await models.generateContent(parameters)], await readStream()]) {
    const parts = chunks.flatMap((chunk) => chunk.candidates?.[0]?.content?.parts ?? []);
    expect(parts.map((part) => part.text ?? '').join('')).toBe('Looking.');
    expect(chunks.flatMap((chunk) => chunk.functionCalls ?? [])).toEqual([
      { id: 'c1', name: 'get_tide', args: { port: 'Brest' } },
    ]);
    expect(chunks.at(-1)).toMatchObject({
      candidates: [{ finishReason: 'STOP' }],
      usageMetadata: { totalTokenCount: 5 },
    });
  }
  await expect(readStream()).rejects.toMatchObject({ name: 'ApiError', status: 429 });
});
