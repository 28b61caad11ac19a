import { compile, generate, type Message, type Request, stream, ToolwireError } from '@toolwire/core';
import { mistral } from '@toolwire/mistral';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { maskRandomIds } from '../../../test/support/random-ids.ts';

const model = mistral('mistral-large-latest');
const question = { role: 'user', content: 'Tide at Brest?' } as const;
const tide = {
  name: 'get_tide',
  parameters: { type: 'object', properties: { port: { type: 'string' } }, required: ['port'] },
};
const compileBody = (request: Partial<Request>) => compile({ model, messages: [question], tools: [tide], ...request });

const createCall = (id: string) => ({
  id,
  type: 'function',
  function: { name: 'get_tide', arguments: '{"port":"Brest"}' },
});
const thinking = { type: 'thinking', thinking: [{ type: 'text', text: 'Need tides.' }] };

/** A stored tool turn, imported. */
function createHistory(ids: string[], fields?: object): readonly Message[] {
  const turn = { role: 'assistant', content: null, tool_calls: ids.map(createCall), ...fields };
  const results = ids.map((id) => ({ role: 'tool', tool_call_id: id, content: '4.1 m' }));
  return model.wire.decodeRequest({ messages: [question, turn, ...results] }).messages;
}

async function streamEvents(deltas: object[], request?: Partial<Request>) {
  const chunks = [...deltas.map((delta) => ({ delta })), { delta: {}, finish_reason: 'stop' }];
  const events = chunks.map((choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
  let body = {};
  const fetch = async (_: string, init: RequestInit) => {
    body = JSON.parse(init.body as string);
    return new Response(events.join(''));
  };
  const live = stream({
    model: mistral(model.id, { apiKey: 'dummy', fetch }),
    messages: [question],
    tools: [tide],
    ...request,
  });
  let shown = '';
  for await (const event of live) if (event.type === 'text') shown += event.text;
  return { body, shown, reply: await live.reply };
}

afterEach(() => vi.unstubAllEnvs());

describe('requests', () => {
  it("are sent to Mistral's base URL with its API key", async () => {
    vi.stubEnv('MISTRAL_API_KEY', 'dummy');
    const fetch = vi.fn(async () => Response.json({ choices: [{ message: { content: 'Ahoy.' } }] }));
    await generate({ model: mistral(model.id, { fetch }), messages: [question] });
    expect(fetch.mock.calls[0]).toMatchObject([
      'https://api.mistral.ai/v1/chat/completions',
      { headers: { authorization: 'Bearer dummy' } },
    ]);
  });

  it('contain only the fields that Mistral supports', async () => {
    const { body } = await streamEvents([], { maxTokens: 9, temperature: 2, parallelCalls: false, reasoning: 'max' });
    expect(body).toEqual({
      model: model.id,
      messages: [question],
      tools: [{ type: 'function', function: tide }],
      parallel_tool_calls: false,
      reasoning_effort: 'high',
      max_tokens: 9,
      temperature: 1.5,
      stream: true,
    });
  });

  it('give foreign ids distinct and stable aliases of nine characters', () => {
    const messages = createHistory(['call_harbour_0001', 'call_harbour_0002']);
    const { body } = compileBody({ messages });
    const [, turn, ...results] = body.messages;
    const ids = turn.tool_calls.map(({ id }) => id);
    expect(ids.join()).toMatch(/^([a-zA-Z\d]{9}),(?!\1)[a-zA-Z\d]{9}$/);
    expect(results.map((result) => result.tool_call_id)).toEqual(ids);
    expect(compileBody({ messages }).body).toEqual(body);
    expect(messages[1].content[0]).toMatchObject({ id: 'call_harbour_0001' });
  });

  it('insert a reply between a result and a user turn only for models that require it', () => {
    const messages = [...createHistory(['abcDEF123']), question];
    const getRolesAfterResult = (id: string) => compileBody({ model: mistral(id), messages }).body.messages.slice(3);
    expect(getRolesAfterResult('mistral-large-2411')).toEqual([{ role: 'assistant', content: 'Noted.' }, question]);
    expect(getRolesAfterResult('mistral-small-latest')).toEqual([question]);
    expect(messages).toHaveLength(4);
  });

  it("encode Mistral's own reasoning as a chunk, and only for a reasoning model", () => {
    const messages = createHistory(['abcDEF123'], { reasoning_content: 'Need tides.' });
    const foreign = messages.with(1, { ...messages[1], origin: { provider: 'groq' } } as Message);
    const plain = { role: 'assistant', content: null, tool_calls: [createCall('abcDEF123')] };
    expect(compileBody({ messages }).body.messages[1]).toEqual({ ...plain, content: [thinking] });
    expect(compileBody({ messages: foreign }).body.messages[1]).toEqual(plain);
    expect(compileBody({ messages, model: mistral('ministral-8b-2512') }).body.messages[1]).toEqual(plain);
    expect(messages[1].content[0]).toMatchObject({ type: 'reasoning', text: 'Need tides.' });
  });

  it('replay a signature with its thinking', () => {
    const content = [
      { ...thinking, signature: 'c2ln' },
      { type: 'text', text: 'One moment.' },
    ];
    const { message } = compileBody({}).decode({ choices: [{ message: { content } }] });
    expect(compileBody({ messages: [question, message, question] }).body.messages[1]).toEqual({
      role: 'assistant',
      content,
    });
  });

  it('encode and decode a PDF as a document', () => {
    const messages: Message[] = [
      { role: 'user', content: [{ type: 'file', mediaType: 'application/pdf', data: 'JVBE', name: 'a.pdf' }] },
    ];
    const { body } = compileBody({ messages });
    expect(body.messages[0].content).toEqual([
      { type: 'document_url', document_url: 'data:application/pdf;base64,JVBE', document_name: 'a.pdf' },
    ]);
    expect(model.wire.decodeRequest(body).messages).toEqual(messages);
  });

  it.each([
    ['mistral-large-4-0', undefined, 'medium'],
    ['mistral-large-latest', undefined, 'medium'],
    ['mistral-medium-3-5', true, 'high'],
    ['mistral-small-2603', true, 'high'],
    ['mistral-large-2512', true, undefined],
    ['mistral-large-2407', true, undefined],
    ['ministral-8b-2512', true, undefined],
  ])('adapt strict mode and effort to %s', (id, strict, effort) => {
    const { body, notes } = compileBody({ model: mistral(id), strict: true, reasoning: 'medium' });
    expect(body.tools[0].function).toEqual({ ...tide, strict });
    expect(body.reasoning_effort).toBe(effort);
    expect(notes.some((note) => note.code === 'strict_dropped')).toBe(!strict);
  });
});

describe('replies', () => {
  it('stream thinking as typed chunks', async () => {
    const { reply } = await streamEvents([
      { content: [thinking] },
      { content: 'One moment.' },
      { tool_calls: [createCall('abcDEF123')] },
    ]);
    expect(reply.message.content).toEqual([
      { type: 'reasoning', text: 'Need tides.' },
      { type: 'text', text: 'One moment.' },
      { type: 'tool_call', id: 'abcDEF123', name: 'get_tide', arguments: { port: 'Brest' } },
    ]);
  });

  it('give the same call wherever its text markers are split', async () => {
    const text = '[TOOL_CALLS]get_tide[ARGS]{"port":"Brest"}';
    const { calls } = compileBody({}).decode({ choices: [{ message: { content: text } }] });
    expect(calls).toMatchObject([{ name: 'get_tide', arguments: { port: 'Brest' } }]);
    const splits = [...text].map((_, index) => [text.slice(0, index), text.slice(index)]);
    for (const chunks of [...splits, [...text]])
      expect(maskRandomIds(await streamEvents(chunks.map((content) => ({ content }))))).toMatchObject({
        shown: '',
        reply: { calls: maskRandomIds(calls) },
      });
  });

  it('emit buffered text that is not a marker', async () => {
    expect((await streamEvents([{ content: 'See [TOOL_' }, { content: 'BOX].' }])).shown).toBe('See [TOOL_BOX].');
  });

  it('write errors without a wrapper', () => {
    const body = model.wire.encodeError(new ToolwireError('rate_limit', 'Slow down.'));
    expect(body).toMatchObject({ object: 'error', message: 'Slow down.', type: 'rate_limit_error' });
  });
});
