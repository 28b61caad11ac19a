// The Responses features that assume server state: item references and compaction.
import { describe, expect, test } from 'vitest';
import { createTideCall, parseEvents, QUESTION, SPECS, setUp, TIDE } from './setup.ts';

const AI_SDK_HEADERS = { 'user-agent': 'ai/7.1.25 ai-sdk-provider-utils/5.0.99 node.js/26' };
const tools = [{ type: 'function', ...TIDE }];

describe.each([false, true])('with stream: %s', (stream) => {
  /** Returns the output items. In a stream each has the id of its first event, which is the one that clients store. */
  async function getOutput({ fetch }, fields, headers = {}) {
    const body = JSON.stringify({ model: SPECS.anthropic, tools, stream, ...fields });
    const response = await fetch('/v1/responses', { method: 'POST', body, headers });
    const text = await response.text();
    expect(response.status, text).toBe(200);
    if (!stream) return JSON.parse(text).output;
    const events = parseEvents(text);
    const addedEvents = events.filter(({ type }) => type === 'response.output_item.added');
    return events.at(-1).response.output.map((item, index) => ({ ...item, id: addedEvents[index].item.id }));
  }

  test.each([
    ['references', (item) => (item.type === 'function_call' ? item : { type: 'item_reference', id: item.id })],
    ['complete items', (item) => item],
  ])('a reply is restored from %s on another replica', async (_, replayItem) => {
    const turn = { reasoning: 'Tides.', text: 'Checking.', calls: [createTideCall('Brest')] };
    const output = await getOutput(setUp([turn]), { input: [QUESTION] }, AI_SDK_HEADERS);
    const result = { type: 'function_call_output', call_id: output.at(-1).call_id, output: '12:00' };
    const replica = setUp(['Noon.']);
    await getOutput(replica, { input: [QUESTION, ...output.map(replayItem), result] }, AI_SDK_HEADERS);
    expect(replica.requests[0].body.messages[1].content).toMatchObject([
      { type: 'thinking', thinking: 'Tides.' },
      { type: 'text', text: 'Checking.' },
      { type: 'tool_use', input: { port: 'Brest' } },
    ]);
  });

  test('text that the client replays without its id is not repeated', async () => {
    const gateway = setUp(['Checking.', 'Noon.']);
    const [, index] = await getOutput(gateway, { input: [QUESTION] }, AI_SDK_HEADERS);
    const input = [
      QUESTION,
      { role: 'assistant', content: 'Edited.' },
      { type: 'item_reference', id: index.id },
      QUESTION,
    ];
    await getOutput(gateway, { input });
    expect(gateway.requests[1].body.messages[1].content).toMatchObject([{ text: 'Edited.' }]);
  });

  test.each([
    [{}, {}],
    [{ store: false }, AI_SDK_HEADERS],
  ])('a request with %j and the headers %j receives no index', async (fields, headers) =>
    expect(await getOutput(setUp(['Noon.']), { input: [QUESTION], ...fields }, headers)).toHaveLength(1),
  );

  test('a compaction trigger yields one item, which is replayed as its summary', async () => {
    const gateway = setUp(['The user wants the tide at Brest.', 'Noon.']);
    const output = await getOutput(gateway, { input: [QUESTION, { type: 'compaction_trigger' }] });
    expect(output).toMatchObject([{ type: 'compaction' }]);
    await getOutput(gateway, { input: [...output, QUESTION], model: SPECS.gemini });
    expect(JSON.stringify(gateway.requests[1].messages)).toContain('The user wants the tide at Brest.');
  });
});

test('a truncated summary is an error', async () => {
  const { post } = setUp([{ text: 'The user', stop: 'length' }]);
  const response = await post('/v1/responses', {
    model: SPECS.anthropic,
    input: [QUESTION, { type: 'compaction_trigger' }],
  });
  expect([response.status, (await response.json()).error.message]).toEqual([
    502,
    expect.stringContaining('stop: length'),
  ]);
});
