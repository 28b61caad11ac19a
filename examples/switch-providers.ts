// One conversation continues on five providers, switching after each step of the tool loop.
import { fakeProvider } from '@toolwire/testing';
import { type Message, model, run, tool } from 'toolwire';
import Type from 'typebox';

const TIDE_HEIGHTS: Record<string, number> = { Brest: 3.8, Cork: 4.1, Vigo: 3.2, Oban: 3.6 };
const tide = tool({
  name: 'get_tide',
  parameters: Type.Object({ port: Type.String() }),
  execute: ({ port }) => `${TIDE_HEIGHTS[port]} m`,
});

console.log('The models are a scripted fake, which rejects any history that the real service would reject.');
const fake = fakeProvider([
  ...Object.keys(TIDE_HEIGHTS).map((port) => ({
    reasoning: `Next is ${port}.`,
    calls: [{ name: tide.name, arguments: { port } }],
  })),
  'Cork has the highest tide.',
]);

let messages: readonly Message[] = [
  { role: 'user', content: 'Which of Brest, Cork, Vigo and Oban has the highest tide?' },
];

for (const spec of [
  'openai/gpt-6.2-sol',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-4-hydrogen',
  'ollama/llama3.3',
  'mistral/mistral-large-latest',
]) {
  const llm = model(spec, { apiKey: 'dummy', fetch: fake.fetch });
  const result = await run({ model: llm, tools: [tide], messages, maxSteps: 1 });
  // The history is plain JSON, so it can be stored in a database between steps.
  messages = JSON.parse(JSON.stringify(result.messages));

  const resultCount = fake.requests.at(-1)?.messages.filter(({ role }) => role === 'tool').length;
  const outcome = result.steps[0]?.outcomes[0];
  const description = outcome ? `${outcome.name}(${outcome.call.arguments.port}) -> ${outcome.value}` : result.text;
  console.log(`\n${llm.provider.padEnd(10)} got ${resultCount} of 4 results: ${description}`);
  for (const note of new Set(result.notes.map(({ message }) => message))) console.log(`  note: ${note}`);
}
