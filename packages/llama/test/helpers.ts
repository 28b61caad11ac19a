import { type Message, type ModelOptions, type Request, stream } from '@toolwire/core';

export const USER_MESSAGES: Message[] = [{ role: 'user', content: 'Tide at Brest?' }];

export const tideTool = {
  name: 'get_tide',
  parameters: { type: 'object', properties: { port: { type: 'string' } }, required: ['port'] },
};

export const noteTool = { name: 'note', parameters: { type: 'object', additionalProperties: true } };

/** A history with two parallel calls and their results. */
export const PARALLEL_HISTORY: Message[] = [
  ...USER_MESSAGES,
  {
    role: 'assistant',
    content: [
      { type: 'tool_call', id: 'call_1', name: 'get_tide', arguments: { port: 'Brest' } },
      { type: 'tool_call', id: 'call_2', name: 'get_tide', arguments: { port: 'Cork' } },
    ],
  },
  {
    role: 'tool',
    content: [
      { type: 'tool_result', callId: 'call_1', content: '4.1 m' },
      { type: 'tool_result', callId: 'call_2', content: '3.2 m' },
    ],
  },
];

/** Creates model options whose `fetch` returns `bodies` in order, repeats the last one, and records the requests. */
export function createMockServer(bodies: (string | object)[], status = 200) {
  const sentRequests: { url: string; headers: Record<string, string>; body: Record<string, unknown> }[] = [];
  const fetch: ModelOptions['fetch'] = async (url, init) => {
    const body = bodies[sentRequests.length] ?? bodies.at(-1);
    sentRequests.push({ url, headers: init.headers as Record<string, string>, body: JSON.parse(init.body as string) });
    return new Response(typeof body === 'string' ? body : JSON.stringify(body), { status });
  };
  return { sent: sentRequests, options: { apiKey: 'dummy', fetch } };
}

export const createFinalLine = (message: object, rest?: object) => ({
  message: { role: 'assistant', content: '', ...message },
  done: true,
  done_reason: 'stop',
  ...rest,
});

export const formatNdjson = (...values: object[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

/** Consumes a stream, and returns its reply and text deltas. */
export async function collectStream(request: Request) {
  const events = stream(request);
  const textDeltas: string[] = [];
  for await (const event of events) if (event.type === 'text') textDeltas.push(event.text);
  return { textDeltas, reply: await events.reply };
}
