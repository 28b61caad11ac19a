// Each client reads one file and writes another, through every upstream wire. `run.ts` starts this file.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { networkInterfaces, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { serve } from '@toolwire/gateway/node';
import { fakeProvider } from '@toolwire/testing';
import { getRequestParts, SPECS } from '../../packages/gateway/test/setup.ts';
import { createTestModel } from '../support/models.ts';
import { CLIENTS } from './definitions.ts';

assert.deepEqual(
  Object.keys(networkInterfaces()),
  ['lo'],
  'The clients may run only where loopback is the only interface.',
);
const [installDirectory, pattern = ''] = process.argv.slice(2);
const TIMEOUT_MS = 60_000;
/** Gemini CLI ignores an error event, and makes four attempts at a stream that has no finish reason. */
const MAX_FAILED_REQUESTS = 4;

/** Runs `client` with a temporary home, against a model that makes the calls that `createCall` returns. */
async function runClient(client, spec, createCall) {
  await using home = await mkdtempDisposable(join(tmpdir(), 'toolwire-client-'));
  const cwd = join(home.path, 'work');
  const content = `token${crypto.randomUUID().replaceAll('-', '')}`;
  const fake = fakeProvider((request) => {
    const readName = client.read('').name;
    // A namespace is a prefix of the name on most wires.
    const prefix = request.tools
      .find(({ name }) => name === readName || name.endsWith(`__${readName}`))
      ?.name.slice(0, -readName.length);
    const call = prefix !== undefined && createCall(getRequestParts(request, 'tool_result'), cwd);
    return call ? { reasoning: 'Next step.', calls: [{ ...call, name: prefix + call.name }] } : 'Done.';
  });
  const log = [];
  const model = createTestModel(spec, fake.fetch);
  const server = await serve({
    model: () => model,
    omitHostedTools: () => true,
    port: 0,
    token: 'dummy',
    log: (entry) => log.push(entry),
  });
  for (const [path, data] of Object.entries({ 'work/input.txt': content, ...client.getFiles?.(server.url) })) {
    await mkdir(dirname(join(home.path, path)), { recursive: true });
    await writeFile(join(home.path, path), typeof data === 'string' ? data : JSON.stringify(data));
  }
  const [command, ...args] = client.getCommand(server.url, installDirectory);
  const PATH = [join(installDirectory, 'node_modules/.bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':');
  const env = { PATH, HOME: home.path, ...client.getEnv?.(server.url) };
  const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  const timer = setTimeout(() => process.kill(-child.pid, 'SIGKILL'), TIMEOUT_MS);
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  clearTimeout(timer);
  await server.close(0);
  const written = await readFile(join(cwd, 'output.txt'), 'utf8').catch(() => undefined);
  const refusals = fake.requests.flatMap(({ refusal }) => refusal ?? []);
  const output = [stdout.slice(-700), stderr.slice(-1_500), ...new Set(refusals)].join('\n');
  return { exitCode, isCopied: written?.trim() === content, statuses: log.map(({ status }) => status), output };
}

function reportResult(title, hasPassed, { statuses, output }) {
  console.log(`${hasPassed ? 'ok  ' : 'FAIL'} ${title}: ${statuses.join(' ').slice(0, 80)}`);
  if (hasPassed) return;
  console.log(output);
  process.exitCode = 1;
}

const isSelected = (title) => new RegExp(pattern).test(title);

for (const client of CLIENTS) {
  const copyFile = (results, cwd) => {
    if (!results.length) return client.read(join(cwd, 'input.txt'));
    const content = /token[\da-f]{32}/.exec(JSON.stringify(results))?.[0] ?? 'missing';
    return results.length === 1 ? client.write(join(cwd, 'output.txt'), content) : undefined;
  };
  for (const [wire, spec] of Object.entries({ ...SPECS, bedrock: 'bedrock/us.anthropic.claude-sonnet-4-6' })) {
    const title = `${client.name} on ${wire}`;
    if (!isSelected(title)) continue;
    const result = await runClient(client, spec, copyFile);
    reportResult(title, result.isCopied && result.exitCode === 0, result);
  }

  const title = `${client.name} stops after an invalid call`;
  if (!isSelected(title)) continue;
  const result = await runClient(client, SPECS.ollama, () => ({ name: `${client.read('').name}_undeclared` }));
  reportResult(
    title,
    result.exitCode !== null && result.statuses.filter((status) => status !== 200).length <= MAX_FAILED_REQUESTS,
    result,
  );
}
