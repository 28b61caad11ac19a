import { anthropic } from '@toolwire/anthropic';
import { generate } from '@toolwire/core';
import { expect, test } from 'vitest';
import { ask, compileBody, createCall, createMockModel, NEWEST, response, tide } from './support.ts';

const { decodeRequest } = anthropic(NEWEST).wire;
const tools = [{ name: 'find' }, { ...tide, deferred: true }];
const definition = { name: tide.name, input_schema: tide.parameters };
const messages = [
  ...ask,
  { role: 'assistant', content: [createCall('a', {}, 'find')] },
  { role: 'tool', content: [{ type: 'tool_result', callId: 'a', content: 'Found.', loadedTools: [tide.name] }] },
];

test('a loaded tool is defined in a system message before the next reply, and imported', async () => {
  const { model, sent } = createMockModel([response([{ type: 'text', text: 'Yes.' }], 'end_turn')]);
  await generate({ model, tools, messages: [...messages, ...ask] });
  const [{ body, headers }] = sent;
  expect(body.tools).toEqual(compileBody({ tools }).body.tools);
  expect(body.messages.slice(3)).toEqual([
    ...ask,
    { role: 'system', content: [{ type: 'tool_addition', tool: { type: 'tool_definition', definition } }] },
  ]);
  expect(headers['anthropic-beta']).toBe('inline-tools-2026-09-15');
  expect(decodeRequest(compileBody({ tools, messages }).body)).toMatchObject({ tools, messages });
});

test('on a model without system messages, a loaded tool is deferred and referenced, and imported', () => {
  const { body } = compileBody({ tools, messages }, 'claude-sonnet-4-6');
  expect(body.tools[1]).toEqual({ ...definition, defer_loading: true });
  expect(body.messages[2].content).toEqual([
    { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'tool_reference', tool_name: tide.name }] },
    { type: 'text', text: 'Result of call a:' },
    { type: 'text', text: 'Found.' },
  ]);
  const imported = decodeRequest(body);
  expect(imported.tools).toMatchObject(tools);
  expect(imported.messages[2].content[0].loadedTools).toEqual([tide.name]);
});

test("with the provider's own tool search, an imported deferred tool is still sent", () => {
  const search = { type: 'tool_search_tool_bm25_20251119', name: 'tool_search_tool_bm25' };
  const imported = decodeRequest({ messages: ask, tools: [search, { ...definition, defer_loading: true }] });
  expect(imported.extra.tools).toEqual([search]);
  expect(compileBody({ tools: imported.tools }).body.tools).toEqual([{ ...definition, defer_loading: true }]);
});

test('system messages change the tools and the effort of an import', () => {
  const createChange = (type, name) => ({ type, tool: { type: 'tool_reference', name } });
  const imported = decodeRequest({
    tools: [
      { ...definition, name: 'old' },
      { ...definition, defer_loading: true },
    ],
    output_config: { effort: 'low' },
    messages: [
      ...ask,
      { role: 'system', content: [createChange('tool_removal', 'old'), createChange('tool_addition', tide.name)] },
      { role: 'system', output_config: { effort: 'max' } },
    ],
  });
  expect(imported).toEqual({ messages: ask, tools: [tide], reasoning: 'max', extra: {}, notes: [] });
});
