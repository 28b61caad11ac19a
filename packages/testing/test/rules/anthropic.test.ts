import { describe, expect, test } from 'vitest';
import {
  ASSISTANT_MESSAGE,
  createArray,
  createObjectSchema,
  createProperties,
  EMPTY_SCHEMA,
  postRequest,
  RECURSIVE_SCHEMA,
  STRING_SCHEMA,
  testRules,
  USER_MESSAGE,
} from './helpers.ts';

describe('Anthropic', () => {
  const URL = 'https://api.anthropic.com/v1/messages';
  const createToolUse = (id, overrides = {}) => ({ type: 'tool_use', id, name: 'f', input: {}, ...overrides });
  const createToolResult = (id, overrides = {}) => ({
    type: 'tool_result',
    tool_use_id: id,
    content: 'x',
    ...overrides,
  });
  const createTextBlock = (value) => ({ type: 'text', text: value });
  const createImageBlock = (media_type) => ({ type: 'image', source: { type: 'base64', media_type, data: 'AAAA' } });
  const createHistory = (...contents) => ({
    messages: [
      USER_MESSAGE,
      ...contents.map((content, index) => ({ role: index % 2 ? 'user' : 'assistant', content })),
    ],
  });
  const declareTool = (input_schema, strict = true, name = 'f') => ({ tools: [{ name, input_schema, strict }] });
  const declareStrictProperty = (schema) => declareTool(createObjectSchema({ a: schema }));
  const system = { role: 'system', content: 'a' };
  const BUDGET_SETTINGS = { model: 'claude-haiku-4-5', thinking: { type: 'enabled', budget_tokens: 1024 } };
  const validBody = {
    model: 'claude-sonnet-5-6',
    max_tokens: 2000,
    ...declareTool(createObjectSchema(createProperties(24, STRING_SCHEMA), { required: [] })),
    ...createHistory([createToolUse('a')], [createToolResult('a')]),
  };

  testRules(URL, validBody, [
    ['Extra inputs', { store: false }],
    ['max_tokens', { max_tokens: undefined }],
    ['temperature: is not supported', { model: 'claude-haiku-4-5', temperature: 0 }],
    ['tools.0.name', declareTool(EMPTY_SCHEMA, true, 'a.b')],
    ['Field required', declareTool({}, false)],
    ['top level', declareTool({ type: 'object', oneOf: [EMPTY_SCHEMA] }, false)],
    ['input_schema.properties', declareTool(createObjectSchema({ $filter: STRING_SCHEMA }), false)],
    ['draft 2020-12', declareTool(createObjectSchema({ a: { type: 'array', items: [STRING_SCHEMA] } }), false)],
    ["'minimum' is not supported", declareStrictProperty({ type: 'number', minimum: 1 })],
    ["'type' is not supported", declareStrictProperty({ type: 'string', anyOf: [STRING_SCHEMA] })],
    ['must be an object', declareStrictProperty(true)],
    ['explicitly set to false', declareStrictProperty({ type: 'object' })],
    ['minItems', declareStrictProperty({ type: 'array', items: STRING_SCHEMA, minItems: 2 })],
    ['format', declareStrictProperty({ type: 'string', format: 'regex' })],
    ['scalars', declareStrictProperty({ enum: [[1]] })],
    ['pattern', declareStrictProperty({ type: 'string', pattern: '\\bword' })],
    ['Circular', declareTool(RECURSIVE_SCHEMA)],
    ['Too many strict', { tools: createArray(21, (index) => declareTool(EMPTY_SCHEMA, true, `f${index}`).tools[0]) }],
    [
      'optional parameters (25)',
      {
        output_config: {
          format: { type: 'json_schema', schema: createObjectSchema({ a: STRING_SCHEMA }, { required: [] }) },
        },
      },
    ],
    ['union types (17)', declareTool(createObjectSchema(createProperties(17, { type: ['string', 'null'] })))],
    ['not supported for this model', { tool_choice: { type: 'any' } }],
    ['disable_parallel', { tool_choice: { type: 'none', disable_parallel_tool_use: true } }],
    ['forces tool use', { ...BUDGET_SETTINGS, tool_choice: { type: 'tool', name: 'f' } }],
    ['thinking.type', { thinking: { type: 'disabled' } }],
    ['budget_tokens', { ...BUDGET_SETTINGS, max_tokens: 1024 }],
    ['Expected `thinking`', BUDGET_SETTINGS],
    ['at least one', { messages: [] }],
    ['prefill', createHistory('Sure')],
    ['trailing whitespace', { model: 'claude-haiku-4-5', ...createHistory('Sure ') }],
    ["role 'system'", { model: 'claude-sonnet-5', messages: [USER_MESSAGE, system] }],
    ['must follow a user', { messages: [USER_MESSAGE, ASSISTANT_MESSAGE, system, USER_MESSAGE] }],
    ['non-empty content', createHistory('a', [])],
    ['must be non-empty', createHistory([createTextBlock(' ')], 'a')],
    ['media_type', createHistory('a', [createImageBlock('image/bmp')])],
    ['cannot be empty', createHistory([createToolUse('a')], [createToolResult('a', { is_error: true, content: '' })])],
    [
      'must be type `text`',
      createHistory(
        [createToolUse('a')],
        [createToolResult('a', { is_error: true, content: [createImageBlock('image/png')] })],
      ),
    ],
    ['immediately after', createHistory([createToolUse('a')], [createTextBlock('a'), createToolResult('a')])],
    ['unexpected `tool_use_id`', createHistory('a', [createToolResult('a')])],
    ['must come first', createHistory('a', [createTextBlock('a'), createToolResult('a')])],
    ['tool_use.id', createHistory([createToolUse('a:0')], [createToolResult('a:0')])],
    ['tool_use.name', createHistory([createToolUse('a', { name: 'a.b' })], [createToolResult('a')])],
    ['dictionary', createHistory([createToolUse('a', { input: '{}' })], [createToolResult('a')])],
    [
      'ids must be unique',
      createHistory([createToolUse('a')], [createToolResult('a')], [createToolUse('a')], [createToolResult('a')]),
    ],
    ['final block', createHistory([{ type: 'thinking', thinking: '', signature: 'a' }], 'a')],
    [
      'Invalid `signature`',
      createHistory([{ type: 'thinking', thinking: '', signature: 'forged' }, createTextBlock('a')], 'a'),
    ],
    [
      'maximum of 4',
      { system: createArray(5, () => ({ ...createTextBlock('a'), cache_control: { type: 'ephemeral' } })) },
    ],
  ]);

  test('reads the version header', async () => {
    const legacyBody = { ...validBody, model: 'claude-haiku-4-5' };
    const headers = { 'anthropic-version': '2023-06-01' };
    expect((await postRequest(URL, validBody, 'ok', {})).text).toContain('anthropic-version');
    expect((await postRequest(URL, { ...legacyBody, temperature: 1 }, 'ok', headers)).status).toBe(200);
    expect((await postRequest(URL, { ...legacyBody, temperature: 2 }, 'ok', headers)).text).toContain('range');
  });

  test('binds thinking signatures to the conversation prefix', async () => {
    const contents = [];
    for (const step of ['one', 'two', 'three']) {
      const response = await postRequest(
        URL,
        { ...validBody, ...createHistory(...contents) },
        { reasoning: step, text: step },
      );
      contents.push(JSON.parse(response.text).content, 'Go on');
    }
    const originalBody = { ...validBody, ...createHistory(...contents) };
    const editMessage = (index, change) => ({
      ...validBody,
      ...createHistory(...contents.with(index, change(contents[index]))),
    });
    const removeThinking = (index) => editMessage(index, (blocks) => blocks.slice(1));
    const bodyWithCacheControl = editMessage(1, (value) => [
      { cache_control: { type: 'ephemeral' }, text: value, type: 'text' },
    ]);

    for (const body of [
      originalBody,
      bodyWithCacheControl,
      removeThinking(0),
      removeThinking(4),
      { ...originalBody, model: 'claude-opus-5-6', system: 'New' },
    ])
      expect((await postRequest(URL, body)).status).toBe(200);
    for (const body of [
      { ...originalBody, system: 'New' },
      { ...originalBody, ...declareTool(EMPTY_SCHEMA) },
      editMessage(1, () => 'Edited'),
      removeThinking(2),
    ])
      expect((await postRequest(URL, body)).text).toContain('bound to a different conversation');
    const legacyBody = { ...validBody, model: 'claude-opus-4-8' };
    const { content } = JSON.parse(
      (await postRequest(URL, { ...legacyBody, ...createHistory() }, { reasoning: 'a', text: 'a' })).text,
    );
    expect((await postRequest(URL, { ...legacyBody, ...createHistory(content, 'Go on'), system: 'New' })).status).toBe(
      200,
    );
    const edited = editMessage(4, ([thinking, textBlock]) => [{ ...thinking, thinking: 'other' }, textBlock]);
    expect((await postRequest(URL, edited)).text).toContain('Invalid `signature`');
  });
});
