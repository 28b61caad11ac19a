// One provider fails during a tool loop, and another finishes it.
import { fakeProvider } from '@toolwire/testing';
import { fallback, model, run, tool } from 'toolwire';
import Type from 'typebox';

let bookings = 0;
const book = tool({
  name: 'book_table',
  parameters: Type.Object({ guests: Type.Integer({ minimum: 1 }) }),
  execute: ({ guests }) => ({ booking: ++bookings, guests }),
});

console.log('The models are scripted fakes, so no key is needed.');
const failing = fakeProvider([
  { calls: [{ name: 'book_table', arguments: { guests: 4 } }] },
  { fail: 'http', status: 529, message: 'Overloaded' },
]);
const standby = fakeProvider(['Your table for four is booked.']);

const { steps, notes, text } = await run({
  model: fallback([
    model('anthropic/claude-sonnet-5-6', { apiKey: 'dummy', fetch: failing.fetch }),
    model('gemini/gemini-3.8-flash', { apiKey: 'dummy', fetch: standby.fetch }),
  ]),
  tools: [book],
  messages: [{ role: 'user', content: 'A table for four, please.' }],
});

console.log('Answered by:', steps.map(({ reply }) => reply.message.origin.provider).join(', then '));
for (const note of notes) console.log(`${note.code}: ${note.message}`);
console.log(`${text} Bookings made: ${bookings}`);
