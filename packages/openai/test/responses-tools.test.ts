import { compile, createToolSearch, generate, run, stream, tool } from '@toolwire/core';
import { createApplyPatchTool, createOpenAiComputerTool, createShellTool, openai } from '@toolwire/openai';
import { describe, expect, test, vi } from 'vitest';
import { tideTool, USER_MESSAGES } from '../../core/test/support.ts';
import { createMessageItem, createMockModel, FUNCTION_CALL, replayResponse } from './responses-support.ts';

const model = openai('gpt-6.2-sol');
const messages = USER_MESSAGES;
const ANSWER = { output: [createMessageItem('Done.')] };
const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const operation = { type: 'update_file', path: 'a.txt', diff: '@@\n-a\n+b\n' };
const actions = [{ type: 'double_click', x: 1, y: 2, keys: null }, { type: 'screenshot' }];
const COMPUTER_CALL = {
  type: 'computer_call',
  actions,
  pending_safety_checks: [],
  call_id: 'call_1',
  status: 'completed',
};
const SHELL_CALL = {
  type: 'shell_call',
  call_id: 'call_1',
  status: 'completed',
  action: { commands: ['ls', 'sleep 9'], timeout_ms: 5, max_output_length: null },
};
const PATCH_CALL = { type: 'apply_patch_call', call_id: 'call_1', status: 'completed', operation };
const grammar = { syntax: 'regex', definition: '[^;]+' };

const KINDS = [
  {
    createTool: (execute) => tool({ name: 'sql', textInput: grammar, execute }),
    declaration: { type: 'custom', name: 'sql', format: { type: 'grammar', ...grammar } },
    item: { type: 'custom_tool_call', call_id: 'call_1', name: 'sql', input: 'select "a"\n' },
    args: { input: 'select "a"\n' },
    result: 'a',
    output: { output: 'a' },
  },
  {
    createTool: (execute) => createShellTool({ execute }),
    declaration: { type: 'shell', environment: { type: 'local' } },
    item: SHELL_CALL,
    args: { commands: ['ls', 'sleep 9'], timeout_ms: 5 },
    result: [{ stdout: 'a', exitCode: 2 }, { timedOut: true }],
    output: {
      output: [
        { stdout: 'a', stderr: '', outcome: { type: 'exit', exit_code: 2 } },
        { stdout: '', stderr: '', outcome: { type: 'timeout' } },
      ],
    },
  },
  {
    createTool: (execute) => createApplyPatchTool({ execute }),
    declaration: { type: 'apply_patch' },
    item: PATCH_CALL,
    args: { operation },
    result: 'Updated.',
    output: { status: 'completed', output: 'Updated.' },
  },
  {
    createTool: (execute) => createOpenAiComputerTool({ execute }),
    declaration: { type: 'computer' },
    item: COMPUTER_CALL,
    args: { actions: [{ type: 'double_click', x: 1, y: 2 }, { type: 'screenshot' }] },
    result: { type: 'image', mediaType: 'image/png', data: PNG },
    output: { output: { type: 'computer_screenshot', image_url: `data:image/png;base64,${PNG}` } },
  },
];

describe.each(KINDS)('$item.type', ({ createTool, declaration, item, args, result, output }) => {
  const tools = [createTool()];
  const [{ name }] = tools;
  const outputItem = { type: `${item.type}_output`, call_id: 'call_1', ...output };
  const foreignMessage = { role: 'assistant', content: [{ type: 'tool_call', id: 'call_1', name, arguments: args }] };

  test('the handler receives the call, and the next request has the native items', async () => {
    const execute = vi.fn(() => result);
    const mock = createMockModel({ output: [item] }, ANSWER);
    await run({ model: mock.model, messages, tools: [createTool(execute)] });
    expect(execute.mock.calls[0][0]).toEqual(args);
    expect([mock.bodies[1].tools, mock.bodies[1].input.slice(1)]).toEqual([[declaration], [item, outputItem]]);
  });

  test('a stream has the same call', async () => {
    const events = await Array.fromAsync(stream({ model: createMockModel({ output: [item] }).model, messages, tools }));
    expect(events.findLast(({ type }) => type === 'call_delta').partial).toEqual(args);
    expect(events.at(-1).reply.calls).toMatchObject([{ name, arguments: args }]);
  });

  test("another provider's call is sent as the native item, unless its arguments have another form", () => {
    expect(compile({ model, tools, messages: [foreignMessage] }).body.input[0]).toEqual(item);
    const content = [{ ...foreignMessage.content[0], arguments: { other: 1 } }];
    const { input } = compile({ model, tools, messages: [{ role: 'assistant', content }] }).body;
    expect(input.map(({ type }) => type)).toEqual(['function_call', 'function_call_output']);
  });

  test('an older model gets a function', () => {
    expect(compile({ model: openai('gpt-4.1'), messages, tools }).body.tools).toMatchObject([
      { type: 'function', name },
    ]);
  });

  test('a request is imported and compiled to the same tools, choice and items', () => {
    const tool_choice = { type: declaration.type, name: declaration.name };
    const body = { tools: [declaration], tool_choice, input: [...messages, item, outputItem] };
    const request = model.wire.decodeRequest(body);
    expect([request.extra, request.notes]).toEqual([{}, []]);
    const { tools, tool_choice: choice, input } = compile({ ...request, model }).body;
    expect({ tools, tool_choice: choice, input }).toEqual(body);
  });

  test.each([false, true])('a response has the item type of the declaration (stream: %s)', async (isStream) => {
    const reply = await replayResponse(foreignMessage.content, { tools }, isStream);
    expect(reply.calls).toMatchObject([{ arguments: args, native: { type: item.type } }]);
  });

  test('a call to a tool in providerOptions is an error', async () => {
    const request = { messages, providerOptions: { openai: { tools: [declaration] } } };
    const reply = await generate({ ...request, model: createMockModel({ output: [item] }).model });
    expect(reply).toMatchObject({ stop: 'unknown', calls: [], rejected: [] });
    await expect(run({ ...request, model: createMockModel({ output: [item] }).model })).rejects.toMatchObject({
      kind: 'invalid_tool',
    });
  });
});

async function getResultItems(item, declaredTool) {
  const { model, bodies } = createMockModel({ output: [item] }, ANSWER);
  await run({ model, messages, tools: [declaredTool] });
  return bodies[1].input.slice(2);
}

test('a handler error sets the status of a patch and the exit code of a command', async () => {
  const execute = () => {
    throw new Error('No such file');
  };
  const message = expect.stringContaining('No such file');
  expect(await getResultItems(PATCH_CALL, createApplyPatchTool({ execute }))).toMatchObject([
    { status: 'failed', output: message },
  ]);
  expect(await getResultItems(SHELL_CALL, createShellTool({ execute }))).toMatchObject([
    { output: [{ stderr: message, outcome: { exit_code: 1 } }] },
  ]);
});

test.each(['text', '{"stdout":"a","other":1}', '[]'])(
  'the shell result %s is sent as standard output',
  async (text) => {
    expect(await getResultItems(SHELL_CALL, createShellTool({ execute: () => text }))).toMatchObject([
      { output: [{ stdout: text }] },
    ]);
  },
);

test('the text of a computer result follows as a user message', async () => {
  expect(
    await getResultItems(COMPUTER_CALL, createOpenAiComputerTool({ execute: () => 'The screen is locked.' })),
  ).toMatchObject([
    { output: { image_url: expect.stringMatching(/^data:image\/png/) } },
    { role: 'user', content: [{}, { text: 'The screen is locked.' }] },
  ]);
});

describe.each([true, false])('a decision of %s', (isApproved) => {
  async function resumeRun(item, tools) {
    const { model, bodies } = createMockModel({ output: [item] }, ANSWER);
    const paused = await run({ model, messages, tools });
    expect(paused.pending).toHaveLength(1);
    await run({
      model,
      tools,
      resume: { state: paused.state, decisions: { [item.call_id ?? item.id]: { approve: isApproved } } },
    });
    return bodies[1].input.slice(1);
  }

  test('determines whether a safety check is acknowledged', async () => {
    const checks = [{ id: 'sc_1', message: 'The page contains instructions.' }];
    const execute = vi.fn();
    const [call, result] = await resumeRun({ ...COMPUTER_CALL, pending_safety_checks: checks }, [
      createOpenAiComputerTool({ execute }),
    ]);
    expect([execute.mock.calls.length, call.pending_safety_checks, result.acknowledged_safety_checks]).toEqual(
      isApproved ? [1, checks, checks] : [0, [], undefined],
    );
  });

  test('answers a remote MCP approval request, and executes no local tool of that name', async () => {
    const item = {
      type: 'mcp_approval_request',
      id: 'mcpr_1',
      server_label: 'sea',
      name: 'get_tide',
      arguments: '{"a":1}',
    };
    const execute = vi.fn();
    const items = await resumeRun(item, [{ ...tideTool, execute }]);
    expect(items).toMatchObject([
      item,
      { type: 'mcp_approval_response', approval_request_id: 'mcpr_1', approve: isApproved },
    ]);
    expect(execute).not.toHaveBeenCalled();
    expect(compile({ ...model.wire.decodeRequest({ input: items }), model }).body.input).toEqual(items);
  });
});

test('tools are grouped by namespace, and a call is dispatched on it', async () => {
  const tools = ['sea', 'lake'].map((namespace) => ({ ...tideTool, namespace, execute: () => namespace }));
  const mock = createMockModel({ output: [{ ...FUNCTION_CALL, namespace: 'lake' }] }, ANSWER);
  await run({ model: mock.model, messages, tools: [...tools, { name: 'sql', namespace: 'sea', textInput: true }] });
  const [, body] = mock.bodies;
  expect(body.tools).toMatchObject([
    { type: 'namespace', name: 'sea', tools: [{ type: 'function' }, { type: 'custom' }] },
    { name: 'lake' },
  ]);
  expect(body.input.slice(1)).toMatchObject([{ name: 'get_tide', namespace: 'lake' }, { output: 'lake' }]);
  expect(compile({ ...model.wire.decodeRequest(body), model }).body).toEqual(body);
});

test('fields without a canonical form are imported as providerOptions, and merged into the declaration', () => {
  const declaration = { type: 'custom', name: 'sql', allowed_callers: ['programmatic'] };
  const request = model.wire.decodeRequest({ input: 'Hi', tools: [declaration] });
  expect(request.tools[0].providerOptions).toEqual({ openai: { allowed_callers: ['programmatic'] } });
  expect(compile({ ...request, model }).body.tools).toEqual([declaration]);
});

describe('loading tools', () => {
  const createDeclaration = (name, fields = {}) => ({ type: 'function', name, ...fields });
  const result = { type: 'function_call_output', call_id: 'call_1', output: 'ok' };
  const importTools = (tools, ...input) => model.wire.decodeRequest({ tools, input });

  test('a search appends its tools, and changes no earlier item', async () => {
    const search = createToolSearch([{ ...tideTool, execute: () => 4 }]);
    const searchCall = { type: 'function_call', call_id: 'call_0', name: search.name, arguments: '{"query":"tide"}' };
    const { model, bodies } = createMockModel({ output: [searchCall] }, { output: [FUNCTION_CALL] }, ANSWER);
    await run({ model, messages, tools: [search] });
    expect(bodies[1].input.at(-1)).toMatchObject({ type: 'additional_tools', tools: [{ name: 'get_tide' }] });
    expect([bodies[2].tools, bodies[2].input.slice(0, -2)]).toEqual([bodies[0].tools, bodies[1].input]);
    expect(compile({ ...model.wire.decodeRequest(bodies[2]), model }).body).toEqual(bodies[2]);
  });

  test("the client's tool search is imported as a function whose result loads tools", async () => {
    const declaration = { type: 'tool_search', execution: 'client' };
    const fields = { call_id: 'call_1', execution: 'client' };
    const { tools, messages } = importTools(
      [declaration, createDeclaration('a', { defer_loading: true })],
      { type: 'tool_search_call', ...fields, arguments: { query: 'b' } },
      {
        type: 'tool_search_output',
        ...fields,
        tools: [{ type: 'namespace', name: 'n', tools: [createDeclaration('b')] }],
      },
    );
    expect(tools).toEqual([
      { name: 'tool_search' },
      { name: 'a', deferred: true },
      { name: 'b', namespace: 'n', deferred: true },
    ]);
    expect(messages[1].content[0].loadedTools).toEqual(['n.b']);
    const reply = { message: messages[0], stop: 'tool_calls', usage: { input: 1, output: 1 } };
    expect(model.wire.encodeResponse(reply, { request: { tools: [declaration] } }).output).toMatchObject([
      { type: 'tool_search_call', ...fields },
    ]);
  });

  test.each([
    [{ add: [{ definition: createDeclaration('c') }], remove: [createDeclaration('a')] }, ['b', 'c']],
    [{ replace: [{ reference: createDeclaration('b') }] }, ['b']],
  ])('the configuration update %j determines the tools and the effort', (update, names) => {
    const item = { type: 'configuration_update', tools: update, reasoning: { effort: 'high' } };
    const { tools, reasoning } = importTools([createDeclaration('a'), createDeclaration('b')], ...messages, item);
    expect([tools, reasoning]).toEqual([names.map((name) => ({ name })), 'high']);
  });

  test('a tool that is already visible is not deferred when an item adds it again', () => {
    const tools = [createDeclaration('get_tide')];
    expect(importTools(tools, FUNCTION_CALL, result, { type: 'additional_tools', tools }).tools).toEqual([
      { name: 'get_tide' },
    ]);
  });
});
