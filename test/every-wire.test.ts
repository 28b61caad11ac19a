import { fakeProvider } from '@toolwire/testing';
import { generate, model, run, stream, streamRun } from 'toolwire';
import { describe, expect, test, vi } from 'vitest';
import { transcodeEventStream } from '../packages/bedrock/src/event-stream.ts';
import { createTestModel, getPartsByType, ONE_PER_WIRE } from './support/models.ts';

const ask = [{ role: 'user', content: 'Tide at Brest?' }];
const createTool = (name, properties = {}) => ({
  name,
  parameters: { type: 'object', properties },
  execute: vi.fn(() => '4.1 m'),
});

/** The wires on which arguments are the model's own JSON text, at least when streaming. */
const ARGUMENTS_AS_TEXT = /^(openai|anthropic|mistral)/;

describe.each(ONE_PER_WIRE)('%s', (spec) => {
  /**
   * `rewrite` edits the text of each response, for cases that a script cannot express. Without retries, no error is
   * masked.
   */
  function createFixture(script, tools, rewrite = (text) => text) {
    const fake = fakeProvider(script, { tools, pieceSize: 1000 });
    const sent = [];
    const fetch = async (url, init) => {
      sent.push(init.body);
      const response = await transcodeEventStream(await fake.fetch(url, init));
      return new Response(rewrite(await response.text()), response);
    };
    return {
      received: fake.requests,
      sent,
      request: { model: createTestModel(spec, fetch), tools, messages: ask, retries: 0 },
    };
  }

  test('names that are invalid or alike stay distinct, a valid one stays itself, and each reaches its own tool', async () => {
    const names = ['7seas_lookup', 'port.info', 'port_info', 'port/info'];
    const { request, received } = createFixture(
      ({ tools }) => ({ calls: tools.map(({ name }) => ({ name })) }),
      names.map((name) => createTool(name)),
    );
    expect((await generate(request)).calls.map(({ name }) => name)).toEqual(names);
    const offered = received[0].tools.map(({ name }) => name);
    expect([new Set(offered).size, offered[2]]).toEqual([4, 'port_info']);
  });

  test('a call with an empty or impossible name runs nothing, and the conversation continues', async () => {
    const tide = createTool('get_tide');
    const { request, received } = createFixture(
      [{ calls: [{ name: '' }, { name: 'look up the tide!' }] }, 'Sorry.'],
      [tide],
    );
    expect((await run(request)).text).toBe('Sorry.');
    expect(tide.execute).not.toHaveBeenCalled();
    const replayed = getPartsByType(received[1].messages, 'tool_call');
    expect(replayed.filter(({ name }) => name)).toHaveLength(2);
    expect(getPartsByType(received[1].messages, 'tool_result')).toMatchObject(
      replayed.map(({ id }) => ({ callId: id, content: expect.stringContaining('get_tide') })),
    );
  });

  test('a result whose call was summarised away is kept as user text, and as nothing more', async () => {
    const orphan = { role: 'tool', content: [{ type: 'tool_result', callId: 'gone1', content: '4.1 m' }] };
    const { request, received } = createFixture(['Yes.'], []);
    const { notes } = await generate({ ...request, messages: [...ask, orphan, { role: 'user', content: 'Sail?' }] });
    expect(received[0].messages.filter(({ role }) => role !== 'user')).toEqual([]);
    expect(JSON.stringify(received[0].messages)).toMatch(/gone1.*4\.1 m.*Sail\?/);
    expect(notes).toContainEqual(expect.objectContaining({ code: 'history_repaired', path: '/messages/1' }));
  });

  test.each([run, (request) => streamRun(request).result])(
    'an integer past 2^53 reaches no handler rounded, and is replayed with its digits (%#)',
    async (start) => {
      const booking = createTool('get_booking', { ref: { type: 'integer' } });
      const script = [{ calls: [{ name: booking.name, arguments: { ref: 730000000000000 } }] }, 'Sorry.'];
      const { request, sent } = createFixture(script, [booking], (text) =>
        text.replaceAll('730000000000000', '$&0123'),
      );
      const { steps } = await start(request);
      expect(booking.execute).not.toHaveBeenCalled();
      expect(steps[0].reply.rejected[0].reason).toContain('too large');
      expect(sent[1]).toMatch(/ref\W+7300000000000000123/);
    },
  );

  test.runIf(ARGUMENTS_AS_TEXT.test(spec))('a raw tab or line break in a string is kept, with a note', async () => {
    const note = createTool('note', { text: { type: 'string' } });
    const script = [{ calls: [{ name: 'note', arguments: { text: 'depth<tab>4 m<break>wind\tNW' } }] }];
    const { request } = createFixture(script, [note], (text) =>
      text.replaceAll('<tab>', '\\t').replaceAll('<break>', '\\n'),
    );
    const { calls, notes } = await stream(request).reply;
    expect(calls).toMatchObject([{ arguments: { text: 'depth\t4 m\nwind\tNW' } }]);
    expect(notes.map(({ code }) => code)).toContain('arguments_repaired');
  });

  test('results that are empty, errors without a message, very large or cyclic are all accepted, and only an error is marked as one', async () => {
    const cyclic = { name: 'Tern' };
    cyclic.self = cyclic;
    const handlers = [
      () => Promise.reject(new Error('')),
      () => '',
      () => {},
      () => 7300000000000000123n,
      () => cyclic,
    ];
    const tools = handlers.map((execute, at) => ({ name: `tool_${at}`, execute }));
    const { request, received } = createFixture([{ calls: tools.map(({ name }) => ({ name })) }, 'Done.'], tools);
    expect((await run(request)).text).toBe('Done.');
    const results = getPartsByType(received[1].messages, 'tool_result');
    const isFailure = ({ isError, content }) => Boolean(isError) || /^Error/.test(content);
    expect(results.map(isFailure)).toEqual([true, false, false, false, false]);
    expect(results.map(({ content }) => JSON.stringify(content)).join()).toMatch(
      /failed.*7300000000000000123.*Circular/,
    );
  });

  test('a model that calls whenever it is forced gets to answer after one call', async () => {
    const tide = createTool('get_tide');
    const createCompliantReply = ({ toolChoice, body, messages }) =>
      toolChoice === 'required' || body.format || /must call/.test(JSON.stringify(messages.at(-1)))
        ? { calls: [{ name: tide.name }] }
        : 'High.';
    const { request, received } = createFixture(createCompliantReply, [tide]);
    const { text } = await run({ ...request, toolChoice: 'required' });
    expect([text, received.length, tide.execute.mock.calls.length]).toEqual(['High.', 2, 1]);
  });
});

test("a non-streaming reply's reasoning_content is replayed on its message, to that host alone", async () => {
  const call = { id: 'abcDEF123', type: 'function', function: { name: 'get_tide', arguments: '{}' } };
  const message = { role: 'assistant', content: null, tool_calls: [call], reasoning_content: 'See the table.' };
  const bodies = [];
  const fetch = async (_, { body }) => {
    bodies.push(JSON.parse(body));
    return Response.json({ choices: [{ message, finish_reason: 'tool_calls' }] });
  };
  const host = model('compatible/kimi-k2-thinking', { baseURL: 'http://127.0.0.1:9/v1', apiKey: 'test', fetch });
  const request = { model: host, tools: [createTool('get_tide')], messages: ask };
  const { messages } = await run({ ...request, maxSteps: 1 });

  for (const next of [createTestModel('mistral/mistral-large-latest', fetch), host])
    await generate({ ...request, model: next, messages });
  expect(JSON.stringify(bodies[1])).not.toContain('See the table.');
  expect(bodies[2].messages[1]).toMatchObject({
    tool_calls: [{ ...call, id: 'functions.get_tide:0' }],
    reasoning_content: 'See the table.',
  });
});
