import { compile, createCodeExecutionTool, createWebSearchTool, generate, stream } from '@toolwire/core';
import { openai } from '@toolwire/openai';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { USER_MESSAGES } from '../../core/test/support.ts';
import { decodeSources, encodeAnnotations } from '../src/responses/citations.ts';
import { createMessageItem, createMockModel, replayResponse } from './responses-support.ts';

const model = openai('gpt-6.2-sol');
const messages = USER_MESSAGES;
const url = 'https://tides.example/brest';

test('hosted tools are declared with their options, and their results are requested', () => {
  const search = createWebSearchTool({ allowedDomains: ['tides.example'], userLocation: { country: 'FR' } });
  const { body } = compile({ model, messages, tools: [search, createCodeExecutionTool()], toolChoice: 'required' });
  expect(body).toMatchObject({
    tools: [
      {
        type: 'web_search',
        filters: { allowed_domains: ['tides.example'] },
        user_location: { type: 'approximate', country: 'FR' },
      },
      { type: 'code_interpreter', container: { type: 'auto' } },
    ],
    tool_choice: 'required',
    include: expect.arrayContaining(['web_search_call.action.sources', 'code_interpreter_call.outputs']),
  });
  expect(compile({ ...model.wire.decodeRequest(body), model }).body).toEqual(body);
  expect(compile({ model, messages, tools: [search], toolChoice: { name: 'web_search' } }).body.tool_choice).toEqual({
    type: 'allowed_tools',
    mode: 'required',
    tools: [{ type: 'web_search' }],
  });
  expect(() => compile({ model, messages, tools: [createWebSearchTool({ blockedDomains: ['a.example'] })] })).toThrow(
    'cannot enforce blockedDomains',
  );
});

test.each([
  { type: 'web_search', external_web_access: false },
  { type: 'code_interpreter', container: 'cntr_1' },
  { type: 'shell', environment: { type: 'container_auto' } },
  { type: 'file_search', vector_store_ids: ['vs_1'] },
])('%j has no canonical form', (declaration) => {
  expect(model.wire.decodeRequest({ input: 'Hi', tools: [declaration] })).toMatchObject({
    tools: [],
    extra: { tools: [declaration] },
  });
});

describe.each([
  [false, generate],
  [true, (request) => stream(request).reply],
])('stream: %s', (isStream, send) => {
  const getReply = (response) => send({ model: createMockModel(response).model, messages });

  test.each([
    [
      [
        {
          type: 'web_search_call',
          action: { type: 'search', query: 'tide', sources: [{ url }] },
          results: [{ url, title: 'Brest', snippet: '4 m' }],
        },
      ],
      'web_search',
      { query: 'tide' },
      { content: `${url}\n4 m`, sources: [{ url, title: 'Brest' }] },
    ],
    [
      [
        {
          type: 'file_search_call',
          queries: ['tide'],
          results: [{ file_id: 'file-1', filename: 'a.txt', text: '4 m' }],
        },
      ],
      'file_search',
      { queries: ['tide'] },
      { content: 'a.txt\n4 m', sources: [{ url: 'file-1' }] },
    ],
    [
      [
        {
          type: 'code_interpreter_call',
          code: '2+2',
          outputs: [
            { type: 'logs', logs: '4' },
            { type: 'image', url },
          ],
        },
      ],
      'code_execution',
      { code: '2+2' },
      { content: '4', files: [{ url }] },
    ],
    [
      [{ type: 'image_generation_call', result: 'AAAA' }],
      'image_generation',
      {},
      { files: [{ mediaType: 'image/png', data: 'AAAA' }] },
    ],
    [
      [{ type: 'mcp_call', server_label: 'sea', name: 'f', arguments: '{}', error: 'Closed' }],
      'mcp',
      { server: 'sea', name: 'f', arguments: {} },
      { content: 'Closed', isError: true },
    ],
    [
      [
        { type: 'tool_search_call', call_id: null, arguments: { paths: ['n'] } },
        { type: 'tool_search_output', call_id: null, tools: [{ type: 'function', name: 'f' }] },
      ],
      'tool_search',
      { paths: ['n'] },
      { content: 'f' },
    ],
    [
      [
        {
          type: 'shell_call',
          call_id: 'item_0',
          action: { commands: ['ls'] },
          environment: { type: 'container_reference' },
        },
        {
          type: 'shell_call_output',
          call_id: 'item_0',
          output: [{ stdout: 'a', outcome: { type: 'exit', exit_code: 0 } }],
        },
      ],
      'shell',
      { commands: ['ls'] },
      { content: '[{"stdout":"a","exitCode":0}]' },
    ],
  ])('hosted items are decoded, replayed and imported (%#)', async (items, name, input, result) => {
    const output = items.map((item, index) => ({ ...item, id: `item_${index}` }));
    const { message, stop } = await getReply({ output });
    expect([stop, message.content]).toMatchObject([
      'end',
      [
        { type: 'hosted_call', id: 'item_0', name, input },
        { type: 'hosted_result', callId: 'item_0', name, ...result },
      ],
    ]);
    expect(compile({ model, messages: [message] }).body.input).toEqual(output);
    expect(model.wire.decodeRequest({ input: output }).messages[0].content).toEqual(message.content);
  });

  test('sources have their span in UTF-16 code units, and searches are counted', async () => {
    const annotation = { type: 'url_citation', url, title: 'Brest', start_index: 2, end_index: 5 };
    const { text, sources, usage } = await getReply({
      output: [createMessageItem('🌊 4 m.', {}, [annotation])],
      usage: { input_tokens: 1, output_tokens: 1 },
      tool_usage: { web_search: { num_requests: 2 } },
    });
    expect(sources).toEqual([{ url, title: 'Brest', start: 3, end: 6 }]);
    expect([text.slice(3, 6), usage.hostedCalls]).toEqual(['4 m', { web_search: 2 }]);
  });

  test('a compaction item is replayed', async () => {
    const item = { type: 'compaction', id: 'cmp_1', encrypted_content: 'AAAA' };
    const { message, stop } = await getReply({ output: [item, createMessageItem('Hi')] });
    expect([stop, compile({ model, messages: [message] }).body.input[0]]).toEqual(['end', item]);
  });

  test("another provider's hosted calls and citations are encoded as this format's items", async () => {
    const content = [
      { type: 'hosted_call', name: 'web_search', input: { query: 'tide' } },
      { type: 'hosted_result', name: 'web_search', content: '4 m', sources: [{ url, title: 'Brest' }] },
      { type: 'hosted_call', name: 'code_execution', input: { code: '2+2' } },
      { type: 'hosted_result', name: 'code_execution', content: '4', isError: true },
      { type: 'text', text: '4 m.', sources: [{ url, title: 'Brest', start: 0, end: 3 }] },
    ];
    const parts = content.map((part) => ({ ...part, id: part.name, callId: part.name }));
    expect((await replayResponse(parts, {}, isStream)).message.content).toMatchObject(content);
  });
});

test('a span round-trips through annotations', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'é', '🌊') });
  await fc.assert(
    fc.property(text, text, text, (before, cited, after) => {
      const part = {
        text: before + cited + after,
        sources: [{ url, start: before.length, end: (before + cited).length }],
      };
      const annotations = encodeAnnotations(part);
      expect([...part.text].slice(annotations[0].start_index, annotations[0].end_index).join('')).toBe(cited);
      expect(decodeSources(createMessageItem(part.text, {}, annotations))).toEqual(part.sources);
    }),
  );
});
