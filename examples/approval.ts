// A run pauses for approval, is stored as JSON, and resumes with an edit.
import { fakeProvider } from '@toolwire/testing';
import { model, type PausedRun, run, tool } from 'toolwire';
import Type from 'typebox';

const refund = tool({
  name: 'refund',
  parameters: Type.Object({ order: Type.String(), euros: Type.Number({ minimum: 0 }) }),
  needsApproval: ({ euros }) => euros > 50,
  execute: ({ order, euros }) => `Refunded ${euros} euros on ${order}`,
});

console.log('The model is a scripted fake, so no key is needed.');
const fake = fakeProvider([{ calls: [{ name: 'refund', arguments: { order: 'A17', euros: 120 } }] }, 'That is done.']);
const agent = { model: model('openai/gpt-6.2-sol', { apiKey: 'dummy', fetch: fake.fetch }), tools: [refund] };

const paused = await run({ ...agent, messages: [{ role: 'user', content: 'Refund order A17.' }] });
for (const call of paused.pending) console.log(`Waiting for ${call.needs}:`, call.name, call.arguments);
const stored = JSON.stringify(paused.state);

// Any process can resume from the stored state.
const state: PausedRun = JSON.parse(stored);
const decisions = Object.fromEntries(
  state.pending.map((call) => [call.id, { approve: true, arguments: { ...call.arguments, euros: 80 } } as const]),
);
const { messages, text } = await run({ ...agent, resume: { state, decisions } });

for (const message of messages) if (message.role === 'tool') console.log(message.content[0]?.content);
console.log(text);
