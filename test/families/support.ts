import { generate, model, stream } from 'toolwire';

export const messages = [{ role: 'user', content: 'Go.' }];

export const createModel = (id, fetch) => model(`compatible/${id}`, { baseURL: 'http://127.0.0.1:9/v1', fetch });

/** A non-streaming request that receives `contents` in order. */
export function generateFromText(id, contents, request = {}) {
  const remaining = [contents].flat();
  const fetch = async () =>
    Response.json({ choices: [{ message: { content: remaining.shift() }, finish_reason: 'stop' }] });
  return generate({
    model: createModel(id, fetch),
    messages,
    retries: remaining.length - 1,
    retryDelay: 0,
    ...request,
  });
}

/** Streams `content` in chunks whose sizes cycle through `chunkSizes`, after `firstDeltas`. */
export async function streamFromText(id, content, chunkSizes, request = {}, firstDeltas = []) {
  const choices = firstDeltas.map((delta) => ({ delta }));
  for (let offset = 0; offset < content.length; ) {
    const size = chunkSizes[choices.length % chunkSizes.length];
    choices.push({ delta: { content: content.slice(offset, offset + size) } });
    offset += size;
  }
  const body = [...choices, { delta: {}, finish_reason: 'stop' }].map(
    (choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`,
  );
  const events = stream({
    model: createModel(id, async () => new Response(body.join(''))),
    messages,
    retries: 0,
    ...request,
  });
  const textDeltas = [];
  for await (const event of events) if (event.type === 'text') textDeltas.push(event.text);
  return { textDeltas, reply: await events.reply };
}
