import { fakeProvider } from '@toolwire/testing';
import { model } from 'toolwire';
import { expect, test, vi } from 'vitest';
import { gatewayFetch } from '../src/index.ts';

const QUESTION = { model: 'main', max_tokens: 100, messages: [{ role: 'user', content: 'x'.repeat(400) }] };

const postMessages = (spec, fetch, path, body) =>
  gatewayFetch({ model: () => model(spec, { apiKey: 'dummy', fetch }) })(`http://gateway.invalid/v1/messages${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

test.each([
  ['anthropic/claude-sonnet-5-6', '/v1/messages/count_tokens', ['model', 'messages'], { input_tokens: 7 }],
  ['openai/gpt-6.2-sol', '/v1/responses/input_tokens', ['model', 'input'], { input_tokens: 7 }],
  ['gemini/gemini-3.8-flash', '/models/gemini-3.8-flash:countTokens', ['generateContentRequest'], { totalTokens: 7 }],
])('count_tokens returns the count of %s', async (spec, path, fields, count) => {
  const fetch = vi.fn(async () => Response.json(count));
  const response = await postMessages(spec, fetch, '/count_tokens', QUESTION);
  expect(await response.json()).toEqual({ input_tokens: 7 });
  const [[url, { body }]] = fetch.mock.calls;
  expect(url.slice(-path.length)).toBe(path);
  expect(Object.keys(JSON.parse(body))).toEqual(fields);
});

test('count_tokens returns a labelled estimate if the upstream lacks the endpoint', async () => {
  const fetch = async () => new Response('Not found', { status: 404 });
  const response = await postMessages('anthropic/claude-sonnet-5-6', fetch, '/count_tokens', QUESTION);
  expect(await response.json()).toEqual({ input_tokens: 100 });
  expect(response.headers.get('x-toolwire-notes')).toBe('estimated');
});

test("message_start has the upstream's input usage", async () => {
  const { fetch } = fakeProvider([{ text: 'Hello.', usage: { input: 321, output: 5 } }]);
  const response = await postMessages('anthropic/claude-sonnet-5-6', fetch, '', { ...QUESTION, stream: true });
  const start = JSON.parse(/^data: (.*)/m.exec(await response.text())[1]);
  expect(start.message.usage).toMatchObject({ input_tokens: 321, output_tokens: 0 });
});
