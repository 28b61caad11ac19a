import assert from 'node:assert/strict';
import { createBashTool } from '@toolwire/anthropic';
import { type AnyTool, createWebSearchTool, execute, generate, type Message } from '@toolwire/core';
import { createShellTool } from '@toolwire/openai';
import { type Case, createCasePair, TIME_CALL, timeTool, toScriptedCalls } from './case.ts';

const TOOLS: readonly AnyTool[] = [
  { name: 'run_sql', textInput: true, execute: () => 'One row' },
  { name: 'get', namespace: 'crm', execute: () => 'One customer' },
  createBashTool({ execute: () => 'One file' }),
  createShellTool({ execute: () => 'One process' }),
  // The provider cannot wait for an approval, so every model gets the fallback.
  { ...createWebSearchTool({ fallback: timeTool }), needsApproval: true },
];

const CALLS = [
  { name: 'run_sql', arguments: { input: 'SELECT "a"' } },
  { name: 'get', namespace: 'crm', arguments: {} },
  { name: 'bash', arguments: { command: 'ls' } },
  { name: 'shell', arguments: { commands: ['ps'] } },
  TIME_CALL,
];

const HOSTED_TURN: Message = {
  role: 'assistant',
  origin: { provider: 'elsewhere' },
  content: [
    { type: 'hosted_call', id: 'a', name: 'web_search', input: { query: 'tides' }, native: { id: 'private' } },
    { type: 'hosted_result', callId: 'a', name: 'web_search', content: 'High at noon', native: { id: 'private' } },
    { type: 'text', text: 'At noon.', sources: [{ url: 'https://example.com/cited' }] },
  ],
};

export const TOOL_KIND_CASES: Readonly<Record<string, Case>> = {
  ...createCasePair('calls every kind of tool', async (createFixture, sendRequest) => {
    const { request, received } = await createFixture([{ calls: CALLS }, 'Done.'], TOOLS);
    const reply = await sendRequest(request);
    assert.deepEqual(
      toScriptedCalls(reply.calls),
      CALLS.map(({ name, arguments: args }) => ({ name, arguments: args })),
    );
    await sendRequest({ ...request, messages: [...request.messages, reply.message, await execute(reply, TOOLS)] });
    assert.match(JSON.stringify(received[1]?.body), /One row.*One customer.*One file.*One process.*Noon/);
  }),

  async "keeps the findings of another provider's hosted tool"(createFixture) {
    const { request, received } = await createFixture(['Done.']);
    await generate({ ...request, messages: [...request.messages, HOSTED_TURN, ...request.messages] });
    const sent = JSON.stringify(received[0]?.body);
    assert.match(sent, /tides.*High at noon.*example\.com\/cited/);
    assert.doesNotMatch(sent, /private/);
  },
};
