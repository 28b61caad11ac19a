import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import { GoogleGenerativeAI } from '@google/generative-ai';
import OpenAI from 'openai';
import { generate, model, stream } from 'toolwire';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from './support/server.ts';

const messages = [{ role: 'user', content: 'Go.' }];
const apiKey = 'dummy-key';
const sendRequest = (spec, options) =>
  generate({ model: model(spec, options), messages, retries: 0 }).catch((error) => error);
const createFetchMock = () => vi.fn(async () => new Response('{}', { status: 400 }));

describe.each([
  ['fetch', 'openai', (baseURL) => ({ baseURL, apiKey })],
  ['OpenAI', 'openai', (baseURL) => ({ client: new OpenAI({ baseURL, apiKey }) })],
  ['Anthropic', 'anthropic', (baseURL) => ({ client: new Anthropic({ baseURL, apiKey }) })],
  ['GoogleGenAI', 'gemini', (baseUrl) => ({ client: new GoogleGenAI({ apiKey, httpOptions: { baseUrl } }) })],
  ['GoogleGenerativeAI', 'gemini', (baseURL) => ({ baseURL, client: new GoogleGenerativeAI(apiKey) })],
])('through %s', (_, provider, createOptions) => {
  test('a redirect is reported and not followed', async () => {
    const handleRedirected = vi.fn((_request, response) => response.writeHead(400).end());
    const location = await startServer(handleRedirected);
    const baseURL = await startServer((_request, response) => response.writeHead(307, { location }).end());
    const error = await sendRequest(`${provider}/m`, createOptions(baseURL));
    expect(error).toMatchObject({ status: 307, message: expect.stringContaining(location) });
    expect(handleRedirected).not.toHaveBeenCalled();
  });

  test('the global dispatcher is used, with its timeouts disabled', async () => {
    const baseURL = await startServer((_request, response) => response.writeHead(400).end());
    await fetch(baseURL);
    const dispatch = vi.spyOn(globalThis[Symbol.for('undici.globalDispatcher.2')], 'dispatch');
    onTestFinished(() => dispatch.mockRestore());
    expect(await sendRequest(`${provider}/m`, createOptions(baseURL))).toMatchObject({ status: 400 });
    expect(dispatch.mock.calls).toMatchObject([[{ headersTimeout: 0, bodyTimeout: 0 }, {}]]);
  });
});

describe("the caller's transport is not overridden", () => {
  const baseURL = 'http://127.0.0.1:9';

  test.each([
    ['openai', (fetch) => ({ baseURL, apiKey, fetch })],
    ['anthropic', (fetch) => ({ client: new Anthropic({ baseURL, apiKey, fetch }) })],
    ['gemini', (fetch) => ({ client: new GoogleGenAI({ apiKey, httpOptions: { baseUrl: baseURL, fetch } }) })],
  ])('a custom fetch for %s receives no dispatcher', async (provider, createOptions) => {
    const fetch = createFetchMock();
    await sendRequest(`${provider}/m`, createOptions(fetch));
    expect(fetch.mock.calls[0][1].redirect).toBe('manual');
    expect(fetch.mock.calls[0][1].dispatcher).toBeUndefined();
  });

  test("a client's dispatcher receives the request", async () => {
    const origin = await startServer((_request, response) => response.writeHead(400).end());
    const dispatch = vi.fn(() => {
      throw new Error('Dispatched');
    });
    const client = new OpenAI({ baseURL: origin, apiKey, fetchOptions: { dispatcher: { dispatch } } });
    await sendRequest('openai/m', { client });
    expect(dispatch).toHaveBeenCalledOnce();
  });
});

test("a wire's header extends the client's default header", async () => {
  const fetch = createFetchMock();
  const defaultHeaders = { 'Anthropic-Beta': 'a' };
  const client = new Anthropic({ baseURL: 'http://127.0.0.1:9', apiKey, fetch, defaultHeaders });
  const request = { body: '{}', signal: new AbortController().signal };
  await model('anthropic/m', { client }).connection.send(request, { 'anthropic-beta': 'b' });
  expect(new Headers(fetch.mock.calls[0][1].headers).get('anthropic-beta')).toBe('a,b');
});

describe('the key variable', () => {
  const remoteUrl = 'https://llm.example.com/v1';

  async function sendWithKeyVariable(provider, options) {
    vi.stubEnv(`${provider.toUpperCase()}_API_KEY`, 'dummy-variable');
    onTestFinished(() => vi.unstubAllEnvs());
    const fetch = createFetchMock();
    const error = await sendRequest(`${provider}/m`, { ...options, fetch });
    return { error, authorizations: fetch.mock.calls.map(([, { headers }]) => headers.authorization) };
  }

  test.each([
    ['groq', {}],
    ['groq', { baseURL: 'https://API.groq.com:443/v2' }],
    ['groq', { baseURL: 'http://localhost:8000' }],
    ['groq', { baseURL: 'http://127.0.0.2:8000' }],
    ['groq', { baseURL: 'http://[::1]:8000' }],
    ['groq', { baseURL: remoteUrl, profile: { issuer: 'groq' } }],
    ['vllm', { baseURL: remoteUrl }],
    ['llamacpp', { baseURL: remoteUrl }],
    ['ollama', { baseURL: 'https://ollama.com' }],
  ])('of %s is sent with %j', async (provider, options) => {
    expect((await sendWithKeyVariable(provider, options)).authorizations).toEqual(['Bearer dummy-variable']);
  });

  test.each([
    { baseURL: remoteUrl },
    { baseURL: remoteUrl, profile: { issuer: 'another-host' } },
    { baseURL: 'http://api.groq.com/openai/v1' },
    { baseURL: 'https://api.groq.com:8443/openai/v1' },
    { baseURL: 'https://api.groq.com.example.com' },
    { baseURL: 'https://127.0.0.1.example.com' },
    { baseURL: 'https://localhost.example.com' },
  ])('is a config error with %j', async (options) => {
    expect(await sendWithKeyVariable('groq', options)).toMatchObject({
      error: { kind: 'config', message: expect.stringMatching(/GROQ_API_KEY .* Pass apiKey, or apiKeyEnv/) },
      authorizations: [],
    });
  });

  test.each([
    [{ apiKey }, 'Bearer dummy-key'],
    [{ headers: { 'api-key': apiKey } }, undefined],
  ])('is not sent to another origin that has the credential %j', async (options, expected) => {
    expect((await sendWithKeyVariable('groq', { baseURL: remoteUrl, ...options })).authorizations).toEqual([expected]);
  });
});

describe('a stream', () => {
  const formatEvent = (data) => `data: ${JSON.stringify(data)}\n\n`;
  const formatChunk = (delta, finish_reason) => formatEvent({ choices: [{ delta, finish_reason }] });

  /** Streams `chunk` every 100 ms of fake time for `durationMs`, and then finishes. */
  async function streamRepeatedChunk(provider, chunk, durationMs) {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    async function* generateChunks() {
      for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += 100) {
        yield Buffer.from(chunk);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      yield Buffer.from(formatChunk({ content: '.' }, 'stop'));
    }
    const fetch = async () => new Response(ReadableStream.from(generateChunks()));
    const limits = { retries: 0, stallTimeout: 400, timeout: 2_000 };
    const { reply } = stream({ model: model(`${provider}/m`, { apiKey, fetch }), messages, ...limits });
    const outcome = reply.catch((error) => error);
    await vi.advanceTimersByTimeAsync(durationMs + 100);
    return outcome;
  }

  test.each([
    ['comments', 'groq', ': keep-alive\n\n'],
    ['empty deltas', 'groq', formatChunk({ content: '' })],
    ['pings', 'anthropic', formatEvent({ type: 'ping' })],
  ])('of only %s fails after timeout', async (_, provider, chunk) => {
    expect(await streamRepeatedChunk(provider, chunk, 2_500)).toMatchObject({
      kind: 'timeout',
      message: expect.stringContaining('keep-alives but no content'),
    });
  });

  test.each([
    ['comments may exceed stallTimeout', ': keep-alive\n\n', 1_800],
    ['content may exceed timeout', formatChunk({ content: 'x' }), 5_000],
  ])('of %s', async (_, chunk, durationMs) => {
    expect(await streamRepeatedChunk('groq', chunk, durationMs)).toMatchObject({ stop: 'end' });
  });
});
