import { Ajv } from 'ajv';
import { compile, generate, loadConfig } from 'toolwire';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createTempDirectory } from '../../files/test/temp-directory.ts';
import published from '../config.schema.json' with { type: 'json' };
import { configSchema } from '../src/config-schema.ts';

const { save } = createTempDirectory();
const empty = createTempDirectory();
const loadTestConfig = (models: string) => loadConfig(save('config.yaml', `models:\n${models.replace(/^/gm, '  ')}`));
const messages = [{ role: 'user', content: 'Hi' }] as const;

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test('names, specs and nested fallbacks become models', async () => {
  const config = await loadTestConfig(`a: {model: openai/one, price: {input: 1, output: "2.5"}}
b: {Model: compatible/two, base_url: "http://localhost:1/v1"}
both: {fallback: [a, b]}
all: {fallback: [both, a, openai/three]}`);
  expect(config.names).toEqual(['a', 'b', 'both', 'all']);
  expect(config.entries).toMatchObject({
    a: { price: { input: 1, output: 2.5 } },
    b: { baseURL: 'http://localhost:1/v1' },
  });
  expect(config.model('all')).toMatchObject({ id: 'one', fallbacks: [{ id: 'two' }, { id: 'three' }] });
  expect(config.model('openai/four').id).toBe('four');
  expect(() => config.model('toString')).toThrow('No model is named "toString". Use one of a, b, both, all');
});

test('the default file is optional, and must be the only one', async () => {
  const before = process.cwd();
  process.chdir(empty.folder);
  onTestFinished(() => process.chdir(before));
  expect(await loadConfig()).toMatchObject({ path: undefined, names: [] });
  await expect(loadConfig('named.yaml')).rejects.toThrow('there is no such file');
  empty.save('toolwire.config.json', { models: { a: { model: 'openai/one' } } });
  expect(await loadConfig()).toMatchObject({ path: 'toolwire.config.json', names: ['a'] });
  empty.save('toolwire.config.yaml', '');
  await expect(loadConfig()).rejects.toThrow('Both toolwire.config.yaml and toolwire.config.json exist');
});

test('apiKeyEnv is read at the first send, and no other variable replaces it', async () => {
  const fetch = vi.fn(async () =>
    Response.json({ choices: [{ message: { content: 'Hello' }, finish_reason: 'stop' }] }),
  );
  vi.stubGlobal('fetch', fetch);
  vi.stubEnv('OPENAI_API_KEY', 'dummy-for-openai');
  const config = await loadTestConfig(
    'a: {model: openai-chat/one, baseURL: "http://localhost:1", apiKeyEnv: TEAM_KEY}',
  );
  const request = { model: config.model('a'), messages };
  await expect(generate(request)).rejects.toMatchObject({
    kind: 'auth',
    message: 'No API key for the model "a". Set TEAM_KEY.',
  });
  expect(fetch).not.toHaveBeenCalled();
  vi.stubEnv('TEAM_KEY', 'dummy-for-team');
  await generate(request);
  expect(fetch.mock.calls).toMatchObject([
    ['http://localhost:1/chat/completions', { headers: { authorization: 'Bearer dummy-for-team' } }],
  ]);
});

test('a key pasted as apiKeyEnv is not repeated', async () => {
  const config = await loadTestConfig(
    'a: {model: compatible/one, baseURL: "http://localhost:1", apiKeyEnv: gsk_dummy}',
  );
  await expect(generate({ model: config.model('a'), messages })).rejects.toThrow(
    /Set the variable that its apiKeyEnv names\.$/,
  );
});

test('default settings and profile overrides reach the request, which takes precedence', async () => {
  const config = await loadTestConfig(`a:
  model: ollama/any
  reasoning: medium
  max_tokens: 100
  temperature: 0.5
  profile: {promptedTools: true, toolName: "^[a-z_]+$"}
  providerOptions: {ollama: {options: {num_ctx: 65536, seed: 1}}}`);
  const model = config.model('a');
  const providerOptions = { ollama: { options: { seed: 2 } } };
  const { body } = compile({
    model,
    messages,
    tools: [{ name: 'get_tide' }],
    maxTokens: undefined,
    temperature: 0,
    providerOptions,
  });
  expect(body).toMatchObject({ think: true, options: { num_ctx: 65536, seed: 2, num_predict: 100, temperature: 0 } });
  expect(body).not.toHaveProperty('tools');
  expect(model.profile.toolName).toEqual(/^[a-z_]+$/);
});

test('each model of a fallback chain has its own defaults and headers', async () => {
  const fetch = vi.fn(async () => Response.json({}, { status: 503 }));
  vi.stubGlobal('fetch', fetch);
  vi.stubEnv('TEAM_ID', 'team-7');
  const config =
    await loadTestConfig(`a: {model: compatible/a, baseURL: "http://localhost:1", topP: 0.5, headers: {X-Team: {env: TEAM_ID}, X-App: tides}}
b: {model: compatible/b, baseURL: "http://localhost:1"}
c: {model: compatible/c, baseURL: "http://localhost:1", headers: {X-Team: {env: UNSET_TEAM_ID}}}
all: {fallback: [a, b, c]}`);
  await expect(generate({ model: config.model('all'), messages, retries: 0 })).rejects.toThrow(
    'No value for the header X-Team of the model "c". Set UNSET_TEAM_ID',
  );
  const sent = fetch.mock.calls.map(([, { body, headers }]) => [
    JSON.parse(body).top_p,
    headers['x-team'],
    headers['x-app'],
  ]);
  expect(sent).toEqual([
    [0.5, 'team-7', 'tides'],
    [undefined, undefined, undefined],
  ]);
});

test('the published schema is current, and describes entries', () => {
  expect(published, 'Run: pnpm --filter ./packages/toolwire schema').toEqual(configSchema);
  const validate = new Ajv().compile(published);
  const entry = { model: 'openai/x', reasoning: 'low', profile: { media: false }, headers: { a: { env: 'A' } } };
  expect(validate({ models: { a: entry, b: { fallback: ['a'] } } })).toBe(true);
  expect(validate({ models: { a: { ...entry, fallback: ['b'] } } })).toBe(false);
});

test.each([
  ['a:\n  model: openai/x\n  reasoning: extreme', ':4: reasoning must be one of'],
  ['a:\n  model: openai/x\n  profile:\n    promptedTools: no', ':5: promptedTools must be boolean'],
  ['a:\n  model: openai/x\n  profile:\n    prompted: true', ':5: Unknown key "prompted"'],
  ['a:\n  model: openai/x\n  profile:\n    toolName: "("', ':5: profile.toolName must be a regular expression'],
  ['a:\n  model: openai/x\n  headers: {X-Api-Key: dummy}', ':4: The header "X-Api-Key" must be { env:'],
  ['a:\n  model: openai/x\n  headers: {X-Team: $TEAM}', ':4: The header "X-Team" must be a literal string or { env:'],
  ['a: {model: ollama/x, providerOptions: {options: {num_ctx: 1}}}', ':2: providerOptions has the key "options"'],
  ['a: {model: openai/x, region: us-east-1}', ':2: Unknown property "region"'],
  ['a:\n  model: openai/x\n  url: y', ':4: Unknown key "url". The keys here are: model, baseURL'],
  ['a:\n  model: openai/x\n  apiKey: sk-dummy', ':4: Unknown key "apiKey". Put the key in an environment variable'],
  ['a:\n  model: openai/x\n  apiKeyEnv: $KEY', ':4: apiKeyEnv must be the bare name'],
  ['a:\n  model: openai/x\n  apiKeyEnv:', ':4: apiKeyEnv must be the bare name'],
  ['a:\n  model: openai/x\n  baseURL:', ':4: baseURL must be a URL'],
  ['a:\n  model: openai/x\n  baseURL: localhost:80', ':2: baseURL must start with http'],
  ['a:\n  model: openai/x\n  price: {input: $1, output: 2}', ':4: price.input must be a number'],
  ['a: {model: opnai/x}', ':2: There is no provider "opnai"'],
  ['a: openai/x', ':2: Write the entry as a: { model: <spec> }'],
  ['a: [openai/x]', ':2: "a" must hold keys: model'],
  ['a: {fallback: []}', ':2: fallback must be an array of names'],
  ['a:\n  fallback: [b]\n  model: openai/x', ':4: model cannot stand beside fallback'],
  ['a:\n  fallback:\n    - openai/x\n    - b', ':5: No model is named "b"'],
  ['a: {fallback: [b]}\nb: {fallback: [c]}\nc: {fallback: [b]}', ':4: These fallbacks form a cycle: b → c → b'],
])('an error names its line and its fix: %j', async (models, message) => {
  await expect(loadTestConfig(models)).rejects.toThrow(`config.yaml${message}`);
});
