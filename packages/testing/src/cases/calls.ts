import assert from 'node:assert/strict';
import { execute, generate, type StreamEvent, stream, type ToolChoice } from '@toolwire/core';
import type { ScriptedCall } from '../script.ts';
import {
  type Case,
  createCasePair,
  PARIS_CALL,
  TIME_CALL,
  TOKYO_CALL,
  timeTool,
  toScriptedCalls,
  weatherTool,
} from './case.ts';

const COMPLEX_TOOL = {
  name: '3rd-party/search.v2',
  parameters: {
    type: 'object',
    properties: {
      $filter: { oneOf: [{ type: 'string', pattern: '^(?!x)' }, { type: 'integer' }] },
      labels: { type: 'object', additionalProperties: { type: 'string' } },
      point: { type: 'array', prefixItems: [{ type: 'number' }, { type: 'string' }], items: false },
      tree: { $ref: '#/$defs/tree' },
      note: { type: ['string', 'null'] },
    },
    required: ['$filter'],
    $defs: { tree: { type: 'object', properties: { children: { type: 'array', items: { $ref: '#/$defs/tree' } } } } },
  },
  execute: () => 'Found',
};

const CHOICES: Readonly<Record<string, readonly [ToolChoice, ScriptedCall[]]>> = {
  none: ['none', []],
  required: ['required', [PARIS_CALL]],
  named: [{ name: 'get_time' }, [TIME_CALL]],
  allowed: [{ allowed: ['get_weather'] }, [PARIS_CALL]],
};

export const CALL_CASES: Readonly<Record<string, Case>> = {
  ...createCasePair('completes a round trip of parallel calls', async (createFixture, sendRequest) => {
    const calls = [PARIS_CALL, TOKYO_CALL, TIME_CALL];
    const { request, received } = await createFixture([{ text: 'Checking.', calls }, 'Both.'], [weatherTool, timeTool]);
    const reply = await sendRequest(request);
    assert.deepEqual([reply.stop, reply.text, toScriptedCalls(reply.calls)], ['tool_calls', 'Checking.', calls]);

    const messages = [...request.messages, reply.message, await execute(reply, [weatherTool, timeTool])];
    assert.equal((await sendRequest({ ...request, messages })).text, 'Both.');
    const results = received[1]?.messages.flatMap((message) => (message.role === 'tool' ? message.content : []));
    assert.deepEqual(
      results?.map(({ content }) => content),
      ['Sunny in Paris', 'Sunny in 東京 🗼', 'Noon'],
    );
  }),

  ...createCasePair('runs no call of a reply that reached the token limit', async (createFixture, sendRequest) => {
    const reply = await sendRequest(
      (await createFixture([{ calls: [PARIS_CALL], stop: 'length' }], [weatherTool])).request,
    );
    assert.deepEqual([reply.stop, reply.calls, reply.rejected[0]?.cause], ['length', [], 'incomplete']);
  }),

  async 'streams text and arguments before the calls are final'(createFixture) {
    const { request } = await createFixture([{ text: 'Let me check that.', calls: [TOKYO_CALL] }], [weatherTool]);
    const events: StreamEvent[] = [];
    for await (const event of stream(request)) events.push(event);
    const types = [...new Set(events.map(({ type }) => type))];
    assert.deepEqual(types, ['text', 'call_start', 'call_delta', 'call', 'finish']);
    assert.equal(events.map((event) => (event.type === 'text' ? event.text : '')).join(''), 'Let me check that.');
  },

  async 'carries an awkward name and schema, strict or not'(createFixture) {
    const args = { $filter: 7, labels: { a: 'b' }, point: [1, 'x'], tree: { children: [{}] }, note: null };
    const calls = [{ name: COMPLEX_TOOL.name, arguments: args }];
    const { request } = await createFixture(() => ({ calls }), [COMPLEX_TOOL]);
    for (const strict of [false, true]) {
      const reply = await generate({ ...request, strict });
      assert.deepEqual(toScriptedCalls(reply.calls), calls);
      await generate({
        ...request,
        strict,
        messages: [...request.messages, reply.message, await execute(reply, [COMPLEX_TOOL])],
      });
    }
  },

  async 'rejects unknown tools and invalid arguments'(createFixture) {
    const calls = [{ name: 'get_rich' }, { name: 'get_weather', arguments: { city: 'Oslo', days: 0 } }, PARIS_CALL];
    const reply = await generate((await createFixture([{ calls }], [weatherTool])).request);
    assert.deepEqual(toScriptedCalls(reply.calls), [PARIS_CALL]);
    assert.deepEqual(
      reply.rejected.map(({ cause }) => cause),
      ['unknown_tool', 'invalid_arguments'],
    );
  },

  ...Object.fromEntries(
    Object.entries(CHOICES).map(([form, [toolChoice, calls]]): [string, Case] => [
      `puts the choice "${form}" to the model`,
      async (createFixture) => {
        const { request, received } = await createFixture([{ calls }], [weatherTool, timeTool]);
        const reply = await generate({ ...request, toolChoice });
        assert.deepEqual(toScriptedCalls(reply.calls), calls);
        if (!reply.notes.some(({ code }) => code === 'choice_emulated'))
          assert.ok(received[0]?.toolChoice, 'No choice was sent.');
      },
    ]),
  ),

  async 'allows one call where parallel calls are off'(createFixture) {
    const { request } = await createFixture([{ calls: [PARIS_CALL, TOKYO_CALL] }], [weatherTool]);
    const reply = await generate({ ...request, parallelCalls: false });
    assert.deepEqual([toScriptedCalls(reply.calls), reply.rejected[0]?.cause], [[PARIS_CALL], 'not_parallel']);
  },
};
