import { BedrockRuntimeClient } from '@aws-sdk/client-bedrock-runtime';
import { NodeHttpHandler } from '@smithy/node-http-handler';
import { bedrock } from '@toolwire/bedrock';
import { generate } from '@toolwire/core';
import { fakeProvider } from '@toolwire/testing';
import { conformance } from '@toolwire/testing/conformance';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLAUDE, NOVA, USER_MESSAGES } from './support.ts';

const region = 'eu-west-1';
const credentials = { accessKeyId: 'DUMMYKEYID', secretAccessKey: 'dummy-secret', sessionToken: 'dummy-session-token' };

// Every setting that the SDK would read from a shared config file is given. The fake provider supports only HTTP/1.
const createClient = (endpoint) =>
  new BedrockRuntimeClient({
    region,
    endpoint,
    credentials: { ...credentials },
    defaultsMode: 'standard',
    authSchemePreference: ['sigv4'],
    maxAttempts: 3,
    retryMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    userAgentAppId: 'test',
    requestHandler: new NodeHttpHandler(),
  });

const sendRequest = (options) => generate({ model: bedrock(NOVA, options), messages: USER_MESSAGES, retries: 0 });

async function captureRequest(options) {
  const fake = fakeProvider(['Hi']);
  await sendRequest({ ...options, fetch: fake.fetch });
  return fake.requests[0];
}

afterEach(() => {
  vi.unstubAllEnvs();
});

test('reads the API key and the region from the environment', async () => {
  vi.stubEnv('AWS_BEARER_TOKEN_BEDROCK', 'dummy');
  vi.stubEnv('AWS_REGION', 'ap-south-1');
  const { url, headers } = await captureRequest({});
  expect([new URL(url).host, headers.authorization]).toEqual([
    'bedrock-runtime.ap-south-1.amazonaws.com',
    'Bearer dummy',
  ]);
  expect((await captureRequest({ baseURL: `https://bedrock-runtime.${region}.amazonaws.com` })).url).toContain(region);
  await expect(captureRequest({ baseURL: 'https://llm.example.com' })).rejects.toThrow('is not sent to');
});

test("computes the same SigV4 signature as AWS's signer", async () => {
  const { url, headers, body } = await captureRequest({ region, credentials: async () => credentials });
  const { host, pathname } = new URL(url);
  const signer = await createClient('http://127.0.0.1:9').config.signer({
    name: 'sigv4',
    signingName: 'bedrock',
    signingRegion: region,
    properties: {},
  });
  const signingDate = new Date(headers['x-amz-date'].replace(/(\d{4})(..)(..)T(..)(..)/, '$1-$2-$3T$4:$5:'));
  const expected = await signer.sign(
    {
      method: 'POST',
      protocol: 'https:',
      hostname: host,
      path: pathname,
      headers: { host },
      body: JSON.stringify(body),
    },
    { signingDate, unsignableHeaders: new Set(['x-amz-content-sha256']) },
  );
  expect(headers.authorization).toBe(expected.headers.authorization);
  expect(headers['x-amz-security-token']).toBe(credentials.sessionToken);
});

test('redacts the session token that a signature error quotes', async () => {
  const message = `The canonical string should have been\n'x-amz-security-token:${credentials.sessionToken}\nhost'`;
  const fetch = async () => Response.json({ message }, { status: 403 });
  const error = await sendRequest({ region, credentials, fetch }).catch((thrown) => thrown);
  expect(error.kind).toBe('auth');
  expect(error.message + JSON.stringify(error.body)).not.toContain(credentials.sessionToken);
});

test.for([
  [{ apiKey: 'dummy' }, 'No region'],
  [{ credentials, baseURL: 'http://127.0.0.1:9' }, 'No region'],
  [{ region }, 'AWS_BEARER_TOKEN_BEDROCK'],
  [{ region: 'example.com/', apiKey: 'dummy' }, 'region must be'],
  [{ region, credentials: { accessKeyId: 'a' } }, 'secretAccessKey'],
  [{ region, credentials, apiKey: 'dummy' }, 'not both'],
  [{ region, client: {} }, 'region has no effect'],
  [{ client: {} }, 'BedrockRuntimeClient'],
])('rejects the options %j before sending', async ([options, expectedMessage]) => {
  await expect(captureRequest(options)).rejects.toThrow(expectedMessage);
});

test("runs a client's middleware and signer", async () => {
  const fake = fakeProvider(['Hi']);
  const server = await fake.listen();
  onTestFinished(server.close);
  const client = createClient(server.url);
  client.middlewareStack.add(
    (next) => (args) => {
      args.request.headers['x-team'] = 'search';
      return next(args);
    },
    { step: 'build' },
  );
  await sendRequest({ client, headers: { 'x-trace': '1' } });
  expect(fake.requests[0].headers).toMatchObject({
    'x-team': 'search',
    'x-trace': '1',
    authorization: expect.stringContaining('Credential=DUMMYKEYID/'),
  });
});

describe.each([
  ['BedrockRuntimeClient', (baseURL) => ({ client: createClient(baseURL) })],
  ['SigV4', (baseURL) => ({ baseURL, region, credentials })],
])('conformance over %s', (_, createOptions) => {
  for (const { name, run } of conformance({ model: (baseURL) => bedrock(CLAUDE, createOptions(baseURL)) }))
    test(name, run);
});
