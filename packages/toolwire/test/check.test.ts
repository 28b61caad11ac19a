import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createTempDirectory } from '../../files/test/temp-directory.ts';
import { runCheck } from '../src/check/run.ts';
import { captureOutput } from './command.ts';

const { folder, save } = createTempDirectory();
const object = (properties: object, required: string[] = []) => ({ type: 'object', properties, required });
const plain = { name: 'tide', parameters: object({ port: { type: 'string' } }, ['port']) };
const many = (count: number, rest = {}) =>
  Array.from({ length: count }, (_, n) => ({ ...plain, name: `t${n}`, ...rest }));
const run = (tools: object[], options = {}) => captureOutput(() => runCheck(save('tools.json', tools), options));

async function getReport(tools: object[], options = {}) {
  const { stdout, result } = await run(tools, { ...options, json: true });
  const parsed = JSON.parse(stdout);
  expect(parsed.ok).toBe(result);
  return { ...parsed, on: (model: string) => parsed.tools.map(({ results }) => results[model]) };
}

test('a plain tool goes as written to all five providers', async () => {
  const { ok, tools } = await getReport([plain]);
  const check = { status: 'as_written', strict: false, notes: [] };
  expect(tools).toEqual([
    {
      name: 'tide',
      results: { openai: check, anthropic: check, gemini: check, mistral: check, ollama: check },
    },
  ]);
  expect(ok).toBe(true);
});

test('the table says what is adapted, how, and what only toolwire enforces', async () => {
  const tool = { name: 'users/create', parameters: object({ age: { type: 'integer', minimum: 0 } }, ['age']) };
  const { stdout, result } = await run([tool], { strict: true, model: ['openai', 'anthropic'] });
  expect(stdout).toMatch(/^users\/create +adapted, strict +adapted, local, strict$/m);
  expect(stdout).toContain('/properties/age: Only toolwire enforces minimum. [anthropic]');
  expect(stdout).toMatch(/The name "users\/create" is sent as \w+\. \[all\]/);
  expect(result).toBe(true);
});

test('invalid tools do not prevent checking the others', async () => {
  const dangling = { name: 'dangling', parameters: object({ a: { $ref: '#/nowhere' } }) };
  const { ok, on, tools } = await getReport([dangling, plain, { description: 'No name' }, plain, { name: 'a.b' }]);
  expect(on('openai').map(({ status, error }) => error ?? status)).toEqual([
    expect.stringContaining('#/nowhere'),
    'as_written',
    expect.stringContaining('tools[2] must have a name'),
    expect.stringContaining('Two tools are named "tide"'),
    'adapted',
  ]);
  expect([ok, tools[2].name]).toEqual([false, 'tools[2]']);
});

test('the strict budget applies to the tool set, and exceeding it fails only a tool that requires strict mode', async () => {
  const replyStream = await getReport(many(22), { strict: true, model: ['anthropic'] });
  expect(replyStream.on('anthropic').map(({ strict }) => strict)).toEqual([...Array(20).fill(true), false, false]);
  expect(replyStream.ok).toBe(true);

  const required = await getReport([...many(21, { strict: 'require' }), plain], { model: ['anthropic'] });
  expect(required.on('anthropic').slice(19)).toMatchObject([
    { strict: true },
    { status: 'error', error: expect.stringMatching(/20 strict tools\. The tool requires it\.$/) },
    { status: 'as_written' },
  ]);
  expect(required.ok).toBe(false);
});

test('too many tools fail the set, and each is still reported', async () => {
  const { ok, models, on } = await getReport([...many(128), { name: 'a.b' }], { model: ['openai-chat/gpt-4.1'] });
  expect(models[0].error).toContain('at most 128 tools');
  expect([ok, on('openai-chat/gpt-4.1').at(-1).status]).toEqual([false, 'adapted']);
});

test("a config's models are the default, and a fallback expands to its members", async () => {
  const models = { a: { model: 'openai/gpt-6-luna' }, b: { model: 'ollama/llama3.3' }, both: { fallback: ['b', 'a'] } };
  const config = save('config.json', { models });
  expect((await getReport([plain], { config })).models).toMatchObject([{ name: 'a' }, { name: 'b' }]);
  expect((await getReport([plain], { config, model: ['both'] })).models).toMatchObject([{ name: 'b' }, { name: 'a' }]);
});

test("a tool's text cannot inject terminal control sequences", async () => {
  const { stdout } = await run([
    { name: 'a\u001b[2J\u009b', parameters: object({ '\u001b]0;x': { $ref: '#/\u001b' } }) },
  ]);
  expect(stdout).toContain('a\\u001b[2J\\u009b');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('--mcp lists the tools of a live server', async () => {
  const server = new URL(
    '../../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
    import.meta.url,
  );
  const mcp = [process.execPath, fileURLToPath(server), folder].map((word) => `"${word}"`).join(' ');
  const { stdout, result } = await captureOutput(() => runCheck(mcp, { mcp }));
  expect(stdout).toMatch(/^read_text_file +as written/m);
  expect(result).toBe(true);
});

test('every kind of tool is checked', async () => {
  const { tools, on } = await getReport(
    [
      { ...plain, namespace: 'a' },
      { ...plain, namespace: 'b' },
      { name: 'run_sql', textInput: true },
      { name: 'web_search', hosted: { type: 'web_search' } },
      { name: 'deferred', deferred: true, parameters: object({ a: { $ref: '#/nowhere' } }) },
    ],
    { strict: true },
  );
  expect(tools.map(({ name }) => name)).toEqual(['a.tide', 'b.tide', 'run_sql', 'web_search', 'deferred']);
  expect(on('openai').map(({ strict }) => strict)).toEqual([true, true, false, false, false]);
  expect(
    on('openai')
      .slice(2)
      .map(({ status }) => status),
  ).toEqual(['as_written', 'as_written', 'error']);
  expect(on('mistral').map(({ status }) => status)).toEqual(['adapted', 'adapted', 'adapted', 'error', 'error']);
});

test("a module's named exports include tools without a schema or a description", async () => {
  const source = `export const search = { name: 'web_search', hosted: { type: 'web_search' } };
export const sql = { name: 'run_sql', textInput: true };`;
  const { stdout } = await captureOutput(() => runCheck(save('kinds.mjs', source), { model: ['openai'] }));
  expect(stdout).toMatch(/^web_search +as written\nrun_sql +as written/m);
});
