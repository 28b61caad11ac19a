import { mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mcpTools } from '@toolwire/mcp';
import { connect } from '@toolwire/mcp/connect';
import { fakeProvider } from '@toolwire/testing';
import { model, run } from 'toolwire';
import { afterAll, describe, expect, test } from 'vitest';

const startStream = (name, argument) =>
  connect([
    process.execPath,
    fileURLToPath(new URL(`../node_modules/@modelcontextprotocol/${name}/dist/index.js`, import.meta.url)),
    argument,
  ]);

const directory = await realpath(await mkdtemp(join(tmpdir(), 'toolwire mcp ')));
const [demo, files] = await Promise.all([
  startStream('server-everything', 'stdio'),
  startStream('server-filesystem', directory),
]);
const tools = await mcpTools({ demo: demo.client, files: files.client });
const PNG = 'iVBORw0KGgoAAAANSUhEUg==';
await writeFile(join(directory, 'dot.png'), PNG, 'base64');

afterAll(async () => {
  await Promise.all([demo.close(), files.close()]);
  await rm(directory, { recursive: true });
});

const createCallMessage = (byName) => ({
  calls: Object.entries(byName).map(([name, args]) => ({ name, arguments: args })),
});

describe.each([
  'openai/gpt-6.2-sol',
  'openai-chat/gpt-5.4',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-3.8-flash',
  'mistral/mistral-large-latest',
  'ollama/llama3.3',
])('%s', (spec) => {
  test.each([false, true])('uses both reference servers, with strict: %s', async (strict) => {
    const path = join(directory, `${spec.replace('/', ' ')} ${strict}.txt`);
    const fake = fakeProvider(
      [
        createCallMessage({
          'demo__get-sum': { a: 2, b: 3 },
          'demo__get-structured-content': { location: 'Chicago' },
          'demo__get-resource-reference': { resourceType: 'Text', resourceId: 1 },
          files__write_file: { path, content: 'low tide' },
        }),
        createCallMessage({ files__edit_file: { path, edits: [{ oldText: 'low', newText: 'high' }] } }),
        createCallMessage({
          files__read_text_file: { path },
          files__read_media_file: { path: join(directory, 'dot.png') },
          files__get_file_info: { path: join(directory, 'missing.txt') },
        }),
        'Done.',
      ],
      { tools },
    );
    const { text, messages } = await run({
      model: model(spec, { apiKey: 'dummy', fetch: fake.fetch }),
      messages: [{ role: 'user', content: 'Go.' }],
      tools,
      strict,
    });

    const results = messages.filter(({ role }) => role === 'tool').flatMap(({ content }) => content);
    expect(results.map(({ content, isError }) => (isError ? { error: content } : content))).toEqual([
      expect.stringContaining('is 5'),
      expect.stringMatching(/^\{"temperature":[^\n]*\}$/),
      expect.stringContaining('[Resource demo://'),
      expect.stringContaining('Successfully wrote'),
      expect.stringContaining('+high tide'),
      'high tide',
      [{ type: 'image', mediaType: 'image/png', data: PNG }],
      { error: expect.stringContaining('ENOENT') },
    ]);
    expect(text).toBe('Done.');
    expect(await readFile(path, 'utf8')).toBe('high tide');
    expect(fake.requests.map(({ refusal, tools: sent }) => refusal ?? sent.length)).toEqual(
      Array(4).fill(tools.length),
    );
  });
});
