import { generate, stream } from '@toolwire/core';
import { openai } from '@toolwire/openai';
import { createStreamResponse, USER_MESSAGES } from '../../core/test/support.ts';

export const FUNCTION_CALL = {
  type: 'function_call',
  id: 'fc_1',
  call_id: 'call_1',
  name: 'get_tide',
  arguments: '{"port":"Brest"}',
};

export const createMessageItem = (text, fields = {}, annotations = []) => ({
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text, annotations }],
  ...fields,
});

function* generateEvents(response) {
  for (const [output_index, item] of response.output.entries()) {
    yield { type: 'response.output_item.added', output_index, item };
    const delta = item.content?.[0]?.text;
    if (delta) yield { type: 'response.output_text.delta', output_index, delta };
    for (const delta of item.input ?? '') yield { type: 'response.custom_tool_call_input.delta', output_index, delta };
    yield { type: 'response.output_item.done', output_index, item };
  }
  yield { type: `response.${response.status ?? 'completed'}`, response };
}

/** Creates a model that returns `responses` in order, streamed if the request is, and records the request bodies. */
export function createMockModel(...responses) {
  const bodies = [];
  const fetch = async (_, init) => {
    const response = responses[bodies.push(JSON.parse(init.body)) - 1];
    if (response instanceof Response) return response;
    if (!bodies.at(-1).stream) return Response.json(response);
    return createStreamResponse(Array.from(generateEvents(response), (event) => `data: ${JSON.stringify(event)}\n\n`));
  };
  return { model: openai('gpt-6.2-sol', { apiKey: 'dummy', fetch }), bodies };
}

/** Encodes `content` as the response to `request`, and returns the reply that a client decodes from it. */
export function replayResponse(content, request, isStream) {
  const reply = { message: { content }, stop: 'end', usage: { input: 1, output: 1 } };
  const fetch = async (_, { body }) => {
    const info = { request: JSON.parse(body), pieceSize: 3 };
    return isStream
      ? new Response(model.wire.encodeStream(reply, info), { headers: { 'content-type': 'text/event-stream' } })
      : Response.json(model.wire.encodeResponse(reply, info));
  };
  const model = openai('gpt-6.2-sol', { apiKey: 'dummy', fetch });
  const options = { ...request, model, messages: USER_MESSAGES };
  return isStream ? stream(options).reply : generate(options);
}
