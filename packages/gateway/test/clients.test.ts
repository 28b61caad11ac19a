// The official clients, over every wire.
import { GoogleGenerativeAI } from '@google/generative-ai';
import { serve } from '@toolwire/gateway/node';
import { fakeProvider } from '@toolwire/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LOOPS, run } from './loops.ts';
import {
  ASK,
  chatTools,
  collectItems,
  createClients,
  createResolver,
  createTideCall,
  getCallResultPairs,
  getRequestParts,
  PORTS,
  QUESTION,
  SPECS,
  setUp,
  TIDE,
} from './setup.ts';

const usage = { input: 80, output: 20 };
const SCRIPT = [
  { reasoning: 'Three ports.', text: 'Checking.', calls: ['Brest', 'Cork', 'Åland'].map(createTideCall), usage },
  { reasoning: 'One more.', calls: [createTideCall('Vigo')], usage },
  { reasoning: 'Enough.', text: 'All at noon.', usage },
  { text: 'You are welcome.', usage },
];
const PAIRS = ['Brest', 'Cork', 'Åland', 'Vigo'].map((port) => [port, `noon at ${port}`]);

/** Removes all signatures and reasoning from a request before the gateway receives it. */
const stripSignatures = (fetch) => (url, init) => {
  const strip = (key, value) => {
    if (Array.isArray(value)) return value.filter((part) => !part.thought && !/^(thinking|reasoning)$/.test(part.type));
    return /signature|reasoning/i.test(key) ? undefined : value;
  };
  const body = JSON.stringify(JSON.parse(init.body, strip)).replace(/_s1_[\w-]+/g, '');
  expect(body).not.toContain('dG9vbHdpcmU6');
  return fetch(url, { ...init, body });
};

describe.each(Object.entries(SPECS))('over the %s wire', (wire, model) => {
  describe.each(Object.entries(LOOPS))('the %s client', (_, loop) => {
    test.each([false, true])('makes the round trip with parallel calls, streaming: %s', async (streams) => {
      const gateway = setUp(SCRIPT);
      const say = loop(gateway, model, streams);
      expect(await say(QUESTION.content)).toBe('All at noon.');
      expect(await say('Thanks.')).toBe('You are welcome.');

      const { requests } = gateway;
      expect(requests.map(({ refusal, stream }) => [refusal, stream])).toEqual(Array(4).fill([undefined, streams]));
      expect(requests[0].tools.map(({ name }) => name)).toEqual(['get_tide', 'list_ports']);
      expect(getCallResultPairs(requests[3])).toEqual(PAIRS);
      // The fake provider rejects invalid signatures, so only their presence needs an assertion.
      const signed = { anthropic: 'reasoning', responses: 'reasoning', gemini: 'tool_call' }[wire];
      if (signed) expect(getRequestParts(requests[2], signed).filter((part) => part.signature)).toHaveLength(2);
      expect(JSON.stringify(requests[3].body)).not.toMatch(/dG9vbHdpcmU6|_s1_/);
    });

    test.each([false, true])('makes it with every signature stripped, streaming: %s', async (streams) => {
      const { fetch, requests } = fakeProvider(SCRIPT);
      const say = loop(createClients(fetch, {}, stripSignatures), model, streams);
      expect(await say(QUESTION.content)).toBe('All at noon.');
      expect(requests.map(({ refusal }) => refusal)).toEqual(Array(3).fill(undefined));
      expect(getCallResultPairs(requests[2])).toEqual(PAIRS);
    });
  });

  const ask = async (script, fields, fakeOptions?) => {
    const { openai, requests } = setUp(script, {}, fakeOptions);
    const body = { model, messages: [QUESTION], tools: chatTools(TIDE, PORTS), ...fields };
    const { choices } = await openai.chat.completions.create(body);
    const calls = choices[0].message.tool_calls?.map((call) => [call.function.name, call.function.arguments]);
    return { ...choices[0], calls, requests };
  };
  const BREST = ['get_tide', '{"port":"Brest"}'];
  const named = { type: 'function', function: { name: 'get_tide' } };

  test("calls have OpenAI's shape, with unique ids", async () => {
    const script = [{ calls: ['Brest', 'Cork', 'Vigo'].map(createTideCall) }];
    const [first, second] = [await ask(script, {}), await ask(script, {})];
    expect(first).toMatchObject({
      index: 0,
      finish_reason: 'tool_calls',
      message: { role: 'assistant', content: null },
    });
    expect(first.message.tool_calls[0]).toEqual({
      id: expect.stringMatching(/^call_[\w-]+$/),
      type: 'function',
      function: { name: 'get_tide', arguments: '{"port":"Brest"}' },
    });
    expect(new Set([first, second].flatMap(({ message }) => message.tool_calls.map(({ id }) => id))).size).toBe(6);
  });

  test("a Gemini stream ends with all its calls, since Google's Python client reads no others", async () => {
    const config = { tools: [{ functionDeclarations: [{ name: 'get_tide', parametersJsonSchema: TIDE.parameters }] }] };
    const chunks = await collectItems(await ASK.google(setUp(SCRIPT), model, config, true));
    expect(chunks.at(-1).functionCalls.map(({ args }) => args.port)).toEqual(['Brest', 'Cork', 'Åland']);
  });

  test('streamed calls add up by index, as in the guide', async () => {
    const { openai } = setUp(SCRIPT);
    const calls = [];
    const body = { model, messages: [QUESTION], tools: chatTools(TIDE), stream: true };
    for await (const chunk of await openai.chat.completions.create(body)) {
      for (const call of chunk.choices[0].delta.tool_calls ?? []) {
        if (calls[call.index]) calls[call.index].function.arguments += call.function.arguments;
        else calls[call.index] = call;
      }
    }
    expect(calls.map((call) => JSON.parse(call.function.arguments).port)).toEqual(['Brest', 'Cork', 'Åland']);
  });

  // In each script, the first reply violates the tool choice.
  test.each([
    ['required', ['No need.', { calls: [createTideCall('Brest')] }]],
    [named, [{ calls: [{ name: 'list_ports' }] }, { calls: [createTideCall('Brest')] }]],
    [
      { type: 'allowed_tools', allowed_tools: { mode: 'required', tools: [named] } },
      ['No need.', { calls: [createTideCall('Brest')] }],
    ],
    [
      { type: 'allowed_tools', allowed_tools: { mode: 'auto', tools: [named] } },
      [{ calls: [{ name: 'list_ports' }] }, { calls: [createTideCall('Brest')] }],
    ],
  ])('tool_choice %j is enforced', async (tool_choice, script) => {
    const { calls, requests } = await ask(script, { tool_choice });
    expect(calls).toEqual([BREST]);
    expect(requests.map(({ refusal }) => refusal)).toEqual([undefined, undefined]);
  });

  test('tool_choice none is enforced, and auto allows either', async () => {
    const script = [{ calls: [createTideCall('Brest')] }, 'At noon.'];
    expect(await ask(script, { tool_choice: 'none' })).toMatchObject({
      calls: undefined,
      finish_reason: 'stop',
      message: { content: 'At noon.' },
    });
    expect((await ask(script, { tool_choice: 'auto' })).calls).toEqual([BREST]);
  });

  test('parallel_tool_calls: false gives one call', async () => {
    const { calls } = await ask([{ calls: [createTideCall('Brest'), createTideCall('Cork')] }], {
      parallel_tool_calls: false,
    });
    expect(calls).toEqual([BREST]);
  });

  test('strict mode keeps an optional field optional, in either notation', async () => {
    const omitted = { ...TIDE, strict: true };
    const script = [{ calls: [createTideCall('Brest')] }];
    expect((await ask(script, { tools: chatTools(omitted) }, { tools: [omitted] })).calls).toEqual([BREST]);

    const properties = { port: { type: 'string' }, days: { type: ['integer', 'null'] } };
    const nullable = { ...omitted, parameters: { ...TIDE.parameters, properties, required: ['port', 'days'] } };
    const withNull = [{ calls: [{ name: 'get_tide', arguments: { port: 'Brest', days: null } }] }];
    const { calls } = await ask(withNull, { tools: chatTools(nullable) }, { tools: [nullable] });
    expect(calls).toEqual([['get_tide', '{"port":"Brest","days":null}']]);
  });
});

test("Google's older client makes the round trip over HTTP", async () => {
  const fake = fakeProvider([{ calls: [createTideCall('Brest')] }, 'At noon.']);
  const server = await serve({ model: createResolver(fake.fetch), port: 0, token: 'dummy' });
  onTestFinished(() => server.close());
  const tools = [{ functionDeclarations: [TIDE] }];
  const chat = new GoogleGenerativeAI('dummy')
    .getGenerativeModel({ model: SPECS.anthropic, tools }, { baseUrl: server.url })
    .startChat();

  const [{ name, args }] = (await chat.sendMessage(QUESTION.content)).response.functionCalls();
  const { response } = await chat.sendMessageStream([{ functionResponse: { name, response: { output: run(args) } } }]);
  expect((await response).text()).toBe('At noon.');
  expect(getCallResultPairs(fake.requests[1])).toEqual([PAIRS[0]]);
});
