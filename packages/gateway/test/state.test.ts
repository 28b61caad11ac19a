// Tests the state stored in the client's history, including stripped, edited and corrupt envelopes.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeBase64Json } from '../src/base64-json.ts';
import {
  chatTools,
  createClients,
  createTideCall,
  getCallResultPairs,
  getRequestParts,
  QUESTION,
  SPECS,
  setUp,
  TIDE,
} from './setup.ts';

const FIRST = {
  reasoning: 'Tides, ünïcödé 🌊.',
  text: 'Checking.',
  calls: [createTideCall('Brest'), createTideCall('Cork')],
};
const tools = chatTools(TIDE);
const createResults = ({ tool_calls }) =>
  tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'noon' }));
const stripMessage = ({ content, tool_calls }) => ({
  role: 'assistant',
  content,
  tool_calls: tool_calls.map(({ id, function: called }) => ({ id, type: 'function', function: called })),
});
const PAIRS = [
  ['Brest', 'noon'],
  ['Cork', 'noon'],
];

/** Returns the second upstream request, after `change` is applied to the first reply. Each step uses a new gateway. */
async function secondStep(model, change, next = model) {
  const { choices } = await setUp([FIRST]).openai.chat.completions.create({ model, messages: [QUESTION], tools });
  const message = change(JSON.parse(JSON.stringify(choices[0].message)));
  const { openai, requests } = setUp(['At noon.']);
  await openai.chat.completions.create({
    model: next,
    messages: [QUESTION, message, ...createResults(message)],
    tools,
  });
  expect(requests).toHaveLength(1);
  return requests[0];
}

describe.each(Object.values(SPECS))('%s', (model) => {
  test('works for a client that keeps only ids, names and arguments', async () => {
    expect(getCallResultPairs(await secondStep(model, stripMessage))).toEqual(PAIRS);
  });

  test('works for a client that also truncates ids to 40 characters', async () => {
    const cut = (message) =>
      stripMessage({ ...message, tool_calls: message.tool_calls.map((c) => ({ ...c, id: c.id.slice(0, 40) })) });
    expect(getCallResultPairs(await secondStep(model, cut))).toEqual(PAIRS);
  });

  test.each(Object.values(SPECS).filter((next) => next !== model))(
    'hands over to %s, without its state',
    async (next) => {
      const request = await secondStep(model, (message) => message, next);
      expect(getCallResultPairs(request)).toEqual(PAIRS);
      expect(JSON.stringify(request.body)).not.toMatch(/Tides,|dG9vbHdpcmU6|_s1_/);
    },
  );
});

describe.each([false, true])("Gemini's signature on a call, streaming: %s", (streams) => {
  test.each([(message) => message, stripMessage])('comes back on the first call, through %o', async (keep) => {
    const parts = [
      { functionCall: { name: 'get_tide', args: { port: 'Brest' } }, thoughtSignature: 'c2lnLW9uZQ==' },
      { functionCall: { name: 'get_tide', args: { port: 'Cork' } } },
    ];
    const reply = JSON.stringify({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] });
    const bodies = [];
    const { openai } = createClients(async (_, init) => {
      bodies.push(JSON.parse(init.body));
      return new Response(streams ? `data: ${reply}\n\n` : reply);
    });
    const ask = async (messages) => {
      const body = { model: SPECS.gemini, messages, tools };
      const { completions } = openai.chat;
      return (await (streams ? completions.stream(body).finalChatCompletion() : completions.create(body))).choices[0]
        .message;
    };

    const message = JSON.parse(JSON.stringify(keep(await ask([QUESTION]))));
    const repromptEvents = await ask([QUESTION, message, ...createResults(message)]);
    expect(bodies[1].contents).toHaveLength(3);
    expect(bodies[1].contents[1].parts).toMatchObject(parts);
    expect(bodies[1].contents[1].parts[1].thoughtSignature).toBeUndefined();
    expect(repromptEvents.tool_calls[0].id).not.toBe(message.tool_calls[0].id);
  });
});

describe('an edited message takes precedence over its envelope', () => {
  test('text', async () => {
    const request = await secondStep(SPECS.anthropic, (message) => ({ ...message, content: 'Redacted.' }));
    expect(getRequestParts(request, 'text').map(({ text }) => text)).toEqual(['Redacted.']);
    expect(getRequestParts(request, 'reasoning')).toEqual([]);
  });

  test('a removed call', async () => {
    const request = await secondStep(SPECS.anthropic, (message) => ({
      ...message,
      tool_calls: message.tool_calls.slice(1),
    }));
    expect(getCallResultPairs(request)).toEqual([['Cork', 'noon']]);
  });

  test('arguments, which keeps the reasoning', async () => {
    const request = await secondStep(SPECS.anthropic, (message) => {
      message.tool_calls[0].function.arguments = '{"port":"Vigo"}';
      return message;
    });
    expect(getCallResultPairs(request)[0]).toEqual(['Vigo', 'noon']);
    expect(getRequestParts(request, 'reasoning')).toMatchObject([{ text: FIRST.reasoning }]);
  });
});

const MARK = 'dG9vbHdpcmU6';
const parseEnvelope = (signature) => JSON.parse(atob(signature.slice(MARK.length)));
const serializeEnvelope = (envelope) => MARK + encodeBase64Json(envelope);

test('an envelope in URL-safe base64, as Python re-encodes it, is decoded', async () => {
  const recode = (message) => {
    const padded = serializeEnvelope({ pad: '???>>>???>>>', ...parseEnvelope(message.reasoning_signature) });
    const reasoning_signature = Buffer.from(padded, 'base64').toString('base64url');
    expect(reasoning_signature).toMatch(/[-_]/);
    return { ...message, reasoning_signature };
  };
  expect(getRequestParts(await secondStep(SPECS.anthropic, recode), 'reasoning')).toHaveLength(1);
});

test('an envelope of a later version is omitted', async () => {
  const later = (message) => ({
    ...message,
    reasoning_signature: serializeEnvelope({ ...parseEnvelope(message.reasoning_signature), version: 2 }),
  });
  const request = await secondStep(SPECS.anthropic, later);
  expect([getCallResultPairs(request), getRequestParts(request, 'reasoning')]).toEqual([PAIRS, []]);
});

test('a truncated or corrupt envelope never fails the request or loses a call', async () => {
  const { openai, requests } = setUp((_, index) => (index ? 'At noon.' : FIRST), {}, { lenient: true });
  const model = SPECS.anthropic;
  const { message } = (await openai.chat.completions.create({ model, messages: [QUESTION], tools })).choices[0];
  const good = message.reasoning_signature;
  const envelope = parseEnvelope(good);
  const junk = fc.jsonValue({ maxDepth: 2 });
  const getKey = (...keys) => fc.constantFrom(...keys);
  const damaged = fc.oneof(
    fc.nat(good.length).map((length) => good.slice(0, length)),
    fc
      .tuple(getKey('shown', 'origin', 'slots', 'reminder'), junk)
      .map(([key, value]) => serializeEnvelope({ ...envelope, [key]: value })),
    fc
      .tuple(getKey('provider', 'model', 'instruction', 'prefix', 'remedies', 'paused'), junk)
      .map(([key, value]) => serializeEnvelope({ ...envelope, origin: { ...envelope.origin, [key]: value } })),
    fc
      .tuple(fc.nat(3), getKey('type', 'length', 'text', 'value', 'signature', 'native'), junk)
      .map(([index, key, value]) =>
        serializeEnvelope({
          ...envelope,
          slots: envelope.slots.with(index, { ...envelope.slots[index], [key]: value }),
        }),
      ),
  );
  await fc.assert(
    fc.asyncProperty(damaged, async (reasoning_signature) => {
      const messages = [QUESTION, { ...message, reasoning_signature }, ...createResults(message)];
      await openai.chat.completions.create({ model, messages, tools });
      expect(getCallResultPairs(requests.at(-1))).toEqual(PAIRS);
    }),
    { numRuns: 200 },
  );
});

test("a signature that is no envelope goes to the format's own vendor, and to no other", async () => {
  const { anthropic, requests } = setUp(() => 'Fine.', {}, { lenient: true });
  const content = [
    { type: 'thinking', thinking: 'Earlier.', signature: 'signed-by-claude' },
    { type: 'text', text: 'Hello.' },
  ];
  const messages = [QUESTION, { role: 'assistant', content }, QUESTION];
  for (const model of [SPECS.anthropic, SPECS.gemini])
    await anthropic.messages.create({ model, messages, max_tokens: 99 });
  expect(requests[0].body.messages[1].content).toEqual(content);
  expect(JSON.stringify(requests[1].body)).not.toMatch(/signed-by-claude|Earlier/);
});

test('a reply with no state has no envelope, and text stays the first block together with one', async () => {
  const ask = async (model, reasoning?) =>
    (
      await setUp([{ text: 'Hello.', reasoning }]).anthropic.messages.create({
        model,
        messages: [QUESTION],
        max_tokens: 99,
      })
    ).content;
  for (const model of Object.values(SPECS)) expect(await ask(model)).toMatchObject([{ type: 'text', text: 'Hello.' }]);
  expect(await ask(SPECS.responses, 'Hm.')).toMatchObject([{ type: 'text', text: 'Hello.' }, { type: 'thinking' }]);
});

test.each([false, true])('structured output comes in the source shape, streaming: %s', async (streams) => {
  const { openai, requests } = setUp(() => '{"port":"Brest","days":null}');
  const response_format = { type: 'json_schema', json_schema: { name: 'tide', schema: TIDE.parameters, strict: true } };
  const body = { model: SPECS.responses, messages: [QUESTION], response_format };
  const { completions } = openai.chat;
  const { message } = (await (streams ? completions.stream(body).finalChatCompletion() : completions.create(body)))
    .choices[0];
  expect(message.content).toBe('{"port":"Brest"}');

  await completions.create({ ...body, messages: [QUESTION, message, QUESTION] });
  expect(getRequestParts(requests[1], 'text')).toMatchObject([{ text: '{"port":"Brest","days":null}' }]);
});

test.each([false, true])("a vendor's own search is replayed to it in order, streaming: %s", async (streams) => {
  const citations = [{ type: 'web_search_result_location', url: 'https://tides.test', encrypted_index: 'a' }];
  const content = [
    { type: 'text', text: 'Searching.' },
    { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'tides' } },
    { type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content: [] },
    { type: 'text', text: 'At noon.', citations },
  ];
  const bodies = [];
  const { anthropic } = createClients(async (_, init) => {
    bodies.push(JSON.parse(init.body));
    return Response.json({ type: 'message', content, stop_reason: 'end_turn', usage: {} });
  });
  const search = { type: 'web_search_20250305', name: 'web_search' };
  const body = { model: SPECS.anthropic, messages: [QUESTION], tools: [search], max_tokens: 99 };
  const message = await (streams ? anthropic.messages.stream(body).finalMessage() : anthropic.messages.create(body));
  expect(message.content).toContainEqual(content[2]);
  expect(message.content.findLast(({ type }) => type === 'text')).toMatchObject({
    text: expect.stringContaining('At noon.'),
    citations,
  });
  await anthropic.messages.create({
    ...body,
    messages: [QUESTION, { role: 'assistant', content: message.content }, QUESTION],
  });
  expect(bodies[1].messages[1].content).toEqual(content);
});
