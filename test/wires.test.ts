import * as fc from 'fast-check';
import { compile, generate, model, stream, ToolwireError } from 'toolwire';
import { describe, expect, test } from 'vitest';
import { IMAGE, jsonObject, PDF, text } from './support/arbitraries.ts';
import { createTestModel } from './support/models.ts';
import { maskRandomIds } from './support/random-ids.ts';

const CHOICES = ['none', 'required', { name: 'f' }];
const ALLOWED = { allowed: ['f'], required: false };
const { name: _, ...UNNAMED_PDF } = PDF;

/** What each wire has a place for, beyond text, reasoning, calls, results and token totals. */
const WIRES = {
  'openai/gpt-5.4': {
    signs: 'reasoning',
    stops: ['filtered'],
    usage: ['cached', 'cacheWrite', 'reasoning'],
    media: [IMAGE, PDF],
    choices: [...CHOICES, ALLOWED],
    settings: ['parallelCalls', 'reasoning'],
  },
  'openai-chat/gpt-4o': {
    signs: 'reasoning',
    stops: ['filtered'],
    usage: ['cached', 'cacheWrite', 'reasoning'],
    media: [IMAGE, PDF],
    choices: [...CHOICES, ALLOWED],
    settings: ['parallelCalls', 'temperature', 'topP', 'stopSequences'],
  },
  'anthropic/claude-haiku-5-5': {
    signs: 'reasoning',
    stops: ['refusal'],
    usage: ['cached', 'cacheWrite', 'reasoning'],
    media: [IMAGE, PDF],
    choices: CHOICES,
    settings: ['reasoning', 'stopSequences'],
    errorFlag: true,
  },
  'gemini/gemini-3.5-flash': {
    signs: 'tool_call',
    stops: ['filtered'],
    usage: ['cached', 'reasoning'],
    media: [IMAGE, UNNAMED_PDF],
    choices: [...CHOICES, ALLOWED],
    settings: ['reasoning', 'temperature', 'topP', 'stopSequences'],
    errorFlag: true,
  },
  'mistral/mistral-large-latest': {
    signs: 'reasoning',
    stops: [],
    usage: ['cached'],
    media: [IMAGE, PDF],
    choices: CHOICES,
    settings: ['parallelCalls', 'reasoning', 'temperature', 'topP', 'stopSequences'],
  },
  'bedrock/us.anthropic.claude-haiku-5-5': {
    signs: 'reasoning',
    stops: ['filtered'],
    usage: ['cached', 'cacheWrite'],
    media: [IMAGE],
    choices: ['required', { name: 'f' }],
    settings: ['reasoning', 'stopSequences'],
    errorFlag: true,
  },
  'ollama/qwen3': {
    stops: [],
    usage: [],
    media: [IMAGE],
    choices: [],
    settings: ['reasoning', 'temperature', 'topP', 'stopSequences'],
  },
};

const SETTINGS = { parallelCalls: false, reasoning: 'medium', temperature: 0, topP: 0.5, stopSequences: ['END'] };
const tools = ['f', 'g'].map((name) => ({
  name,
  description: `Does ${name}`,
  parameters: { type: 'object', properties: { n: { description: 'Anything' } } },
}));
const messages = [{ role: 'user', content: 'Hi' }];
const pickFields = (source, keys) => Object.fromEntries(keys.map((key) => [key, source[key]]));
/** Wires add item ids of their own. */
const toPortableParts = (parts) => parts.map(({ native, rejected, ...part }) => part);

const createTurnArbitrary = ({ signs }, minCalls = 0) =>
  fc
    .tuple(
      fc.option(text),
      text,
      fc.array(jsonObject, { minLength: minCalls, maxLength: 3 }),
      fc.base64String({ minLength: 4 }),
    )
    .map(([thought, said, calls, signature]) =>
      [
        ...(thought ? [{ type: 'reasoning', text: thought }] : []),
        { type: 'text', text: said },
        ...calls.map((args, at) => ({
          type: 'tool_call',
          id: `call0000${at}`,
          name: at % 2 ? 'g' : 'f',
          arguments: args,
        })),
      ].map((part) => (part.type === signs ? { ...part, signature } : part)),
    );

const createReplyArbitrary = (wire, minCalls?) =>
  fc
    .tuple(createTurnArbitrary(wire, minCalls), fc.constantFrom('end', 'end', 'length', ...wire.stops), fc.nat(1e6))
    .map(([content, stop, tokens]) => ({
      message: { content },
      stop: stop === 'end' && content.at(-1).type === 'tool_call' ? 'tool_calls' : stop,
      usage: {
        input: tokens + 5,
        output: tokens + 4,
        ...pickFields({ cached: 1, cacheWrite: 2, reasoning: 3 }, wire.usage),
      },
    }));

/** Gives these bytes in chunks of the sizes, taken in turn. */
const createChunkedFetch = (bytes, sizes) => async () => {
  let at = 0;
  let turn = 0;
  const pull = (controller) => {
    if (at >= bytes.length) return controller.close();
    const size = sizes[turn++ % sizes.length];
    controller.enqueue(bytes.subarray(at, at + size));
    at += size;
  };
  return new Response(new ReadableStream({ pull }));
};

describe.each(Object.entries(WIRES))('%s', (spec, carries) => {
  const { wire, issuer } = model(spec);
  const request = (fetch) => ({ model: createTestModel(spec, fetch), tools, messages, retries: 0 });
  const whole = (reply) => generate(request(async () => Response.json(wire.encodeResponse(reply, { id: 'one' }))));
  const streamText = (reply, pieceSize?) => new Response(wire.encodeStream(reply, { id: 'one', pieceSize })).text();

  test('a reply decodes to what was encoded', () =>
    fc.assert(
      fc.asyncProperty(createReplyArbitrary(carries), async (reply) => {
        const { message, stop, usage } = await whole(reply);
        expect({ message: { content: toPortableParts(message.content) }, stop, usage }).toEqual(reply);
      }),
    ));

  test('a stream gives the whole reply under any chunking, with LF or CRLF', () =>
    fc.assert(
      fc.asyncProperty(
        createReplyArbitrary(carries),
        fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }),
        fc.integer({ min: 1, max: 20 }),
        fc.constantFrom('\n', '\r\n'),
        async (reply, sizes, pieceSize, newline) => {
          const bytes = Buffer.from((await streamText(reply, pieceSize)).replaceAll('\n', newline));
          const events = stream(request(createChunkedFetch(bytes, sizes)));
          let shown = '';
          for await (const event of events) if (event.type === 'text') shown += event.text;
          const expected = await whole(reply);
          expect(maskRandomIds(await events.reply)).toEqual(maskRandomIds(expected));
          expect(shown).toBe(expected.text);
        },
      ),
      { numRuns: 60 },
    ));

  async function expectAllOrNothing(bytes, length, calls) {
    const runnable = [];
    try {
      for await (const event of stream(request(createChunkedFetch(bytes.subarray(0, length), [length]))))
        if (event.type === 'call') runnable.push(event.call);
    } catch (error) {
      expect(error).toBeInstanceOf(ToolwireError);
      expect([error.kind, runnable, error.reply?.calls ?? []]).toEqual(['incomplete_stream', [], []]);
      return false;
    }
    expect(toPortableParts(runnable)).toEqual(toPortableParts(calls));
    return true;
  }

  test('a stream cut at each of its bytes gives every call whole, or none and an error', async () => {
    const calls = [{}, { n: 12, s: '🗼' }].map((args, at) => ({
      type: 'tool_call',
      id: `call0000${at}`,
      name: 'f',
      arguments: args,
    }));
    const bytes = Buffer.from(
      await streamText({ message: { content: calls }, stop: 'tool_calls', usage: { input: 1, output: 1 } }, 6),
    );
    const outcomes = [];
    for (let length = 0; length <= bytes.length; length++)
      outcomes.push(await expectAllOrNothing(bytes, length, calls));
    expect([outcomes[0], outcomes.at(-1)]).toEqual([false, true]);
  });

  test('so does any stream, cut anywhere', () =>
    fc.assert(
      fc.asyncProperty(createReplyArbitrary(carries, 1), fc.nat(), async (reply, fromEnd) => {
        const bytes = Buffer.from(await streamText(reply, 8));
        await expectAllOrNothing(bytes, bytes.length - (fromEnd % bytes.length), (await whole(reply)).calls);
      }),
    ));

  test('a request decodes to what was encoded', async () => {
    const asked = fc.oneof(
      text,
      fc.tuple(text, fc.constantFrom(...carries.media)).map(([said, media]) => [{ type: 'text', text: said }, media]),
    );
    const exchange = fc.tuple(asked, createTurnArbitrary(carries, 1), text, fc.boolean());
    const keepsReasoning = model(spec).profile.pastReasoning !== 'none';
    const history = fc.tuple(text, fc.array(exchange, { minLength: 1, maxLength: 3 })).map(([system, exchanges]) => [
      { role: 'system', content: system },
      ...exchanges.flatMap(([question, turn, answer, failed], step) => {
        const content = turn
          .filter(({ type }) => keepsReasoning || type !== 'reasoning')
          .map((part) => (part.id ? { ...part, id: part.id.replace('0', step) } : part));
        const results = content
          .filter(({ id }) => id)
          .map(({ id }) => ({
            type: 'tool_result',
            callId: id,
            content: answer,
            isError: (failed && carries.errorFlag) || undefined,
          }));
        return [
          { role: 'user', content: question },
          { role: 'assistant', content, origin: { provider: issuer } },
          { role: 'tool', content: results },
        ];
      }),
    ]);
    await fc.assert(
      fc.property(
        history,
        fc.constantFrom(undefined, ...carries.choices),
        fc.subarray(carries.settings),
        (messages, toolChoice, keys) => {
          const sent = { messages, tools, toolChoice, maxTokens: 2000, ...pickFields(SETTINGS, keys) };
          // With no call allowed, there is nothing to say about parallel ones.
          fc.pre(!(toolChoice === 'none' && 'parallelCalls' in sent));
          const { extra, notes, ...decoded } = wire.decodeRequest(compile({ ...sent, model: model(spec) }).body);
          expect({
            ...decoded,
            messages: decoded.messages.map((message) =>
              message.origin ? { ...message, content: toPortableParts(message.content) } : message,
            ),
            tools: decoded.tools.map((tool) => ({ ...tool, strict: tool.strict || undefined })),
            // Mistral accepts a temperature of 0 only together with a `top_p` of 1.
          }).toEqual(issuer === 'mistral' && sent.temperature === 0 ? { ...sent, topP: 1 } : sent);
          expect(notes).toEqual([]);
        },
      ),
    );
  });
});
