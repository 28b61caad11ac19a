import { fakeProvider } from '@toolwire/testing';
import { compile, createToolIndex, createToolSearch, generate, run } from 'toolwire';
import { describe, expect, test, vi } from 'vitest';
import { createTestModel, getPartsByType, ONE_PER_WIRE } from './support/models.ts';

const messages = [{ role: 'user', content: 'Audit every ledger.' }];
const parameters = { type: 'object', properties: { year: { type: 'integer' } }, required: ['year'] };
const createLedgerTool = (index, execute = () => `ledger ${index} ${'x'.repeat(400)}`) => ({
  name: `read_ledger_${index}`,
  description: `Reads the ledger of branch ${index}.`,
  parameters,
  execute,
});
const createSearchTurn = (query) => ({ calls: [{ name: 'tool_search', arguments: { query } }] });
const createReadTurn = (index, year = 2026) => ({ calls: [{ name: `read_ledger_${index}`, arguments: { year } }] });

/** A fake provider that rejects every request of more than `contextSize` characters. */
function createSmallProvider(contextSize, getTurn) {
  const counts = { replies: 0, overflows: 0 };
  const fake = fakeProvider((request) => {
    fake.requests.length = 0;
    if (JSON.stringify(request.body).length <= contextSize) return getTurn(counts.replies++, request);
    counts.overflows++;
    return { fail: 'http', status: 400, kind: 'context_length', message: 'The prompt is too long.' };
  });
  return { counts, fetch: fake.fetch };
}

describe('1,000 steps over 10,000 tools in a small context window', () => {
  const catalog = Array.from({ length: 10_000 }, (_, index) => createLedgerTool(index));
  const tools = [createToolSearch(catalog, { limit: 2 })];

  test.each(ONE_PER_WIRE)('%s, with another provider in the middle', { timeout: 300_000 }, async (spec) => {
    const { counts, fetch } = createSmallProvider(30_000, (step) => {
      if (step === 999) return 'Done.';
      const index = (step >> 1) * 19;
      return step % 2 ? createReadTurn(index) : createSearchTurn(`ledger of branch ${index}`);
    });
    const other = createTestModel(ONE_PER_WIRE.at(ONE_PER_WIRE.indexOf(spec) - 1), fetch);
    const result = await run({
      model: createTestModel(spec, fetch),
      tools,
      messages,
      maxSteps: 1000,
      beforeStep: ({ step }) => (step >= 500 && step < 600 ? { model: other } : undefined),
    });
    const results = getPartsByType(result.messages, 'tool_result');
    expect(result).toMatchObject({ stop: 'end', text: 'Done.' });
    expect(results).toHaveLength(999);
    expect(results.filter(({ isError }) => isError)).toEqual([]);
    expect(results[1].content).toBe(catalog[0].execute());
    expect(counts.overflows).toBeGreaterThan(0);
    expect(counts.overflows).toBeLessThan(200);
  });
});

describe.each(ONE_PER_WIRE)('%s', (spec) => {
  test('a 20 MB result keeps its start and end in the request, and stays whole in the history', async () => {
    const content = `START${'x'.repeat(20_000_000)}END`;
    const { fetch } = createSmallProvider(200_000, (step, { messages }) =>
      step ? String(/START.*END/.test(JSON.stringify(messages))) : createReadTurn(0),
    );
    const tools = [createLedgerTool(0, () => content)];
    const result = await run({ model: createTestModel(spec, fetch), tools, messages });
    expect(result.text).toBe('true');
    expect(result.messages[2].content[0].content === content).toBe(true);
  });

  test('a catalog tool that is not loaded is validated and approved like any other', async () => {
    const execute = vi.fn();
    const tools = [createToolSearch([{ ...createLedgerTool(1, execute), needsApproval: true }])];
    const { fetch } = fakeProvider([createReadTurn(1, 'last'), createReadTurn(1)]);
    const { steps, pending } = await run({ model: createTestModel(spec, fetch), tools, messages });
    expect(steps[0].reply.rejected).toHaveLength(1);
    expect(pending).toMatchObject([{ name: 'read_ledger_1', needs: 'approval' }]);
    expect(execute).not.toHaveBeenCalled();
  });
});

test.each(['openai/gpt-6.2-sol', 'anthropic/claude-sonnet-5-6'])('on %s, loading a tool only appends', async (spec) => {
  const tools = [createToolSearch([createLedgerTool(1)])];
  const model = createTestModel(spec, fakeProvider([createSearchTurn('ledger'), 'Done.']).fetch);
  const result = await run({ model, tools, messages });
  const [before, after] = [messages, result.messages].map((messages) => compile({ model, tools, messages }).body);
  expect(JSON.stringify(before)).not.toContain('read_ledger_1');
  expect(JSON.stringify(after)).toContain('Reads the ledger of branch 1.');
  for (const key of Object.keys(before).filter((key) => Array.isArray(before[key])))
    expect(after[key].slice(0, before[key].length)).toEqual(before[key]);
});

test('an overflow that nothing can shorten says what takes the space', async () => {
  const model = createTestModel(ONE_PER_WIRE[0], createSmallProvider(1000, () => 'Done.').fetch);
  await expect(generate({ model, messages: [{ role: 'user', content: 'x'.repeat(5000) }] })).rejects.toMatchObject({
    kind: 'context_length',
    message: expect.stringContaining('messages[0], with 5000'),
  });
});

test('the error for too many tools points to tool search', () => {
  const tools = Array.from({ length: 129 }, (_, index) => createLedgerTool(index));
  expect(() => compile({ model: createTestModel('openai-chat/gpt-4o'), tools, messages })).toThrow('createToolSearch');
});

test.each([
  ['sending emails', 'sendEmail'],
  ['celsius', 'get_weather'],
  ['get_weather', 'get_weather'],
  ['the', undefined],
])('the query %j finds %s', (query, expectedName) => {
  const index = createToolIndex([
    { name: 'get_weather_alerts', description: 'Gets weather alerts for the weather region.' },
    { name: 'get_weather', parameters: { type: 'object', properties: { unit: { enum: ['celsius'] } } } },
    { name: 'sendEmail' },
  ]);
  expect(index.search(query, 1)[0]?.name).toBe(expectedName);
});
