import { createWebSearchTool } from '@toolwire/core';
import { generateText, jsonSchema, stepCountIs, streamText } from 'ai';
import { createLanguageModel } from 'toolwire/ai-sdk';
import { describe, expect, test } from 'vitest';
import { createMessageItem, createMockModel } from '../../openai/test/responses-support.ts';
import { createFixture, createTideCall, TOOL_LOOP } from './support.ts';

const CLAUDE = 'anthropic/claude-sonnet-5-6';
const prompt = 'Tides?';
const userMessage = { role: 'user', content: prompt };
const modelPrompt = [{ role: 'user', content: [{ type: 'text', text: prompt }] }];
const url = 'https://tides.example/brest';

describe.each([
  ['generateText', generateText],
  ['streamText', streamText],
])('%s', (_, send) => {
  test('hosted calls and sources are reported, and replayed to their provider', async () => {
    const search = {
      type: 'web_search_call',
      id: 'ws_1',
      status: 'completed',
      action: { type: 'search', query: 'tide' },
    };
    const answer = {
      output: [
        search,
        createMessageItem('4 m.', {}, [{ type: 'url_citation', url, title: 'Brest', start_index: 0, end_index: 3 }]),
      ],
    };
    const mock = createMockModel(answer, answer);
    const model = createLanguageModel(mock.model, { hostedTools: [createWebSearchTool()] });
    const result = await send({ model, prompt });
    expect(await result.sources).toMatchObject([{ url, title: 'Brest' }]);
    expect(await result.toolResults).toMatchObject([
      { toolName: 'provider:web_search', input: { query: 'tide' }, providerExecuted: true },
    ]);
    await generateText({ model, messages: [userMessage, ...(await result.responseMessages), userMessage] });
    expect(mock.bodies[1].input[1]).toEqual(search);
  });

  test('usage, notes and the finish reason are reported, and a truncated call is not executed', async () => {
    const usage = { input: 10, output: 5, cached: 4 };
    const { model, tools, execute } = createFixture(CLAUDE, [
      { calls: [createTideCall('Brest')], stop: 'length', usage },
    ]);
    const result = await send({ model, tools, prompt, temperature: 2 });
    expect(await result.usage).toMatchObject({
      inputTokens: 10,
      outputTokens: 5,
      inputTokenDetails: { noCacheTokens: 6, cacheReadTokens: 4 },
    });
    expect((await result.providerMetadata).toolwire.notes).toContainEqual(
      expect.objectContaining({ path: '/temperature' }),
    );
    expect([await result.finishReason, await result.warnings, execute.mock.calls]).toEqual(['length', [], []]);
  });

  test('retries are not multiplied', async () => {
    const { model, requests } = createFixture(CLAUDE, () => ({ fail: 'http', status: 503 }));
    const { promise, resolve } = Promise.withResolvers();
    Promise.resolve(send({ model, prompt, onError: ({ error }) => resolve(error) })).then(
      (result) => result.consumeStream(),
      resolve,
    );
    expect(await promise).toMatchObject({ name: 'ToolwireError', kind: 'server' });
    expect(requests).toHaveLength(3);
  });
});

test.each([true, false])('a remote MCP approval of %s reaches the provider', async (approved) => {
  const item = { type: 'mcp_approval_request', id: 'mcpr_1', server_label: 'sea', name: 'f', arguments: '{}' };
  const mock = createMockModel({ output: [item] }, { output: [createMessageItem('Done.')] });
  const model = createLanguageModel(mock.model);
  const { responseMessages } = await generateText({ model, prompt });
  const response = { type: 'tool-approval-response', approvalId: 'mcpr_1', approved, providerExecuted: true };
  await generateText({ model, messages: [userMessage, ...responseMessages, { role: 'tool', content: [response] }] });
  expect(mock.bodies[1].input.slice(1)).toMatchObject([item, { type: 'mcp_approval_response', approve: approved }]);
});

test("another vendor's provider tool becomes the model's own, and an unknown one is an error", async () => {
  const { model, requests } = createFixture(CLAUDE, ['Hi']);
  const createTools = (id, args) => ({
    search: { type: 'provider', id, args, isProviderExecuted: true, inputSchema: jsonSchema({}) },
  });
  await generateText({
    model,
    prompt,
    tools: createTools('openai.web_search', { filters: { allowedDomains: ['a.example'] } }),
  });
  expect(requests[0].body.tools).toMatchObject([{ name: 'web_search', allowed_domains: ['a.example'] }]);
  await expect(generateText({ model, prompt, tools: createTools('openai.file_search', {}) })).rejects.toThrow(
    '"openai.file_search" is not supported',
  );
});

test('an edited turn is sent as edited, and the metadata does not repeat the reasoning', async () => {
  const { model, tools, getSentParts, requests } = createFixture(CLAUDE, [...TOOL_LOOP, 'Yes.']);
  const { responseMessages } = await generateText({ model, tools, prompt, stopWhen: stepCountIs(2) });
  const stored = JSON.stringify(responseMessages);
  expect(stored.match(/Two ports/g)).toHaveLength(1);
  await generateText({
    model,
    tools,
    messages: [userMessage, ...JSON.parse(stored.replace('Checking.', 'Redacted text.')), userMessage],
  });
  expect([JSON.stringify(requests[2].body).includes('Redacted text.'), getSentParts('reasoning')]).toEqual([true, []]);
});

test("the metadata does not contain OpenAI's reasoning summary", async () => {
  const { model, tools } = createFixture('openai/gpt-6.2-sol', TOOL_LOOP);
  const { toolCalls } = await generateText({ model, tools, prompt });
  expect(toolCalls[0].providerMetadata.toolwire.turn.content[0].signature).toBeTypeOf('string');
  expect(JSON.stringify(toolCalls)).not.toContain('Two ports');
});

test('media is sent as data, or as a URL that the provider fetches', async () => {
  const { model, getSentParts } = createFixture(CLAUDE, ['Hi']);
  const data = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const content = [Uint8Array.fromBase64(data), new URL(url)].map((file) => ({
    type: 'file',
    mediaType: 'image/png',
    data: file,
  }));
  const download = async (files) =>
    files.map(({ isUrlSupportedByModel }) => (isUrlSupportedByModel ? null : expect.unreachable()));
  await generateText({ model, messages: [{ role: 'user', content }], experimental_download: download });
  expect(getSentParts('image')).toEqual([
    { type: 'image', mediaType: 'image/png', data },
    { type: 'image', url },
  ]);
});

test('ignored settings are warnings, and providerOptions.toolwire overrides the defaults', async () => {
  const { model, requests } = createFixture(CLAUDE, ['Hi'], { maxTokens: 100 });
  const { warnings } = await model.doGenerate({
    prompt: modelPrompt,
    seed: 1,
    headers: { 'user-agent': 'ai', 'x-id': '1' },
    providerOptions: { anthropic: {}, toolwire: { maxTokens: 200 } },
  });
  expect(warnings.map(({ feature }) => feature)).toEqual(['seed', 'providerOptions.anthropic', 'headers.x-id']);
  expect(requests[0].maxTokens).toBe(200);
});

describe('a stream that has started', () => {
  const STALL = { fail: 'stall', after: 2000 };
  async function startStream(failure, abortSignal) {
    const { model, requests } = createFixture(CLAUDE, [{ text: 'word '.repeat(200), ...failure }]);
    const { stream } = await model.doStream({ prompt: modelPrompt, abortSignal });
    return { stream, signal: requests[0].signal };
  }

  test('ends with an error part if the provider fails', async () => {
    const { stream } = await startStream({ fail: 'midstream' });
    expect((await Array.fromAsync(stream)).at(-1)).toMatchObject({ type: 'error', error: { kind: 'server' } });
  });

  test('rejects with the reason of an abort', async () => {
    const controller = new AbortController();
    const { stream } = await startStream(STALL, controller.signal);
    controller.abort();
    await expect(Array.fromAsync(stream)).rejects.toBe(controller.signal.reason);
  });

  test('aborts the request if it is cancelled', async () => {
    const { stream, signal } = await startStream(STALL);
    await stream.cancel();
    await expect.poll(() => signal.aborted).toBe(true);
  });
});

test.each([CLAUDE, undefined, { specificationVersion: 'v4' }])('%j instead of a model is a config error', (value) => {
  expect(() => createLanguageModel(value)).toThrow(
    expect.objectContaining({ kind: 'config', message: expect.stringContaining('must be a toolwire model') }),
  );
});
