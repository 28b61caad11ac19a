import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import { gatewayFetch } from '@toolwire/gateway';
import { fakeProvider } from '@toolwire/testing';
import OpenAI from 'openai';
import { model } from 'toolwire';

/** One model for each of the six wires. */
export const SPECS = {
  responses: 'openai/gpt-5.4',
  chat: 'openai-chat/gpt-4.1',
  anthropic: 'anthropic/claude-sonnet-5-6',
  gemini: 'gemini/gemini-3.1-pro-preview',
  mistral: 'mistral/mistral-medium-latest',
  ollama: 'ollama/qwen3',
};

export const CALLER_KEY = 'key-of-the-caller';
export const UPSTREAM_KEY = 'key-of-the-gateway';

export const createResolver = (fetch) => (spec) => model(spec, { apiKey: UPSTREAM_KEY, fetch });

/** Creates the official clients on an in-process gateway. `wrap` intercepts their requests to it. */
export function createClients(upstream, options = {}, wrap = (fetch) => fetch) {
  const fetch = wrap(gatewayFetch({ model: createResolver(upstream), ...options }));
  const baseURL = 'http://gateway.test';
  return {
    openai: new OpenAI({ apiKey: CALLER_KEY, baseURL: `${baseURL}/v1`, fetch, maxRetries: 0 }),
    anthropic: new Anthropic({ apiKey: CALLER_KEY, baseURL, fetch, maxRetries: 0 }),
    google: new GoogleGenAI({ apiKey: CALLER_KEY, httpOptions: { baseUrl: baseURL, fetch } }),
    fetch: (path, init?) => fetch(baseURL + path, init),
    post: (path, body) => fetch(baseURL + path, { method: 'POST', body: JSON.stringify(body) }),
  };
}

/** Creates the clients over a fake provider, which validates requests and signatures like the real API. */
export function setUp(script, options = {}, fakeOptions = {}) {
  const fake = fakeProvider(script, fakeOptions);
  return { ...createClients(fake.fetch, options), requests: fake.requests };
}

export const TIDE = {
  name: 'get_tide',
  description: 'The next high tide',
  parameters: {
    type: 'object',
    properties: { port: { type: 'string' }, days: { type: 'integer', minimum: 1 } },
    required: ['port'],
    additionalProperties: false,
  },
};
export const PORTS = { name: 'list_ports', parameters: { type: 'object', properties: {} } };
export const chatTools = (...tools) => tools.map((tool) => ({ type: 'function', function: tool }));
export const createTideCall = (port) => ({ name: 'get_tide', arguments: { port } });
export const QUESTION = { role: 'user', content: 'When is high tide?' };

const messages = [QUESTION];

/** The minimal request of each client, with `fields` merged into its settings. */
export const ASK = {
  chat: ({ openai }, model, fields, stream?) => openai.chat.completions.create({ model, messages, stream, ...fields }),
  responses: ({ openai }, model, fields, stream?) => openai.responses.create({ model, input: 'Hi', stream, ...fields }),
  anthropic: ({ anthropic }, model, fields, stream?) =>
    anthropic.messages.create({ model, messages, max_tokens: 99, stream, ...fields }),
  google: ({ google }, model, config, stream?) =>
    google.models[stream ? 'generateContentStream' : 'generateContent']({ model, contents: 'Hi', config }),
};

export const getRequestParts = (request, type) =>
  request.messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .filter((part) => part.type === type);

/** Each tool result that the upstream received, paired with the `port` argument of its call. */
export function getCallResultPairs(request) {
  const calls = getRequestParts(request, 'tool_call');
  return getRequestParts(request, 'tool_result').map(({ callId, content }) => [
    calls.find(({ id }) => id === callId).arguments.port,
    content,
  ]);
}

export const parseEvents = (text) =>
  [...text.matchAll(/^data: (.*)$/gm)].map(([, data]) => (data === '[DONE]' ? data : JSON.parse(data)));

export async function collectItems(events) {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
}

export const getRejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail.')),
    (error) => error,
  );
