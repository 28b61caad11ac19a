import { anthropic } from '@toolwire/anthropic';
import { compile, stream } from '@toolwire/core';

export const NEWEST = 'claude-sonnet-5-6';
export const ask = [{ role: 'user', content: 'Tide at Brest?' }];
export const tide = {
  name: 'get_tide',
  parameters: { type: 'object', properties: { port: { type: 'string' } }, required: ['port'] },
};

export const createCall = (id, args = { port: 'Brest' }, name = 'get_tide') => ({
  type: 'tool_call',
  id,
  name,
  arguments: args,
});
export const result = (callId, content = '4.1 m') => ({
  role: 'tool',
  content: [{ type: 'tool_result', callId, content }],
});
export const use = (id, input = { port: 'Brest' }, name = 'get_tide') => ({ type: 'tool_use', id, name, input });
export const thinking = (signature, text = 'Need the tide.') => ({ type: 'thinking', thinking: text, signature });
export const response = (content, stop_reason = 'tool_use') => ({
  content,
  stop_reason,
  usage: { input_tokens: 1, output_tokens: 1 },
});
export const getNoteCodes = ({ notes }) => notes.map(({ code }) => code);

export const compileBody = (request = {}, id = NEWEST) =>
  compile({ model: anthropic(id), messages: ask, tools: [tide], ...request });

/** A model that returns these responses in order, and records its requests. */
export function createMockModel(responses, id = NEWEST, options = {}) {
  const sent = [];
  const fetch = async (url, init) => {
    const next = responses[sent.length];
    sent.push({
      url: String(url),
      headers: Object.fromEntries(new Headers(init.headers)),
      body: JSON.parse(init.body),
    });
    return next instanceof Response ? next : Response.json(next);
  };
  return { sent, fetch, model: anthropic(id, { apiKey: 'dummy', fetch, ...options }) };
}

export const createErrorResponse = (status, type, message) =>
  Response.json({ type: 'error', error: { type, message } }, { status });
export const createEventStream = (body) => new Response(body, { headers: { 'content-type': 'text/event-stream' } });

/** Streams these events, each an object or its JSON text. */
export function streamEvents(events, request = {}) {
  const text = events.map((event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`).join('');
  return stream({
    model: createMockModel([createEventStream(text)]).model,
    messages: ask,
    tools: [tide],
    retries: 0,
    ...request,
  });
}

export const createBlockEvents = (index, content_block, ...deltas) => [
  { type: 'content_block_start', index, content_block },
  ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
  { type: 'content_block_stop', index },
];
export const createJsonDelta = (partial_json) => ({ type: 'input_json_delta', partial_json });
export const createEndEvents = (stop_reason, usage) => [
  { type: 'message_delta', delta: { stop_reason }, usage },
  { type: 'message_stop' },
];
