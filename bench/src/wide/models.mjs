import { model } from 'toolwire';
import { API_KEY, createJsonResponse, createMockFetch, createStreamResponse } from '../fixtures/fetch.mjs';
import { DELTA_SIZE, MODEL_IDS } from '../fixtures/responses.mjs';

const IDS = { ...MODEL_IDS, openai: 'gpt-6.2-sol', mistral: 'mistral-large-latest', ollama: 'llama3.3' };

async function createOpenAiClient(fetch) {
  const { OpenAI } = await import('openai');
  return new OpenAI({ apiKey: API_KEY, fetch });
}

const CLIENTS = {
  'openai+sdk': createOpenAiClient,
  'openai-chat+sdk': createOpenAiClient,
  async 'anthropic+sdk'(fetch) {
    const { Anthropic } = await import('@anthropic-ai/sdk');
    return new Anthropic({ apiKey: API_KEY, fetch });
  },
  async 'gemini+sdk'(fetch) {
    const { GoogleGenAI } = await import('@google/genai');
    return new GoogleGenAI({ apiKey: API_KEY, httpOptions: { fetch } });
  },
  async 'gemini+old-sdk'(fetch) {
    const { GoogleGenerativeAI } = await import('@google/generative-ai');
    // It has no option for this.
    globalThis.fetch = fetch;
    return new GoogleGenerativeAI(API_KEY);
  },
};

export const WIRES = Object.keys(IDS);
/** Every wire over `fetch`, and over each official SDK that it supports. */
export const ROUTES = [...WIRES, ...Object.keys(CLIENTS)];

const getWireName = (route) => route.split('+')[0];
export const getModelSpec = (route) => `${getWireName(route)}/${IDS[getWireName(route)]}`;
export const createBenchModel = (route, options) => model(getModelSpec(route), { apiKey: API_KEY, ...options });

export const createWireReply = (content) => ({
  message: { content },
  stop: content.some((part) => part.type === 'tool_call') ? 'tool_calls' : 'end',
  usage: { input: 120, output: 40 },
});

/** A scenario's reply as the events of a stream. */
export function encodeEvents({ wire }, { text = [], calls = [] }) {
  const encoder = wire.createStreamEncoder({ id: 'bench', model: 'bench', pieceSize: DELTA_SIZE });
  const parts = text.length ? [{ type: 'text', text: text.join('') }] : calls;
  const written = [
    encoder.encodeStart(),
    ...text.map((chunk) => encoder.encodeDelta('text', chunk)),
    ...parts.map((part) => encoder.encodePart(part)),
    encoder.encodeFinish(createWireReply(parts)),
  ];
  return written.join('').split(wire.framing === 'sse' ? /(?<=\n\r?\n)/ : /(?<=\n)/);
}

export const createBody = ({ wire }, { text, calls }) =>
  wire.encodeResponse(createWireReply(calls ?? [{ type: 'text', text: text.join('') }]));

/** A model that gives these replies in turn, and the `fetch` behind it. */
export async function createMockModel(route, replies, { streams, chunk }) {
  const encodingModel = createBenchModel(route);
  const type = encodingModel.wire.framing === 'sse' ? undefined : 'application/x-ndjson';
  const sendResponse = (reply) =>
    streams
      ? createStreamResponse(encodeEvents(encodingModel, reply), chunk, type)
      : createJsonResponse(createBody(encodingModel, reply));
  const fetch = createMockFetch(replies.map(sendResponse));
  const client = await CLIENTS[route]?.(fetch);
  return { fetch, model: client ? model(getModelSpec(route), { client }) : createBenchModel(route, { fetch }) };
}
