import { generate, stream } from '@toolwire/core';
import { mistral } from '@toolwire/mistral';
import { fakeProvider } from '@toolwire/testing';
import { expect, test } from 'vitest';
import { createChatRequest } from '../../openai/test/chat-support.ts';

const USER_MESSAGE = { role: 'user', content: 'Hi' };

/** Returns the body of a request that the fake provider accepted at the first attempt. */
async function getAcceptedBody(id, request) {
  const { fetch, requests } = fakeProvider(['Hello']);
  await generate({ model: mistral(id, { apiKey: 'dummy', fetch }), messages: [USER_MESSAGE], retries: 0, ...request });
  return requests[0].body;
}

test.each([
  [{ temperature: 0 }, 1],
  [{ temperature: 0, topP: 0.5 }, 1],
  [{ temperature: 0.1 }, undefined],
])('%j is sent with top_p %s', async (settings, expected) =>
  expect((await getAcceptedBody('mistral-large-latest', settings)).top_p).toBe(expected),
);

test.each([
  ['mistral-5-flash', 'medium', 'low'],
  ['zai-glm-5-3', 'max', 'max'],
  ['magistral-medium-latest', 'low', 'high'],
  ['magistral-medium-latest', 'none', 'none'],
])('%s receives the effort %s as %s', async (id, reasoning, expected) =>
  expect((await getAcceptedBody(id, { reasoning })).reasoning_effort).toBe(expected),
);

test.each([
  [[undefined, 's2'], { signature: 's2' }],
  [['s1', 's2'], {}],
])(
  'consecutive turns with the signatures %j are replayed with one leading thinking chunk',
  async (signatures, expected) => {
    const turns = signatures.map((signature, index) => ({
      role: 'assistant',
      origin: { provider: 'mistral' },
      content: [
        { type: 'reasoning', text: `r${index}`, signature },
        { type: 'text', text: `t${index}` },
      ],
    }));
    const { messages } = await getAcceptedBody('mistral-large-latest', {
      messages: [USER_MESSAGE, ...turns, USER_MESSAGE],
    });
    expect(messages[1].content).toEqual([
      { type: 'thinking', thinking: [{ type: 'text', text: 'r0r1' }], ...expected },
      { type: 'text', text: 't0t1' },
    ]);
  },
);

test.each([false, true])(
  'a call that the reply itself answers is not executed again, with stream: %s',
  async (isStream) => {
    const createCall = (id, port) => ({ id, function: { name: 'get_tide', arguments: JSON.stringify({ port }) } });
    const messages = [
      { role: 'assistant', tool_calls: [createCall('hosted001', 'Brest')] },
      { role: 'tool', tool_call_id: 'hosted001', content: '4.1 m' },
      { role: 'assistant', content: 'High.', tool_calls: [createCall('client001', 'Cork')] },
    ].map((message, index) => ({ ...message, index }));
    const fetch = async () => Response.json({ choices: [{ messages, finish_reason: 'tool_calls' }] });
    const request = createChatRequest(messages, {
      createModel: (options) => mistral('any', isStream ? options : { ...options, fetch }),
    });
    expect(await (isStream ? stream(request).reply : generate(request))).toMatchObject({
      text: 'High.',
      calls: [{ id: 'client001' }],
      rejected: [],
      message: {
        content: [
          { type: 'hosted_call', input: { port: 'Brest' } },
          { type: 'hosted_result', content: '4.1 m' },
          {},
          {},
        ],
      },
    });
  },
);
