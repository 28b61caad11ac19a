import { generate, stream } from '@toolwire/core';
import { fakeProvider } from '@toolwire/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRequest, createStreamFetch, encodeEvents, LLAMA } from './support.ts';

const createDelta = (contentBlockIndex, delta) => ({ contentBlockDelta: { contentBlockIndex, delta } });
const createStart = (contentBlockIndex, start) => ({ contentBlockStart: { contentBlockIndex, start } });
const createStop = (contentBlockIndex) => ({ contentBlockStop: { contentBlockIndex } });
const USAGE = { inputTokens: 3, outputTokens: 4, cacheReadInputTokens: 10, cacheWriteInputTokens: 20 };
const CALL_EVENTS = [
  { messageStart: { role: 'assistant' } },
  createDelta(0, { text: 'Tokyo 🗼\n' }),
  createStop(0),
  createStart(1, { toolUse: { toolUseId: 'a', name: 'get_time' } }),
  createDelta(1, { toolUse: { input: '{}' } }),
  createStop(1),
  { messageStop: { stopReason: 'tool_use' } },
  { metadata: { usage: USAGE } },
];
const readChunks = (chunks) => stream(createRequest(createStreamFetch(chunks))).reply;
const readEvents = async (events) => readChunks([await encodeEvents(events)]);
const readResponse = (content, stopReason) =>
  generate(createRequest(async () => Response.json({ output: { message: { content } }, stopReason })));

test('decodes a binary stream under any chunking', async () => {
  const bytes = await encodeEvents(CALL_EVENTS);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 40, size: 'max' }), async (splits) => {
      const offsets = [0, ...splits.toSorted((a, b) => a - b)];
      expect(
        await readChunks(offsets.map((offset, index) => bytes.subarray(offset, offsets[index + 1]))),
      ).toMatchObject({
        text: 'Tokyo 🗼\n',
        calls: [{ id: 'a', name: 'get_time' }],
        usage: { input: 33, output: 4, cached: 10, cacheWrite: 20 },
      });
    }),
  );
});

test('rejects a stream that is truncated or corrupt before its stop reason', async () => {
  const bytes = await encodeEvents(CALL_EVENTS.slice(0, -1));
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), async (offset) => {
      for (const damaged of [bytes.subarray(0, offset), bytes.with(offset, bytes[offset] ^ 1)])
        await expect(readChunks([damaged])).rejects.toMatchObject({ kind: 'incomplete_stream' });
    }),
  );
});

test.for([
  ['throttlingException', 'Too many tokens', 'rate_limit'],
  ['validationException', 'Input is too long for requested model.', 'context_length'],
  ['validationException', 'Invalid field', 'bad_request'],
  ['modelStreamErrorException', 'Model produced invalid sequence as part of ToolUse.', 'bad_generation'],
  ['serviceUnavailableException', 'Unavailable', 'server'],
])('classifies the frame %s "%s" as %s', async ([type, message, kind]) => {
  await expect(readEvents([{ [type]: { message } }])).rejects.toMatchObject({
    kind,
    message: expect.stringContaining(message),
  });
});

test('executes no call of a reply with an unknown stop reason, block, delta or event', async () => {
  const call = { toolUse: { toolUseId: 'a', name: 'get_time', input: {} } };
  const replies = await Promise.all([
    readResponse([call], 'novel'),
    readResponse([call, { novel: {} }], 'tool_use'),
    readEvents(CALL_EVENTS.toSpliced(1, 0, createDelta(0, { novel: {} }))),
    readEvents(CALL_EVENTS.toSpliced(1, 0, { novel: {} })),
  ]);
  for (const reply of replies)
    expect(reply).toMatchObject({
      stop: 'unknown',
      calls: [],
      notes: [{ message: expect.stringContaining('"novel"') }],
    });
});

test('reports a malformed call as bad_generation', async () => {
  await expect(readResponse([], 'malformed_tool_use')).rejects.toMatchObject({ kind: 'bad_generation' });
});

test('decodes hosted calls and citations identically with and without streaming', async () => {
  const toolUse = { toolUseId: 'a', name: 'nova_grounding', type: 'server_tool_use' };
  const toolResult = { toolUseId: 'a', type: 'nova_grounding_result' };
  const citation = { location: { web: { url: 'https://example.com' } } };
  const streamed = await readEvents([
    createStart(0, { toolUse }),
    createDelta(0, { toolUse: { input: '{"query":"tides"}' } }),
    createStop(0),
    createStart(1, { toolResult }),
    createDelta(1, { toolResult: [{ text: 'Found' }] }),
    createStop(1),
    createDelta(2, { text: 'At noon.' }),
    createDelta(2, { citation }),
    { messageStop: { stopReason: 'end_turn' } },
  ]);
  const blocks = [
    { toolUse: { ...toolUse, input: { query: 'tides' } } },
    { toolResult: { ...toolResult, content: [{ text: 'Found' }] } },
    { citationsContent: { content: [{ text: 'At noon.' }], citations: [citation] } },
  ];
  expect(streamed).toEqual(await readResponse(blocks, 'end_turn'));
  expect(streamed).toMatchObject({ stop: 'end', calls: [], sources: [{ url: 'https://example.com' }] });
  expect(streamed.message.content.map(({ type }) => type)).toEqual(['hosted_call', 'hosted_result', 'text']);
});

test('describes the tools in the prompt if the model does not support tool use', async () => {
  const fake = fakeProvider([{ fail: 'http', status: 400, message: "This model doesn't support tool use." }, 'Hello']);
  await generate({ ...createRequest(fake.fetch, 'amazon.titan-text-express-v1'), retries: 1 });
  expect(fake.requests[1].body.toolConfig).toBeUndefined();
  expect(JSON.stringify(fake.requests[1].body)).toContain('get_time');
});

test("removes the unclosed tag before Kimi's answer", async () => {
  const { text } = await generate(
    createRequest(fakeProvider([' <think> It is noon.']).fetch, 'moonshot.kimi-k2-thinking'),
  );
  expect(text.trim()).toBe('It is noon.');
});

test('emits stream events from a non-streaming response if the model cannot stream with tools', async () => {
  const fake = fakeProvider([{ text: 'Checking.', calls: [{ name: 'get_time' }] }]);
  const events = await Array.fromAsync(stream(createRequest(fake.fetch, LLAMA)));
  expect(fake.requests.map((request) => request.stream)).toEqual([false]);
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['text', 'call', 'finish']));
});
