// Imported thinking is sent only as far as its signatures still hold.
import { fakeProvider } from '@toolwire/testing';
import { generate, model } from 'toolwire';
import { describe, expect, test } from 'vitest';
import { ask, CLAUDE, cache_control, compileBody, createText, importBody, type Raw, schema, url } from './support.ts';

describe("Claude's thinking", () => {
  /** A stored body of two tool turns, signed by the fake provider. */
  async function record(changes = {}, firstResult: unknown = '4 m') {
    const step = { reasoning: 'Need the tide.', calls: [{ name: 'tide', arguments: { port: 'Brest' } }] };
    const fake = fakeProvider([step, step, 'Done.']);
    const body: Raw = {
      model: 'claude-sonnet-5-6',
      max_tokens: 2000,
      thinking: { type: 'adaptive' },
      tools: [{ name: 'tide', input_schema: schema }],
      messages: [ask],
      ...changes,
    };
    const headers = { 'x-api-key': 'dummy', 'anthropic-version': '2023-06-01', 'content-type': 'application/json' };
    for (const content of [firstResult, '5 m']) {
      const init = { method: 'POST', headers, body: JSON.stringify(body) };
      const reply: Raw = await (await fake.fetch('https://api.anthropic.com/v1/messages', init)).json();
      const result = { type: 'tool_result', tool_use_id: reply.content.at(-1).id, content };
      body.messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content: [result] });
    }
    return { body, claude: model(CLAUDE, { apiKey: 'dummy', fetch: fake.fetch }) };
  }
  const getThinkingBlocks = (body: object) => JSON.stringify(body).split('"signature"').length - 1;
  const found = { type: 'search_result', title: 'Tides', source: url, content: [createText('4 m')] };

  test.each([
    ['nothing', {}, undefined, 2],
    ['a cache mark', { system: [createText('Be brief.', { cache_control })] }, undefined, 2],
    [
      'no vendor field of a tool',
      { tools: [{ name: 'tide', input_schema: schema, input_examples: [{}] }] },
      undefined,
      2,
    ],
    [
      'the shape of a schema',
      {
        tools: [
          { name: 'tide', input_schema: { type: 'object', properties: { port: { type: 'string', nullable: true } } } },
        ],
      },
      undefined,
      0,
    ],
    ['the blocks of the system text', { system: [createText('One.'), createText('Two.')] }, undefined, 0],
    ['a later result', {}, [found], 1],
  ])('is sent as far as it verifies when the import loses %s', async (_, changes, firstResult, kept) => {
    const { body, claude } = await record(changes, firstResult);
    const imported = JSON.parse(JSON.stringify(claude.wire.decodeRequest(body)));
    expect(getThinkingBlocks(compileBody(CLAUDE, imported))).toBe(kept);
    const reply = await generate({ ...imported, model: claude, retries: 0 });
    expect([reply.text, reply.notes.some(({ code }) => code === 'reasoning_dropped')]).toEqual(['Done.', kept < 2]);
  });

  test('is kept where the model that wrote it signs no prefix', async () => {
    const { body } = await record({ model: 'claude-opus-4-7', system: [createText('One.'), createText('Two.')] });
    expect(getThinkingBlocks(compileBody(CLAUDE, importBody(CLAUDE, body)))).toBe(2);
  });
});
