import { describe, expect, test } from 'vitest';
import {
  ASSISTANT_MESSAGE,
  createArray,
  createObjectSchema,
  createProperties,
  EMPTY_SCHEMA,
  postRequest,
  STRING_SCHEMA,
  testRules,
  USER_MESSAGE,
} from './helpers.ts';

describe('Responses', () => {
  const URL = 'https://api.openai.com/v1/responses';
  const call = { type: 'function_call', call_id: 'a', name: 'f', arguments: '{}' };
  const result = { type: 'function_call_output', call_id: 'a', output: 'x' };
  const computerCall = { type: 'computer_call', call_id: 'a', actions: [], pending_safety_checks: [{ id: 's' }] };
  const declareTool = (parameters, strict = true, name = 'f') => ({
    tools: [{ type: 'function', name, parameters, strict }],
  });
  const declareStrictProperty = (schema) => declareTool(createObjectSchema({ a: schema }));
  const createNestedSchema = (depth) =>
    depth ? createObjectSchema({ a: createNestedSchema(depth - 1) }) : STRING_SCHEMA;
  const validBody = {
    model: 'gpt-6.2-sol',
    store: false,
    input: [USER_MESSAGE, call, result],
    ...declareTool(createNestedSchema(10)),
  };

  testRules(URL, validBody, [
    ['model: Field required', { model: undefined }],
    ['malformed', { input: 3 }],
    ['surrogate', { input: 'half \ud83d' }],
    ['tools.0.name', declareTool(EMPTY_SCHEMA, true, 'a.b')],
    ['must be unique', { tools: [...validBody.tools, ...validBody.tools] }],
    ['not among the tools', { tool_choice: { type: 'function', name: 'g' } }],
    ['must be specified with', { tool_choice: 'required', tools: undefined }],
    ['top level', declareTool({ type: 'object', anyOf: [EMPTY_SCHEMA] }, false)],
    ['missing items', declareTool(createObjectSchema({ a: { type: 'array' } }), false)],
    ['lookaround', declareTool(createObjectSchema({ a: { type: 'string', pattern: '^(?!a)' } }), false)],
    ['to be false', declareStrictProperty({ type: 'object' })],
    ['every key', declareStrictProperty(createObjectSchema({ b: STRING_SCHEMA }, { required: [] }))],
    ["'oneOf' is not permitted", declareStrictProperty({ oneOf: [STRING_SCHEMA] })],
    ["'type' is not permitted", declareStrictProperty({ $ref: '#', type: 'object' })],
    ["'type' key", declareStrictProperty({})],
    ['must be an object', declareStrictProperty(true)],
    ['valid format', declareStrictProperty({ type: 'string', format: 'uri' })],
    ['tuples', declareStrictProperty({ type: 'array', items: [STRING_SCHEMA] })],
    ['undefined schema', declareStrictProperty({ $ref: '#/$defs/none' })],
    ['10 levels', declareTool(createNestedSchema(11))],
    ['5000 properties', declareTool(createObjectSchema(createProperties(5001, STRING_SCHEMA)))],
    ['1000 enum', declareStrictProperty({ enum: createArray(1001, String) })],
    ['15000', declareStrictProperty({ enum: createArray(251, (index) => `${index}`.padEnd(60)) })],
    ['120000', declareStrictProperty({ const: 'a'.repeat(120_001) })],
    ["'minimum' is not", { model: 'ft:gpt-4o', ...declareStrictProperty({ type: 'number', minimum: 1 }) }],
    ['response_format', { text: { format: { type: 'json_schema', strict: true, schema: { type: 'object' } } } }],
    ["effort 'none'", { reasoning: { effort: 'none' } }],
    ["effort 'minimal'", { reasoning: { effort: 'minimal' } }],
    ["effort 'low'", { model: 'gpt-4o', reasoning: { effort: 'low' } }],
    ['while the model reasons', { temperature: 0 }],
    ['0 to 2', { model: 'gpt-4o', temperature: 3 }],
    ['>= 16', { max_output_tokens: 15 }],
    ['Unknown parameter', { stop: ['a'] }],
    ['No tool output', { input: [USER_MESSAGE, call] }],
    ['input[2].caller', { input: [USER_MESSAGE, { ...call, caller: { type: 'program', caller_id: 'p' } }, result] }],
    ["Tool 'custom' is not supported", { model: 'gpt-4.1', tools: [{ type: 'custom', name: 'g' }] }],
    ['tools[0].description', { tools: [{ type: 'namespace', name: 'n', tools: [] }] }],
    ['tools[0].container', { tools: [{ type: 'code_interpreter' }] }],
    ['format.syntax', { tools: [{ type: 'custom', name: 'g', format: { type: 'grammar', syntax: 'peg' } }] }],
    ["Tool choice 'custom' not found", { tool_choice: { type: 'custom', name: 'f' } }],
    [
      'must be unique',
      { input: [USER_MESSAGE, { type: 'additional_tools', role: 'developer', tools: validBody.tools }] },
    ],
    ['for custom tool call output', { input: [call, { ...result, type: 'custom_tool_call_output' }] }],
    [
      'must be an array',
      {
        input: [
          { type: 'shell_call', call_id: 'a', action: {} },
          { ...result, type: 'shell_call_output' },
        ],
      },
    ],
    [
      'input[1].status',
      {
        input: [
          { type: 'apply_patch_call', call_id: 'a', operation: {} },
          { ...result, type: 'apply_patch_call_output' },
        ],
      },
    ],
    ['a screenshot', { input: [computerCall, { ...result, type: 'computer_call_output' }] }],
    [
      'unacknowledged',
      { input: [computerCall, { type: 'computer_call_output', call_id: 'a', output: { file_id: 'f' } }] },
    ],
    ['approval response', { input: [{ type: 'mcp_approval_request', id: 'a' }] }],
    ['No tool call', { input: [USER_MESSAGE, result] }],
    ['call_id', { input: [USER_MESSAGE, { ...call, call_id: 'a'.repeat(65) }] }],
    ['input[1].name', { input: [USER_MESSAGE, { ...call, name: 'a b' }, result] }],
    ['expected a string', { input: [USER_MESSAGE, { ...call, arguments: {} }, result] }],
    ['input[1].id', { input: [USER_MESSAGE, { ...call, id: 'call_1' }, result] }],
    [
      'Duplicate item',
      { input: [USER_MESSAGE, { ...ASSISTANT_MESSAGE, id: 'msg_1' }, { ...ASSISTANT_MESSAGE, id: 'msg_1' }] },
    ],
    [
      'not be verified',
      { input: [USER_MESSAGE, { type: 'reasoning', id: 'rs_1', encrypted_content: 'forged' }, ASSISTANT_MESSAGE] },
    ],
  ]);

  test('accepts a reasoning item only together with the other items of its turn', async () => {
    const [reasoning, callItem] = JSON.parse(
      (await postRequest(URL, validBody, { reasoning: 'Hm', calls: [{ name: 'f', id: 'a' }] })).text,
    ).output;
    const postItems = (...items) => postRequest(URL, { ...validBody, input: [USER_MESSAGE, ...items] });
    expect((await postItems(reasoning, callItem, result)).status).toBe(200);
    expect((await postItems(callItem, result)).text).toContain("required 'reasoning' item");
    expect((await postItems(reasoning, USER_MESSAGE)).text).toContain('required following item');
    expect((await postItems({ ...reasoning, encrypted_content: undefined }, callItem, result)).status).toBe(404);
  });
});
