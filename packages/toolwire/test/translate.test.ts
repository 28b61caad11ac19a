import { expect, test } from 'vitest';
import { createTempDirectory } from '../../files/test/temp-directory.ts';
import { translateFile } from '../src/translate.ts';
import { captureOutput } from './command.ts';

const { save } = createTempDirectory();
const run = (request: object | string, from: string, to: string, options = {}) =>
  captureOutput(() => translateFile(save('request.json', request), { from, to, ...options }));

const tide = { name: 'tide', parameters: { type: 'object', properties: { port: { type: 'string' } } } };
const call = { id: 'call_1', type: 'function', function: { name: 'tide', arguments: '{"port":"Brest"}' } };
const chat = {
  model: 'gpt-4.1',
  messages: [
    { role: 'user', content: 'High tide?' },
    { role: 'assistant', content: null, tool_calls: [call] },
    { role: 'tool', tool_call_id: 'call_1', content: '06:12' },
  ],
  tools: [{ type: 'function', function: tide }],
};

test.each([
  ['openai', 'gpt-6.2-sol'],
  ['anthropic', 'claude-sonnet-5-6'],
  ['gemini', 'gemini-4-hydrogen'],
  ['mistral', 'mistral-medium-latest'],
  ['ollama', 'llama3.3'],
])('a tool turn round-trips through %s', async (provider, id) => {
  const there = await run(chat, 'openai', `${provider}/${id}`);
  const back = JSON.parse((await run(there.stdout, provider, 'openai-chat/gpt-4.1')).stdout);
  // Llama 3 on Ollama is told of its tools in the system text.
  const turns = back.messages.filter(({ role }) => role !== 'system');
  expect(turns).toMatchObject([
    chat.messages[0],
    { tool_calls: [{ function: call.function }] },
    { role: 'tool', tool_call_id: turns[1].tool_calls[0].id, content: expect.stringContaining('06:12') },
  ]);
  expect(back.tools).toMatchObject(chat.tools);
});

test("a vendor's own fields are kept for that vendor, and noted for another", async () => {
  const request = {
    input: 'News?',
    service_tier: 'flex',
    stream: true,
    tools: [{ type: 'image_generation' }, { type: 'function', ...tide }],
  };
  const same = await run(request, 'openai', 'openai/gpt-6-luna');
  expect(JSON.parse(same.stdout)).toMatchObject({
    service_tier: 'flex',
    stream: true,
    tools: [{ name: 'tide' }, { type: 'image_generation' }],
  });
  expect(same.stderr).not.toContain('not_imported');

  const other = await run(request, 'openai', 'anthropic/claude-sonnet-5-6');
  expect(other.stdout).not.toMatch(/flex|image_generation/);
  for (const word of ['"service_tier"', '"stream"', 'image_generation']) expect(other.stderr).toContain(word);
});

test('--json contains the URL and the notes', async () => {
  const { stdout, stderr } = await run({ ...chat, seed: 1 }, 'openai-chat', 'gemini/gemini-4-hydrogen', { json: true });
  const { url, notes } = JSON.parse(stdout);
  expect([url, notes[0].code, stderr]).toEqual([
    expect.stringContaining('gemini-4-hydrogen:generateContent'),
    'not_imported',
    '',
  ]);
});

test('huge integers come out as they went in', async () => {
  const schema = '{"type": "object", "properties": {"id": {"type": "integer", "maximum": 9223372036854775807}}}';
  const request = `{"seed": 12345678901234567891, "messages": [{"role": "user", "content": "Hi"}],
    "tools": [{"type": "function", "function": {"name": "a", "parameters": ${schema}}}]}`;
  const { stdout } = await run(request, 'openai-chat', 'openai-chat/gpt-4.1');
  expect(stdout).toContain('"seed": 12345678901234567891');
  expect(stdout).toMatch(/"maximum": 922337203685477\d{4}\b/);
});

test.each([
  ['[]', 'openai', 'request.json:1: A request body must be an object'],
  [chat, 'gemini', /request.json: This is not a request in the .* format/],
  [chat, 'claude', 'There is no provider "claude"'],
])('an error names its cause: %#', async (request, from, message) => {
  await expect(run(request, from, 'ollama/llama3.3')).rejects.toThrow(message);
});

const HUGE = '12345678901234567891';

test.each([
  ['anthropic/claude-sonnet-5-6', `"id": ${HUGE},`, `"label": "${HUGE}"`],
  ['openai-chat/gpt-4.1', `\\"id\\":${HUGE},`, `\\"label\\":\\"${HUGE}\\"`],
])(
  'an unsafe integer in arguments is a number for %s, and the same digits in quotes are text',
  async (to, id, label) => {
    const tool_calls = [{ ...call, function: { name: 'tide', arguments: `{"id":${HUGE},"label":"${HUGE}"}` } }];
    const messages = chat.messages.with(1, { role: 'assistant', content: null, tool_calls });
    const { stdout, stderr } = await run({ ...chat, messages }, 'openai', to);
    expect(stdout).toContain(id);
    expect(stdout).toContain(label);
    expect(stderr).toBe('');
  },
);

test('an unsafe integer in an object is a number in JSON text', async () => {
  const request = `{"contents": [{"parts": [{"text": "Hi"}]},
    {"role": "model", "parts": [{"functionCall": {"name": "a", "args": {"id": ${HUGE}}}}]},
    {"parts": [{"functionResponse": {"name": "a", "response": {"output": ${HUGE}}}}]}]}`;
  const { messages } = JSON.parse((await run(request, 'gemini', 'openai-chat/gpt-4.1')).stdout);
  expect([messages[1].tool_calls[0].function.arguments, messages[2].content]).toEqual([`{"id":${HUGE}}`, HUGE]);
});

test('a file at Google is noted for any other provider', async () => {
  const fileData = { mimeType: 'image/png', fileUri: 'https://generativelanguage.googleapis.com/v1beta/files/abc' };
  const request = { contents: [{ parts: [{ fileData }] }] };
  expect((await run(request, 'gemini', 'anthropic/claude-sonnet-5-6')).stderr).toContain('stored at Google');
  expect((await run(request, 'gemini', 'gemini/gemini-4-hydrogen')).stderr).toBe('');
});

test("a vendor's own items are noted for another", async () => {
  const input = [chat.messages[0], { type: 'compaction', encrypted_content: 'a' }, chat.messages[0]];
  expect((await run({ input }, 'openai', 'anthropic/claude-sonnet-5-6')).stderr).toMatch(/not_imported.*"compaction"/);
});

test('a provider alone is not a target', async () => {
  await expect(run(chat, 'openai', 'openai')).rejects.toThrow('as in --to openai/gpt-6.2-sol');
});

test.each([
  ['anthropic/claude-sonnet-5-6', ['web_search', 'run_sql', 'shell'], 0],
  ['mistral/mistral-large-latest', ['run_sql', 'shell'], 1],
])('every kind of tool is translated to %s, except a hosted tool that it lacks', async (spec, names, omissionCount) => {
  const tools = [
    { type: 'web_search' },
    { type: 'custom', name: 'run_sql' },
    { type: 'shell', environment: { type: 'local' } },
  ];
  const { body, notes } = JSON.parse((await run({ input: 'Hi', tools }, 'openai', spec, { json: true })).stdout);
  expect(body.tools.map((tool) => (tool.function ?? tool).name)).toEqual(names);
  expect(notes.filter(({ message }) => message.includes('cannot run the hosted tool "web_search"'))).toHaveLength(
    omissionCount,
  );
});

test('an allowed subset may name a hosted tool that the target lacks', async () => {
  const tools = [{ type: 'web_search' }, { type: 'function', name: 'tide' }];
  const request = { input: 'Hi', tools, tool_choice: { type: 'allowed_tools', mode: 'auto', tools } };
  const { body } = JSON.parse((await run(request, 'openai', 'mistral/mistral-large-latest', { json: true })).stdout);
  expect(body.tools.map((tool) => tool.function.name)).toEqual(['tide']);
});
