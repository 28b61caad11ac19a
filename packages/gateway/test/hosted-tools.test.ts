import { stream } from '@toolwire/core';
import { hashToBase62 } from '@toolwire/core/internal';
import { describe, expect, test } from 'vitest';
import { encodeBase64Json } from '../src/base64-json.ts';
import { ASK, collectItems, createClients, createResolver, getRejection, QUESTION, SPECS, setUp } from './setup.ts';

const SOURCE_URL = 'https://tides.test/';
const CONTENT = [
  { type: 'text', text: 'Searching. ' },
  { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'tides' } },
  {
    type: 'web_search_tool_result',
    tool_use_id: 'srvtoolu_1',
    content: [{ type: 'web_search_result', url: SOURCE_URL, title: 'Tides', encrypted_content: 'e' }],
  },
  {
    type: 'text',
    text: 'At noon.',
    citations: [{ type: 'web_search_result_location', url: SOURCE_URL, encrypted_index: 'a' }],
  },
];
const model = SPECS.anthropic;

/** Creates clients whose upstream is Claude, which always replies with `CONTENT`. */
function setUpSearch() {
  const bodies = [];
  const clients = createClients(async (_, init) => {
    bodies.push(JSON.parse(init.body));
    return Response.json({ type: 'message', content: CONTENT, stop_reason: 'end_turn', usage: {} });
  });
  return { ...clients, bodies };
}

describe.each([false, true])(
  "Claude's search reaches each client, and is replayed unchanged, with stream: %s",
  (isStream) => {
    test('Responses', async () => {
      const { openai, bodies } = setUpSearch();
      const body = { model, input: [QUESTION], tools: [{ type: 'web_search' }] };
      const { output } = isStream
        ? (await collectItems(await openai.responses.create({ ...body, stream: true }))).at(-1).response
        : await openai.responses.create(body);
      expect(output.find(({ type }) => type === 'web_search_call').action).toMatchObject({
        query: 'tides',
        sources: [{ url: SOURCE_URL }],
      });
      const { text, annotations } = output.findLast(({ type }) => type === 'message').content[0];
      expect(annotations.map(({ url, start_index, end_index }) => [url, text.slice(start_index, end_index)])).toEqual([
        [SOURCE_URL, 'At noon.'],
      ]);
      await openai.responses.create({ ...body, input: [QUESTION, ...output, QUESTION] });
      expect(bodies[1].messages[1].content).toEqual(CONTENT);
    });

    test('Chat Completions', async () => {
      const { openai, bodies } = setUpSearch();
      const body = { model, messages: [QUESTION], tools: [{ type: 'openrouter:web_search' }] };
      const response = await openai.chat.completions.create({ ...body, stream: isStream });
      const deltas = isStream
        ? (await collectItems(response)).map(({ choices }) => choices[0].delta)
        : [response.choices[0].message];
      const message = Object.assign({}, ...deltas, { content: deltas.map(({ content }) => content ?? '').join('') });
      expect(message.annotations).toMatchObject([
        { url_citation: { url: SOURCE_URL, start_index: 11, end_index: 19 } },
      ]);
      await openai.chat.completions.create({ ...body, messages: [QUESTION, message, QUESTION] });
      expect(bodies[1].messages[1].content).toEqual(CONTENT);
    });

    test('Gemini', async () => {
      const { google, bodies } = setUpSearch();
      const chat = google.chats.create({ model, config: { tools: [{ googleSearch: {} }] } });
      const response = isStream
        ? (await collectItems(await chat.sendMessageStream({ message: 'Hi' }))).at(-1)
        : await chat.sendMessage({ message: 'Hi' });
      expect(response.candidates[0].groundingMetadata).toMatchObject({
        webSearchQueries: ['tides'],
        groundingChunks: [{ web: { uri: SOURCE_URL } }],
        groundingSupports: [{ segment: { startIndex: 11, text: 'At noon.' } }],
      });
      await chat.sendMessage({ message: 'More' });
      expect(bodies[1].messages[1].content).toEqual(CONTENT);
    });
  },
);

test("Gemini's search reaches Anthropic's client", async () => {
  const groundingMetadata = {
    webSearchQueries: ['tides'],
    groundingChunks: [{ web: { uri: SOURCE_URL, title: 'Tides' } }],
  };
  const clients = createClients(async () =>
    Response.json({
      candidates: [{ content: { parts: [{ text: 'At noon.' }] }, finishReason: 'STOP', groundingMetadata }],
    }),
  );
  const { content } = await ASK.anthropic(clients, SPECS.gemini, {
    tools: [{ type: 'web_search_20250305', name: 'web_search' }],
  });
  expect(content).toMatchObject([
    { citations: [{ url: SOURCE_URL }] },
    { type: 'server_tool_use' },
    { type: 'web_search_tool_result' },
    {},
  ]);
});

test('a stored envelope in which the search is opaque is restored', async () => {
  const { anthropic, bodies } = setUpSearch();
  const slots = [
    { type: 'reasoning', text: 'Tides.', signature: 's' },
    ...CONTENT.slice(1, 3).map((value) => ({ type: 'opaque', value })),
    { type: 'text', length: 2 },
  ];
  const shown = hashToBase62(JSON.stringify(['Hi', [], 0, 2]), 10);
  const signature = `dG9vbHdpcmU6${encodeBase64Json({ version: 1, shown, origin: { provider: 'anthropic' }, slots })}`;
  const content = [{ type: 'thinking', thinking: '', signature }, ...CONTENT.slice(1, 3), { type: 'text', text: 'Hi' }];
  await ASK.anthropic({ anthropic }, model, { messages: [QUESTION, { role: 'assistant', content }, QUESTION] });
  expect(bodies[0].messages[1].content).toEqual([
    { type: 'thinking', thinking: 'Tides.', signature: 's' },
    ...content.slice(1),
  ]);
});

describe.each([{ type: 'web_search' }, { type: 'web_search', external_web_access: false }])(
  '%j on a model without it',
  (tool) => {
    test('is a 400 that names the tool and the option', async () =>
      expect(await getRejection(ASK.responses(setUp([]), SPECS.mistral, { tools: [tool] }))).toMatchObject({
        status: 400,
        message: expect.stringMatching(/web_search.*omitHostedTools/),
      }));

    test('is omitted with a note, if omitHostedTools allows it', async () => {
      const { post, requests } = setUp(['Hello.'], { omitHostedTools: (name) => name === SPECS.mistral });
      const { status, headers } = await post('/v1/responses', { model: SPECS.mistral, input: 'Hi', tools: [tool] });
      expect([status, headers.get('x-toolwire-notes'), requests[0].body.tools]).toEqual([
        200,
        'setting_changed',
        undefined,
      ]);
    });
  },
);

test.each([SPECS.responses, SPECS.chat, SPECS.gemini])(
  'a live stream that is encoded for %s keeps the span of a citation',
  async (spec) => {
    const upstream = createResolver(async () =>
      Response.json({ type: 'message', content: CONTENT, stop_reason: 'end_turn', usage: {} }),
    )(model);
    const events = stream({ model: upstream, messages: [QUESTION] });
    const target = createResolver(async () => new Response(target.wire.encodeStream(events)))(spec);
    expect((await stream({ model: target, messages: [QUESTION] }).reply).sources).toMatchObject([
      { url: SOURCE_URL, start: 11, end: 19 },
    ]);
  },
);
