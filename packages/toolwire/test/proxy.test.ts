import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../../test/support/server.ts';
import { runCli } from './command.ts';

/** Runs a command that sends requests to `origin`, with only the given proxy variables. */
function runWithProxyVariables(origin, variables) {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  return runCli(['check', '--mcp', origin]);
}

test.each([
  [{ NO_PROXY: 'example.com' }, 'proxy'],
  [{ no_proxy: 'example.com' }, 'proxy'],
  [{ NO_PROXY: '127.0.0.1' }, 'server'],
  [{}, 'server'],
])('with HTTP_PROXY and %j, a loopback request goes to the %s', async (variables, expected) => {
  const recipients = new Set();
  const startRecorder = (name) =>
    startServer((_, response) => {
      recipients.add(name);
      response.writeHead(400).end();
    });
  await runWithProxyVariables(await startRecorder('server'), {
    HTTP_PROXY: await startRecorder('proxy'),
    ...variables,
  });
  expect([...recipients]).toEqual([expected]);
});

test('the error for an invalid proxy URL omits its password', async () => {
  const origin = await startServer((_, response) => response.writeHead(400).end());
  const { code, stderr } = await runWithProxyVariables(origin, { HTTP_PROXY: 'http://user:SECRET@127.0.0.1:port' });
  expect([code, stderr]).toEqual([2, expect.stringContaining('HTTP_PROXY and HTTPS_PROXY must be URLs')]);
  expect(stderr).not.toContain('SECRET');
});
