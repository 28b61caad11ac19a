// An imported body loses nothing without a note, and gives a request that means the same.
import { fakeProvider } from '@toolwire/testing';
import { generate, model } from 'toolwire';
import { describe, expect, test } from 'vitest';
import {
  ask,
  CHAT,
  CLAUDE,
  cache_control,
  compileBody,
  createText,
  GEMINI,
  importBody,
  MISTRAL,
  OLLAMA,
  RESPONSES,
  schema,
  upload,
  url,
} from './support.ts';

describe('fields without a canonical form', () => {
  test.each([
    [
      CLAUDE,
      {
        system: [createText('Be brief.', { cache_control })],
        tools: [{ name: 'tide', input_schema: schema, input_examples: [{}], defer_loading: true }],
        messages: [
          { role: 'user', content: [{ type: 'document', source: { type: 'url', url }, context: 'Old.' }] },
          {
            role: 'assistant',
            content: [{ type: 'server_tool_use', id: 's', name: 'web_search', input: {}, cache_control }],
          },
        ],
        thinking: { type: 'enabled', budget_tokens: 3000 },
      },
      '/system/0/cache_control /messages/0/content/0/context ' +
        '/messages/1/content/0/cache_control /thinking/budget_tokens',
    ],
    [
      CHAT,
      {
        messages: [
          { role: 'system', content: [{ type: 'image_url', image_url: { url } }] },
          { role: 'user', name: 'ann', content: [{ type: 'image_url', image_url: { url, detail: 'low' } }] },
          { role: 'assistant', content: 'It is', prefix: true },
        ],
        response_format: { type: 'json_schema', json_schema: { name: 'tide', description: 'A tide.', schema } },
      },
      '/messages/0/content/0/image_url /messages/1/name /messages/1/content/0/image_url/detail /messages/2/prefix ' +
        '/response_format/json_schema/name /response_format/json_schema/description',
    ],
    [
      RESPONSES,
      {
        input: [
          { role: 'user', content: [{ type: 'input_image', image_url: url, detail: 'high' }] },
          { role: 'assistant', content: [{ type: 'output_text', text: 'See.', annotations: [{ url }] }] },
        ],
        tools: [{ type: 'function', name: 'tide', defer_loading: true }],
        text: { verbosity: 'low', format: { type: 'json_schema', name: 'tide', schema } },
      },
      '/input/0/content/0/detail /text/format/name',
    ],
    [
      GEMINI,
      {
        contents: {
          parts: [{ file_data: { file_uri: url }, video_metadata: { fps: 2 } }, { fileData: { fileUri: upload } }],
        },
        tools: [{ function_declarations: [{ name: 'tide', response: schema }] }],
      },
      '/contents/parts/0/video_metadata /contents/parts/1/fileData/fileUri /tools/0/function_declarations/0/response',
    ],
    [
      OLLAMA,
      {
        messages: [
          { role: 'system', content: 'Look.', images: ['AAAA'] },
          { ...ask, name: 'ann' },
        ],
      },
      '/messages/0/images /messages/1/name',
    ],
  ])('%s notes each with its path', (spec, body, paths) => {
    expect(importBody(spec, body).notes.map(({ path }) => path)).toEqual(paths.split(' '));
  });

  test('a field that recurs is noted once', () => {
    const { notes } = importBody(CHAT, { messages: Array(200).fill({ ...ask, name: 'ann' }) });
    expect(notes).toMatchObject([{ path: '/messages/0/name', field: 'name' }]);
  });

  test('a value that asks for nothing has no note', () => {
    const image = { type: 'image_url', image_url: { url, detail: 'auto' } };
    const reply = { role: 'assistant', content: 'Hi.', audio: null, annotations: [], prefix: false };
    expect(importBody(CHAT, { messages: [{ role: 'user', content: [image] }, reply] }).notes).toEqual([]);
  });

  test.each([CHAT, RESPONSES, CLAUDE, GEMINI, MISTRAL, OLLAMA])("%s: toolwire's own body has none", (spec) => {
    const messages = [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: [createText('This?'), { type: 'image', mediaType: 'image/png', data: 'AAAA' }] },
      {
        role: 'assistant',
        content: [createText('Wait.'), { type: 'tool_call', id: 'a', name: 'tide', arguments: {} }],
      },
      { role: 'tool', content: [{ type: 'tool_result', callId: 'a', content: '4 m' }] },
    ];
    const request = { messages, tools: [{ name: 'tide', parameters: schema }], output: schema, reasoning: 'high' };
    expect(importBody(spec, compileBody(spec, request)).notes).toEqual([]);
  });

  test('an unsafe integer is noted, unless it was text already', () => {
    const notesFor = (args: string) =>
      importBody(CHAT, {
        messages: [{ role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'f', arguments: args } }] }],
      }).notes;
    expect(notesFor('{"id":12345678901234567890}')).toMatchObject([{ code: 'arguments_repaired' }]);
    expect(notesFor('{"id":"12345678901234567890"}')).toEqual([]);
  });
});

describe('calls to tools that take free text', () => {
  const input = [
    ask,
    { type: 'custom_tool_call', call_id: 'c', name: 'sql', input: 'SELECT 1' },
    { type: 'custom_tool_call_output', call_id: 'c', output: 'one row' },
  ];
  const messages = [
    ask,
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: 'c', type: 'custom', custom: { name: 'sql', input: 'SELECT 1' } }],
    },
    { role: 'tool', tool_call_id: 'c', content: 'one row' },
  ];

  test.each([
    [RESPONSES, { input }],
    [CHAT, { messages }],
  ])('%s: they go home as they were, and elsewhere as functions', (spec, body) => {
    const imported = importBody(spec, body);
    expect(compileBody(spec, imported)).toMatchObject(body);
    expect(compileBody(CLAUDE, imported).messages.slice(1)).toMatchObject([
      { content: [{ type: 'tool_use', id: 'c', name: 'sql', input: { input: 'SELECT 1' } }] },
      { content: [{ type: 'tool_result', tool_use_id: 'c', content: 'one row' }] },
    ]);
  });
});

describe('output that is not strict', () => {
  const messages = [{ role: 'user', content: 'The tide, in JSON.' }];
  const jsonMode = importBody(CHAT, { messages, response_format: { type: 'json_object' } });
  const open = { ...schema, additionalProperties: { type: 'number' } };
  const withSchema = (strict?: boolean) =>
    importBody(CHAT, {
      messages,
      response_format: { type: 'json_schema', json_schema: { name: 'output', schema: open, strict } },
    });

  test.each([
    [CHAT, { response_format: { type: 'json_object' } }],
    [MISTRAL, { response_format: { type: 'json_object' } }],
    [RESPONSES, { text: { format: { type: 'json_object' } } }],
    [OLLAMA, { format: 'json' }],
  ])('JSON mode is JSON mode on %s, and back', async (spec, fields) => {
    const body = compileBody(spec, jsonMode);
    expect(body).toMatchObject(fields);
    const { fetch } = fakeProvider(['{"metres":4}']);
    expect((await generate({ ...jsonMode, model: model(spec, { apiKey: 'dummy', fetch }) })).output).toEqual({
      metres: 4,
    });
    expect(importBody(spec, body).output).toEqual(jsonMode.output);
  });

  test.each([GEMINI, CHAT, CLAUDE, OLLAMA])("Gemini's JSON mode allows a list on %s", async (spec) => {
    const { output } = importBody(GEMINI, { contents: [], generationConfig: { responseMimeType: 'application/json' } });
    for (const createText of ['[4,5]', '{"value":[4,5]}']) {
      const target = model(spec, { apiKey: 'dummy', fetch: fakeProvider([createText]).fetch });
      expect((await generate({ model: target, messages: [ask], output, retries: 0 })).output).toEqual([4, 5]);
    }
  });

  test('a loose schema stands in where no message mentions JSON', () => {
    expect(compileBody(CHAT, { ...jsonMode, messages: [ask] }).response_format.json_schema).toEqual({
      name: 'output',
      schema: { type: 'object', properties: {}, additionalProperties: true },
      strict: false,
    });
  });

  test.each([false, undefined])('a schema with strict: %s keeps its shape', (strict) => {
    expect(compileBody(CHAT, withSchema(strict)).response_format.json_schema).toEqual({
      name: 'output',
      schema: open,
      strict: false,
    });
    const { output_config, tools } = compileBody(CLAUDE, withSchema(strict));
    expect([output_config, tools[0].input_schema]).toEqual([undefined, open]);
  });

  test('a strict schema stays strict', () => {
    expect(compileBody(CHAT, withSchema(true)).response_format.json_schema.strict).toBe(true);
  });
});

describe('pairing', () => {
  const calls = (id?: string) => ({
    role: 'assistant',
    tool_calls: ['tide', 'wind'].map((name) => ({ id, function: { name, arguments: {} } })),
  });

  test.each([
    [MISTRAL, 'null', 'null'],
    [CHAT, 'call_0', 'call_0'],
    [CHAT, undefined, 'made_up'],
    [OLLAMA, undefined, undefined],
  ])('%s: with the ids %s and %s, a result goes by its name', (spec, id, tool_call_id) => {
    const results = ['wind', 'tide'].map((name) => ({ role: 'tool', name, tool_call_id, content: `of ${name}` }));
    const [, made, answered] = compileBody(
      CLAUDE,
      importBody(spec, { messages: [ask, calls(id), ...results] }),
    ).messages;
    expect(answered.content).toMatchObject(
      made.content.map(({ id, name }) => ({ tool_use_id: id, content: `of ${name}` })),
    );
  });

  test('legacy functions are tools', () => {
    const imported = importBody(CHAT, {
      functions: [{ name: 'tide', parameters: schema }],
      function_call: { name: 'tide' },
      messages: [
        ask,
        { role: 'assistant', content: null, function_call: { name: 'tide', arguments: '{"port":"Brest"}' } },
        { role: 'function', name: 'tide', content: '4 m' },
      ],
    });
    const body = compileBody(CHAT, imported);
    expect(imported.extra).toEqual({});
    expect(body).toMatchObject({
      tools: [{ function: { name: 'tide', parameters: schema } }],
      tool_choice: { function: { name: 'tide' } },
      parallel_tool_calls: false,
      messages: [
        ask,
        { tool_calls: [{ function: { name: 'tide', arguments: '{"port":"Brest"}' } }] },
        { role: 'tool', tool_call_id: body.messages[1].tool_calls[0].id, content: '4 m' },
      ],
    });
  });
});
