import {
  compile,
  createCodeExecutionTool,
  createWebFetchTool,
  createWebSearchTool,
  generate,
  stream,
} from '@toolwire/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gemini } from '../src/index.ts';
import {
  compileBody,
  compileRequest,
  createChunk,
  createMockRequest,
  createResponse,
  createStreamResponse,
  formatEvents,
  MODEL_ID,
  tideTool,
  USER_MESSAGES,
} from './helpers.ts';

const { wire } = gemini(MODEL_ID);
const vertexModel = gemini(MODEL_ID, { baseURL: 'https://aiplatform.googleapis.com/v1beta1/publishers/google' });
const hostedTools = [createWebSearchTool(), createWebFetchTool(), createCodeExecutionTool()];
const hostedGroups = [{ googleSearch: {} }, { urlContext: {} }, { codeExecution: {} }];
const readStream = (body: string | ReadableStream) =>
  stream(createMockRequest(createStreamResponse(body)).request).reply;

describe('declarations', () => {
  test('hosted tools alone have no toolConfig, and are imported', () => {
    const body = compileBody({ tools: hostedTools });
    expect([body.tools, body.toolConfig]).toEqual([hostedGroups, undefined]);
    expect(wire.decodeRequest(body)).toEqual(
      expect.objectContaining({ tools: hostedTools.map((tool) => ({ ...tool, isOptional: true })), extra: {} }),
    );
  });

  test.each([
    ['tools', { tools: [tideTool, createWebSearchTool()] }],
    ['providerOptions', { providerOptions: { gemini: { tools: [{ googleSearch: {} }] } } }],
  ])('a hosted tool in %s beside a function requests server-side invocations, except on Vertex AI', (_, request) => {
    expect(compileBody(request).toolConfig).toEqual({ includeServerSideToolInvocations: true });
    expect(compileBody({ ...request, model: vertexModel }).toolConfig).toBeUndefined();
  });

  test('before Gemini 3, a hosted tool cannot be combined with a function', () => {
    expect(() => compileBody({ tools: [tideTool, createWebSearchTool()] }, 'gemini-2.5-flash')).toThrow(
      'cannot be combined',
    );
  });

  test('only Vertex AI enforces blockedDomains', () => {
    const tools = [createWebSearchTool({ blockedDomains: ['example.com'] })];
    const { body } = compile({ model: vertexModel, messages: USER_MESSAGES, tools });
    expect(body.tools).toEqual([{ googleSearch: { excludeDomains: ['example.com'] } }]);
    expect(wire.decodeRequest(body).tools).toEqual([{ ...tools[0], isOptional: true }]);
    expect(() => compileBody({ tools })).toThrow('cannot enforce blockedDomains');
  });

  test.each([
    ['none', false, { mode: 'NONE' }],
    [{ name: 'get_tide' }, false, { mode: 'ANY', allowedFunctionNames: ['get_tide'] }],
    [{ allowed: ['web_search'] }, true, { mode: 'NONE' }],
    [{ allowed: ['web_search', 'get_tide'] }, true, { mode: 'VALIDATED', allowedFunctionNames: ['get_tide'] }],
  ] as const)('with toolChoice %j, search is declared: %s', (toolChoice, hasSearch, expected) => {
    const body = compileBody({ tools: [tideTool, { name: 'other' }, createWebSearchTool()], toolChoice });
    expect([body.tools.length === 2, body.toolConfig.functionCallingConfig]).toEqual([hasSearch, expected]);
  });

  test("a tool's providerOptions are merged into its declaration", () => {
    const { tools } = compileBody({
      tools: [
        { ...tideTool, providerOptions: { gemini: { behavior: 'BLOCKING' } } },
        createWebSearchTool({ providerOptions: { gemini: { searchTypes: { imageSearch: {} } } } }),
      ],
    });
    expect(tools).toMatchObject([
      { functionDeclarations: [{ behavior: 'BLOCKING' }] },
      { googleSearch: { searchTypes: { imageSearch: {} } } },
    ]);
  });
});

describe('hosted parts', () => {
  const parts = [
    { toolCall: { id: 's1', toolType: 'GOOGLE_SEARCH_WEB', args: { queries: ['tide'] } }, thoughtSignature: 'b25l' },
    { toolResponse: { id: 's1', toolType: 'GOOGLE_SEARCH_WEB', response: { search_suggestions: '<style>' } } },
    { executableCode: { language: 'PYTHON', code: '1/0' } },
    { codeExecutionResult: { outcome: 'OUTCOME_FAILED', output: 'ZeroDivisionError' } },
    { inlineData: { mimeType: 'image/png', data: 'AAAA' } },
    { text: 'Done.' },
  ];
  const groundingMetadata = { webSearchQueries: ['tide'] };

  test('are decoded, counted, replayed and imported', async () => {
    const reply = compileRequest().decode(createResponse(parts, 'STOP', { groundingMetadata }));
    expect(reply.message.content).toMatchObject([
      { type: 'hosted_call', id: 's1', name: 'web_search', input: { queries: ['tide'] } },
      { type: 'hosted_result', callId: 's1', content: '' },
      { type: 'hosted_call', id: 'hosted_1', name: 'code_execution', input: { code: '1/0' } },
      { type: 'hosted_result', callId: 'hosted_1', content: 'ZeroDivisionError', isError: true },
      { type: 'hosted_result', callId: 'hosted_1', files: [{ mediaType: 'image/png', data: 'AAAA' }] },
      { type: 'text' },
    ]);
    expect(reply.usage.hostedCalls).toEqual({ web_search: 1, code_execution: 1 });
    const body = compileBody({ messages: [...USER_MESSAGES, reply.message, ...USER_MESSAGES] });
    expect(body.contents[1].parts).toEqual(parts);
    expect(wire.decodeRequest(body).messages[1]?.content).toEqual(reply.message.content);
    expect((await readStream(wire.encodeStream(reply))).message.content).toEqual(reply.message.content);
  });

  test('that appear only in metadata are decoded, and are not replayed', () => {
    const urlMetadata = [{ retrievedUrl: 'https://a.example', urlRetrievalStatus: 'URL_RETRIEVAL_STATUS_ERROR' }];
    const metadata = { groundingMetadata, urlContextMetadata: { urlMetadata } };
    const reply = compileRequest().decode(createResponse([{ text: 'Done.' }], 'STOP', metadata));
    expect(reply.message.content.slice(1)).toMatchObject([
      { name: 'web_search', input: { queries: ['tide'] } },
      { name: 'web_search' },
      { name: 'web_fetch', input: { url: 'https://a.example' } },
      { name: 'web_fetch', isError: true },
    ]);
    expect(compileBody({ messages: [...USER_MESSAGES, reply.message, ...USER_MESSAGES] }).contents[1].parts).toEqual([
      { text: 'Done.' },
    ]);
    expect(wire.encodeResponse(reply)).toMatchObject({ candidates: [metadata] });
  });

  test("another provider's code execution is encoded as Gemini's", () => {
    const content = [
      { type: 'hosted_call', id: 'c', name: 'code_execution', input: { code: '1' } },
      { type: 'hosted_result', callId: 'c', name: 'code_execution', content: '1' },
    ] as const;
    expect(wire.encodeResponse({ message: { content }, stop: 'end', usage: { input: 1, output: 1 } })).toMatchObject(
      createResponse([
        { executableCode: { code: '1' } },
        { codeExecutionResult: { outcome: 'OUTCOME_OK', output: '1' } },
      ]),
    );
  });
});

describe('sources', () => {
  const [first, second] = ['https://a.example', 'https://b.example'].map((uri) => ({ web: { uri } }));
  const createSupport = (segment: object, index = 0) => ({ segment, groundingChunkIndices: [index] });

  test.each([
    ['byte offsets', { startIndex: 15, endIndex: 20 }, { start: 11, end: 16 }],
    ['byte offsets and repeated text', { startIndex: 15, endIndex: 20, text: 'High.' }, { start: 11, end: 16 }],
    ['inexact offsets', { startIndex: 17, endIndex: 22, text: 'High.' }, { start: 11, end: 16 }],
    ['text that is not in the reply', { endIndex: 4, text: 'Low.' }, {}],
  ])('a segment with %s', (_, segment, span) => {
    const parts = [{ text: 'Hm', thought: true }, { text: 'High. 🌊é', thoughtSignature: 'c2ln' }, { text: 'é High.' }];
    const groundingMetadata = { groundingChunks: [first, second], groundingSupports: [createSupport(segment)] };
    expect(compileRequest().decode(createResponse(parts, 'STOP', { groundingMetadata })).sources).toEqual([
      { url: 'https://a.example', ...span },
      { url: 'https://b.example' },
    ]);
  });

  test.each([
    ['only the new chunks', [second]],
    ['all chunks', [first, second]],
  ])('a later event may have %s', async (_, groundingChunks) => {
    const groundingSupports = [createSupport({ endIndex: 5, text: 'High.' }, 1)];
    const reply = await readStream(
      formatEvents(
        createResponse([{ text: 'Hi' }], null, { groundingMetadata: { groundingChunks: [first] } }),
        createChunk({ text: 'gh.' }),
        createResponse([], 'STOP', { groundingMetadata: { groundingChunks, groundingSupports } }),
      ),
    );
    expect(reply.sources).toEqual([{ url: 'https://b.example', start: 0, end: 5 }, { url: 'https://a.example' }]);
  });

  test('spans survive encoding and decoding, non-streaming or streamed', () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1 });
    return fc.assert(
      fc.asyncProperty(
        text,
        text,
        text,
        fc.integer({ min: 1, max: 9 }),
        async (earlierPart, prefix, cited, pieceSize) => {
          const source = {
            url: 'https://a.example',
            title: 'A',
            start: prefix.length,
            end: prefix.length + cited.length,
          };
          const content = [
            { type: 'text', text: earlierPart },
            { type: 'text', text: prefix + cited, sources: [source] },
          ] as const;
          const reply = { message: { content }, stop: 'end', usage: { input: 1, output: 1 } } as const;
          const expected = [
            { ...source, start: earlierPart.length + source.start, end: earlierPart.length + source.end },
          ];
          expect((await generate(createMockRequest(wire.encodeResponse(reply)).request)).sources).toEqual(expected);
          expect((await readStream(wire.encodeStream(reply, { pieceSize }))).sources).toEqual(expected);
        },
      ),
    );
  });
});
