// A streamed run: partial arguments, typed results and text deltas.
import { fakeProvider } from '@toolwire/testing';
import { model, streamRun, tool } from 'toolwire';
import Type from 'typebox';

const save = tool({
  name: 'save_note',
  parameters: Type.Object({ title: Type.String(), body: Type.String() }),
  execute: ({ body }) => ({ words: body.split(' ').length }),
});

console.log('The model is a scripted fake, so no key is needed.');
const fake = fakeProvider([
  { calls: [{ name: 'save_note', arguments: { title: 'Tides', body: 'High water at Brest is at six.' } }] },
  'I have saved your note about the tides.',
]);

const events = streamRun({
  model: model('openai/gpt-6.2-sol', { apiKey: 'dummy', fetch: fake.fetch }),
  tools: [save],
  messages: [{ role: 'user', content: 'Note down the tide.' }],
});

for await (const event of events) {
  if (event.type === 'step_start') console.log(`Step ${event.step}`);
  if (event.type === 'call_delta') console.log(' ', event.name, event.partial);
  if (event.type === 'result') console.log(`  Saved ${event.value?.words} words`);
  if (event.type === 'text') process.stdout.write(event.text);
}
console.log(`\nStopped: ${(await events.result).stop}`);
