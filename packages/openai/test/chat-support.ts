import { generate, stream } from '@toolwire/core';
import { compatible } from '@toolwire/openai';
import { tideTool, USER_MESSAGES } from '../../core/test/support.ts';

const createCompatibleModel = (options) => compatible('any', { baseURL: 'http://127.0.0.1:9/v1', ...options });

/** Creates a request whose response is a stream of `deltas`, or the message `deltas[0]` if it is not streamed. */
export function createChatRequest(
  deltas,
  { finishReason = 'stop', envelope = {}, createModel = createCompatibleModel, tools = [tideTool] } = {},
) {
  const formatEvent = (choice) => `data: ${JSON.stringify({ ...envelope, choices: [choice] })}\n\n`;
  const fetch = async (_, { body }) =>
    JSON.parse(body).stream
      ? new Response([...deltas.map((delta) => ({ delta })), { finish_reason: finishReason }].map(formatEvent).join(''))
      : Response.json({ ...envelope, choices: [{ message: deltas[0], finish_reason: finishReason }] });
  return { model: createModel({ apiKey: 'dummy', fetch }), messages: USER_MESSAGES, tools, retries: 0 };
}

export function getChatReply(isStream, message, options?) {
  const request = createChatRequest([message], options);
  return isStream ? stream(request).reply : generate(request);
}
