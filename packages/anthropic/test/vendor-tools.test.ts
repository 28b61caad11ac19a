import {
  anthropic,
  createAnthropicComputerTool,
  createBashTool,
  createMemoryTool,
  createTextEditorTool,
} from '@toolwire/anthropic';
import { generate, run } from '@toolwire/core';
import { describe, expect, test } from 'vitest';
import {
  ask,
  compileBody,
  createBlockEvents,
  createCall,
  createEndEvents,
  createJsonDelta,
  createMockModel,
  NEWEST,
  response,
  result,
  streamEvents,
  tide,
  use,
} from './support.ts';

const answer = response([{ type: 'text', text: 'Done.' }], 'end_turn');
const display = { width: 1024, height: 768 };
const useMember = (id, name, input, toolset_name = 'computer') => ({ ...use(id, input, name), toolset_name });

describe.each([
  [createBashTool, { type: 'bash_20250124', name: 'bash' }, { command: 'ls' }, { command: ['ls'] }],
  [
    createTextEditorTool,
    { type: 'text_editor_20250728', name: 'str_replace_based_edit_tool' },
    { command: 'create', path: 'a', file_text: '' },
    { command: 'create', path: 'a' },
  ],
  [
    createMemoryTool,
    { type: 'memory_20250818', name: 'memory' },
    { command: 'rename', old_path: 'a', new_path: 'b' },
    { command: 'rename', path: 'a' },
  ],
])('a vendor-defined tool, case %#', (createTool, declaration, validInput, invalidInput) => {
  test('is declared natively, and its handler gets only valid arguments', async () => {
    const received = [];
    const calls = [use('a', validInput, declaration.name), use('b', invalidInput, declaration.name)];
    const { model, sent } = createMockModel([response(calls), answer]);
    await run({ model, messages: ask, cache: false, tools: [createTool({ execute: (args) => received.push(args) })] });
    expect(sent[0].body.tools).toEqual([declaration]);
    expect(received).toEqual([validInput]);
  });

  test('is imported, and is a function on a model that lacks it', () => {
    const { tools, extra } = anthropic(NEWEST).wire.decodeRequest({ messages: ask, tools: [declaration] });
    expect(extra).toEqual({});
    expect(compileBody({ tools }).body.tools).toEqual([declaration]);
    expect(compileBody({ tools }, 'claude-3-5-haiku').body.tools[0].input_schema.properties).toHaveProperty('command');
  });
});

describe('the computer tool', () => {
  const tools = [createAnthropicComputerTool({ display }), { name: 'screenshot' }];
  const click = createCall('a', { action: 'left_click', coordinate: [1, 2] }, 'computer');
  const member = useMember('a', 'left_click', { coordinate: [1, 2] });
  const messages = [...ask, { role: 'assistant', content: [click] }, result('a')];

  test('receives the calls of every toolset member, even one with the name of another tool', async () => {
    const expected = [click, createCall('b', { action: 'screenshot' }, 'computer')];
    expect(compileBody({ tools }).decode(response([member, useMember('b', 'screenshot', {})])).calls).toEqual(expected);
    const events = [
      ...createBlockEvents(0, { ...member, input: {} }, createJsonDelta('{"coordi'), createJsonDelta('nate":[1,2]}')),
      ...createBlockEvents(1, useMember('b', 'screenshot', {}), createJsonDelta('{}')),
      ...createEndEvents('tool_use'),
    ];
    expect((await streamEvents(events, { tools }).reply).calls).toEqual(expected);
  });

  test.each([
    [NEWEST, 'computer_toolset_20260801', undefined, member],
    ['claude-opus-4-7', 'computer_20251124', 'computer-use-2025-11-24', use('a', click.arguments, 'computer')],
    ['claude-haiku-4-5', 'computer_20250124', 'computer-use-2025-01-24', use('a', click.arguments, 'computer')],
  ])('on %s is %s in both directions', async (id, type, beta, block) => {
    const { model, sent } = createMockModel([answer], id);
    await generate({ model, tools, messages });
    const [{ body, headers }] = sent;
    expect([body.tools[0].type, headers['anthropic-beta']]).toEqual([type, beta]);
    expect(body.messages[1].content).toEqual([block]);
    expect(body.messages[2].content[0].toolset_name).toBe(block.toolset_name);
    const imported = model.wire.decodeRequest(body);
    expect(imported.messages).toMatchObject(messages);
    expect(compileBody({ tools: imported.tools }, id).body.tools).toEqual(body.tools);
    const reply = { message: { content: [click] }, stop: 'tool_calls', usage: { input: 0, output: 0 } };
    expect(model.wire.encodeResponse(reply, { request: body }).content).toEqual([block]);
  });

  test('is recommended when its toolset was declared through providerOptions', async () => {
    const { model } = createMockModel([response([useMember('a', 'screenshot', {})])]);
    await expect(run({ model, messages: ask, tools: [{ name: 'screenshot', execute: () => 'mine' }] })).rejects.toThrow(
      'createAnthropicComputerTool',
    );
  });
});

test("another toolset's call is rejected, and replayed unchanged", () => {
  const block = useMember('a', 'get_tide', { port: 'Brest' }, 'browser');
  const { calls, message } = compileBody().decode(response([block]));
  expect(calls).toEqual([]);
  const { messages } = compileBody({ messages: [...ask, message] }).body;
  expect([messages[1].content, messages[2].content[0].toolset_name]).toEqual([[block], 'browser']);
});

test("a tool's providerOptions are sent, and imported", () => {
  const tool = { ...tide, providerOptions: { anthropic: { input_examples: [{ port: 'Brest' }] } } };
  const { body } = compileBody({ tools: [tool] });
  expect(body.tools[0].input_examples).toEqual([{ port: 'Brest' }]);
  expect(anthropic(NEWEST).wire.decodeRequest(body).tools).toEqual([tool]);
});

test.each([
  [undefined, 'mcp-client-2026-11-21,compact-2026-01-12'],
  [{ 'Anthropic-Beta': 'mcp-client-2025-11-20' }, 'mcp-client-2025-11-20'],
])('providerOptions get their beta flags, unless the user sets any', async (headers, expected) => {
  const { model, sent } = createMockModel([answer], NEWEST, { headers });
  const options = {
    tools: [{ type: 'mcp_toolset', mcp_server_name: 'tides' }],
    context_management: { edits: [{ type: 'compact_20260112' }] },
  };
  await generate({ model, messages: ask, providerOptions: { anthropic: options } });
  expect(sent[0].headers['anthropic-beta']).toBe(expected);
});

test.each([undefined, { type: 'ephemeral', ttl: '1h' }])(
  'cache adds a breakpoint after the tools and system text, with the lifetime of %j',
  (cache_control) => {
    const request = { cache: true, providerOptions: cache_control && { anthropic: { cache_control } } };
    const expected = cache_control ?? { type: 'ephemeral' };
    expect(compileBody(request).body.tools[0].cache_control).toEqual(expected);
    const { system, tools } = compileBody({
      ...request,
      messages: [{ role: 'system', content: 'Be brief.' }, ...ask],
    }).body;
    expect(system).toEqual([{ type: 'text', text: 'Be brief.', cache_control: expected }]);
    expect(tools[0]).not.toHaveProperty('cache_control');
  },
);
