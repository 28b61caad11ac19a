import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ASK, chatTools, collectItems, createClients, PORTS, parseEvents, QUESTION, SPECS, TIDE } from './setup.ts';

const messages = [QUESTION];
const tools = chatTools(TIDE, PORTS);
const createChunk = (choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`;

describe('irregular upstream streams are normalized', () => {
  const call = (index, id, name, text) => ({ tool_calls: [{ index, id, function: { name, arguments: text } }] });
  const BREST = '{"port":"Brest"}';
  const END = `${createChunk({ delta: {}, finish_reason: 'tool_calls' })}data: [DONE]\n\n`;

  async function relayed(deltas, { model = SPECS.chat, end = END, ...fields } = {}) {
    const { post } = createClients(
      async () => new Response(deltas.map((delta) => createChunk({ delta })).join('') + end),
    );
    const events = parseEvents(
      await (await post('/v1/chat/completions', { model, messages, tools, stream: true, ...fields })).text(),
    );
    const sent = events.flatMap((event) => event.choices?.[0]?.delta ?? []);
    const calls = [];
    for (const { index, function: called } of sent.flatMap((delta) => delta.tool_calls ?? []))
      calls[index] = (calls[index] ?? '') + called.arguments;
    return { events, sent, calls };
  }

  test('calls that all have the index 0', async () => {
    const { calls } = await relayed([call(0, 'a', 'get_tide', BREST), call(0, 'b', 'get_tide', '{"port":"Cork"}')]);
    expect(calls).toEqual([BREST, '{"port":"Cork"}']);
  });

  test('a first call with the index 1', async () => {
    expect((await relayed([{ content: 'Checking.' }, call(1, 'a', 'get_tide', BREST)])).calls).toEqual([BREST]);
  });

  test('empty arguments', async () => {
    expect((await relayed([call(0, 'a', 'list_ports', '')])).calls).toEqual(['{}']);
  });

  test('a body that ends within a call', async () => {
    const { events, calls } = await relayed([call(0, 'a', 'list_ports', '')], { end: '' });
    expect(calls).toEqual([]);
    expect(events.at(-1)).toMatchObject({ error: { code: 'incomplete_stream' } });
    expect(events.filter((event) => event.choices?.[0].finish_reason)).toEqual([]);
  });

  test("Mistral's content as a list of parts", async () => {
    const thinking = { content: [{ type: 'thinking', thinking: [{ type: 'text', text: 'Need tides.' }] }] };
    const deltas = [thinking, { content: 'One moment.' }, call(0, 'abcDEF123', 'get_tide', BREST)];
    const { sent, calls } = await relayed(deltas, { model: SPECS.mistral });
    expect(sent.map(({ content }) => content).filter(Boolean)).toEqual(['One moment.']);
    expect(sent.map(({ reasoning_content }) => reasoning_content).filter(Boolean)).toEqual(['Need tides.']);
    expect(calls).toEqual([BREST]);
  });

  test('include_usage gives a last chunk without choices', async () => {
    const { events } = await relayed([{ content: 'Hi.' }], { stream_options: { include_usage: true } });
    expect(events.slice(-2)).toMatchObject([{ choices: [], usage: { total_tokens: 0 } }, '[DONE]']);
  });
});

test.each(Object.keys(ASK))(
  'while the upstream is silent, the %s client gets a heartbeat and is not upset',
  async (client) => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const listen = async (silence) => {
      const upstream = new TransformStream();
      const writer = upstream.writable.getWriter();
      const write = (text) => writer.write(Buffer.from(text));
      let heard;
      const gateway = createClients(
        async () => new Response(upstream.readable),
        {},
        (fetch) =>
          async (...args) => {
            const response = await fetch(...args);
            heard = response.clone().text();
            return response;
          },
      );
      void write(createChunk({ delta: { content: 'At noon.' } }));
      const events = collectItems(await ASK[client](gateway, SPECS.chat, {}, true));
      await vi.waitUntil(() => vi.getTimerCount());
      await vi.advanceTimersByTimeAsync(silence);
      await write(createChunk({ delta: {}, finish_reason: 'stop' }));
      await writer.close();
      expect(JSON.stringify(await events)).toContain('At noon.');
      expect(vi.getTimerCount()).toBe(0);
      return (await heard).split('\n\n').length;
    };
    expect((await listen(50_000)) - (await listen(0))).toBe(3);
  },
);
