import { inspect } from 'node:util';
import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import OpenAI, { AzureOpenAI } from 'openai';
import { generate, model } from 'toolwire';
import { expect, test } from 'vitest';

const SECRET = 'sk-dummy-SECRET-0123456789';
const messages = [{ role: 'user', content: 'Go.' }];
const baseURL = 'http://127.0.0.1:9';

/** A server that echoes the request headers. */
const fetchEcho = async (url, { headers }) =>
  Response.json({ error: { message: `Who is ${url} ${[...new Headers(headers)].join(' ')}?` } }, { status: 401 });

const openai = (more) => new OpenAI({ baseURL, fetch: fetchEcho, apiKey: 'dummy', ...more });
const anthropic = (more) => new Anthropic({ baseURL, fetch: fetchEcho, apiKey: 'dummy', ...more });
const headers = { 'x-gateway': SECRET };
const azure = { endpoint: baseURL, apiVersion: '1', fetch: fetchEcho, azureADTokenProvider: async () => SECRET };

test.each([
  ['a header', 'openai', { baseURL, fetch: fetchEcho, apiKey: 'dummy', headers }],
  ['a default header', 'openai', { client: openai({ defaultHeaders: headers }) }],
  ['default Headers', 'openai', { client: openai({ defaultHeaders: new Headers(headers) }) }],
  ['a default query', 'openai', { client: openai({ defaultQuery: { key: SECRET } }) }],
  ['an Entra token', 'openai', { client: new AzureOpenAI(azure) }],
  ['an authToken', 'anthropic', { client: anthropic({ apiKey: null, authToken: SECRET }) }],
  ['a default header', 'anthropic', { client: anthropic({ defaultHeaders: headers }) }],
  [
    'a header',
    'gemini',
    { client: new GoogleGenAI({ apiKey: 'dummy', httpOptions: { baseUrl: baseURL, fetch: fetchEcho, headers } }) },
  ],
])('%s that %s repeats is redacted', async (_, provider, options) => {
  const seen = [];
  const hooks = { onResponse: ({ body }) => seen.push(body) };
  const error = await generate({ model: model(`${provider}/m`, options), messages, hooks }).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining('application/json') });
  expect(inspect([error, seen], { depth: 9 })).not.toContain('SECRET');
});

test.each([
  ['anthropic', { client: openai() }, 'must be an Anthropic'],
  ['openai', { client: anthropic() }, 'must be an OpenAI'],
  ['groq', { client: anthropic() }, 'must be an OpenAI'],
  ['openai', { client: OpenAI }, 'client must be an object'],
  ['openai', { client: openai(), baseURL }, 'baseURL has no effect together with client'],
  ['anthropic', { client: anthropic(), apiKey: 'dummy' }, 'apiKey has no effect together with client'],
  ['anthropic', { baseUrl: baseURL }, 'Unknown property "baseUrl"'],
  ['anthropic', SECRET, 'Expected an object for the model options.'],
  ['gemini', SECRET, 'Expected an object for the model options.'],
])('%s rejects options that cannot work (%#)', (provider, options, message) => {
  expect(() => model(`${provider}/m`, options)).toThrow(
    expect.objectContaining({ kind: 'config', message: expect.stringContaining(message) }),
  );
});

test.each([
  ['config', { apiKey: `${SECRET}\nx` }],
  ['config', { apiKey: () => Promise.reject(new Error('Vault is sealed')) }],
  ['network', { fetch: () => Promise.reject(new TypeError('fetch failed')) }],
])("a client's own failure is %s (%#)", async (kind, more) => {
  const request = { model: model('openai/m', { client: openai(more) }), messages, retries: 0 };
  const error = await generate(request).catch((thrown) => thrown);
  expect(error.kind).toBe(kind);
  expect(inspect(error)).not.toContain('SECRET');
});
