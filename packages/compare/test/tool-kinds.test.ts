import { createWebSearchTool } from '@toolwire/core';
import { expect, test } from 'vitest';
import { hashCases } from '../src/run/fingerprint.ts';
import { createComparedModel, createSuite, runComparison } from './helpers.ts';

const tools = [
  { name: 'query', namespace: 'sales', textInput: true },
  { name: 'query', namespace: 'stock', textInput: true },
];
const cases = [
  {
    prompt: 'Count the stock, then the sales.',
    expect: [
      { tool: 'stock.query', arguments: { input: 'SELECT 1' }, result: 'Seven' },
      { tool: 'sales.query', arguments: { input: 'SELECT 7' } },
    ],
    ordered: true,
  },
];
const createTurn = (namespace, input) => ({ calls: [{ name: 'query', namespace, arguments: { input } }] });

test.each([
  ['sales', 'pass'],
  ['stock', 'fail'],
])('a text-input call in the namespace %s has the outcome %s', async (namespace, outcome) => {
  const model = createComparedModel([createTurn('stock', 'SELECT 1'), createTurn(namespace, 'SELECT 7'), 'Done.']);
  const { lines } = await runComparison(await createSuite(cases, { tools }), [model]);
  expect(lines.at(-1)).toMatchObject({ outcome });
  expect(JSON.stringify(model.requests[1].messages)).toContain('Seven');
});

test('a changed grammar invalidates stored results', async () => {
  const textInput = { syntax: 'regex', definition: 'SELECT .*' };
  const before = await createSuite(cases, { tools });
  const after = await createSuite(cases, { tools: tools.map((tool) => ({ ...tool, textInput })) });
  expect(hashCases(after.cases, false)).not.toEqual(hashCases(before.cases, false));
});

test('a hosted tool is rejected', () =>
  expect(createSuite(cases, { tools: [...tools, createWebSearchTool()] })).rejects.toThrow(
    /"web_search" is a hosted tool/,
  ));

test('a history that exceeds the context is an error, and is not shortened', async () => {
  const messages = [
    { role: 'user', content: 'Count the stock.' },
    { role: 'assistant', content: [{ type: 'tool_call', id: 'a', ...createTurn('stock', 'SELECT 1').calls[0] }] },
    { role: 'tool', content: [{ type: 'tool_result', callId: 'a', content: 'row\n'.repeat(20_000) }] },
  ];
  const model = createComparedModel([{ fail: 'http', kind: 'context_length' }, 'Done.']);
  const { lines } = await runComparison(await createSuite([{ messages, expect: 'none' }], { tools }), [model]);
  expect(lines.at(-1)).toMatchObject({ outcome: 'error', error: { kind: 'context_length' } });
});
