import { anthropic } from '@toolwire/anthropic';
import { expect, test } from 'vitest';
import { ask, compileBody, createCall, getNoteCodes, result, thinking, tide, use } from './support.ts';

const { decodeRequest } = anthropic('x').wire;
const createText = (value) => ({ type: 'text', text: value });

test.each([
  ['claude-haiku-5-5', { reasoning: 'xhigh', toolChoice: { name: 'get_tide' }, parallelCalls: false }],
  ['claude-haiku-4-5', { reasoning: 'medium', toolChoice: 'none', stopSequences: ['END'] }],
  ['claude-haiku-4-5', { reasoning: 'none', toolChoice: 'required', temperature: 0.2, maxTokens: 99 }],
])('settings round-trip through a request body for %s', (id, settings) => {
  const messages = [{ role: 'system', content: 'Be brief.' }, ...ask];
  expect(decodeRequest(compileBody({ ...settings, messages }, id).body)).toMatchObject({
    ...settings,
    messages,
    tools: [tide],
  });
});

test('a turn with results and text is split, and fields without a canonical form go to extra', () => {
  const builtIn = { type: 'advisor_20260301', name: 'advisor' };
  const found = {
    type: 'search_result',
    title: 'Tides',
    source: 'https://example.com',
    content: [createText('4.1 m')],
  };
  const decoded = decodeRequest({
    system: [createText('One.'), createText('Two.')],
    tools: [builtIn],
    top_k: 3,
    messages: [
      ...ask,
      { role: 'assistant', content: [thinking('sig'), use('a'), use('b')] },
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 'a', content: [found] },
          { type: 'tool_result', tool_use_id: 'b' },
          { type: 'image', source: { type: 'file', file_id: 'file_1' } },
          { type: 'document', title: 'Log', source: { type: 'text', media_type: 'text/plain', data: 'Calm.' } },
        ],
      },
    ],
  });
  expect(decoded.messages).toEqual([
    { role: 'system', content: 'One.\n\nTwo.' },
    ...ask,
    {
      role: 'assistant',
      content: [{ type: 'reasoning', text: 'Need the tide.', signature: 'sig' }, createCall('a'), createCall('b')],
      // The import merged the two system blocks, which the thinking signature covers.
      origin: { provider: 'anthropic', prefix: -1 },
    },
    {
      role: 'tool',
      content: [
        ...result('a', [createText('Tides\nhttps://example.com'), createText('4.1 m')]).content,
        ...result('b', '').content,
      ],
    },
    { role: 'user', content: [createText(expect.stringMatching(/Left out.*image/)), createText('Log\n\nCalm.')] },
  ]);
  expect(decoded.extra).toEqual({ top_k: 3, tools: [builtIn] });
  expect(getNoteCodes(decoded)).toEqual(['not_imported']);
});

test.each([
  [{}, /messages must be an array/],
  [{ messages: [{ role: 'tool', content: '' }] }, /role "tool"/],
  [{ messages: [{ role: 'user' }] }, /content must be an array/],
  [{ messages: ask, tool_choice: 'required' }, /tool_choice must have the type/],
])('%j is rejected with its cause', (body, cause) => {
  expect(() => decodeRequest(body)).toThrow(cause);
});
