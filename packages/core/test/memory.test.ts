import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { generate, run, stream } from '@toolwire/core';
import { compatible } from '@toolwire/openai';
import { expect, test } from 'vitest';
import { createChatChunk, createChatResponse, createStreamResponse, tideTool } from './support.ts';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

const SIZE = 200_000;
const REQUESTS = 30;
const messages = [{ role: 'user', content: 'a'.repeat(SIZE) }];
const createRespondingModel = (respond) =>
  compatible('test-model', { baseURL: 'http://127.0.0.1:9/v1', apiKey: 'dummy-key', fetch: async () => respond() });

const answering = createRespondingModel(() => Response.json(createChatResponse('Hi')));
const streaming = createRespondingModel(() => createStreamResponse([createChatChunk({ content: 'Hi' }, 'stop')]));
const calling = createRespondingModel(() => Response.json(createChatResponse([['get_tide', { port: 'Brest' }]])));
const tools = [{ ...tideTool, execute: async () => 'Low' }];

// A busy process rarely runs a full collection, so objects that require one accumulate.
test.each([
  ['generate', () => generate({ model: answering, messages })],
  ['stream', () => stream({ model: streaming, messages }).reply],
  ['run', () => run({ model: calling, messages, tools, maxSteps: 1 })],
])('a minor collection frees the body of a finished %s', async (_, send) => {
  await send();
  collect();
  const before = getHeapStatistics().used_heap_size;
  for (let count = 0; count < REQUESTS; count++) {
    await send();
    collect({ type: 'minor' });
  }
  expect(getHeapStatistics().used_heap_size - before).toBeLessThan((REQUESTS * SIZE) / 3);
});
