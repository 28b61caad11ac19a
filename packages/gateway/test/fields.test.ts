// Tests how each request field is forwarded, omitted or rejected.
import { fakeProvider } from '@toolwire/testing';
import { fallback } from 'toolwire';
import { expect, test } from 'vitest';
import {
  ASK,
  createClients,
  createResolver,
  getRejection,
  getRequestParts,
  QUESTION,
  SPECS,
  setUp,
  TIDE,
} from './setup.ts';

const messages = [QUESTION];
const UNFILTERED = [{ category: 'HARM_CATEGORY_HARASSMENT', threshold: 'BLOCK_NONE' }];

test.each([
  ['chat', { n: 2 }, '"n"'],
  ['chat', { logprobs: true }, '"logprobs"'],
  ['chat', { functions: [TIDE] }, '"functions"'],
  ['chat', { logit_bias: { 5: 100 } }, '"logit_bias"'],
  ['chat', { web_search_options: {} }, '"web_search_options"'],
  ['chat', { api_base: 'http://elsewhere.test' }, '"api_base"'],
  ['chat', { tools: [{ type: 'openrouter:datetime' }] }, '"openrouter:datetime"'],
  ['chat', { messages: [{ role: 'user', content: [{ type: 'file', file: { file_id: 'f' } }] }] }, '"file"'],
  ['responses', { previous_response_id: 'resp_1' }, '"previous_response_id"'],
  ['responses', { background: true }, '"background"'],
  ['responses', { input: [{ type: 'item_reference', id: 'msg_1' }] }, '"item_reference"'],
  ['responses', { tools: [{ type: 'web_search' }] }, '"web_search"'],
  ['anthropic', { tools: [{ type: 'web_search_20250305', name: 'web_search' }] }, 'web_search'],
  ['anthropic', { thread: { type: 'create' } }, '"thread": it stores nothing'],
  ['anthropic', { context_management: { edits: [{ type: 'clear_tool_uses_20250919' }] } }, '"context_management"'],
  ['responses', { include: ['message.output_text.logprobs'] }, 'logprobs": it gives text and calls only'],
  ['google', { safetySettings: [{ threshold: 'OFF' }, { threshold: 'BLOCK_ONLY_HIGH' }] }, 'safetySettings'],
  ['google', { candidateCount: 2 }, 'candidateCount'],
  ['google', { tools: [{ googleSearch: {} }] }, 'web_search'],
])('%s: %j is rejected by name', async (client, fields, name) => {
  const gateway = setUp([]);
  const error = await getRejection(ASK[client](gateway, SPECS.mistral, fields));
  expect([error.status, gateway.requests.length]).toEqual([400, 0]);
  expect(error.message).toContain(name);
});

test.each([
  ['responses', SPECS.responses, { tools: [{ type: 'web_search' }], text: { verbosity: 'low' }, user: 'u1' }],
  ['anthropic', SPECS.anthropic, { tools: [{ type: 'web_search_20250305', name: 'web_search' }] }],
  ['chat', SPECS.chat, { seed: 7, top_k: 40, logit_bias: { 5: 100 } }],
  ['google', SPECS.gemini, { safetySettings: UNFILTERED }],
  ['google', SPECS.gemini, { tools: [{ googleSearch: {} }] }],
])("%s: a vendor's own fields reach %s", async (client, model, fields) => {
  const gateway = setUp(['Hello.'], {}, { lenient: true });
  await ASK[client](gateway, model, fields);
  expect(gateway.requests[0].body).toMatchObject(fields);
});

test.each([
  ['chat', { top_k: 40, min_p: 0.1, repetition_penalty: 1.1 }],
  ['responses', { truncation: 'auto', client_metadata: { app: 'tides' }, reasoning: { mode: 'standard' } }],
  ['anthropic', { context_management: { edits: [{ type: 'clear_thinking_20251015', keep: 'all' }] } }],
  ['google', { safetySettings: UNFILTERED }],
])('%s: %j is omitted for a model of another format', async (client, fields) => {
  const gateway = setUp(() => 'Hello.');
  await ASK[client](gateway, SPECS.ollama, fields);
  await ASK[client](gateway, SPECS.ollama, {});
  expect(gateway.requests[0].body).toEqual(gateway.requests[1].body);
});

test('fields with default values are accepted, and a dropped hint is noted', async () => {
  const { post, requests } = setUp(() => 'Hello.');
  const fields = { n: 1, user: 'u1', store: false, logit_bias: {}, presence_penalty: 0, audio: null, seed: 7 };
  const response = await post('/v1/chat/completions', { model: SPECS.anthropic, messages, ...fields });
  expect([response.status, response.headers.get('x-toolwire-notes')]).toEqual([200, 'setting_changed']);
  expect(Object.keys(requests[0].body).filter((key) => key in fields)).toEqual([]);
  for (const include of [[], ['reasoning.encrypted_content']])
    expect((await post('/v1/responses', { model: SPECS.anthropic, input: 'Hi', include })).status).toBe(200);
});

test("OpenAI's labels reach it on either wire, and are omitted elsewhere with a note", async () => {
  const { post, requests } = setUp(() => 'Hello.');
  const notes = [];
  for (const model of [SPECS.responses, SPECS.mistral])
    notes.push((await post('/v1/chat/completions', { model, messages, user: 'u1' })).headers.get('x-toolwire-notes'));
  expect(notes).toEqual([null, 'setting_changed']);
  expect(requests.map(({ body }) => body.user)).toEqual(['u1', undefined]);
});

test("a cache breakpoint turns on Claude's caching", async () => {
  const gateway = setUp(() => 'Hello.');
  await ASK.anthropic(gateway, SPECS.anthropic, { system: 'Be brief.' });
  await ASK.anthropic(gateway, SPECS.anthropic, {
    system: [{ type: 'text', text: 'Be brief.', cache_control: { type: 'ephemeral' } }],
  });
  expect(gateway.requests.map(({ body }) => JSON.stringify(body).includes('cache_control'))).toEqual([false, true]);
});

test('a name may be a fallback list, all of which must support a built-in tool', async () => {
  const fake = fakeProvider([{ fail: 'http', status: 503 }, 'Hello.']);
  const model = () => fallback([SPECS.responses, SPECS.mistral].map(createResolver(fake.fetch)));
  const gateway = createClients(fake.fetch, { model, names: ['smart'] });
  expect(await ASK.responses(gateway, 'smart', {})).toMatchObject({ model: 'smart', output_text: 'Hello.' });
  const error = await getRejection(ASK.responses(gateway, 'smart', { tools: [{ type: 'web_search' }] }));
  expect(error.message).toContain(`${SPECS.mistral} cannot run the hosted tool`);
});

test('an empty list of tools is fine, unless a call is required', async () => {
  const gateway = setUp(['Noon?']);
  const history = [
    QUESTION,
    { role: 'assistant', content: 'No idea.', tool_calls: [] },
    { role: 'user', content: 'Guess' },
  ];
  const fields = { messages: history, tools: [], tool_choice: 'auto', parallel_tool_calls: true };
  await ASK.chat(gateway, SPECS.chat, fields);
  expect(JSON.stringify(gateway.requests[0].body)).not.toContain('tool');
  const error = await getRejection(ASK.chat(gateway, SPECS.chat, { ...fields, tool_choice: 'required' }));
  expect([error.status, gateway.requests.length]).toEqual([400, 1]);
});

test('integers beyond 2^53 are not rounded in results, and are valid in schemas', async () => {
  const { fetch, requests } = setUp([{ calls: [{ name: 'find', arguments: { id: 5 } }] }]);
  const body = `{
    "tools": [{ "functionDeclarations": [{ "name": "find", "parametersJsonSchema":
      { "type": "object", "properties": { "id": { "type": "integer", "maximum": 9223372036854775807 } } } }] }],
    "contents": [{ "parts": [{ "text": "Find" }] }, { "role": "model", "parts": [{ "functionCall": { "name": "find" } }] },
      { "parts": [{ "functionResponse": { "name": "find", "response": { "id": 9007199254740993 } } }] }] }`;
  const response = await fetch(`/v1beta/models/${SPECS.chat}:generateContent`, { method: 'POST', body });
  expect(await response.text()).toContain('"args":{"id":5}');
  expect(getRequestParts(requests[0], 'tool_result')[0].content).toContain('9007199254740993');
});
