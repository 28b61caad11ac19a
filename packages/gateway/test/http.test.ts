import { once } from 'node:events';
import { request } from 'node:http';
import { brotliCompressSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { serve } from '@toolwire/gateway/node';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ASK, chatTools, createClients, createResolver, getRejection, SPECS, setUp } from './setup.ts';

const formatBody = (content) => JSON.stringify({ model: SPECS.chat, messages: [{ role: 'user', content }] });
const ENCODERS = [
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
  ['zstd', zstdCompressSync],
  ['GZIP, identity, br', (text) => brotliCompressSync(gzipSync(text))],
];

async function postBody(body, encoding) {
  const { fetch, requests } = setUp(['Hi'], { bodyLimit: 1_000 });
  const headers = encoding ? { 'content-encoding': encoding } : {};
  const response = await fetch('/v1/chat/completions', { method: 'POST', body, headers });
  return {
    status: response.status,
    text: await response.text(),
    contents: requests.map(({ messages }) => messages[0].content),
  };
}

describe.each(ENCODERS)('Content-Encoding: %s', (encoding, compress) => {
  test('is decoded', async () => {
    expect(await postBody(compress(formatBody('José')), encoding)).toMatchObject({ status: 200, contents: ['José'] });
  });

  test('is limited after decompression', async () => {
    expect(await postBody(compress(formatBody('x'.repeat(5_000))), encoding)).toMatchObject({
      status: 413,
      contents: [],
    });
  });
});

test.each([
  ['is not valid UTF-8', Buffer.from(formatBody('José'), 'latin1'), undefined, 400],
  ['is not valid gzip', formatBody('Hi'), 'gzip', 400],
  ['compress', formatBody('Hi'), 'compress', 415],
  ['is not supported', formatBody('Hi'), 'gzip,gzip,gzip,gzip', 415],
])('a body is rejected with %j', async (message, body, encoding, status) => {
  expect(await postBody(body, encoding)).toEqual({ status, text: expect.stringContaining(message), contents: [] });
});

test('the server decodes a compressed body, and declines a WebSocket with 426', async () => {
  const server = await serve({ model: createResolver(fakeProvider(['Hi']).fetch), port: 0 });
  onTestFinished(() => server.close());
  const init = { method: 'POST', body: zstdCompressSync(formatBody('Hi')), headers: { 'content-encoding': 'zstd' } };
  expect((await fetch(`${server.url}/v1/chat/completions`, init)).status).toBe(200);
  const upgrade = request(`${server.url}/v1/responses`, { headers: { connection: 'upgrade', upgrade: 'websocket' } });
  const [response] = await once(upgrade.end(), 'response');
  expect(response.resume().statusCode).toBe(426);
});

describe('names', () => {
  function createGateway() {
    const fake = fakeProvider(() => 'Hi');
    const model = vi.fn(() => createResolver(fake.fetch)(SPECS.chat));
    return {
      model,
      clients: createClients(fake.fetch, { model, names: ['gemini-*-flash*', 'gemini-*', 'gemini-pro', 'a*a'] }),
    };
  }

  test.each([
    ['gemini-pro', 'gemini-pro'],
    ['gemini-3-flash-preview', 'gemini-*-flash*'],
    ['gemini-flash', 'gemini-*'],
    ['aa', 'a*a'],
  ])('%s is served by %s', async (name, expected) => {
    const { model, clients } = createGateway();
    await ASK.chat(clients, name);
    expect(model.mock.calls).toEqual([[expected]]);
  });

  test('patterns are not listed', async () => {
    expect((await createGateway().clients.openai.models.list()).data).toMatchObject([{ id: 'gemini-pro' }]);
  });

  test.each([
    ['chat', 404],
    ['google', 400],
  ])('an unknown name from the %s client is a %i', async (client, status) => {
    const error = await getRejection(ASK[client](createGateway().clients, 'a'));
    expect(error).toMatchObject({ status, message: expect.stringContaining('does not exist') });
  });
});

describe.each([false, true])('with stream: %s', (stream) => {
  const parameters = { type: 'object', properties: { key: { type: 'string' }, id: { type: 'integer', minimum: 0 } } };
  const contents = [{ parts: [{ text: 'Hi' }] }];
  const messages = [{ role: 'user', content: 'Hi' }];
  const model = 'm';
  const requests = [
    [
      '/v1/chat/completions',
      { model, stream, messages, tools: chatTools({ name: 'find', parameters }) },
      'invalid_request_error',
    ],
    [
      '/v1/responses',
      { model, stream, input: 'Hi', tools: [{ type: 'function', name: 'find', parameters, strict: false }] },
      stream ? 'invalid_prompt' : 'invalid_request_error',
    ],
    [
      '/v1/messages',
      { model, stream, messages, max_tokens: 9, tools: [{ name: 'find', input_schema: parameters }] },
      'invalid_request_error',
    ],
    [
      `/v1beta/models/m:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
      { contents, tools: [{ functionDeclarations: [{ name: 'find', parametersJsonSchema: parameters }] }] },
      'INVALID_ARGUMENT',
    ],
  ];

  /** Returns the gateway's response text, without escapes, for an upstream that always calls `find` with `args`. */
  async function postWithCall(path, body, args) {
    const message = {
      content: 'Searching.',
      tool_calls: [{ index: 0, id: 'c', function: { name: 'find', arguments: args } }],
    };
    const json = JSON.stringify({
      choices: [{ [stream ? 'delta' : 'message']: message, finish_reason: 'tool_calls' }],
    });
    const upstream = async () => new Response(stream ? `data: ${json}\n\n` : json);
    const response = await createClients(upstream, { model: () => createResolver(upstream)(SPECS.chat) }).post(
      path,
      body,
    );
    return (await response.text()).replaceAll('\\', '');
  }

  test.each(requests)('%s receives the digits of an unsafe integer', async (path, body) => {
    const args = '{"key":"9007199254740995","id":9007199254740993}';
    expect(await postWithCall(path, body, args)).toContain(args);
  });

  test.each(requests)('%s receives a final error for a call that stays invalid', async (path, body, expected) => {
    const text = await postWithCall(path, body, '{"id":-9007199254740993}');
    expect([text.includes('no valid call'), text.includes(expected)]).toEqual([true, true]);
  });
});
