import Anthropic from '@anthropic-ai/sdk';
import { anthropic } from '@toolwire/anthropic';
import { generate, stream, ToolwireError } from '@toolwire/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskRandomIds } from '../../../test/support/random-ids.ts';
import {
  ask,
  compileBody,
  createCall,
  createErrorResponse,
  createEventStream,
  createMockModel,
  NEWEST,
  response,
  tide,
  use,
} from './support.ts';

const { wire } = anthropic(NEWEST);
const createClient = (fetch) =>
  new Anthropic({ apiKey: 'dummy', baseURL: 'https://api.anthropic.com', fetch, openTelemetry: false });
const createSdkStream = (body) =>
  createClient(async () => createEventStream(body)).messages.stream({ model: NEWEST, max_tokens: 9, messages: ask });

const words = fc.string({ unit: 'grapheme', minLength: 1 });
const citation = {
  type: 'web_search_result_location',
  url: 'https://example.com',
  title: null,
  cited_text: 'a',
  encrypted_index: 'b',
};
const part = fc.oneof(
  words.map((text) => ({ type: 'text', text })),
  words.map((text) => ({ type: 'text', text, native: { citations: [citation, citation] } })),
  fc.tuple(fc.string(), words).map(([text, signature]) => ({ type: 'reasoning', text, signature })),
  words.map((signature) => ({ type: 'reasoning', text: '', signature, native: { redacted: true } })),
  words.map((port) => createCall('', { port })),
  words.map((query) => ({
    type: 'hosted_call',
    id: 's',
    name: 'web_search',
    input: { query },
    native: { block: { type: 'server_tool_use', id: 's', name: 'web_search', input: { query } } },
  })),
  words.map((content) => ({ type: 'opaque', value: { type: 'compaction', content } })),
);

test("streaming and non-streaming replies round-trip, and match the SDK's accumulator", () =>
  fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 6 }), fc.integer({ min: 1, max: 9 }), async (parts, pieceSize) => {
      const content = parts.map((each, index) =>
        each.type === 'tool_call' ? { ...each, id: `toolu_${index}` } : each,
      );
      const stop = content.some(({ type }) => type === 'tool_call') ? 'tool_calls' : 'end';
      const reply = {
        message: { content },
        stop,
        usage: { input: 9, output: 4, cached: 3, cacheWrite: 2, reasoning: 1 },
      };
      const info = { id: '1', pieceSize };
      const whole = wire.encodeResponse(reply, info);
      const decoded = compileBody().decode(whole);
      expect(decoded).toMatchObject(reply);
      const { model } = createMockModel([createEventStream(wire.encodeStream(reply, info))]);
      expect(maskRandomIds(await stream({ model, messages: ask, tools: [tide] }).reply)).toEqual(
        maskRandomIds(decoded),
      );
      expect(await createSdkStream(wire.encodeStream(reply, info)).finalMessage()).toMatchObject(whole);
    }),
  ));

test('the SDK throws the error that terminates a stream', async () => {
  async function* events() {
    yield { type: 'text', text: 'The tide' };
    throw new ToolwireError('rate_limit', 'Slow down.');
  }
  await expect(createSdkStream(wire.encodeStream(events())).finalMessage()).rejects.toThrow(
    /Slow down.*rate_limit_error/,
  );
});

test('a client sends the same body as fetch, in the API version that supports its settings', async () => {
  const id = 'claude-sonnet-4-6';
  const { model, fetch, sent } = createMockModel([response([use('a')]), response([use('a')])], id);
  const request = { messages: ask, tools: [tide], temperature: 0.5, maxTokens: 60_000 };
  const direct = await generate({ ...request, model });
  expect(maskRandomIds(await generate({ ...request, model: anthropic(id, { client: createClient(fetch) }) }))).toEqual(
    maskRandomIds(direct),
  );
  expect(sent[1]).toMatchObject({
    url: sent[0].url,
    body: sent[0].body,
    headers: { 'anthropic-version': '2023-06-01' },
  });
});

test("the client's own retries are disabled", async () => {
  const { fetch, sent } = createMockModel([createErrorResponse(529, 'overloaded_error', 'Overloaded')]);
  const model = anthropic(NEWEST, { client: createClient(fetch) });
  await expect(generate({ model, messages: ask, retries: 0 })).rejects.toMatchObject({
    kind: 'server',
    status: 529,
    message: expect.stringContaining('Overloaded'),
  });
  expect(sent).toHaveLength(1);
});
