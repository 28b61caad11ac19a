import { anthropic } from '@toolwire/anthropic';
import { createCodeExecutionTool, createWebFetchTool, createWebSearchTool } from '@toolwire/core';
import { expect, test } from 'vitest';
import {
  ask,
  compileBody,
  createBlockEvents,
  createEndEvents,
  createJsonDelta,
  NEWEST,
  response,
  streamEvents,
} from './support.ts';

const { wire } = anthropic(NEWEST);
const url = 'https://example.com/tides';
const createServerCall = (name, input) => ({ type: 'server_tool_use', id: 's', name, input });
const createServerResult = (name, content) => ({ type: `${name}_tool_result`, tool_use_id: 's', content });

test('hosted tools are declared in the version of the model, and imported', () => {
  const tools = [
    createWebSearchTool({ allowedDomains: ['example.com'], userLocation: { city: 'Brest' } }),
    createWebFetchTool({ maxUses: 2 }),
    createCodeExecutionTool(),
  ];
  expect(compileBody({ tools }).body.tools[0]).toMatchObject({
    type: 'web_search_20260318',
    allowed_callers: ['direct'],
  });
  const { body } = compileBody({ tools }, 'claude-haiku-4-5');
  expect(body.tools).toEqual([
    {
      type: 'web_search_20250305',
      name: 'web_search',
      allowed_domains: ['example.com'],
      user_location: { type: 'approximate', city: 'Brest' },
    },
    { type: 'web_fetch_20250910', name: 'web_fetch', max_uses: 2 },
    { type: 'code_execution_20250825', name: 'code_execution' },
  ]);
  const imported = wire.decodeRequest(body).tools;
  expect(imported).toMatchObject(tools);
  expect(compileBody({ tools: imported }).body.tools).toEqual(body.tools);
  expect(() => compileBody({ tools }, 'us.anthropic.claude-sonnet-5-6')).toThrow('cannot run the hosted tool');
});

test.each([
  [
    'web_search',
    'web_search',
    [{ type: 'web_search_result', url, title: 'Tides', encrypted_content: 'e' }],
    { sources: [{ url, title: 'Tides' }] },
  ],
  ['web_search', 'web_search', { error_code: 'max_uses_exceeded' }, { isError: true, content: 'max_uses_exceeded' }],
  [
    'web_fetch',
    'web_fetch',
    { url, content: { title: 'Tides', source: { type: 'text', data: '4.1 m' } } },
    { content: '4.1 m', sources: [{ url, title: 'Tides' }] },
  ],
  [
    'bash_code_execution',
    'code_execution',
    { stdout: 'a', stderr: 'b', return_code: 2, content: [{ file_id: 'file_1' }] },
    { content: 'a\nb\nExit code 2', isError: true, files: [{ id: 'file_1' }] },
  ],
  ['text_editor_code_execution', 'code_execution', { content: 'print(1)' }, { content: 'print(1)' }],
  ['tool_search', 'tool_search', { tool_references: [{ tool_name: 'get_tide' }] }, { content: 'get_tide' }],
])('%s blocks become %s parts, and are replayed unchanged', async (vendorName, name, content, expected) => {
  const blocks = [createServerCall(vendorName, { query: 'tides' }), createServerResult(vendorName, content)];
  const events = [
    ...createBlockEvents(0, { ...blocks[0], input: {} }, createJsonDelta('{"query":'), createJsonDelta('"tides"}')),
    ...createBlockEvents(1, blocks[1]),
    ...createEndEvents('end_turn'),
  ];
  const messages = [
    compileBody().decode(response(blocks, 'end_turn')).message,
    (await streamEvents(events).reply).message,
    wire.decodeRequest({ messages: [...ask, { role: 'assistant', content: blocks }] }).messages[1],
  ];
  for (const message of messages) {
    expect(message.content).toMatchObject([
      { type: 'hosted_call', id: 's', name, input: { query: 'tides' } },
      { type: 'hosted_result', callId: 's', name, ...expected },
    ]);
    expect(compileBody({ messages: [...ask, message, ...ask] }).body.messages[1].content).toEqual(blocks);
  }
});

test('a citation spans its block, and searches are counted', async () => {
  const citation = {
    type: 'web_search_result_location',
    url,
    title: 'Tides',
    cited_text: 'HW 4.1',
    encrypted_index: 'i',
  };
  const { sources, usage } = await streamEvents([
    ...createBlockEvents(0, { type: 'text', text: 'It is ' }),
    ...createBlockEvents(
      1,
      { type: 'text', text: '' },
      { type: 'citations_delta', citation },
      { type: 'text_delta', text: '4.1 m' },
    ),
    ...createEndEvents('end_turn', { server_tool_use: { web_search_requests: 2, web_fetch_requests: 0 } }),
  ]).reply;
  expect(sources).toEqual([{ url, title: 'Tides', citedText: 'HW 4.1', start: 6, end: 11 }]);
  expect(usage.hostedCalls).toEqual({ web_search: 2 });
});

test.each(['web_search', 'web_fetch', 'code_execution', 'file_search'])(
  "another provider's %s is served as blocks, which return to Claude as text",
  (name) => {
    const sources = [{ url, title: 'Tides' }];
    const content = [
      { type: 'hosted_call', id: 'h', name, input: {} },
      { type: 'hosted_result', callId: 'h', name, content: '4.1 m', sources },
      { type: 'text', text: 'It is 4.1 m', sources },
    ];
    const served = wire.encodeResponse({ message: { content }, stop: 'end', usage: { input: 0, output: 0 } });
    expect(served.content).toMatchObject([{ name }, { tool_use_id: served.content[0].id }, { citations: [{ url }] }]);
    const { messages } = wire.decodeRequest({
      messages: [...ask, { role: 'assistant', content: served.content }, ...ask],
    });
    expect(compileBody({ messages }).body.messages[1].content).toEqual(
      Array(3).fill({ type: 'text', text: expect.any(String) }),
    );
  },
);

test("code execution reuses an earlier turn's container until it expires", () => {
  const getContainer = (expires_at) => {
    const { message } = compileBody().decode({
      ...response([{ type: 'text', text: 'Saved.' }], 'end_turn'),
      container: { id: 'c', expires_at },
    });
    return compileBody({ tools: [createCodeExecutionTool()], messages: [...ask, message, ...ask] }).body.container;
  };
  expect(['2999-01-01T00:00:00Z', '2020-01-01T00:00:00Z'].map(getContainer)).toEqual(['c', undefined]);
});
