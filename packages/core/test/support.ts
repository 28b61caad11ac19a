import { compile, generate } from '@toolwire/core';
import { compatible } from '@toolwire/openai';

export const USER_MESSAGES = [{ role: 'user', content: 'Go.' }];

export const createObjectSchema = (properties, ...required) => ({ type: 'object', properties, required });

export const tideTool = { name: 'get_tide', parameters: createObjectSchema({ port: { type: 'string' } }, 'port') };

const wireCall = ([name, args = {}, id], index) => ({
  id: id ?? `c${index + 1}`,
  type: 'function',
  function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
});

/** A Chat Completions body with text, or with calls given as [name, arguments, id]. */
export const createChatResponse = (content, finish_reason = 'stop') => ({
  choices: [
    { finish_reason, message: typeof content === 'string' ? { content } : { tool_calls: content.map(wireCall) } },
  ],
  usage: { prompt_tokens: 10, completion_tokens: 5 },
});

export const createChatChunk = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`;

/** A streaming response that sends these chunks, and then ends or, if it `hangs`, stays open. */
export function createStreamResponse(chunks, { hangs = false, onCancel = () => {} } = {}) {
  const rest = chunks[Symbol.iterator]();
  const body = new ReadableStream({
    pull(controller) {
      const { done, value } = rest.next();
      if (!done) controller.enqueue(typeof value === 'string' ? new TextEncoder().encode(value) : value);
      else if (!hangs) controller.close();
    },
    cancel: onCancel,
  });
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
}

export const createErrorResponse =
  (status, message, headers = {}, code = undefined) =>
  () =>
    Response.json({ error: { message, code } }, { status, headers });

/** A model that gives these responses in turn and then repeats the last. `sent` collects the request bodies. */
export function createMockModel(responses, options = {}) {
  const sent = [];
  const fetch = async (url, init) => {
    const next = responses[Math.min(sent.length, responses.length - 1)];
    sent.push(JSON.parse(init.body));
    return typeof next === 'function' ? next(init, url) : Response.json(next);
  };
  const { id = 'test-model', ...rest } = options;
  return Object.assign(compatible(id, { baseURL: 'http://127.0.0.1:9/v1', apiKey: 'dummy-key', fetch, ...rest }), {
    sent,
  });
}

/** The reply when the model calls a tool with these parameters and arguments. */
export const decodeReply = (parameters, args, strict = false) =>
  generate({
    model: createMockModel([createChatResponse([['probe', args]])]),
    messages: USER_MESSAGES,
    tools: [{ name: 'probe', parameters, strict }],
  });

/** What is sent for a tool with these parameters. */
export function getSentSchema(parameters, strict = false) {
  const { body, notes } = compile({
    model: createMockModel([]),
    messages: USER_MESSAGES,
    tools: [{ name: 'probe', parameters, strict }],
  });
  return { ...body.tools[0].function, notes };
}

export async function collectEvents(events) {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}
