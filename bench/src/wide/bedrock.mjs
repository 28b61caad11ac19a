// Bedrock's Converse API, whose streams have a binary framing.
import assert from 'node:assert/strict';
import { bedrock, EVENT_STREAM_TYPE, encodeEventFrames } from '@toolwire/bedrock';
import { generate, stream } from '@toolwire/core';
import { API_KEY, createJsonResponse, createMockFetch } from '../fixtures/fetch.mjs';
import { agentTurn, textStream } from '../fixtures/scenarios.mjs';
import { splitIntoChunks } from '../fixtures/text.mjs';
import { assertCalls, assertSent } from '../side/jobs.mjs';
import { createBody, encodeEvents } from './models.mjs';

const createModel = (options) => bedrock('us.amazon.nova-2-lite-v1:0', { region: 'us-east-1', ...options });

/** The request is signed with SigV4, which hashes the body. */
async function createTurnRow({ scale }) {
  const scenario = agentTurn(scale);
  const { tools, messages, replies } = scenario;
  const fetch = createMockFetch([createJsonResponse(createBody(createModel(), replies[0]))]);
  const model = createModel({ fetch, credentials: { accessKeyId: API_KEY, secretAccessKey: API_KEY } });
  await generate({ model, tools, messages });
  assertSent(fetch.lastBody, scenario);
  return {
    run: () => generate({ model, tools, messages }),
    verify: ({ calls }) => assertCalls(calls, replies[0].calls),
  };
}

async function createStreamRow({ scale, chunk }) {
  const { messages, replies } = textStream(scale);
  const frames = await encodeEventFrames(encodeEvents(createModel(), replies[0]).join(''));
  const chunks = chunk ? splitIntoChunks(await new Blob(frames).bytes(), chunk) : frames;
  const fetch = async () =>
    new Response(ReadableStream.from(chunks), { headers: { 'content-type': EVENT_STREAM_TYPE } });
  const model = createModel({ fetch, apiKey: API_KEY });
  return {
    async run() {
      let text = '';
      for await (const event of stream({ model, messages })) if (event.type === 'text') text += event.text;
      return text;
    },
    verify: (text) => assert.equal(text, replies[0].text.join('')),
  };
}

export const BEDROCK_ROWS = {
  bedrock: { title: 'Bedrock with SigV4: 200 messages', prepare: createTurnRow },
  'bedrock-text': { title: 'Bedrock: a stream of 2,000 events', prepare: createStreamRow },
};
