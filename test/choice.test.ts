import { fakeProvider } from '@toolwire/testing';
import { generate, stream } from 'toolwire';
import { describe, expect, test } from 'vitest';
import { createTestModel, EVERY_KIND } from './support/models.ts';

// The second name is aliased on most wires.
const [A, B, C] = ['first', 'files.read', 'third'];
const parameters = {
  type: 'object',
  properties: { city: { type: 'string' }, days: { type: 'integer' } },
  required: ['city'],
};
const tools = [A, B, C].map((name) => ({ name, parameters }));
const messages = [{ role: 'user', content: 'Hi' }];
const usage = { input: 10, output: 1 };
const createCallResponse = (...names) => ({
  reasoning: 'Hm.',
  calls: names.map((name) => ({ name, arguments: { city: 'Paris' } })),
  usage,
});

const CHOICES = [
  { toolChoice: 'auto', permitted: [A, B, C], forced: false },
  { toolChoice: 'none', permitted: [], forced: false },
  { toolChoice: 'required', permitted: [A, B, C], forced: true },
  { toolChoice: { name: B }, permitted: [B], forced: true },
  { toolChoice: { allowed: [A, B] }, permitted: [A, B], forced: false },
  { toolChoice: { allowed: [A, B], required: true }, permitted: [A, B], forced: true },
];

const TABLE = CHOICES.flatMap((choice) =>
  [true, false].flatMap((parallelCalls) =>
    [false, true].flatMap((strict) =>
      [false, true].map((streamed) => ({ ...choice, parallelCalls, strict, streamed })),
    ),
  ),
);

/** Which tools a request permits, and whether it forces a call, according to the request body alone. */
function interpretChoice({ tools: offered, toolChoice, messages: turns, body }) {
  const last = turns.at(-1).content;
  const instruction = last === 'Hi' ? '' : JSON.stringify(last);
  let names = toolChoice?.name ? [toolChoice.name] : (toolChoice?.allowed ?? offered.map(({ name }) => name));
  if (toolChoice === 'none') names = [];
  if (instruction) names = names.filter((name) => instruction.includes(name));
  const forced = Boolean(
    toolChoice === 'required' ||
      toolChoice?.name ||
      toolChoice?.required ||
      body.format ||
      /must call/.test(instruction),
  );
  return { names, forced };
}

describe.each(EVERY_KIND)('%s', (spec) => {
  test.each(TABLE)(
    '$toolChoice, parallel $parallelCalls, strict $strict, streamed $streamed',
    async ({ permitted, forced, streamed, ...settings }) => {
      async function sendRequest(script) {
        const fake = fakeProvider(script, { tools });
        const request = {
          ...settings,
          model: createTestModel(spec, fake.fetch),
          tools,
          messages,
          reasoning: 'high',
          retries: 1,
        };
        let reply;
        if (streamed) {
          const announced = [];
          const events = stream(request);
          for await (const event of events) if (event.type === 'call') announced.push(event.call);
          reply = await events.reply;
          expect(announced).toEqual(reply.calls);
        } else reply = await generate(request);
        expect(fake.requests.filter(({ refusal }) => refusal)).toEqual([]);
        for (const call of reply.calls) expect(call.arguments).toEqual({ city: 'Paris' });
        return { reply, called: reply.calls.map(({ name }) => name), requests: fake.requests };
      }

      // A compliant model calls every permitted tool. A grammar allows only one call.
      const eager = await sendRequest((request) => createCallResponse(...interpretChoice(request).names));
      const [sent] = eager.requests;
      const room = settings.parallelCalls && !sent.body.format ? 3 : 1;
      expect(eager.called).toEqual(permitted.slice(0, room));
      expect(eager.reply.rejected.filter(({ cause }) => cause !== 'not_parallel')).toEqual([]);
      expect([interpretChoice(sent).forced, eager.requests.length]).toEqual([forced, 1]);

      const codes = eager.reply.notes.map(({ code }) => code);
      if (permitted.length && !settings.parallelCalls)
        expect(sent.parallelCalls === false).toBe(!codes.includes('parallel_emulated'));
      const isConstrained =
        sent.tools.some(({ strict }) => strict) ||
        /ANY|VALIDATED/.test(sent.body.toolConfig?.functionCallingConfig?.mode);
      if (permitted.length && settings.strict) expect(isConstrained).toBe(!codes.includes('strict_dropped'));

      // A non-compliant model calls every tool.
      const nonCompliant = await sendRequest(() => createCallResponse(B, C, A));
      expect(nonCompliant.called).toEqual([B, C, A].filter((name) => permitted.includes(name)).slice(0, room));
      if (!sent.body.format) expect(nonCompliant.reply.rejected).toHaveLength(3 - nonCompliant.called.length);

      // A reply without a call is valid unless the choice is forced.
      const silent = { text: 'No.', usage };
      if (!forced) return expect((await sendRequest([silent])).reply).toMatchObject({ text: 'No.', stop: 'end' });
      const reminded = await sendRequest([silent, createCallResponse(B)]);
      expect([reminded.called, reminded.reply.text, reminded.reply.usage.input]).toEqual([[B], '', 20]);
      await expect(sendRequest([silent, silent])).rejects.toMatchObject({
        kind: 'tool_choice',
        reply: { text: 'No.', calls: [] },
      });
    },
  );
});
