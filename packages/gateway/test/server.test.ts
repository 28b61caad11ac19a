import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gatewayHandler } from '@toolwire/gateway';
import { serve } from '@toolwire/gateway/node';
import { fakeProvider } from '@toolwire/testing';
import * as toolwire from 'toolwire/gateway';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  CALLER_KEY,
  collectItems,
  createResolver,
  getRejection,
  QUESTION,
  SPECS,
  setUp,
  UPSTREAM_KEY,
} from './setup.ts';

const BODY = { model: SPECS.chat, messages: [QUESTION] };

async function startServer(script, options = {}) {
  const fake = fakeProvider(script);
  const entries = [];
  const server = await serve({
    model: createResolver(fake.fetch),
    port: 0,
    log: (entry) => entries.push(entry),
    ...options,
  });
  onTestFinished(() => server.close(0));
  const post = (body = BODY, init = {}) =>
    fetch(`${server.url}/v1/chat/completions`, { method: 'POST', body: JSON.stringify(body), ...init });
  return { ...server, post, entries, requests: fake.requests };
}

/** `fetch` cannot set the Host header or leave a response unread. */
async function rawPost(url, body, headers = {}) {
  const [response] = await once(
    request(`${url}/v1/chat/completions`, { method: 'POST', headers, agent: false }).end(JSON.stringify(body)),
    'response',
  );
  onTestFinished(() => response.destroy());
  return response;
}

describe('who is served', () => {
  test('loopback by default, and no other address without a token', async () => {
    const { url } = await startServer([]);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    for (const host of ['0.0.0.0', '::', '', '127.0.0.1.example.test'])
      await expect(startServer([], { host })).rejects.toThrow(/needs a token/);
  });

  test.each([undefined, '', ' \n'])('no handler is made with the token %j', (token) => {
    expect(() => toolwire.gatewayHandler({ token })).toThrow(/needs a token/);
  });

  test("the token is accepted wherever the vendors' clients put their key", async () => {
    const handler = gatewayHandler({ model: createResolver(fakeProvider([]).fetch), token: 'sesame\n' });
    const status = async (headers, path = '/v1/models') =>
      (await handler(new Request(`http://gateway.test${path}`, { headers }))).status;
    for (const headers of [
      { authorization: 'Bearer sesame' },
      { 'x-api-key': 'sesame' },
      { 'x-goog-api-key': 'sesame' },
    ])
      expect(await status(headers)).toBe(200);
    expect(await status({}, '/v1beta/models?key=sesame')).toBe(200);
    for (const key of ['', 'sesam', 'Sesame', 'sesamesesame']) expect(await status({ 'x-api-key': key })).toBe(401);
    expect(await status({ 'x-api-key': 'sesame', origin: 'https://page.test' })).toBe(403);
    expect([await status({}, '/health'), await status({}, '/other')]).toEqual([200, 401]);
  });

  test('a foreign Origin or Host is rejected', async () => {
    const { url, requests } = await startServer(() => 'Hello.');
    for (const headers of [
      { origin: 'https://page.test' },
      { origin: 'null' },
      { host: 'page.test' },
      { host: 'localhost.page.test' },
    ])
      expect((await rawPost(url, BODY, headers)).statusCode).toBe(403);
    expect(requests).toEqual([]);
    expect((await rawPost(url, BODY, { host: 'localhost:1234' })).statusCode).toBe(200);
  });
});

describe('what a request can do', () => {
  test("neither the caller's key nor its headers go upstream", async () => {
    const { openai, requests } = setUp(['Hello.']);
    await openai.chat.completions.create(BODY, {
      headers: { 'openai-organization': 'theirs' },
      query: { via: 'theirs' },
    });
    expect(requests[0].headers.authorization).toBe(`Bearer ${UPSTREAM_KEY}`);
    expect(JSON.stringify([requests[0].url, requests[0].headers])).not.toMatch(new RegExp(`${CALLER_KEY}|theirs`));
  });

  test.each(['gemini/../files', 'gemini/a?b=', 'gemini/a#', 'gemini/%2e%2e', 'nobody/model', 'gpt', 'compatible/any'])(
    'the model %j is not found',
    async (model) => {
      const { openai, requests } = setUp([]);
      expect(await getRejection(openai.chat.completions.create({ ...BODY, model }))).toMatchObject({
        status: 404,
        code: 'model_not_found',
      });
      expect(requests).toEqual([]);
    },
  );

  test('with names, only those are served, and each client can list them', async () => {
    const { openai, anthropic, google } = setUp([], { names: [SPECS.gemini, SPECS.ollama] });
    expect((await getRejection(openai.chat.completions.create(BODY))).message).toContain(`serves: ${SPECS.gemini}`);
    for (const client of [openai, anthropic])
      expect((await collectItems(client.models.list())).map(({ id }) => id)).toEqual([SPECS.gemini, SPECS.ollama]);
    expect((await collectItems(await google.models.list()))[1].name).toBe(`models/${SPECS.ollama}`);
    expect((await openai.models.retrieve(SPECS.ollama)).id).toBe(SPECS.ollama);
  });

  test('a body past the limit is rejected, with or without a length', async () => {
    const { post } = await startServer(() => 'Hello.', { bodyLimit: 1000 });
    const large = { ...BODY, messages: [{ role: 'user', content: 'é'.repeat(600) }] };
    const unmeasured = (body) => post(body, { body: new Blob([JSON.stringify(body)]).stream(), duplex: 'half' });
    const responses = [await post(large), await unmeasured(large), await post(), await unmeasured(BODY)];
    expect(responses.map(({ status }) => status)).toEqual([413, 413, 200, 200]);
  });

  const head = `"model":"${SPECS.chat}"`;
  const deep = '['.repeat(50_000) + ']'.repeat(50_000);
  test.each([
    ['no body', '', /not JSON/],
    ['a list', '[]', /JSON object/],
    ['no model', '{}', /name a model/],
    ['no messages', `{${head}}`, /messages must be an array/],
    ['a null message', `{${head},"messages":[null]}`, /wrong type/],
    ['stream as text', `{${head},"messages":[],"stream":"yes"}`, /stream must be/],
    [
      'deep nesting',
      `{${head},"messages":[{"role":"user","content":"Hi"}],"tools":[{"function":{"name":"a","parameters":{"enum":${deep}}}}]}`,
      /nested/,
    ],
  ])('%s is a 400 that names the cause', async (_, body, cause) => {
    const { post } = await startServer([]);
    const response = await post(BODY, { body });
    expect(response.status).toBe(400);
    expect((await response.json()).error.message).toMatch(cause);
  });

  test('a body may begin with a byte order mark', async () => {
    const { post } = await startServer(['Hello.']);
    expect((await post(BODY, { body: `\ufeff${JSON.stringify(BODY)}` })).status).toBe(200);
  });

  test('the log holds no content', async () => {
    const secret = { text: 'secret', usage: { input: 3, output: 2 } };
    const { post, entries } = await startServer([secret, secret, { fail: 'http', status: 400, message: 'secret' }]);
    const body = { ...BODY, messages: [{ role: 'user', content: 'secret' }] };
    for (const fields of [{}, { stream: true }, {}, { model: 'secret' }])
      await (await post({ ...body, ...fields })).text();
    const answered = { format: 'openai-chat', status: 200, model: SPECS.chat, usage: secret.usage };
    expect(entries).toMatchObject([answered, answered, { error: 'bad_request' }, { status: 404 }]);
    expect(JSON.stringify(entries)).not.toContain('secret');
  });
});

describe('connections', () => {
  const STALL = { fail: 'stall', text: 'A long answer. '.repeat(30), after: 1500 };

  test.each([
    ['a whole reply', { fail: 'stall' }, false],
    ['the first event', { fail: 'stall' }, true],
    ['the end of a stream', STALL, true],
  ])('a client that disconnects before %s cancels the upstream request', async (_, turn, stream) => {
    const { post, requests, entries } = await startServer([turn]);
    const disconnectController = new AbortController();
    const response = post({ ...BODY, stream }, { signal: disconnectController.signal }).catch(() => {});
    await (turn.after ? response : vi.waitUntil(() => requests.length, 10_000));
    expect(requests[0].signal.aborted).toBe(false);
    disconnectController.abort();
    await vi.waitUntil(() => requests[0].signal.aborted && entries.length, 10_000);
    expect(entries).toMatchObject([{ status: 499 }]);
  });

  test('a client that disconnects while it sends its body is not a gateway error', async () => {
    const { url, entries } = await startServer([]);
    const headers = { 'content-length': 100, expect: '100-continue' };
    const sending = request(`${url}/v1/chat/completions`, { method: 'POST', headers, agent: false });
    await once(sending, 'continue');
    sending.on('error', () => {}).destroy();
    await vi.waitUntil(() => entries.length, 10_000);
    expect(entries).toMatchObject([{ status: 499 }]);
  });

  test('in process, an abort behaves as with any fetch, even after a garbage collection', async () => {
    setFlagsFromString('--expose-gc');
    const gateway = setUp([{ fail: 'stall' }, STALL]);
    for (const stream of [false, true]) {
      const disconnectController = new AbortController();
      const init = { method: 'POST', body: JSON.stringify({ ...BODY, stream }), signal: disconnectController.signal };
      const response = gateway.fetch('/v1/chat/completions', init);
      const failure = getRejection(response.then((begun) => begun.text()));
      await (stream ? response : vi.waitUntil(() => gateway.requests.length, 10_000));
      await sleep(0);
      runInNewContext('gc()');
      disconnectController.abort();
      expect((await failure).name).toBe('AbortError');
      expect(gateway.requests.at(-1).signal.aborted).toBe(true);
    }
  });

  test('a client that stops reading stops the upstream, until it reads again', async () => {
    const CHUNKS = 4000;
    const event = (choice) => Buffer.from(`data: ${JSON.stringify({ choices: [choice] })}\n\n`);
    const chunk = event({ delta: { content: 'x'.repeat(8192) } });
    let pulled = 0;
    const upstream = new ReadableStream({
      pull(controller) {
        if (++pulled > CHUNKS) return controller.close();
        controller.enqueue(pulled < CHUNKS ? chunk : event({ delta: {}, finish_reason: 'stop' }));
      },
    });
    const { url } = await startServer([], { model: createResolver(async () => new Response(upstream)) });
    const response = await rawPost(url, { ...BODY, stream: true });
    for (let before = -1; pulled !== before; await sleep(100)) before = pulled;
    expect(pulled).toBeLessThan(CHUNKS / 2);
    await once(response.resume(), 'end');
    expect(pulled).toBeGreaterThan(CHUNKS);
  });

  test('closing aborts requests that exceed the grace period', async () => {
    const { post, close, requests } = await startServer([STALL]);
    const failure = getRejection((await post({ ...BODY, stream: true })).text());
    await close(20);
    expect((await failure).message).toBe('terminated');
    await vi.waitUntil(() => requests[0].signal.aborted, 10_000);
  });
});
