// One coding agent, with an editor, a shell and web search, fixes a bug on five model families.
import { exec } from 'node:child_process';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { fakeProvider, type Script } from '@toolwire/testing';
import { createShellTool, createTextEditorTool, createWebSearchTool, model, run, tool } from 'toolwire';
import Type from 'typebox';

const SOURCE = { url: 'https://example.com/array-sort', title: 'sort() compares strings by default' };

const searchDocs = tool({
  name: 'search_docs',
  parameters: Type.Object({ query: Type.String() }),
  execute: () => [SOURCE],
});

const createEditor = (directory: string) =>
  createTextEditorTool({
    async execute(args) {
      // `basename` confines the path to the directory.
      const path = join(directory, basename(args.path));
      if (args.command === 'create') return writeFile(path, args.file_text);
      const text = await readFile(path, 'utf8');
      if (args.command === 'view') return text;
      if (args.command === 'insert')
        return writeFile(path, text.split('\n').toSpliced(args.insert_line, 0, args.insert_text).join('\n'));
      const segments = text.split(args.old_str);
      if (segments.length !== 2) throw new Error(`old_str must occur once; it occurs ${segments.length - 1} times.`);
      return writeFile(path, segments.join(args.new_str ?? ''));
    },
  });

// `cwd` is not a sandbox. With a real model, run the commands in a container, or set `needsApproval`.
const createShell = (directory: string) =>
  createShellTool({
    async execute({ commands }, { signal }) {
      const outputs = [];
      for (const command of commands)
        outputs.push(await promisify(exec)(command, { cwd: directory, env: { PATH: process.env.PATH }, signal }));
      return outputs;
    },
  });

const script: Script = ({ tools }, index) => {
  if (index === 1) return { calls: [{ name: 'shell', arguments: { commands: ['node sort.js'] } }] };
  if (index === 2) return 'Fixed.';
  const input = { query: 'JavaScript sort numbers' };
  const edit = {
    name: 'str_replace_based_edit_tool',
    arguments: { command: 'str_replace', path: 'sort.js', old_str: 'sort()', new_str: 'sort((a, b) => a - b)' },
  };
  return tools.some(({ hosted }) => hosted)
    ? { hostedCalls: [{ name: 'web_search', input, sources: [SOURCE] }], calls: [edit] }
    : { calls: [{ name: searchDocs.name, arguments: input }, edit] };
};

console.log('The models are a scripted fake. The handlers edit and run a real file.');
for (const spec of [
  'openai/gpt-6.2-sol',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-4-hydrogen',
  'ollama/llama3.3',
  'mistral/mistral-large-latest',
]) {
  await using directory = await mkdtempDisposable(join(tmpdir(), 'coding-agent-'));
  await writeFile(join(directory.path, 'sort.js'), 'console.log([10, 9, 1].sort().join());\n');
  const tools = [
    createEditor(directory.path),
    createShell(directory.path),
    createWebSearchTool({ fallback: searchDocs }),
  ];

  const { steps, text, notes } = await run({
    model: model(spec, { apiKey: 'dummy', fetch: fakeProvider(script, { tools }).fetch }),
    tools,
    messages: [{ role: 'user', content: 'sort.js prints its numbers in the wrong order. Fix it.' }],
  });

  console.log(`\n${spec}: ${text} Shell output: ${JSON.stringify(steps[1]?.outcomes[0]?.value)}`);
  for (const message of new Set(notes.flatMap((note) => (note.code === 'tool_emulated' ? note.message : []))))
    console.log(`  note: ${message}`);
}
