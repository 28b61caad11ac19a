// One tool and one question on five providers. Only the model string changes.
import { parseArgs, styleText } from 'node:util';
import { printable } from '@toolwire/files';
import { fakeProvider } from '@toolwire/testing';
import { type Model, model, type RawRequest, run, ToolwireError, tool } from 'toolwire';
import Type from 'typebox';

const MODEL_SPECS = [
  'openai/gpt-6.2-sol',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-4-hydrogen',
  'ollama/llama3.3',
  'mistral/mistral-large-latest',
];

const USAGE = `pnpm demo                   five providers, simulated by a fake: no key, no network
pnpm demo --model <spec>    one real model, such as ollama/llama3.3, with its provider's own key variable
          --base-url <url>  that model's base URL, if it is not the default`;

const weather = tool({
  name: 'get_weather',
  description: 'The forecast for a city',
  parameters: Type.Object({ city: Type.String(), days: Type.Optional(Type.Integer({ minimum: 1 })) }),
  strict: true,
  execute: ({ city }) => (city.includes('Paris') ? 'Sunny, 21 C' : 'Rain, 14 C'),
});

const question = 'Which has the better weather this weekend, Paris or Tokyo?';

async function runDemo(llm: Model): Promise<void> {
  const sent: RawRequest[] = [];
  const { steps, text, stop } = await run({
    model: llm,
    tools: [weather],
    messages: [{ role: 'user', content: question }],
    maxSteps: 4,
    hooks: { onRequest: (request) => sent.push(request) },
  });

  const [first, second] = sent;
  const path = first ? new URL(first.url).pathname : '';
  console.log(`\n${styleText('bold', `${llm.provider}/${llm.id}`)}  ${styleText('dim', `POST ${path}`)}`);
  const days = findField(first?.body, (key) => key === 'days');
  if (days) printRow('sent', `"days":${JSON.stringify(days.parent.days)}`);
  for (const { call, value } of steps.flatMap((step) => step.outcomes))
    printRow('called', `${call.name}(${JSON.stringify(call.arguments)}) -> ${value}`);
  const result = findField(second?.body, (_, value) => value === steps[0]?.outcomes[0]?.value);
  if (result) printRow('sent', JSON.stringify(result.item));
  printRow('answer', text || `(none; stopped with ${stop})`);
}

function printRow(label: string, text: string): void {
  console.log(`  ${styleText('cyan', label.padEnd(8))}  ${printable(text)}`);
}

type FieldMatch = { parent: Record<string, unknown>; item: unknown };

/** Finds the first object in `node` with a field that satisfies `isMatch`, and its closest enclosing array item. */
function findField(
  node: unknown,
  isMatch: (key: string, value: unknown) => boolean,
  item = node,
): FieldMatch | undefined {
  if (typeof node !== 'object' || node === null) return undefined;
  for (const [key, value] of Object.entries(node)) {
    if (isMatch(key, value)) return { parent: node as FieldMatch['parent'], item };
    const match = findField(value, isMatch, Array.isArray(node) ? value : item);
    if (match) return match;
  }
  return undefined;
}

function createFakeModel(spec: string): Model {
  const calls = [
    { name: weather.name, arguments: { city: 'Paris', days: 2 } },
    { name: weather.name, arguments: { city: 'Tokyo' } },
  ];
  const fake = fakeProvider([{ calls }, 'Paris: it is sunny there, and raining in Tokyo.'], { tools: [weather] });
  return model(spec, { apiKey: 'dummy', fetch: fake.fetch });
}

async function runCli(): Promise<void> {
  const { values } = parseArgs({
    args: process.argv.slice(2).filter((argument) => argument !== '--'),
    options: { model: { type: 'string' }, 'base-url': { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  const { model: spec, 'base-url': baseURL, help } = values;
  if (help) return console.log(USAGE);
  if (spec === undefined && baseURL !== undefined) throw new Error('--base-url requires --model.');
  const realModel = spec === undefined ? undefined : model(spec, { baseURL });

  if (!realModel) console.log('The models here are a scripted fake: no key is read, and no network request is sent.\n');
  printRow('tool', 'get_weather({ city: string, days?: integer >= 1 }), strict');
  printRow('question', question);
  printRow('sent', 'what each provider gets: the schema of days, and then the first result');
  for (const llm of realModel ? [realModel] : MODEL_SPECS.map(createFakeModel)) await runDemo(llm);
  if (!realModel)
    console.log('\nOnly the model string changed. For a real model: npx pnpm demo --model <provider/model-id>');
}

await runCli().catch((error: Error) => {
  console.error(`\n${printable(error.message)}`);
  if (!(error instanceof ToolwireError)) console.error(`\n${USAGE}`);
  process.exitCode = 1;
});
