import { bedrock, EVENT_STREAM_TYPE, encodeEventFrames } from '@toolwire/bedrock';
import { compile } from '@toolwire/core';

export const CLAUDE = 'us.anthropic.claude-sonnet-4-6';
export const NOVA = 'us.amazon.nova-2-lite-v1:0';
export const LLAMA = 'us.meta.llama4-maverick-17b-instruct-v1:0';
export const MISTRAL = 'mistral.mistral-large-3-675b-instruct';

export const USER_MESSAGES = [{ role: 'user', content: 'Hello' }];
export const TOOLS = [{ name: 'get_time' }];

export const compileBody = (id, request) => compile({ model: bedrock(id), messages: USER_MESSAGES, ...request }).body;

export const createRequest = (fetch, id = NOVA) => ({
  model: bedrock(id, { region: 'eu-west-1', apiKey: 'dummy', fetch }),
  messages: USER_MESSAGES,
  tools: TOOLS,
  retries: 0,
});

export const encodeEvents = async (events) =>
  Buffer.concat(await encodeEventFrames(events.map((event) => JSON.stringify(event)).join('\n')));

export const createStreamFetch = (chunks) => async () =>
  new Response(ReadableStream.from(chunks), { headers: { 'content-type': EVENT_STREAM_TYPE } });
