import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakeProvider } from '@toolwire/testing';
import { expect, onTestFinished } from 'vitest';
import { packages } from '../../scripts/workspace.ts';
import { type createProject, getBinaryPath } from './project.ts';

const COMMAND = 'node_modules/.bin/toolwire';
const SUITE = `version: 1
tools: ./tools.ts
cases:
  - { id: tide, prompt: High tide?, expect: { tool: tides/get } }`;

/** Runs every subcommand of the `toolwire` that a project has installed, against a fake model named `local`. */
export async function tryCommands({ directory, save, exec, start }: ReturnType<typeof createProject>): Promise<void> {
  const fake = await fakeProvider(({ tools }) =>
    tools.length ? { calls: [{ name: 'tides/get', arguments: {} }] } : 'At 06:12.',
  ).listen();
  onTestFinished(() => fake.close());
  const toolwire = (...args: string[]) => exec(COMMAND, ...args);
  const request = JSON.stringify({ model: 'local', messages: [{ role: 'user', content: 'High tide?' }] });
  save('toolwire.config.yaml', `models:\n  local: { model: compatible/any, baseURL: "${fake.url}" }`);
  save('tools.ts', "export const tools: object[] = [{ name: 'tides/get' }];");
  save('request.json', request);
  save('suite.yaml', SUITE);

  expect(await toolwire('--version')).toBe(`${packages.get('toolwire').manifest.version}\n`);
  expect(await toolwire('check', 'tools.ts')).toMatch(/^tool +local\n.*\ntides\/get +adapted$/m);
  expect(await toolwire('check', '--mcp', `"${getBinaryPath('mcp-server-filesystem')}" .`)).toContain('read_text_file');
  const translated = await toolwire('translate', 'request.json', '--from', 'openai', '--to', 'gemini/any');
  expect(JSON.parse(translated).contents).toEqual([{ role: 'user', parts: [{ text: 'High tide?' }] }]);

  // `--min-pass` makes the command fail unless the case passes.
  await toolwire('compare', 'suite.yaml', '--min-pass', '1');
  expect(readFileSync(join(directory, 'compare-results/suite.html'), 'utf8')).toContain('High tide?');

  const [banner] = await once(start(COMMAND, 'serve', '--port', '0').stderr, 'data');
  const [url] = /http:\S+/.exec(banner) ?? expect.unreachable(String(banner));
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/v1/chat/completions`, { method: 'POST', headers, body: request });
  expect(await response.json()).toMatchObject({ choices: [{ message: { content: 'At 06:12.' } }] });
}
