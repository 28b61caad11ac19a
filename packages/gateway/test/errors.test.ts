import { describe, expect, test } from 'vitest';
import {
  ASK,
  chatTools,
  collectItems,
  createClients,
  createTideCall,
  getRejection,
  getRequestParts,
  PORTS,
  QUESTION,
  SPECS,
  setUp,
  TIDE,
} from './setup.ts';

const messages = [QUESTION];
const tools = chatTools(TIDE, PORTS);
const INVALID = {
  text: 'Checking.',
  calls: [createTideCall('Cork'), createTideCall(['Brest', 'Vigo'])],
  usage: { input: 10, output: 1 },
};

describe.each([false, true])('streaming: %s', (streams) => {
  const create = ({ openai }, body) =>
    streams ? openai.chat.completions.stream(body).finalChatCompletion() : openai.chat.completions.create(body);

  test.each(Object.values(SPECS))('an invalid call of %s is asked for again, and never sent', async (model) => {
    const valid = { ...INVALID, reasoning: 'Mended.', calls: [createTideCall('Brest')] };
    const gateway = setUp([INVALID, valid, 'At noon.']);
    const { choices, usage } = await create(gateway, { model, messages, tools });
    const { message } = choices[0];
    expect(message).toMatchObject({
      content: 'Checking.',
      tool_calls: [{ function: { arguments: '{"port":"Brest"}' } }],
    });
    expect(usage.total_tokens).toBe(22);
    expect(JSON.stringify(gateway.requests[1].body)).toMatch(/arguments are invalid.*port/);

    // Signatures cover the re-prompt feedback, so the next request must start with the same messages.
    const result = { role: 'tool', tool_call_id: message.tool_calls[0].id, content: 'noon' };
    await create(gateway, { model, messages: [QUESTION, message, result], tools });
    const [, second, third] = gateway.requests;
    expect(third.messages.slice(0, second.messages.length)).toEqual(second.messages);
    if (model === SPECS.anthropic) expect(getRequestParts(third, 'reasoning')).toHaveLength(1);
  });

  test.each([
    [INVALID, /no valid call.*get_tide.*port/s],
    [{ calls: [createTideCall('Brest')], stop: 'length' }, /no valid call.*token limit/s],
  ])('a second invalid call is a clear error', async (turn, message) => {
    const gateway = setUp(() => turn);
    const error = await getRejection(create(gateway, { model: SPECS.anthropic, messages, tools }));
    expect(error.message).toMatch(message);
    expect(error.status).toBe(streams ? undefined : 400);
    expect(gateway.requests).toHaveLength(2);
  });

  test.each([
    ['chat', /rate_limit_exceeded/],
    ['responses', /rate_limit_exceeded/],
    ['anthropic', /rate_limit_error/],
    ['google', /RESOURCE_EXHAUSTED.*90s/],
  ])('a rate limit reaches the %s client in its own format', async (client, form) => {
    const gateway = setUp([{ fail: 'http', status: 429, retryAfter: 90_000 }]);
    const error = await getRejection(ASK[client](gateway, SPECS.gemini, {}, streams));
    expect(error.status).toBe(429);
    expect(JSON.stringify(error.error) ?? error.message).toMatch(form);
    if (error.headers)
      expect([error.headers.get('retry-after'), error.headers.get('x-should-retry')]).toEqual(['90', 'true']);
  });
});

test.each([
  [400, { message: 'API key not valid.' }, 401, 'false'],
  [400, { message: 'Bad field.' }, 400, 'false'],
  [429, { message: 'No money.', code: 'insufficient_quota' }, 429, 'false'],
  [503, { message: 'Busy.' }, 503, 'true'],
  [307, {}, 502, 'false'],
])("an upstream's %i %j is a %i", async (status, error, expected, retry) => {
  const { post } = createClients(async () => Response.json({ error }, { status }), { retries: 0 });
  const response = await post('/v1/chat/completions', { model: SPECS.chat, messages });
  expect([response.status, response.headers.get('x-should-retry')]).toEqual([expected, retry]);
});

test('an upstream authentication error is not attributed to the client', async () => {
  const error = await getRejection(ASK.chat(setUp([{ fail: 'http', status: 401 }]), SPECS.anthropic, {}));
  expect([error.status, error.message]).toEqual([401, expect.stringContaining("the gateway's upstream API key")]);
});

describe.each(Object.keys(ASK))('the %s client', (client) => {
  test.each(['cut', 'midstream'])('throws when the upstream stream breaks (%s)', async (fail) => {
    const gateway = setUp([{ fail, text: 'A long answer. '.repeat(30) }]);
    const events = await ASK[client](gateway, SPECS.chat, {}, true);
    expect((await getRejection(collectItems(events))).message).toMatch(/ended before|scripted failure/);
  });
});
