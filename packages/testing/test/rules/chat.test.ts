import { describe } from 'vitest';
import {
  ASSISTANT_MESSAGE,
  createArray,
  createObjectSchema,
  EMPTY_SCHEMA,
  testRules,
  USER_MESSAGE,
} from './helpers.ts';

const createCall = (id, name = 'f', args: unknown = '{}') => ({
  id,
  type: 'function',
  function: { name, arguments: args },
});
const createCallMessage = (...calls) => ({ role: 'assistant', content: null, tool_calls: calls });
const createToolMessage = (id, content: unknown = 'x') => ({ role: 'tool', tool_call_id: id, content });
const createTool = (parameters, name = 'f', strict?) => ({ type: 'function', function: { name, parameters, strict } });

describe('Chat Completions', () => {
  const longId = 'a'.repeat(41);
  const validBody = {
    model: 'gpt-4o',
    messages: [USER_MESSAGE, createCallMessage(createCall('a')), createToolMessage('a')],
    tools: [createTool(EMPTY_SCHEMA)],
  };
  testRules('https://api.openai.com/v1/chat/completions', validBody, [
    ['tools.0.name', { tools: [createTool(EMPTY_SCHEMA, 'a'.repeat(65))] }],
    ['at most 128', { tools: createArray(129, (index) => createTool(EMPTY_SCHEMA, `f${index}`)) }],
    ["'tools': empty", { tools: [] }],
    ["'messages': empty", { messages: [] }],
    ['only allowed when', { tools: undefined, parallel_tool_calls: false }],
    ['stream_options', { stream_options: {} }],
    ['to be false', { tools: [createTool({ type: 'object' }, 'f', true)] }],
    [
      'response_format',
      { response_format: { type: 'json_schema', json_schema: { strict: true, schema: { type: 'object' } } } },
    ],
    [
      'must be followed by',
      { messages: [USER_MESSAGE, createCallMessage(createCall('a')), USER_MESSAGE, createToolMessage('a')] },
    ],
    ['Unexpected tool call id', { messages: [USER_MESSAGE, createToolMessage('a')] }],
    [
      'Duplicate tool call id',
      { messages: [USER_MESSAGE, createCallMessage(createCall('a'), createCall('a')), createToolMessage('a')] },
    ],
    ['function.name', { messages: [USER_MESSAGE, createCallMessage(createCall('a', 'a.b')), createToolMessage('a')] }],
    ['tool_calls.id', { messages: [USER_MESSAGE, createCallMessage(createCall(longId)), createToolMessage(longId)] }],
    [
      'function.arguments',
      { messages: [USER_MESSAGE, createCallMessage(createCall('a', 'f', {})), createToolMessage('a')] },
    ],
    ["tool_calls': empty", { messages: [USER_MESSAGE, createCallMessage()] }],
    ['got null', { messages: [USER_MESSAGE, { role: 'assistant', content: null }] }],
    [
      'only text',
      {
        messages: [
          USER_MESSAGE,
          createCallMessage(createCall('a')),
          createToolMessage('a', [{ type: 'image_url', image_url: { url: 'https://example.com/a.png' } }]),
        ],
      },
    ],
    ['Function tools with', { model: 'gpt-6.2-sol' }],
    ['Function tools with', { model: 'gpt-6-luna' }],
    ['Custom tools are not', { tools: [{ type: 'custom', custom: { name: 'f' } }] }],
    [
      'grammar.syntax',
      {
        model: 'gpt-5.4',
        tools: [{ type: 'custom', custom: { name: 'f', format: { type: 'grammar', syntax: 'lark' } } }],
      },
    ],
    [
      'no function named',
      {
        model: 'gpt-5.4',
        tools: [{ type: 'custom', custom: { name: 'f' } }],
        tool_choice: { type: 'function', function: { name: 'f' } },
      },
    ],
    ['max_completion_tokens', { model: 'gpt-5.4', max_tokens: 50 }],
  ]);
});

describe.each([
  ['api.groq.com', '`none` or `default`', { model: 'qwen/qwen3-32b', reasoning_effort: 'low' }],
  ['api.groq.com', 'browser_search', { tools: [{ type: 'browser_search' }] }],
  ['api.together.ai', 'reasoning_effort', { reasoning_effort: 'none' }],
  [
    'api.deepseek.com',
    'unknown variant',
    { messages: [{ role: 'user', content: [{ type: 'image_url', image_url: { url: 'a' } }] }] },
  ],
  [
    'openrouter.ai',
    'thought_signature',
    {
      messages: [
        USER_MESSAGE,
        {
          ...createCallMessage(createCall('a')),
          reasoning_details: [{ format: 'google-gemini-v1', data: 'x', id: 'b' }],
        },
        createToolMessage('a'),
      ],
    },
  ],
])('%s', (hostname, message, change) =>
  testRules(`https://${hostname}/v1/chat/completions`, { model: 'any', messages: [USER_MESSAGE] }, [[message, change]]),
);

describe('Mistral', () => {
  const URL = 'https://api.mistral.ai/v1/chat/completions';
  const ID = 'abcDEF123';
  const validBody = {
    model: 'mistral-large-latest',
    messages: [USER_MESSAGE, createCallMessage(createCall(ID)), createToolMessage(ID)],
    tools: [createTool(EMPTY_SCHEMA)],
  };
  testRules(URL, validBody, [
    ['length of 9', { messages: [USER_MESSAGE, createCallMessage(createCall('call_1')), createToolMessage('call_1')] }],
    ['must be followed by', { messages: [USER_MESSAGE, createCallMessage(createCall(ID)), USER_MESSAGE] }],
    [
      "role 'system' after role 'assistant'",
      { messages: [USER_MESSAGE, ASSISTANT_MESSAGE, { role: 'system', content: 'a' }, USER_MESSAGE] },
    ],
    ['Expected last role', { messages: [USER_MESSAGE, ASSISTANT_MESSAGE] }],
    ['Only the last', { messages: [USER_MESSAGE, { ...ASSISTANT_MESSAGE, prefix: true }, USER_MESSAGE] }],
    ['either content or', { messages: [USER_MESSAGE, { role: 'assistant', content: '' }, USER_MESSAGE] }],
    [
      'Invalid tool schema',
      { tools: [createTool(createObjectSchema({ a: { type: 'number', exclusiveMinimum: true } }))] },
    ],
    ['only compatible', { tool_choice: 'any', response_format: { type: 'json_object' } }],
    ['greedy sampling', { temperature: 0 }],
    ['Supported values: low, high, max', { model: 'mistral-5-flash', reasoning_effort: 'medium' }],
    [
      'one leading ThinkChunk',
      {
        messages: [
          USER_MESSAGE,
          {
            role: 'assistant',
            content: [
              { type: 'text', text: 'a' },
              { type: 'thinking', thinking: [] },
            ],
          },
          USER_MESSAGE,
        ],
      },
    ],
    ['not enabled', { model: 'ministral-8b-2512', reasoning_effort: 'high' }],
  ]);
  testRules(
    URL,
    validBody,
    [
      ['body.store', { store: false }],
      [
        'messages.1.reasoning_content',
        { messages: [USER_MESSAGE, { ...ASSISTANT_MESSAGE, reasoning_content: 'a' }, USER_MESSAGE] },
      ],
      [
        'tool_calls.extra_content',
        {
          messages: [USER_MESSAGE, createCallMessage({ ...createCall(ID), extra_content: {} }), createToolMessage(ID)],
        },
      ],
      ['is not a role', { messages: [{ role: 'developer', content: 'a' }, USER_MESSAGE] }],
      ['type of chunk', { messages: [{ role: 'user', content: [{ type: 'video' }] }] }],
      ['Field required', { tools: [createTool(undefined)] }],
      ['tool_choice.type', { tool_choice: { type: 'allowed_tools', allowed_tools: { tools: [] } } }],
      ['1.5', { temperature: 2 }],
    ],
    422,
  );
});

describe('Ollama', () => {
  testRules(
    'http://127.0.0.1/api/chat',
    {
      model: 'llama3.3',
      messages: [USER_MESSAGE, createToolMessage('orphan')],
      tools: [createTool(EMPTY_SCHEMA, 'any name')],
    },
    [
      ['messages.content', { messages: [{ role: 'user', content: [{ type: 'text', text: 'a' }] }] }],
      ['function.arguments', { messages: [USER_MESSAGE, createCallMessage(createCall('a'))] }],
      ['base64', { messages: [{ ...USER_MESSAGE, images: ['data:image/png;base64,AAAA'] }] }],
      ['parameters.type', { tools: [createTool({ type: ['object', 'null'] })] }],
      ['parameters.properties', { tools: [createTool(createObjectSchema({ a: createObjectSchema({ b: true }) }))] }],
      ['does not support thinking', { think: true }],
      ['invalid format', { format: 'yaml' }],
    ],
  );
});
