import { Agent, tool as createAgentTool, Runner } from '@openai/agents-core';
import { aisdk } from '@openai/agents-extensions/ai-sdk';
import {
  convertToModelMessages,
  generateText,
  Output,
  readUIMessageStream,
  stepCountIs,
  streamText,
  toUIMessageStream,
} from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ONE_PER_WIRE } from '../../../test/support/models.ts';
import { createFixture, createTideCall, TOOL_LOOP, tideSchema } from './support.ts';

const prompt = 'Tides?';
const stopWhen = stepCountIs(3);
const copyJson = (value) => JSON.parse(JSON.stringify(value));

async function runAgent({ model, execute }, isStream) {
  const tools = [
    createAgentTool({ name: 'get_tide', description: 'Tides', parameters: z.object({ port: z.string() }), execute }),
  ];
  const agent = new Agent({ name: 'Tides', model: aisdk(model), tools });
  const result = await new Runner({ tracingDisabled: true }).run(agent, prompt, { stream: isStream });
  await result.completed;
  return result.finalOutput;
}

describe.each(ONE_PER_WIRE)('%s', (spec) => {
  function expectCompletedLoop({ requests, getExecutedArguments, getSentParts }) {
    expect(requests.map(({ refusal }) => refusal)).toEqual([undefined, undefined]);
    expect(getExecutedArguments()).toEqual([{ port: 'Brest' }, { port: 'Oslo' }]);
    expect(getSentParts('tool_result').map(({ content }) => content)).toEqual([
      expect.stringContaining('Brest: high'),
      expect.stringContaining('Oslo: high'),
    ]);
    // Core sends reasoning only to its issuer, so this shows that the origin was restored.
    if (/^(openai|anthropic|gemini)\//.test(spec))
      expect(getSentParts('reasoning')).toMatchObject([{ text: 'Two ports.' }]);
  }

  test('generateText completes a strict, parallel tool loop without warnings', async () => {
    const fixture = createFixture(spec, TOOL_LOOP);
    const { text, steps } = await generateText({ model: fixture.model, tools: fixture.tools, prompt, stopWhen });
    expect([text, steps.flatMap(({ warnings }) => warnings)]).toEqual(['Both are high.', []]);
    expectCompletedLoop(fixture);
  });

  test('the UI messages of streamText continue on every wire after JSON storage', async () => {
    const fixture = createFixture(spec, TOOL_LOOP);
    const { stream } = streamText({ model: fixture.model, tools: fixture.tools, prompt, stopWhen });
    const uiMessage = (
      await Array.fromAsync(readUIMessageStream({ stream: toUIMessageStream({ stream }), terminateOnError: true }))
    ).at(-1);
    expectCompletedLoop(fixture);
    const userMessage = { role: 'user', parts: [{ type: 'text', text: prompt }] };
    const messages = await convertToModelMessages(copyJson([userMessage, uiMessage, userMessage]));
    for (const nextSpec of ONE_PER_WIRE) {
      const { model, tools, requests, getSentParts } = createFixture(nextSpec, ['Yes.']);
      expect((await generateText({ model, tools, messages })).text).toBe('Yes.');
      expect([requests.length, getSentParts('tool_result').length]).toEqual([1, 2]);
      const previousMessages = fixture.requests[1].messages;
      if (nextSpec === spec) expect(requests[0].messages.slice(0, previousMessages.length)).toEqual(previousMessages);
    }
  });

  test.each([false, true])('the OpenAI Agents SDK completes the loop (stream: %s)', async (isStream) => {
    const fixture = createFixture(spec, TOOL_LOOP);
    expect(await runAgent(fixture, isStream)).toBe('Both are high.');
    expectCompletedLoop(fixture);
  });

  test.each([
    ['generateText', ({ model, tools }) => generateText({ model, tools, prompt, stopWhen })],
    ['streamText', ({ model, tools }) => streamText({ model, tools, prompt, stopWhen }).text],
    ['an agent', (fixture) => runAgent(fixture, false)],
  ])('%s does not execute a rejected call, and the model receives the reason', async (_, send) => {
    const fixture = createFixture(spec, TOOL_LOOP, { parallelCalls: false });
    await send(fixture);
    expect(fixture.getExecutedArguments()).toEqual([{ port: 'Brest' }]);
    expect(fixture.getSentParts('tool_result')[1].content).toContain('Not run: only one call is allowed');
    expect(fixture.getSentParts('tool_call')[1].arguments).toMatchObject({ port: 'Oslo' });
  });

  test('the input deltas of a call are its arguments in the schema of the tool', async () => {
    const { model, tools } = createFixture(spec, [{ calls: [createTideCall('Brest')] }]);
    const parts = await Array.fromAsync(streamText({ model, tools, prompt }).stream);
    expect(JSON.parse(parts.map((part) => (part.type === 'tool-input-delta' ? part.delta : '')).join(''))).toEqual({
      port: 'Brest',
    });
  });

  test.each([generateText, streamText])('structured output is in the schema of the caller (%#)', async (send) => {
    const { model } = createFixture(spec, [
      spec.startsWith('openai') ? '{"port":"Brest","days":null}' : '{"port":"Brest"}',
    ]);
    const result = await send({ model, prompt, output: Output.object({ schema: tideSchema }) });
    expect(await result.output).toEqual({ port: 'Brest' });
  });
});
