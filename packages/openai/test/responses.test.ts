import { compile, stream } from '@toolwire/core';
import { openai } from '@toolwire/openai';
import { expect, test } from 'vitest';
import { createObjectSchema, createStreamResponse, tideTool, USER_MESSAGES } from '../../core/test/support.ts';

const model = openai('gpt-6.2-sol');
const reasoning = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'c2VjcmV0' };
const call = { type: 'function_call', id: 'fc_1', call_id: 'call_1', name: 'get_tide', arguments: '{"port":"Brest"}' };
const output = { type: 'function_call_output', call_id: 'call_1', output: '4.1 m' };
const replayTurn = (...items) =>
  compile({ ...model.wire.decodeRequest({ input: [...USER_MESSAGES, ...items] }), model }).body.input.slice(1);

function readStream(...events) {
  const fetch = async () => createStreamResponse(events.map((event) => `data: ${JSON.stringify(event)}\n\n`));
  return stream({
    model: openai('gpt-6.2-sol', { apiKey: 'dummy', fetch }),
    messages: USER_MESSAGES,
    tools: [tideTool],
    retries: 0,
  }).reply;
}

test('storage is disabled, and a non-strict tool is sent with strict: false', () => {
  const parameters = createObjectSchema({ text: { type: 'string' }, year: { type: 'integer' } }, 'text');
  const { url, body } = compile({ model, messages: USER_MESSAGES, tools: [{ name: 'search_log', parameters }] });
  expect([url, body.store, body.tools]).toEqual([
    'https://api.openai.com/v1/responses',
    false,
    [{ type: 'function', name: 'search_log', parameters, strict: false }],
  ]);
});

test('a turn is replayed completely, including unknown items', () => {
  const items = [reasoning, { type: 'web_search_call', id: 'ws_1' }, call, output];
  expect(replayTurn(...items)).toEqual(items);
});

test.each([[[]], [[{ ...reasoning, encrypted_content: undefined }]]])(
  'without its reasoning, a call loses its item id (%#)',
  (before) => {
    expect(replayTurn(...before, call, output)).toEqual([{ ...call, id: undefined }, output]);
  },
);

test('a stream is read from its items, even if the last event has none', async () => {
  const reply = await readStream(
    { type: 'response.output_item.added', output_index: 0, item: { ...reasoning, encrypted_content: 'c2' } },
    { type: 'response.output_item.done', output_index: 0, item: reasoning },
    { type: 'response.output_item.added', output_index: 1, item: { ...call, arguments: '' } },
    { type: 'response.function_call_arguments.delta', output_index: 1, delta: call.arguments },
    { type: 'response.output_item.done', output_index: 1, item: call },
    {
      type: 'response.completed',
      response: {
        output: [],
        usage: { input_tokens: 9, output_tokens: 4, input_tokens_details: { cached_tokens: 2 } },
      },
    },
  );
  expect(reply).toMatchObject({
    stop: 'tool_calls',
    usage: { input: 9, output: 4, cached: 2 },
    calls: [{ id: 'call_1', arguments: { port: 'Brest' } }],
  });
  expect(reply.message.content[0].signature).toBe('c2VjcmV0');
});

test.each([
  { type: 'error', code: 'insufficient_quota', message: 'Pay up' },
  { type: 'error', error: { code: 'insufficient_quota', message: 'Pay up' } },
  { type: 'response.failed', response: { error: { code: 'insufficient_quota', message: 'Pay up' } } },
])('an error in a stream keeps its kind (%#)', async (event) => {
  await expect(readStream(event)).rejects.toMatchObject({ kind: 'quota', message: expect.stringContaining('Pay up') });
});

test.each([
  ['gpt-4o', undefined, 0.5],
  ['gpt-4o-mini', undefined, 0.5],
  ['gpt-4-turbo', undefined, 0.5],
  ['gpt-5.4', 'none', 0.5],
  ['gpt-6.2-sol', 'low', undefined],
  ['gpt-9', 'low', undefined],
])('%s gets only the settings that it supports', (id, effort, temperature) => {
  const { body } = compile({
    model: openai(id),
    messages: USER_MESSAGES,
    reasoning: 'none',
    temperature: 0.5,
    maxTokens: 1,
  });
  expect([body.reasoning?.effort, body.temperature, body.max_output_tokens]).toEqual([effort, temperature, 16]);
});
