import { type AssistantPart, generate, type JsonObject, type Message, stream } from '@toolwire/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maskRandomIds } from '../../../test/support/random-ids.ts';
import { gemini } from '../src/index.ts';
import {
  compileBody,
  createCallPart,
  createMockRequest,
  createStreamResponse,
  MODEL_ID,
  tideTool,
  USER_MESSAGES,
} from './helpers.ts';

const { wire } = gemini(MODEL_ID);
const contents = [{ parts: [{ text: 'Hi' }] }];
const importResult = (response: object) => {
  const turns = [
    { role: 'model', parts: [createCallPart('Brest')] },
    { parts: [{ functionResponse: { name: 'get_tide', response } }] },
  ];
  return wire.decodeRequest({ contents: turns }).messages[1]?.content[0];
};

describe('importing', () => {
  test('accepts snake_case fields, and preserves the keys of arguments and results', () => {
    const decoded = wire.decodeRequest({
      system_instruction: { parts: { text: 'Be brief.' } },
      contents: [
        { role: 'user', parts: { inline_data: { mime_type: 'image/png', data: 'a-_b' } } },
        {
          role: 'model',
          parts: [{ function_call: { name: 'f', args: { a_b: null } }, thought_signature: 'c2ln', text: null }],
        },
        {
          role: 'function',
          parts: [{ function_response: { id: 'made up', name: 'f', response: { c_d: 1 } } }, { text: 'More' }],
        },
      ],
      tools: [
        { function_declarations: [{ name: 'f', parameters_json_schema: tideTool.parameters }] },
        { google_maps: {} },
      ],
      tool_config: { function_calling_config: { mode: 'any', allowed_function_names: ['f'] } },
      generation_config: { max_output_tokens: 9, top_k: 3, thinking_config: { thinking_budget: 2000 } },
      safety_settings: [],
    });
    const id = (decoded.messages[2]?.content[0] as { id?: string } | undefined)?.id;
    expect(decoded).toEqual({
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: [{ type: 'image', mediaType: 'image/png', data: 'a+/b' }] },
        {
          role: 'assistant',
          content: [{ type: 'tool_call', id, name: 'f', arguments: { a_b: null }, signature: 'c2ln' }],
          origin: { provider: 'gemini' },
        },
        { role: 'tool', content: [{ type: 'tool_result', callId: id, content: '{"c_d":1}' }] },
        { role: 'user', content: 'More' },
      ],
      tools: [{ name: 'f', parameters: tideTool.parameters }],
      toolChoice: { name: 'f' },
      maxTokens: 9,
      reasoning: 'medium',
      extra: { safetySettings: [], generationConfig: { topK: 3 }, tools: [{ googleMaps: {} }] },
      notes: [expect.objectContaining({ path: '/generation_config/thinking_config/thinking_budget' })],
    });
  });

  test('OpenAPI parameters become JSON Schema', () => {
    const parameters = {
      type: 'OBJECT',
      properties: {
        min_items: { type: 'ARRAY', min_items: '1', items: { type: 'INTEGER', format: 'enum', enum: ['9', '16'] } },
        type: { any_of: [{ type: 'STRING', enum: ['9'], nullable: true, default: null }, { ref: '#/defs/a_b' }] },
      },
      defs: { a_b: { type: 'BOOLEAN' } },
    };
    expect(
      wire.decodeRequest({ contents, tools: { functionDeclarations: [{ name: 'f', parameters }] } }).tools[0]
        ?.parameters,
    ).toEqual({
      type: 'object',
      properties: {
        min_items: { type: 'array', minItems: 1, items: { type: 'integer', enum: [9, 16] } },
        type: { anyOf: [{ type: 'string', enum: ['9'], nullable: true, default: null }, { $ref: '#/$defs/a_b' }] },
      },
      $defs: { a_b: { type: 'boolean' } },
    });
  });

  test.each([
    [{ output: 'calm' }, 'calm', undefined],
    [{ output: null }, 'null', undefined],
    [{ error: { code: 7 } }, '{"code":7}', true],
    [{ error: null }, '{"error":null}', undefined],
    [{ output: 'a', unit: 'm' }, '{"output":"a","unit":"m"}', undefined],
  ])('the response %j is imported losslessly', (response, content, isError) => {
    expect(importResult(response)).toEqual({ type: 'tool_result', callId: expect.any(String), content, isError });
  });

  test.each(['skip_thought_signature_validator', btoa('context_engineering_is_the_way_to_go')])(
    'drops the placeholder signature %s',
    (thoughtSignature) => {
      const { messages } = wire.decodeRequest({
        contents: [{ role: 'model', parts: [createCallPart('Brest', { thoughtSignature })] }],
      });
      expect(messages[0]?.content).toEqual([
        { type: 'tool_call', id: expect.any(String), name: 'get_tide', arguments: { port: 'Brest' } },
      ]);
    },
  );

  test.each([
    [{ messages: [] }, 'contents must be an array'],
    [{ contents: ['Hi'] }, 'each element of contents must be an object'],
    [{ contents: [{ role: 'assistant', parts: [] }] }, 'unsupported role "assistant"'],
    [{ contents, toolConfig: { functionCallingConfig: { mode: 'OFTEN' } } }, 'unsupported mode "OFTEN"'],
  ])('%j is rejected with a specific message', (body, cause) => {
    expect(() => wire.decodeRequest(body)).toThrow(cause);
  });

  test.each([
    { toolChoice: 'none' },
    { toolChoice: 'required' },
    { toolChoice: { name: 'b' } },
    { toolChoice: { allowed: ['b', 'c'], required: false } },
    { toolChoice: { allowed: ['b', 'c'], required: true } },
    { tools: [{ ...tideTool, strict: true }] },
    { output: tideTool.parameters, maxTokens: 9, temperature: 0, topP: 1, stopSequences: ['x'], reasoning: 'low' },
  ] as const)('%j round-trips', (settings) => {
    const request = { tools: [tideTool, { name: 'b' }, { name: 'c' }], ...settings };
    expect(wire.decodeRequest(compileBody(request, 'gemini-3.5-flash'))).toEqual({
      ...request,
      messages: USER_MESSAGES,
      extra: {},
      notes: [],
    });
  });
});

describe('encoding and then decoding', () => {
  const text = fc.string({ unit: 'grapheme' }).map((rest) => `x${rest}`);
  const signature = fc.base64String({ minLength: 4 });
  const part = fc.oneof(
    fc.record({ type: fc.constantFrom('text', 'reasoning'), text }),
    fc.record({ type: fc.constantFrom('text', 'reasoning'), text: fc.oneof(text, fc.constant('')), signature }),
    fc.record({
      type: fc.constant('tool_call'),
      name: fc.constant('get_tide'),
      arguments: fc.record({ port: text }),
      signature,
    }),
    fc.record({ type: fc.constant('opaque'), value: fc.record({ fileData: fc.record({ fileUri: text }) }) }),
  );
  // Adjacent unsigned parts of the same type are merged during decoding.
  const isMergeable = (a: JsonObject | undefined, b: JsonObject) =>
    a?.type === b.type && 'text' in b && !a?.signature && !b.signature;
  const parts = fc
    .array(part, { minLength: 1 })
    .map(
      (generatedParts) =>
        generatedParts
          .filter((candidate, index) => !isMergeable(generatedParts[index - 1], candidate))
          .map((candidate, index) =>
            candidate.type === 'tool_call' ? { ...candidate, id: `c${index}` } : candidate,
          ) as AssistantPart[],
    );

  test('preserves a reply, non-streaming or streamed with any chunk size', () =>
    fc.assert(
      fc.asyncProperty(parts, fc.integer({ min: 1, max: 9 }), async (content, pieceSize) => {
        const reply = {
          message: { content },
          stop: 'end',
          usage: { input: 9, output: 5, cached: 3, reasoning: 2 },
        } as const;
        const nonStreamingReply = await generate(createMockRequest(wire.encodeResponse(reply)).request);
        expect([nonStreamingReply.message.content, nonStreamingReply.usage]).toEqual([content, reply.usage]);
        const body = wire.encodeStream(reply, { pieceSize, id: nonStreamingReply.responseId });
        const streamedReply = await stream(createMockRequest(createStreamResponse(body)).request).reply;
        expect(maskRandomIds(streamedReply)).toEqual(maskRandomIds(nonStreamingReply));
      }),
    ));

  test('preserves a conversation', () =>
    fc.assert(
      fc.property(parts, fc.oneof(text, fc.json()), fc.boolean(), (assistantParts, resultText, hasError) => {
        const media = [
          { type: 'image', mediaType: 'image/png', data: 'AAAA' },
          { type: 'file', mediaType: 'application/pdf', data: 'BBBB' },
        ] as const;
        const lastCall = {
          type: 'tool_call',
          id: 'last',
          name: 'get_tide',
          arguments: { port: 'Cork' },
          signature: 'c2ln',
        } as const;
        const results = assistantParts
          .filter((candidate) => candidate.type === 'tool_call')
          .map(
            ({ id }) =>
              ({ type: 'tool_result', callId: id, content: resultText, ...(hasError && { isError: true }) }) as const,
          );
        const messages: Message[] = [
          { role: 'system', content: 'Be brief.' },
          { role: 'user', content: [...media, { type: 'image', url: 'https://example.com/a' }] },
          { role: 'assistant', content: [...assistantParts, lastCall], origin: { provider: 'gemini' } },
          {
            role: 'tool',
            content: [
              ...results,
              { type: 'tool_result', callId: 'last', content: [{ type: 'text', text: resultText }, ...media] },
            ],
          },
        ];
        expect(maskRandomIds(wire.decodeRequest(compileBody({ messages })).messages)).toEqual(maskRandomIds(messages));
      }),
    ));
});
