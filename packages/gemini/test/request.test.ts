import { compile, execute, generate, type Message, type ToolChoice } from '@toolwire/core';
import { describe, expect, test } from 'vitest';
import { gemini } from '../src/index.ts';
import {
  compileBody,
  compileRequest,
  createCall,
  createCallPart,
  createMockRequest,
  createResponse,
  createResult,
  MODEL_ID,
  tideTool,
  USER_MESSAGES,
} from './helpers.ts';

const BASE_URL = 'https://generativelanguage.googleapis.com/v1beta';
const compileDeclaration = (parameters: object) =>
  compileBody({ tools: [{ name: 't', parameters }] }).tools[0].functionDeclarations[0];
const decodeCall = (parameters: object, args?: object) =>
  compileRequest({ tools: [{ name: 't', parameters }] }).decode(
    createResponse([{ functionCall: { name: 't', args } }]),
  );
const createToolHistory = (content: unknown, isError?: boolean) =>
  [
    ...USER_MESSAGES,
    { role: 'assistant', content: [createCall('c1')] },
    { role: 'tool', content: [{ type: 'tool_result', callId: 'c1', content, isError }] },
  ] as Message[];

describe('URL and headers', () => {
  test('sends the API key in a header, and omits unset fields from the body', async () => {
    const { request, sent: sentRequests } = createMockRequest(createResponse([{ text: 'Hi' }]));
    await generate({ ...request, tools: [] });
    expect(sentRequests).toEqual([
      {
        url: `${BASE_URL}/models/${MODEL_ID}:generateContent`,
        headers: { 'content-type': 'application/json', 'x-goog-api-key': 'dummy-key' },
        body: { contents: [{ role: 'user', parts: [{ text: 'Tide at Brest?' }] }] },
      },
    ]);
  });

  test.each([
    ['models/gemini-2.5-pro', 'models/gemini-2.5-pro'],
    ['tunedModels/mine', 'tunedModels/mine'],
    ['../files?x=1#y', 'models/..%2Ffiles%3Fx%3D1%23y'],
  ])('the id %s is escaped as one path segment', (id, resource) => {
    expect(compileRequest({}, id).url).toBe(`${BASE_URL}/${resource}:generateContent`);
  });

  test.each([
    ['v1', undefined],
    ['v1beta1', 'c1'],
  ])('on Vertex %s, calls and results have the id %s', (version, id) => {
    const baseURL = `https://aiplatform.googleapis.com/${version}/projects/p/locations/global/publishers/google`;
    const { contents } = compileBody({ model: gemini(MODEL_ID, { baseURL }), messages: createToolHistory('ok') });
    expect([contents[1].parts[0].functionCall.id, contents[2].parts[0].functionResponse.id]).toEqual([id, id]);
  });
});

describe('tools', () => {
  test('unsupported keywords are rewritten, reported and validated locally', () => {
    const parameters = {
      $schema: 'http://json-schema.org/draft-07/schema#',
      type: 'object',
      properties: {
        kind: { const: 'day' },
        metres: { type: 'number', exclusiveMinimum: 0 },
        note: { type: ['string', 'null'] },
      },
      required: ['kind'],
      additionalProperties: false,
    };
    const snapshot = structuredClone(parameters);
    expect(compileDeclaration(parameters)).toEqual({
      name: 't',
      parametersJsonSchema: {
        type: 'object',
        properties: {
          kind: { type: 'string', enum: ['day'] },
          metres: { type: 'number', description: '{"exclusiveMinimum":0}' },
          note: { type: ['string', 'null'] },
        },
        required: ['kind'],
        additionalProperties: false,
      },
    });
    const reply = decodeCall(parameters, { kind: 'day', metres: 0 });
    expect(reply.rejected).toMatchObject([{ cause: 'invalid_arguments' }]);
    expect(reply.notes).toContainEqual(
      expect.objectContaining({ code: 'checked_locally', path: '/tools/t/properties/metres' }),
    );
    expect(parameters).toEqual(snapshot);
  });

  test.each([
    ['cyclic', 1, () => 0],
    ['shared', 30, (index: number) => index + 1],
  ])('%s references are not inlined, and have no sibling keywords', (_, count, getNextIndex) => {
    const $defs: Record<string, object> = { [`D${count}`]: { type: 'string' } };
    for (let index = 0; index < count; index++) {
      const $ref = `#/$defs/D${getNextIndex(index)}`;
      $defs[`D${index}`] = { type: 'object', properties: { left: { $ref }, right: { $ref, description: 'Right' } } };
    }
    const text = JSON.stringify(
      compileDeclaration({ type: 'object', properties: { root: { $ref: '#/$defs/D0' } }, $defs }),
    );
    expect(text.length).toBeLessThan(200 * (count + 1));
    expect(text).toMatch(/"right":\{"anyOf":\[\{"\$ref":"[^"]+"\}\],"description":"Right"\}/);
  });

  test('a numeric enum is sent unchanged, and is enforced', () => {
    const parameters = { type: 'object', properties: { channel: { type: 'integer', enum: [9, 16, 72] } } };
    expect(compileDeclaration(parameters)).toEqual({ name: 't', parametersJsonSchema: parameters });
    expect(decodeCall(parameters, { channel: '16' }).calls).toMatchObject([{ arguments: { channel: 16 } }]);
    expect(decodeCall(parameters, { channel: 10 }).calls).toEqual([]);
  });

  test('a tool without arguments has no schema, but a map schema is sent', () => {
    const emptySchema = { type: 'object', properties: {} };
    expect(compileDeclaration(emptySchema)).toEqual({ name: 't' });
    expect(decodeCall(emptySchema).calls.map((toolCall) => toolCall.arguments)).toEqual([{}]);
    const map = { type: 'object', additionalProperties: { type: 'string' } };
    expect(compileDeclaration(map).parametersJsonSchema).toMatchObject(map);
    const patternSchema = {
      type: 'object',
      patternProperties: { '^x': { type: 'string' } },
      additionalProperties: false,
    };
    expect(compileDeclaration(patternSchema).parametersJsonSchema.description).toContain('^x');
  });

  test('invalid names get distinct aliases, which are restored in the reply', () => {
    const names = ['7seas_lookup', 'port.info', 'port_info', 'port/info'];
    const tools = names.map((name) => ({ name }));
    const wireNames: string[] = compileBody({ tools }).tools[0].functionDeclarations.map(
      ({ name }: { name: string }) => name,
    );
    expect(new Set(wireNames.filter((name) => /^[A-Za-z_][\w-]*$/.test(name))).size).toBe(4);
    expect(wireNames[2]).toBe('port_info');
    const reply = compileRequest({ tools }).decode(
      createResponse(wireNames.map((name) => ({ functionCall: { name } }))),
    );
    expect(reply.calls.map(({ name }) => name)).toEqual(names);
  });
});

describe('choice', () => {
  const tools = [tideTool, { name: 'b' }, { name: 'c' }];

  test.each<[ToolChoice, boolean, string?, string[]?]>([
    ['auto', false],
    ['auto', true, 'VALIDATED'],
    ['none', true, 'NONE'],
    ['required', true, 'ANY'],
    [{ name: 'b' }, false, 'ANY', ['b']],
    [{ allowed: ['b', 'c'] }, false, 'VALIDATED', ['b', 'c']],
    [{ allowed: ['b', 'c'], required: true }, false, 'ANY', ['b', 'c']],
  ])('%j with strict %s', (toolChoice, strict, mode = undefined, allowedFunctionNames = undefined) => {
    expect(compileBody({ tools, toolChoice, strict }).toolConfig).toEqual(
      mode && { functionCallingConfig: { mode, allowedFunctionNames } },
    );
  });

  test.each(['gemini-1.5-pro', 'gemini-2.0-flash'])('%s is never sent the VALIDATED mode', (id) => {
    const body = compileBody({ tools, toolChoice: { allowed: ['b', 'c'] }, strict: true }, id);
    expect(body.toolConfig).toBeUndefined();
    expect(body.tools[0].functionDeclarations).toEqual([{ name: 'b' }, { name: 'c' }]);
  });

  test('without parallel calls, only the first runs and both have results', async () => {
    const { body, notes, decode } = compileRequest({ parallelCalls: false });
    expect(body).toEqual(compileBody());
    expect(notes.map(({ code }) => code)).toEqual(['parallel_emulated']);
    const reply = decode(createResponse([createCallPart('Brest'), createCallPart('Cork')]));
    const results = await execute(reply, [{ ...tideTool, execute: () => 'ran' }]);
    expect(results.content.map(({ content }) => content)).toEqual(['ran', expect.stringMatching(/^Not run/)]);
  });
});

describe('history', () => {
  test('results share one turn, in call order, and user text is a separate turn', () => {
    const messages: Message[] = [
      ...USER_MESSAGES,
      { role: 'assistant', content: [createCall('c1'), createCall('c2', 'Cork')] },
      { role: 'tool', content: [createResult('c2', '3.2 m')] },
      { role: 'tool', content: [createResult('c1', '4.1 m')] },
      { role: 'user', content: 'Be brief' },
    ];
    expect(compileBody({ messages }).contents.slice(2)).toEqual([
      {
        role: 'user',
        parts: [
          { functionResponse: { id: 'c1', name: 'get_tide', response: { output: '4.1 m' } } },
          { functionResponse: { id: 'c2', name: 'get_tide', response: { output: '3.2 m' } } },
        ],
      },
      { role: 'user', parts: [{ text: 'Be brief' }] },
    ]);
  });

  test('a history that starts with a call is prefixed with a user turn', () => {
    const messages: Message[] = [{ role: 'system', content: 'Be brief.' }, ...createToolHistory('4.1 m').slice(1)];
    const { systemInstruction, contents } = compileBody({ messages });
    expect(systemInstruction).toEqual({ parts: [{ text: 'Be brief.' }] });
    expect(contents.map(({ role }: { role: string }) => role)).toEqual(['user', 'model', 'user']);
    expect(compileRequest({ messages }).notes).toContainEqual(
      expect.objectContaining({ message: expect.stringMatching(/(opens|starts?|begins?) with/) }),
    );
  });

  test("another provider's turn has the placeholder signature on its first call, in the outgoing copy only", () => {
    const content = [{ ...createCall('toolu_a1'), signature: 'foreign' }, createCall('toolu_a2')];
    const messages: Message[] = [...USER_MESSAGES, { role: 'assistant', content, origin: { provider: 'anthropic' } }];
    const snapshot = structuredClone(messages);
    const { parts } = compileBody({ messages }).contents[1];
    expect(parts.map((part: { thoughtSignature?: string }) => part.thoughtSignature)).toEqual([
      'skip_thought_signature_validator',
      undefined,
    ]);
    expect(messages).toEqual(snapshot);
  });

  test.each([[['Brest', 'Cork']], [42], [false], [null], [{ error: 'data', $ref: '#' }]])(
    'the result %j is wrapped as text',
    async (value) => {
      const reply = compileRequest().decode(createResponse([createCallPart('Brest')]));
      const results = await execute(reply, [{ ...tideTool, execute: () => value }]);
      const { contents } = compileBody({ messages: [...USER_MESSAGES, reply.message, results] });
      expect(contents[2].parts[0].functionResponse.response).toEqual({ output: JSON.stringify(value) });
    },
  );

  test('an error result is sent under the error key', () => {
    expect(
      compileBody({ messages: createToolHistory('No port', true) }).contents[2].parts[0].functionResponse.response,
    ).toEqual({
      error: 'No port',
    });
  });

  test('a result image is inline for Gemini 3 and later, and in the next turn for older models', () => {
    const messages = createToolHistory([{ type: 'image', mediaType: 'image/png', data: 'AAAA' }]);
    const image = { inlineData: { mimeType: 'image/png', data: 'AAAA' } };
    expect(compileBody({ messages }).contents[2].parts[0].functionResponse.parts).toEqual([image]);
    const legacyContents = compileBody({ messages }, 'gemini-2.5-flash').contents;
    expect(legacyContents[2].parts[0].functionResponse.parts).toBeUndefined();
    expect(legacyContents[3].parts).toContainEqual(image);
  });

  test('a result image URL is moved to the next turn, because results accept only inline data', () => {
    const fileUri = 'https://example.com/a.png';
    const { contents } = compileBody({ messages: createToolHistory([{ type: 'image', url: fileUri }]) });
    expect(contents[2].parts[0].functionResponse.parts).toBeUndefined();
    expect(contents[3].parts).toContainEqual({ fileData: { mimeType: 'image/png', fileUri } });
  });

  test('infers the media type of an image URL from its file extension', () => {
    const url = 'https://example.com/a.PNG?as=b.jpg';
    const { contents } = compileBody({ messages: [{ role: 'user', content: [{ type: 'image', url }] }] });
    expect(contents[0].parts).toEqual([{ fileData: { mimeType: 'image/png', fileUri: url } }]);
  });
});

describe('settings', () => {
  test.each([
    ['gemini-4-hydrogen', 'max', { thinkingLevel: 'XHIGH' }],
    ['gemini-4-argon', 'max', { thinkingLevel: 'HIGH' }],
    ['gemini-flash-latest', 'none', { thinkingLevel: 'LOW' }],
    ['gemini-3.5-flash-lite', 'none', { thinkingLevel: 'MINIMAL' }],
    ['gemini-3.1-pro-preview', 'minimal', { thinkingLevel: 'LOW' }],
    ['gemini-2.5-pro', 'none', { thinkingBudget: 512 }],
    ['models/gemini-2.5-flash', 'medium', { thinkingBudget: 8192 }],
  ] as const)('%s with reasoning %s', (id, reasoning, config) => {
    expect(compileBody({ reasoning }, id).generationConfig).toEqual({
      thinkingConfig: { includeThoughts: true, ...config },
    });
  });

  test('reasoning is disabled with a zero budget, and omitted for non-reasoning models', () => {
    expect(compileBody({ reasoning: 'none' }, 'gemini-2.5-flash').generationConfig).toEqual({
      thinkingConfig: { thinkingBudget: 0 },
    });
    expect(compileBody({ reasoning: 'high' }, 'gemini-2.0-flash').generationConfig).toBeUndefined();
  });

  test('sampling is sent up to Gemini 3.5', () => {
    const settings = { temperature: 0, topP: 0.5, maxTokens: 9, stopSequences: ['x'] };
    const limits = { maxOutputTokens: 9, stopSequences: ['x'] };
    expect(compileBody(settings, 'gemini-3.5-flash').generationConfig).toEqual({
      ...limits,
      temperature: 0,
      topP: 0.5,
    });
    expect(compileBody(settings).generationConfig).toEqual(limits);
  });

  test('output with tools is native for Gemini 3 and later, and emulated with a tool for older models', () => {
    const output = tideTool.parameters;
    const native = { responseMimeType: 'application/json', responseJsonSchema: output };
    expect(compileBody({ output }).generationConfig).toEqual(native);
    const model = gemini('gemini-2.5-flash');
    expect(compile({ model, messages: USER_MESSAGES, output }).body.generationConfig).toEqual(native);
    const bodyWithTools = compileBody({ model, output });
    expect([bodyWithTools.generationConfig, bodyWithTools.tools[0].functionDeclarations[1].name]).toEqual([
      undefined,
      'final_answer',
    ]);
  });
});
