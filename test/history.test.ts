import { fakeProvider } from '@toolwire/testing';
import * as fc from 'fast-check';
import { compile, createBashTool, createShellTool, createWebSearchTool, execute, generate, model } from 'toolwire';
import { describe, expect, test } from 'vitest';
import { answeredCalls, brokenHistory } from './support/arbitraries.ts';
import { createTestModel, EVERY_KIND, ONE_PER_WIRE } from './support/models.ts';

const tools = [
  {
    name: 'get_weather',
    parameters: { type: 'object', properties: { city: { type: 'string' } } },
    execute: () => 'Sunny',
  },
  {
    name: 'files.read',
    parameters: { type: 'object', additionalProperties: { type: 'string' } },
    execute: () => 'Empty',
  },
  { name: 'get_weather', namespace: 'crm' },
  { name: 'run_sql', textInput: true },
  createBashTool(),
  createShellTool(),
  createWebSearchTool({ fallback: { name: 'search_locally' } }),
];
// A hosted tool that the choice forbids may have to be removed, which changes the prefix.
const clientTools = tools.filter(({ hosted }) => !hosted);
const user = { role: 'user', content: 'Go on.' };
const settings = fc.record({
  strict: fc.boolean(),
  reasoning: fc.constantFrom(undefined, 'high'),
  toolChoice: fc.constantFrom('auto', 'none', 'required', { name: 'get_weather' }, { allowed: ['get_weather'] }),
});
const thinksAndCalls = () => ({ reasoning: 'Hm.', text: 'Checking.', calls: [{ name: 'get_weather' }] });

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** What signatures and prompt caches depend on, as the text that is sent. */
function getPrefix({ body }) {
  const turns = (body.messages ?? body.input ?? body.contents).map((turn) => JSON.stringify(turn));
  return [JSON.stringify([body.tools, body.system, body.instructions, body.systemInstruction]), ...turns];
}

describe.each(EVERY_KIND)('%s', (spec) => {
  // Without retries, no remedy can mask an error.
  const sendRequest = (fake, request) =>
    generate({ model: createTestModel(spec, fake.fetch), tools, retries: 0, ...request });

  test('accepts any history, sends no foreign state, and leaves the messages as they were', () =>
    fc.assert(
      fc.asyncProperty(brokenHistory, settings, async (messages, chosen) => {
        const fake = fakeProvider(thinksAndCalls);
        await sendRequest(fake, { ...chosen, messages: deepFreeze(messages), tools: deepFreeze(tools) });
        expect(JSON.stringify(fake.requests[0].body)).not.toContain('foreign-');
      }),
    ));

  test('never changes what came before, once the model has answered it', () =>
    fc.assert(
      fc.property(
        brokenHistory,
        fc.oneof(
          fc.constant([user]),
          answeredCalls.map((turn) => [user, ...turn]),
        ),
        brokenHistory,
        fc.boolean(),
        (start, end, more, strict) => {
          const encodeHistory = (messages) => getPrefix(compile({ model: model(spec), tools, strict, messages }));
          const answer = { role: 'assistant', content: 'Done.', origin: { provider: 'other', model: 'other' } };
          const before = encodeHistory([...start, ...end]);
          expect(encodeHistory([...start, ...end, answer, ...more]).slice(0, before.length)).toEqual(before);
        },
      ),
    ));

  test('keeps every earlier turn, and its own reasoning, while the choice changes from step to step', () =>
    fc.assert(
      fc.asyncProperty(brokenHistory, fc.array(settings, { minLength: 2, maxLength: 4 }), async (start, steps) => {
        const fake = fakeProvider(thinksAndCalls);
        const messages = [...start];
        for (const step of steps) {
          const reply = await sendRequest(fake, { ...step, strict: steps[0].strict, messages, tools: clientTools });
          expect(reply.notes.map(({ message }) => message).join()).not.toContain('signed over them');
          messages.push(reply.message, await execute(reply, tools));
        }
        // Where no signature covers the tools, a choice may be emulated by sending fewer of them.
        const sent = fake.requests.map(getPrefix);
        for (const [at, earlier] of sent.slice(0, -1).entries()) {
          // The last turn of a history that ends with an assistant message can still change.
          if (at === 0 && start.at(-1).role !== 'user') continue;
          if (JSON.stringify(fake.requests[at].tools) !== JSON.stringify(fake.requests[at + 1].tools))
            expect(model(spec).profile.signsPrefix).toBe(false);
          else expect(sent[at + 1].slice(0, earlier.length)).toEqual(earlier);
        }
      }),
      { numRuns: 20 },
    ));
});

test('a conversation survives any mix of providers and of edits to its signed turns', () => {
  const edits = {
    keep: (messages) => messages,
    remove: (messages, at) => messages.toSpliced(at, 1),
    repeat: (messages, at) => messages.toSpliced(at, 0, messages[at]),
    interrupt: (messages, at) => messages.toSpliced(at, 0, user),
    trim: (messages, at) => messages.slice(at),
  };
  const step = fc.record({ settings, edit: fc.constantFrom(...Object.keys(edits)), at: fc.nat(), which: fc.nat(1) });
  const specs = fc.tuple(fc.constantFrom(...EVERY_KIND), fc.constantFrom(...ONE_PER_WIRE));
  return fc.assert(
    fc.asyncProperty(specs, fc.array(step, { minLength: 3, maxLength: 6 }), async (pair, steps) => {
      const { fetch } = fakeProvider(thinksAndCalls);
      let messages = [user];
      for (const { settings, edit, at, which } of steps) {
        const reply = await generate({
          ...settings,
          model: createTestModel(pair[which], fetch),
          tools,
          messages,
          retries: 0,
        });
        messages = [...messages, reply.message, await execute(reply, tools)];
        messages = edits[edit](messages, at % messages.length);
      }
    }),
    { numRuns: 200 },
  );
});
