import { fakeProvider } from '@toolwire/testing';
import { createToolIndex, createToolSearch, generate, run } from 'toolwire';
import { expect, test } from 'vitest';
import { createTestModel } from './support/models.ts';

const messages = [{ role: 'user', content: 'Migrate every service.' }];

test('maxResultSize does not prevent a search from loading its tools', async () => {
  const { fetch, requests } = fakeProvider([
    { calls: [{ name: 'tool_search', arguments: { query: 'service' } }] },
    'Done.',
  ]);
  const catalog = ['start', 'stop', 'migrate'].map((verb) => ({ name: `${verb}_service` }));
  const model = createTestModel('mistral/mistral-large-latest', fetch);
  await run({ model, messages, tools: [createToolSearch(catalog)], maxResultSize: 20 });
  expect(requests[1].tools).toHaveLength(4);
});

test.each([createToolSearch, createToolIndex])('an invalid catalog is an invalid_tool error (%#)', (createSearch) => {
  for (const catalog of [undefined, { a: { name: 'a' } }, Promise.resolve([]), [{ description: 'Unnamed' }]])
    expect(() => createSearch(catalog)).toThrow(expect.objectContaining({ kind: 'invalid_tool' }));
});

test('a query that is not a string is an error that names it', () => {
  expect(() => createToolIndex([]).search(1)).toThrow('query must be a string; received 1');
});

test('beforeStep sends a summary in place of old messages, and the history keeps them', async () => {
  const createStep = (input) => ({ reasoning: 'Next.', calls: [{ name: 'migrate' }], usage: { input, output: 1 } });
  const { fetch, requests } = fakeProvider([
    createStep(1),
    createStep(200_000),
    'Two are migrated.',
    createStep(1),
    'Done.',
  ]);
  const model = createTestModel('anthropic/claude-sonnet-5-6', fetch);
  const tools = [{ name: 'migrate', execute: () => 'Migrated.' }];
  let summary = [];
  let summarizedCount = 0;
  const result = await run({
    model,
    tools,
    messages,
    async beforeStep({ messages, steps }) {
      const current = [...summary, ...messages.slice(summarizedCount)];
      if ((steps.at(-1)?.reply.usage.input ?? 0) < 100_000) return { messages: current };
      const prompt = { role: 'user', content: 'Summarize the task and your progress.' };
      const { text } = await generate({ model, tools, toolChoice: 'none', messages: [...current, prompt] });
      summary = [{ role: 'user', content: text }];
      summarizedCount = messages.length;
      return { messages: summary };
    },
  });
  expect(requests.map(({ refusal }) => refusal)).toEqual(Array(5).fill(undefined));
  expect(requests[4].messages).toMatchObject([
    { content: 'Two are migrated.' },
    { content: [{ type: 'reasoning' }, { type: 'tool_call' }] },
    { role: 'tool' },
  ]);
  expect([result.text, result.messages.length, result.messages[0]]).toEqual(['Done.', 8, messages[0]]);
});
