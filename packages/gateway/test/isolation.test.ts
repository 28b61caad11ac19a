// Clients share a process, a schema cache and a provider account. No data may leak between them.
import { expect, test } from 'vitest';
import { encodeBase64Json } from '../src/base64-json.ts';
import { chatTools, createTideCall, getRequestParts, QUESTION, SPECS, setUp, TIDE } from './setup.ts';

test.each(Object.values(SPECS))('callers of %s with tools of one name get only their own', async (model) => {
  const getOwner = (value) => [...new Set(JSON.stringify(value).match(/caller-\d+/g))];
  const { openai, requests } = setUp(({ messages }) => {
    const [owner] = getOwner(messages);
    return { reasoning: owner, text: owner, calls: [createTideCall(owner)] };
  });
  const callers = Array.from({ length: 12 }, (_, index) => `caller-${index}`);
  const ask = (caller, index) => {
    // Half of them have the very same schema, and so share its entry.
    const parameters = index % 2 ? TIDE.parameters : { ...TIDE.parameters, properties: { port: { enum: [caller] } } };
    const tools = chatTools({ ...TIDE, description: caller, parameters });
    const body = { model, messages: [{ role: 'user', content: caller }], tools };
    const { completions } = openai.chat;
    return index % 3 ? completions.create(body) : completions.stream(body).finalChatCompletion();
  };

  const answers = await Promise.all(callers.map(ask));
  expect(answers.map(getOwner)).toEqual(callers.map((caller) => [caller]));
  expect(requests.flatMap(({ body }) => getOwner(body)).sort()).toEqual(callers.toSorted());
});

test("one caller's schema cannot change how another's is read", async () => {
  const { fetch } = setUp(() => ({ calls: [createTideCall(null)] }), { retries: 0 });
  const ask = (value) => {
    const tools = chatTools({ name: 'get_tide', parameters: { properties: { port: { const: 'VALUE' } } } });
    const body = JSON.stringify({ model: SPECS.chat, messages: [QUESTION], tools }).replace('"VALUE"', value);
    return fetch('/v1/chat/completions', { method: 'POST', body });
  };
  await ask('1e999');
  const { choices } = await (await ask('null')).json();
  expect(choices[0].message.tool_calls[0].function.arguments).toBe('{"port":null}');
});

test('a request that repeats the id of a call gets none of its reasoning', async () => {
  const { openai, requests } = setUp([{ reasoning: 'Private.', calls: [createTideCall('Brest')] }, 'At noon.']);
  const body = { model: SPECS.anthropic, messages: [QUESTION], tools: chatTools(TIDE) };
  const { tool_calls } = (await openai.chat.completions.create(body)).choices[0].message;
  const result = { role: 'tool', tool_call_id: tool_calls[0].id, content: 'noon' };
  await openai.chat.completions.create({ ...body, messages: [QUESTION, { role: 'assistant', tool_calls }, result] });
  expect(getRequestParts(requests[1], 'reasoning')).toEqual([]);
});

test.each([
  { type: 'opaque', value: { type: 'item_reference', id: 'msg_theirs' } },
  { type: 'opaque', value: { id: 'msg_theirs' } },
  { type: 'reasoning', text: '', signature: 'any', native: { type: 'item_reference', id: 'msg_theirs' } },
])('an envelope cannot refer to a stored item either: %j', async (slot) => {
  const { post, requests } = setUp([{ reasoning: 'Hm.', text: 'Hello.' }]);
  const ask = (messages) => post('/v1/chat/completions', { model: SPECS.responses, messages });
  const { message } = (await (await ask([QUESTION])).json()).choices[0];
  const [mark, packed] = [message.reasoning_signature.slice(0, 12), message.reasoning_signature.slice(12)];
  const envelope = JSON.parse(atob(packed));
  const reasoning_signature = mark + encodeBase64Json({ ...envelope, slots: [slot, ...envelope.slots] });
  const response = await ask([QUESTION, { ...message, reasoning_signature }, QUESTION]);
  expect([response.status, requests.length]).toEqual([400, 1]);
});
