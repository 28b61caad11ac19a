import { compile, generate, stream } from '@toolwire/core';
import { compatible, openaiChat } from '@toolwire/openai';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, test } from 'vitest';
import { tideTool, USER_MESSAGES } from '../../core/test/support.ts';
import { createChatRequest, getChatReply } from './chat-support.ts';

const GRAMMAR = { syntax: 'lark', definition: 'start: /.+/' };
const sqlTool = { name: 'sql', textInput: GRAMMAR };
const INPUT = 'SELECT "🌊\\"\n';
const createModel = (options?) => openaiChat('gpt-5.4', { apiKey: 'dummy', ...options });
const getReply = (isStream, request) => (isStream ? stream(request).reply : generate(request));

describe('a text input', () => {
  test.each([
    [{ name: 'sql' }, { type: 'custom', custom: { name: 'sql' } }],
    [
      { allowed: ['sql'], required: false },
      { allowed_tools: { tools: [{ type: 'custom', custom: { name: 'sql' } }] } },
    ],
  ])('is declared and imported with the choice %j', (toolChoice, expected) => {
    const model = createModel();
    const { body } = compile({ model, messages: USER_MESSAGES, tools: [sqlTool, tideTool], toolChoice });
    expect(body.tools[0]).toEqual({
      type: 'custom',
      custom: { name: 'sql', format: { type: 'grammar', grammar: GRAMMAR } },
    });
    expect(body.tool_choice).toMatchObject(expected);
    expect(model.wire.decodeRequest(body)).toMatchObject({
      tools: [sqlTool, { name: 'get_tide' }],
      toolChoice,
      notes: [],
    });
  });

  test.each([openaiChat('gpt-4o'), compatible('any', { baseURL: 'http://127.0.0.1:9' })])(
    'is a function for $id',
    (model) =>
      expect(compile({ model, messages: USER_MESSAGES, tools: [sqlTool] }).body.tools[0].type).toBe('function'),
  );

  describe.each([false, true])('with stream: %s', (isStream) => {
    test('is decoded and replayed as a custom call', async () => {
      const { fetch, requests } = fakeProvider([{ calls: [{ name: 'sql', arguments: { input: INPUT } }] }, 'Done.']);
      const request = { model: createModel({ fetch }), messages: USER_MESSAGES, tools: [sqlTool] };
      const { calls, message } = await getReply(isStream, request);
      expect(calls).toMatchObject([{ name: 'sql', arguments: { input: INPUT } }]);
      await generate({ ...request, messages: [...USER_MESSAGES, message] });
      expect(requests[1].body.messages[1].tool_calls).toEqual([
        { id: calls[0].id, type: 'custom', custom: { name: 'sql', input: INPUT } },
      ]);
    });

    test('is rejected if it is truncated', async () => {
      const tool_calls = ['SELECT 1', 'DELETE FROM t'].map((input, index) => ({
        index,
        id: `c${index}`,
        type: 'custom',
        custom: { name: 'sql', input },
      }));
      const reply = await getChatReply(
        isStream,
        { tool_calls },
        { createModel, tools: [sqlTool], finishReason: 'length' },
      );
      expect(reply.calls.map(({ id }) => id)).not.toContain('c1');
      expect(reply.rejected.at(-1).call.id).toBe('c1');
    });
  });
});

test("a tool's providerOptions extend its declaration", () => {
  const tools = [{ ...tideTool, providerOptions: { 'openai-chat': { a: 1, function: { b: 2 } } } }];
  expect(compile({ model: createModel(), messages: USER_MESSAGES, tools }).body.tools).toMatchObject([
    { a: 1, function: { name: 'get_tide', b: 2 } },
  ]);
});

describe('citations', () => {
  const source = { url: 'https://example.com/', title: 'Tides' };

  test('that precede their text in a stream become sources, with a span if there is one', async () => {
    const annotations = [
      { type: 'url_citation', url_citation: { ...source, start_index: 3, end_index: 8 } },
      { type: 'url_citation', url_citation: { ...source, content: 'High', start_index: 0, end_index: 0 } },
      { type: 'url_citation', ...source },
    ];
    const { sources } = await stream(createChatRequest([{ annotations }, { content: 'At Brest' }])).reply;
    expect(sources).toEqual([{ ...source, start: 3, end: 8 }, { ...source, citedText: 'High' }, source]);
  });

  test.each(['response', 'stream'])('keep their spans in an encoded %s', async (form) => {
    const content = [
      { type: 'text', text: 'At ' },
      { type: 'text', text: 'Brest', sources: [{ ...source, start: 0, end: 5 }] },
    ];
    const reply = { message: { content }, stop: 'end', usage: { input: 1, output: 1 } };
    const { wire } = createModel();
    const fetch = async () =>
      form === 'stream' ? new Response(wire.encodeStream(reply)) : Response.json(wire.encodeResponse(reply));
    const { sources } = await getReply(form === 'stream', { model: createModel({ fetch }), messages: USER_MESSAGES });
    expect(sources).toEqual([{ ...source, start: 3, end: 8 }]);
  });
});
