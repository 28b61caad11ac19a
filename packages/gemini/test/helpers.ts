import { compile, type Message, type Request } from '@toolwire/core';
import { gemini } from '../src/index.ts';

export const MODEL_ID = 'gemini-3.8-flash';
export const USER_MESSAGES: Message[] = [{ role: 'user', content: 'Tide at Brest?' }];
export const tideTool = {
  name: 'get_tide',
  parameters: { type: 'object', properties: { port: { type: 'string' } }, required: ['port'] },
};

export const compileRequest = (request: Partial<Request> = {}, id = MODEL_ID) =>
  compile({ model: gemini(id), messages: USER_MESSAGES, tools: [tideTool], ...request });

// biome-ignore lint/suspicious/noExplicitAny: tests access arbitrary body fields
export const compileBody = (request: Partial<Request> = {}, id = MODEL_ID): any => compileRequest(request, id).body;

export const createResponse = (parts: object[], finishReason: unknown = 'STOP', overrides: object = {}) => ({
  candidates: [{ content: { role: 'model', parts }, finishReason, ...overrides }],
});
export const createChunk = (...parts: object[]) => createResponse(parts, null);
export const createCallPart = (port: string, overrides: object = {}) => ({
  functionCall: { name: 'get_tide', args: { port } },
  ...overrides,
});
export const createCall = (id: string, port = 'Brest') =>
  ({ type: 'tool_call', id, name: 'get_tide', arguments: { port } }) as const;
export const createResult = (callId: string, content: string) => ({ type: 'tool_result', callId, content }) as const;

export const formatEvents = (...chunks: object[]) =>
  chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join('');
export const createStreamResponse = (body: string | ReadableStream) =>
  new Response(body, { headers: { 'content-type': 'text/event-stream' } });

/** Creates a request whose model receives `responses` in order, and records the HTTP requests. */
export function createMockRequest(...responses: (object | Response)[]) {
  const sentRequests: { url: string; headers: unknown; body: Record<string, unknown> }[] = [];
  const model = gemini(MODEL_ID, {
    apiKey: 'dummy-key',
    async fetch(url, { headers, body }) {
      const response = responses[sentRequests.length];
      sentRequests.push({ url, headers, body: JSON.parse(body as string) });
      return response instanceof Response ? response : Response.json(response);
    },
  });
  return { request: { model, messages: USER_MESSAGES, tools: [tideTool], retryDelay: 0 }, sent: sentRequests };
}
