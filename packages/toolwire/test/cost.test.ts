import { estimateCost, fallback, loadConfig, model, run } from 'toolwire';
import { expect, test } from 'vitest';
import {
  createChatResponse,
  createErrorResponse,
  createMockModel,
  USER_MESSAGES as messages,
  tideTool,
} from '../../core/test/support.ts';
import { createTempDirectory } from '../../files/test/temp-directory.ts';

const directory = createTempDirectory();
const price = { input: 2, output: 10 };
const createReply = ({ issuer, id }, usage = {}) => ({
  message: { role: 'assistant', content: '', origin: { provider: issuer, model: id } },
  usage: { input: 1_000_000, output: 100_000, ...usage },
});

test('the price of a config entry precedes the reported cost, which precedes the list price', async () => {
  const path = directory.save('config.json', { models: { a: { model: 'openai/gpt-4o', price } } });
  const [priced, listed] = [(await loadConfig(path)).model('a'), model('openai/gpt-4o')];
  expect(await estimateCost(createReply(priced, { cost: 7 }), priced)).toBe(3);
  expect(await estimateCost(createReply(listed, { cost: 7 }), listed)).toBe(7);
  expect(await estimateCost(createReply(listed), listed)).toBeCloseTo(3.5);
});

test('an unknown price gives undefined', async () => {
  const [listed, unlisted] = [model('openai/gpt-4o'), model('openai/unlisted')];
  expect(await estimateCost(createReply(unlisted), unlisted)).toBeUndefined();
  expect(await estimateCost(createReply(unlisted), listed)).toBeUndefined();
  expect(await estimateCost(createReply(listed, { hostedCalls: { web_search: 1 } }), listed)).toBeUndefined();
  expect(await estimateCost(createReply(listed, { input: 0, output: 0 }), listed)).toBeUndefined();
});

test('each step of a run is priced for the model that replied', async () => {
  const first = createMockModel([
    createChatResponse([['get_tide', { port: 'Cork' }]]),
    createErrorResponse(503, 'Down'),
  ]);
  const second = createMockModel([createChatResponse('Done.')], { id: 'second' });
  const chain = fallback([
    { ...first, price },
    { ...second, price: { input: 1, output: 0 } },
  ]);
  const result = await run({ model: chain, messages, tools: [{ ...tideTool, execute: () => '4 m' }] });
  expect(await estimateCost(result, chain)).toBeCloseTo(80e-6, 9);
  expect(await estimateCost({ ...result, steps: result.steps.slice(1) }, chain)).toBeUndefined();
});
