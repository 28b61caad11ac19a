import { describe, expect, test } from 'vitest';
import {
  createObjectSchema,
  EMPTY_SCHEMA,
  postRequest,
  RECURSIVE_SCHEMA,
  STRING_SCHEMA,
  testRules,
} from './helpers.ts';

describe('Gemini', () => {
  const getModelUrl = (model) => `https://generativelanguage.googleapis.com/v1beta/models/${model}:generateContent`;
  const URL = getModelUrl('gemini-4-hydrogen');
  const createUserContent = (...parts) => ({ role: 'user', parts });
  const createModelContent = (...parts) => ({ role: 'model', parts });
  const userContent = createUserContent({ text: 'Hi' });
  const call = { functionCall: { name: 'f', args: {} }, thoughtSignature: 'skip_thought_signature_validator' };
  const createResultPart = (overrides = {}) => ({
    functionResponse: { name: 'f', response: { output: 'x' }, ...overrides },
  });
  const createToolHistory = (callItem, ...resultParts) => ({
    contents: [userContent, createModelContent(callItem), createUserContent(...resultParts)],
  });
  const declareTool = (fields) => ({ tools: [{ functionDeclarations: [{ name: 'f', ...fields }] }] });
  const createToolConfig = (functionCallingConfig) => ({ toolConfig: { functionCallingConfig } });
  const validBody = {
    ...createToolHistory(call, createResultPart()),
    ...declareTool({ parametersJsonSchema: { ...RECURSIVE_SCHEMA, required: [] } }),
  };

  testRules(URL, validBody, [
    ['Unknown name', { stream: true }],
    ['Unknown name', declareTool({ strict: true })],
    ['Unknown name', declareTool({ parameters: EMPTY_SCHEMA })],
    ['tools.0.name', declareTool({ name: '1st' })],
    ['exclude each other', declareTool({ parameters: { type: 'OBJECT' }, parametersJsonSchema: EMPTY_SCHEMA })],
    ['of type object', declareTool({ parametersJsonSchema: STRING_SCHEMA })],
    ['undefined schema', declareTool({ parametersJsonSchema: createObjectSchema({ a: { $ref: '#/$defs/none' } }) })],
    ['alongside', declareTool({ parametersJsonSchema: createObjectSchema({ a: { $ref: '#', title: 'a' } }) })],
    ['ref loops', declareTool({ parametersJsonSchema: RECURSIVE_SCHEMA })],
    ['without function_declarations', { tools: undefined, ...createToolConfig({ mode: 'NONE' }) }],
    ['ANY or VALIDATED', createToolConfig({ mode: 'AUTO', allowedFunctionNames: ['f'] })],
    ['thinking_budget', { generationConfig: { thinkingConfig: { thinkingBudget: 0 } } }],
    ['Thinking level MINIMAL', { generationConfig: { thinkingConfig: { thinkingLevel: 'MINIMAL' } } }],
    ['include_server_side_tool_invocations', { tools: [...declareTool({}).tools, { googleSearch: {} }] }],
    ['excludeDomains', { tools: [{ googleSearch: { excludeDomains: [] } }] }],
    ['webSearch', { tools: [{ webSearch: {} }] }],
    ['environment is required', { tools: [{ computerUse: {} }] }],
    [
      'must be acknowledged',
      createToolHistory({ ...call, functionCall: { name: 'f', args: { safety_decision: {} } } }, createResultPart()),
    ],
    ['not specified', { contents: [] }],
    [
      "Role 'function'",
      { contents: [userContent, createModelContent(call), { role: 'function', parts: [createResultPart()] }] },
    ],
    ['must not be empty', { contents: [createUserContent()] }],
    ['immediately after', { contents: [createModelContent(call), createUserContent(createResultPart())] }],
    ['number of function response', createToolHistory(call, createResultPart(), createResultPart())],
    ['name and id', createToolHistory(call, createResultPart({ name: 'g' }))],
    ['must be an object', createToolHistory(call, createResultPart({ response: 'x' }))],
    ['display_name', createToolHistory(call, createResultPart({ response: { output: { $ref: '#' } } }))],
    ['ending with a model', { contents: [userContent, createModelContent({ text: 'a' })] }],
    ['ending with a model', createToolHistory(call, createResultPart(), { text: 'a' })],
    ['missing a thought_signature', createToolHistory({ functionCall: call.functionCall }, createResultPart())],
    ['Corrupted', createToolHistory({ ...call, thoughtSignature: 'forged' }, createResultPart())],
  ]);
  testRules(
    getModelUrl('gemini-2.5-flash'),
    { ...validBody, ...createToolHistory({ functionCall: call.functionCall }, createResultPart()) },
    [
      [
        'parts` is not supported',
        createToolHistory(call, createResultPart({ parts: [{ inlineData: { mimeType: 'image/png', data: 'AAAA' } }] })),
      ],
      ['mime type', { generationConfig: { responseMimeType: 'application/json' } }],
    ],
  );

  test("signs the first call of a turn, and rejects another provider's signature", async () => {
    const { parts } = JSON.parse((await postRequest(URL, validBody, { calls: [{ name: 'f' }, { name: 'f' }] })).text)
      .candidates[0].content;
    expect(parts.map((part) => 'thoughtSignature' in part)).toEqual([true, false]);
    const postWithSignature = (thoughtSignature) =>
      postRequest(URL, { ...validBody, ...createToolHistory({ ...call, thoughtSignature }, createResultPart()) });
    expect((await postWithSignature(parts[0].thoughtSignature)).status).toBe(200);
    const openaiResponse = await postRequest(
      'https://api.openai.com/v1/responses',
      { model: 'gpt-6.2-sol', input: 'Hi' },
      { reasoning: 'Hm' },
    );
    expect((await postWithSignature(JSON.parse(openaiResponse.text).output[0].encrypted_content)).text).toContain(
      'Corrupted',
    );
  });
});
