// Requests in the shapes that coding agents send.
import { describe, expect, test } from 'vitest';
import {
  ASK,
  chatTools,
  createTideCall,
  getRejection,
  getRequestParts,
  parseEvents,
  QUESTION,
  SPECS,
  setUp,
  TIDE,
} from './setup.ts';

const listToolNames = ({ tools }) => tools.map(({ name }) => name);

describe.each(Object.values(SPECS))('%s', (model) => {
  describe.each([false, true])('with stream: %s', (stream) => {
    async function getOutput({ post }, fields) {
      const response = await post('/v1/responses', { model, stream, store: false, ...fields });
      const text = await response.text();
      expect(response.status, text).toBe(200);
      return (stream ? parseEvents(text).at(-1).response : JSON.parse(text)).output;
    }

    const operation = { type: 'create_file', path: 'a.txt', diff: '+a' };
    const namespace = {
      type: 'namespace',
      name: 'functions',
      tools: [{ type: 'custom', name: 'exec', format: { type: 'grammar', syntax: 'lark', definition: 'start: /.+/' } }],
    };

    test.each([
      [
        namespace,
        { input: 'text(1)' },
        { type: 'custom_tool_call', namespace: 'functions', name: 'exec', input: 'text(1)' },
        { output: 'MARKER' },
      ],
      [
        { type: 'apply_patch' },
        { operation },
        { type: 'apply_patch_call', operation },
        { status: 'completed', output: 'MARKER' },
      ],
      [
        { type: 'shell' },
        { commands: ['ls'] },
        { type: 'shell_call', action: { commands: ['ls'] } },
        { output: [{ stdout: 'MARKER', stderr: '', outcome: { type: 'exit', exit_code: 0 } }] },
      ],
    ])('a $type tool in additional_tools makes a round trip', async (tool, args, expected, result) => {
      const gateway = setUp(({ tools: [{ name, namespace }] }, index) =>
        index ? 'Done.' : { calls: [{ name, namespace, arguments: args }] },
      );
      const input = [{ type: 'additional_tools', role: 'developer', tools: [tool] }, QUESTION];
      const output = await getOutput(gateway, { input });
      expect(output.at(-1)).toMatchObject(expected);
      const resultItem = { type: `${expected.type}_output`, call_id: output.at(-1).call_id, ...result };
      await getOutput(gateway, {
        input: [...input, { type: 'configuration_update', reasoning: { effort: 'medium' } }, ...output, resultItem],
      });
      expect(JSON.stringify(getRequestParts(gateway.requests[1], 'tool_result'))).toContain('MARKER');
    });

    test("the client's tool search loads a tool", async () => {
      const gateway = setUp([
        { calls: [{ name: 'tool_search', arguments: { query: 'tide' } }] },
        { calls: [createTideCall('Brest')] },
      ]);
      const tools = [
        {
          type: 'tool_search',
          execution: 'client',
          parameters: { type: 'object', properties: { query: { type: 'string' } } },
        },
      ];
      const output = await getOutput(gateway, { tools, input: [QUESTION] });
      expect(output.at(-1)).toMatchObject({
        type: 'tool_search_call',
        execution: 'client',
        arguments: { query: 'tide' },
      });
      const result = {
        type: 'tool_search_output',
        execution: 'client',
        call_id: output.at(-1).call_id,
        tools: [{ type: 'function', ...TIDE }],
      };
      expect((await getOutput(gateway, { tools, input: [QUESTION, ...output, result] })).at(-1)).toMatchObject({
        type: 'function_call',
        name: 'get_tide',
      });
    });
  });

  test("a tool_reference loads a deferred tool, and Claude's text editor is callable", async () => {
    const input = { command: 'view', path: '/a' };
    const gateway = setUp([{ calls: [{ name: 'str_replace_based_edit_tool', arguments: input }] }]);
    const input_schema = { type: 'object' };
    const tools = [
      { type: 'text_editor_20250728', name: 'str_replace_based_edit_tool' },
      { name: 'ToolSearch', input_schema },
      ...['Loaded', 'Unloaded'].map((name) => ({ name, input_schema, defer_loading: true })),
    ];
    const messages = [
      QUESTION,
      { role: 'assistant', content: [{ type: 'tool_use', id: 't1', name: 'ToolSearch', input: {} }] },
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 't1', content: [{ type: 'tool_reference', tool_name: 'Loaded' }] },
        ],
      },
    ];
    const { content } = await ASK.anthropic(gateway, model, { tools, messages });
    expect(content.at(-1)).toMatchObject({ type: 'tool_use', name: 'str_replace_based_edit_tool', input });
    expect(listToolNames(gateway.requests[0]).slice(1)).toEqual(['ToolSearch', 'Loaded']);
  });
});

test.each([
  [SPECS.anthropic, true],
  [SPECS.responses, false],
])("%s receives Claude Code's billing line: %s", async (model, isSent) => {
  const gateway = setUp(['Hello.']);
  const system = ['x-anthropic-billing-header: cc_version=1', 'Be brief.'].map((text) => ({ type: 'text', text }));
  await ASK.anthropic(gateway, model, { system });
  const sentText = JSON.stringify(gateway.requests[0].body);
  expect([sentText.includes('billing'), sentText.includes('Be brief.')]).toEqual([isSent, true]);
});

test('the effort of the latest system message applies', async () => {
  const gateway = setUp(['Hello.']);
  const messages = [QUESTION, { role: 'system', content: [], output_config: { effort: 'high' } }];
  await ASK.anthropic(gateway, SPECS.responses, {
    messages,
    thinking: { type: 'adaptive' },
    output_config: { effort: 'low' },
  });
  expect(gateway.requests[0].body.reasoning.effort).toBe('high');
});

test.each([false, true])('every thinking block has a signature, with stream: %s', async (isStream) => {
  const { anthropic, requests } = setUp([
    { reasoning: 'Tides.', text: 'Checking.', calls: [createTideCall('Brest')] },
    'Noon.',
  ]);
  const body = {
    model: SPECS.anthropic,
    max_tokens: 9000,
    thinking: { type: 'adaptive' },
    messages: [QUESTION],
    tools: [{ name: TIDE.name, input_schema: TIDE.parameters }],
  };
  const { content } = await (isStream
    ? anthropic.messages.stream(body).finalMessage()
    : anthropic.messages.create(body));
  expect(content.filter((block) => block.type === 'thinking' && !block.signature)).toEqual([]);
  const result = { type: 'tool_result', tool_use_id: content.at(-1).id, content: '12:00' };
  await anthropic.messages.create({
    ...body,
    messages: [QUESTION, { role: 'assistant', content }, { role: 'user', content: [result] }],
  });
  expect(getRequestParts(requests[1], 'reasoning')).toMatchObject([{ text: 'Tides.' }]);
});

test.each([
  ['chat', { tools: chatTools(TIDE) }, true],
  ['responses', { tools: [{ type: 'function', ...TIDE }] }, true],
  ['google', { tools: [{ functionDeclarations: [{ name: TIDE.name }] }] }, true],
  ['chat', {}, false],
])("a %s request with %j enables Claude's prompt cache: %s", async (client, fields, isCached) => {
  const gateway = setUp(['Hello.']);
  await ASK[client](gateway, SPECS.anthropic, fields);
  expect(JSON.stringify(gateway.requests[0].body).includes('cache_control')).toBe(isCached);
});

test.each([
  ['responses', { input: [QUESTION, { type: 'hologram' }] }, 'hologram'],
  ['responses', { input: [{ type: 'additional_tools', tools: [{ type: 'hologram' }] }, QUESTION] }, 'hologram'],
  ['anthropic', { messages: [QUESTION, { role: 'assistant', content: [{ type: 'hologram' }] }, QUESTION] }, 'hologram'],
])('%s: the untranslated %j is a 400 that names it', async (client, fields, name) => {
  const gateway = setUp([]);
  expect(await getRejection(ASK[client](gateway, SPECS.gemini, fields))).toMatchObject({
    status: 400,
    message: expect.stringContaining(name),
  });
  expect(gateway.requests).toEqual([]);
});

test('a context overflow reaches the client, with no shortened retry', async () => {
  const gateway = setUp(() => ({ fail: 'http', status: 400, message: 'prompt is too long' }));
  const call = { id: 'a', type: 'function', function: { name: 'get_tide', arguments: '{}' } };
  const messages = [
    QUESTION,
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: 'a', content: 'x'.repeat(100_000) },
  ];
  expect((await getRejection(ASK.chat(gateway, SPECS.anthropic, { messages }))).code).toBe('context_length_exceeded');
  expect(gateway.requests).toHaveLength(1);
});

test('count_tokens estimates text by its bytes and an image at a fixed cost, without an upstream request', async () => {
  const { anthropic, requests } = setUp([]);
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'A'.repeat(40_000) } };
  const messages = [{ role: 'user', content: [{ type: 'text', text: 'é'.repeat(200) }, image] }];
  expect(await anthropic.messages.countTokens({ model: SPECS.mistral, messages })).toEqual({ input_tokens: 1700 });
  expect(requests).toEqual([]);
});
