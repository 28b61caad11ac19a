// The upstream and the client of the gateway benchmarks. The gateway translates Chat Completions to Messages.
import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { anthropic } from '@toolwire/anthropic';

export const { wire } = anthropic('claude-sonnet-5-6');
export const CALL = { type: 'tool_call', id: 'toolu_1', name: 'tool_0', arguments: { port: 'Brest' } };
export const REPLY = {
  message: { content: [{ type: 'reasoning', text: 'A tide.', signature: 's'.repeat(400) }, CALL] },
  stop: 'tool_calls',
  usage: { input: 100, output: 20 },
};
const WHOLE = JSON.stringify(wire.encodeResponse(REPLY));
const STREAMED = await new Response(wire.encodeStream(REPLY)).text();

export const loadTools = (count) =>
  Array.from({ length: count }, (_, index) => ({
    type: 'function',
    function: {
      name: `tool_${index}`,
      description: 'The next high tide at a port',
      parameters: {
        type: 'object',
        properties: { port: { type: 'string' }, [`days_${index}`]: { type: 'integer', minimum: 1 } },
        required: ['port'],
      },
    },
  }));
export const createBody = (fields) => ({
  model: 'claude',
  messages: [{ role: 'user', content: 'When is high tide?' }],
  tools: loadTools(3),
  ...fields,
});

let respond = (response, streams) => response.end(streams ? STREAMED : WHOLE);
export function setResponder(responder) {
  respond = responder;
}
const upstream = createServer(async (incoming, response) => {
  const streams = (await text(incoming)).includes('"stream":true');
  respond(response.setHeader('content-type', streams ? 'text/event-stream' : 'application/json'), streams);
});
await once(upstream.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
export const direct = `http://127.0.0.1:${upstream.address().port}`;

const agent = new Agent({ keepAlive: true });
export async function postRequest(url, body, headers = {}) {
  const [response] = await once(
    request(`${url}/v1/chat/completions`, { method: 'POST', agent, headers }).end(body),
    'response',
  );
  const answer = await text(response);
  if (response.statusCode !== 200 || !answer.includes('Brest')) throw new Error(answer.slice(-300));
  return answer;
}

/** A history of signed steps, as a client would have collected it. */
export async function createHistory(url, steps, toolCount) {
  const { messages } = createBody();
  while (messages.length <= 2 * steps) {
    const { message } = JSON.parse(
      await postRequest(url, JSON.stringify(createBody({ messages, tools: loadTools(toolCount) }))),
    ).choices[0];
    messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: 'noon '.repeat(100) });
  }
  return messages;
}
