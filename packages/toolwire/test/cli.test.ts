import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { runCli, spawnCli } from './command.ts';

test('help lists the commands, and succeeds', async () => {
  const { stdout, code } = await runCli(['--help']);
  expect(stdout).toMatch(/check[\s\S]*translate[\s\S]*Exit codes/);
  expect(code).toBe(0);
});

test.each([
  [['chek'], 'Did you mean check?'],
  [['check'], 'give either a file of tools or --mcp'],
  [['check', 'no\u001bsuch.json'], 'error: Cannot read no\\u001bsuch.json: there is no such file.\n'],
])('%j exits with 2 and no stack', async (args, message) => {
  const { stdout, stderr, code } = await runCli(args);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('translate reads standard input', async () => {
  const request = JSON.stringify({ messages: [{ role: 'user', content: 'Hi' }] });
  const { stdout, code } = await runCli(['translate', '--from', 'openai', '--to', 'openai-chat/gpt-4.1'], request);
  expect(JSON.parse(stdout)).toMatchObject({ model: 'gpt-4.1', messages: [{ role: 'user', content: 'Hi' }] });
  expect(code).toBe(0);
});

test('a reader that closes early causes no error, and the exit code still reports the invalid tool', async () => {
  const child = spawnCli(['check', '-']);
  child.stdout.destroy();
  child.stdin.end('- {name: bad, parameters: {$ref: "#/nowhere"}}');
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [1, null]]);
});
