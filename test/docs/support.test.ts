import { compile, model, type NoteCode, type Request } from 'toolwire';
import { expect, test } from 'vitest';
import { CLIENT_KINDS, HOSTED_KINDS } from '../support/tool-kinds.ts';

const SPECS = [
  'openai/gpt-6.2-sol',
  'openai/gpt-4-turbo',
  'openai-chat/gpt-5.4',
  'anthropic/claude-sonnet-5-6',
  'anthropic/claude-opus-4-7',
  'anthropic/claude-sonnet-4-5',
  'anthropic/claude-3-5-sonnet-latest',
  'gemini/gemini-4-hydrogen',
  'gemini/gemini-3.8-flash',
  'gemini/gemini-2.5-flash',
  'gemini/gemini-2.0-flash',
  'mistral/mistral-large-latest',
  'mistral/mistral-medium-latest',
  'ollama/llama3.3',
  'llamacpp/llama-3.3-70b',
  'vllm/meta-llama/Llama-3.3-70B-Instruct',
  'openrouter/meta-llama/llama-3.3-70b-instruct',
  'groq/llama-3.3-70b-versatile',
  'together/meta-llama/Llama-3.3-70B-Instruct-Turbo',
  'bedrock/us.anthropic.claude-sonnet-4-6',
  'bedrock/us.amazon.nova-2-lite-v1:0',
  'bedrock/us.meta.llama3-3-70b-instruct-v1:0',
  'bedrock/mistral.mistral-large-3-675b-instruct',
  'compatible/any-model',
];

const COLUMNS: Record<string, [NoteCode, Partial<Request>]> = {
  None: ['choice_emulated', { toolChoice: 'none' }],
  Required: ['choice_emulated', { toolChoice: 'required' }],
  'Required, reasoning on': ['choice_emulated', { toolChoice: 'required', reasoning: 'high' }],
  Named: ['choice_emulated', { toolChoice: { name: 'a' } }],
  Subset: ['choice_emulated', { toolChoice: { allowed: ['a', 'b'] } }],
  'Parallel off': ['parallel_emulated', { parallelCalls: false }],
  Strict: ['strict_dropped', { strict: true }],
  'Output beside tools': ['output_emulated', { output: { type: 'object', properties: { a: { type: 'string' } } } }],
};

const EMULATION_METHODS: [RegExp, string][] = [
  [/grammar/, 'grammar'],
  [/instruction/, 'instruction'],
  [/Only the permitted/, 'fewer tools'],
  [/through the tool/, 'answer tool'],
  [/./, 'checked'],
];

function getSupportLevel(spec: string, [code, settings]: (typeof COLUMNS)[string]) {
  const { notes } = compile({
    model: model(spec, { baseURL: 'https://llm.example.com' }),
    tools: ['a', 'b', 'c'].map((name) => ({ name })),
    messages: [{ role: 'user', content: 'Hello' }],
    ...settings,
  });
  const noteText = notes.flatMap((note) => (note.code === code ? note.message : [])).join(' ');
  return EMULATION_METHODS.find(([pattern]) => pattern.test(noteText))?.[1] ?? 'native';
}

/** The kinds of tool that `spec` gets without emulation. */
function listNativeKinds(spec: string): string {
  const nativeKinds = [...CLIENT_KINDS, ...HOSTED_KINDS].filter(
    ({ tool }) => getSupportLevel(spec, ['tool_emulated', { tools: [tool] }]) === 'native',
  );
  return nativeKinds.map(({ kind }) => kind).join(', ') || 'none';
}

const formatRow = (cells: string[]) => `| ${cells.join(' | ')} |`;

test('the support table matches the profiles', async () => {
  const header = ['Model', ...Object.keys(COLUMNS)];
  const rows = SPECS.map((spec) => [
    `\`${spec}\``,
    ...Object.values(COLUMNS).map((column) => getSupportLevel(spec, column)),
  ]);
  const page = `# Native and emulated support

Every combination is supported, and every reply is validated. The table shows how each [choice](choice.md) and
[mode](tools.md) is implemented. It is generated from the profiles, by compiling a request for each cell.

${[header, header.map(() => '---'), ...rows].map(formatRow).join('\n')}

| Cell | Meaning |
| --- | --- |
| native | The provider's own parameter |
| fewer tools | Only the permitted tools are sent |
| grammar | A grammar allows nothing but a permitted call |
| instruction | The model is instructed, and re-prompted if a required call is missing |
| answer tool | The answer is requested through a tool |
| checked | The model is not constrained. A second or an invalid call is rejected |

## Kinds of tool

Every other [kind of tool](tool-kinds.md) is sent as a function, and every other hosted tool is replaced by its \`fallback\`.

| Model | Native kinds |
| --- | --- |
${SPECS.map((spec) => formatRow([`\`${spec}\``, listNativeKinds(spec)])).join('\n')}
`;
  await expect(page).toMatchFileSnapshot('../../docs/support.md');
});
