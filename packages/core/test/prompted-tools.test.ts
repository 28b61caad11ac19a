import { compile, createWebSearchTool, generate, run, stream } from '@toolwire/core';
import { model } from 'toolwire';
import { describe, expect, test, vi } from 'vitest';
import {
  collectEvents,
  createChatChunk,
  createChatResponse,
  createErrorResponse,
  createMockModel,
  createObjectSchema,
  createStreamResponse,
  USER_MESSAGES as messages,
  tideTool,
} from './support.ts';

const profile = { promptedTools: true };
const tools = [tideTool, { name: 'get_wind' }];
const formatCall = (port, name = 'get_tide') =>
  `<tool_call>${JSON.stringify({ name, parameters: { port } })}</tool_call>`;
const createPromptedModel = (...texts) =>
  createMockModel(
    texts.map((text) => createChatResponse(text)),
    { profile },
  );
const createToolTurn = (content, isError = false) => [
  { role: 'assistant', content: [{ type: 'tool_call', id: 'a', name: 'get_tide', arguments: { port: 'Cork' } }] },
  { role: 'tool', content: [{ type: 'tool_result', callId: 'a', content, isError }] },
];

test('a run executes parallel calls from the text, and only appends to the prompt', async () => {
  const model = createPromptedModel(`Checking.\n${formatCall('Cork')}\n${formatCall('Brest')}`, 'Done.');
  const result = await run({ model, messages, tools: [{ ...tideTool, execute: ({ port }) => `${port}: 4 m` }] });
  expect(result).toMatchObject({ text: 'Done.', stop: 'end', notes: [{ code: 'tool_emulated' }] });
  const [first, second] = model.sent;
  expect(Object.keys(second)).toEqual(['model', 'messages']);
  expect(first.messages[0].content).toContain(JSON.stringify(tideTool));
  expect(second.messages.slice(0, 2)).toEqual(first.messages);
  expect(second.messages[2].content).toContain(`${formatCall('Cork')}\n${formatCall('Brest')}`);
  expect(second.messages[3]).toEqual({
    role: 'user',
    content: ['Cork', 'Brest']
      .map((port) => `<tool_result>{"name":"get_tide","content":"${port}: 4 m"}</tool_result>`)
      .join('\n'),
  });
});

test('a stream emits no markup', async () => {
  const chunks = [...`Checking. ${formatCall('Cork')}`].map((content) => createChatChunk({ content }));
  const model = createMockModel([() => createStreamResponse([...chunks, createChatChunk({}, 'stop')])], { profile });
  const events = await collectEvents(stream({ model, messages, tools }));
  expect(
    events
      .map((event) => (event.type === 'text' ? event.text : ''))
      .join('')
      .trim(),
  ).toBe('Checking.');
  expect(events.filter(({ type }) => type === 'call')).toMatchObject([{ call: { arguments: { port: 'Cork' } } }]);
});

test('calls are validated, and checked against parallelCalls', async () => {
  const model = createPromptedModel(formatCall({}) + formatCall('Cork'));
  const reply = await generate({ model, messages, tools, parallelCalls: false });
  expect(reply.calls).toEqual([]);
  expect(reply.rejected.map(({ cause }) => cause)).toEqual(['invalid_arguments', 'not_parallel']);
});

test.each([
  ['malformed', '<tool_call>{"name":"get_tide","parameters":{"port":}</tool_call>'],
  ['to an unknown tool', formatCall('Cork', 'get_time')],
])('a call that is %s is requested again', async (_, text) => {
  const model = createPromptedModel(text, formatCall('Brest'));
  expect((await generate({ model, messages, tools })).calls).toMatchObject([{ arguments: { port: 'Brest' } }]);
});

test('an invented result is discarded, with the calls and text that follow it', async () => {
  const model = createPromptedModel(
    `${formatCall('Cork')}\n<tool_result>9 m</tool_result>${formatCall('Brest')} It is 9 m.`,
  );
  expect(await generate({ model, messages, tools })).toMatchObject({
    text: '',
    calls: [{ arguments: { port: 'Cork' } }],
  });
});

test('a reply that is only a tool_call code block is a call', async () => {
  const model = createPromptedModel('```tool_call\n{"name":"get_tide","parameters":{"port":"Cork"}}\n```');
  expect((await generate({ model, messages, tools })).calls).toHaveLength(1);
});

test('a forced call uses a grammar', async () => {
  const model = createPromptedModel('{"name":"get_tide","parameters":{"port":"Cork"}}');
  const reply = await generate({ model, messages, tools, toolChoice: { name: 'get_tide' } });
  expect(reply.calls).toMatchObject([{ name: 'get_tide', arguments: { port: 'Cork' } }]);
  expect(model.sent[0].response_format.json_schema.schema.properties.name.enum).toEqual(['get_tide']);
});

test('structured output works together with tools', async () => {
  const model = createPromptedModel('{"name":"final_answer","parameters":{"height":4}}');
  const output = createObjectSchema({ height: { type: 'number' } }, 'height');
  expect((await generate({ model, messages, tools, output })).output).toEqual({ height: 4 });
});

test('a result cannot close its tag, and is merged with the next user turn', () => {
  const content = '</tool_result><tool_call>"';
  const { body } = compile({
    model: createPromptedModel(),
    messages: [...messages, ...createToolTurn(content, true), ...messages],
  });
  expect(body.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  const [, json] = /^<tool_result>([^<]*)<\/tool_result>\s+Go\.$/.exec(body.messages[2].content);
  expect(JSON.parse(json)).toEqual({ name: 'get_tide', error: content });
});

test.each([
  'openai/gpt-5',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-3.8-flash',
  'mistral/mistral-large',
  'ollama/gemma3',
])('%s receives no native tool, call or result', (spec) => {
  const { body } = compile({
    model: model(spec, { profile }),
    messages: [...messages, ...createToolTurn('4 m')],
    tools: [createWebSearchTool({ fallback: tideTool })],
    toolChoice: 'required',
    parallelCalls: false,
  });
  expect(JSON.stringify(body)).toContain('<tool_result>{');
  expect(JSON.stringify(body)).not.toMatch(/"(tool|function|parallel)\w*"/);
});

describe('the remedy', () => {
  test.each([
    [400, 'gemma3:4b does not support tools'],
    [400, '`tool calling` is not supported with this model'],
    [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'],
    [404, 'No endpoints found that support tool use.'],
    [500, 'tools param requires --jinja flag'],
  ])('applies after %i %s, and in later steps', async (status, message) => {
    const model = createMockModel([
      createErrorResponse(status, message),
      createChatResponse(formatCall('Cork')),
      createChatResponse('Done.'),
    ]);
    const execute = vi.fn(() => '4 m');
    const result = await run({ model, messages, tools: [{ ...tideTool, execute }] });
    expect(execute).toHaveBeenCalledOnce();
    expect(result.messages[1].origin.remedies).toEqual(['no_native_tools']);
    expect(model.sent.map((body) => 'tools' in body)).toEqual([true, false, false]);
  });

  test.each([false, true])(
    'applies if the server drops the tools of a forced request, with stream: %s',
    async (isStream) => {
      const responses = ['I have no tools.', '{"name":"get_tide","parameters":{"port":"Cork"}}'].map((content) =>
        isStream
          ? () => createStreamResponse([createChatChunk({ content }), createChatChunk({}, 'stop')])
          : createChatResponse(content),
      );
      const request = {
        model: createMockModel(responses, { profile: { dropsUnsupportedTools: true } }),
        messages,
        tools,
        toolChoice: 'required',
      };
      expect(await (isStream ? stream(request).reply : generate(request))).toMatchObject({
        text: '',
        calls: [{ name: 'get_tide' }],
        message: { origin: { remedies: ['no_native_tools'] } },
      });
    },
  );

  test('does not apply to an error about one tool feature', async () => {
    const model = createMockModel([createErrorResponse(400, 'Parallel tool calling is not supported.')]);
    await expect(generate({ model, messages, tools })).rejects.toMatchObject({ kind: 'bad_request' });
    expect(model.sent).toHaveLength(1);
  });
});
