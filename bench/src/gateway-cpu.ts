// Measures the CPU time per request of `toolwire serve` and of Portkey's gateway, each in its own process. Run it through
// gateway-isolated.ts. With a directory as argument, it writes a CPU profile of toolwire there.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBody, createHistory, direct, loadTools, postRequest } from './gateway-traffic.ts';

const CONCURRENCY = 8;
const ROUND_COUNT = 3;
/** The unit of the CPU times in `/proc`. */
const TICK_MS = 10;

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run this through gateway-isolated.ts.');
const [peerEntryPoint, profileDirectory] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), 'toolwire-bench-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

async function startGateway(port, args, headers) {
  const child = spawn(process.execPath, args, { cwd: home, env: { HOME: home, DUMMY_KEY: 'dummy' }, stdio: 'ignore' });
  process.on('exit', () => child.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(url).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${args.join(' ')} exited with ${child.exitCode}.`);
    await sleep(100);
  }
  return { child, url, headers: { 'content-type': 'application/json', ...headers } };
}

/** The user and system time of all threads of the process. */
function readCpuMs({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

async function measureRound({ child, url, headers }, body, requestCount) {
  const startMs = readCpuMs(child);
  const sendRequests = async () => {
    for (let index = 0; index < requestCount / CONCURRENCY; index++) await postRequest(url, body, headers);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, sendRequests));
  return (readCpuMs(child) - startMs) / requestCount;
}

const claude = { model: 'anthropic/claude-sonnet-5-6', baseURL: direct, apiKeyEnv: 'DUMMY_KEY' };
writeFileSync(join(home, 'toolwire.config.json'), JSON.stringify({ models: { claude } }));
const cli = join(import.meta.dirname, '../../packages/toolwire/dist/cli.js');
const profileFlags = profileDirectory ? ['--cpu-prof', `--cpu-prof-dir=${profileDirectory}`] : [];
const gateways = await Promise.all([
  startGateway(8787, [...profileFlags, cli, 'serve']),
  startGateway(8788, [peerEntryPoint, '--port=8788', '--headless'], {
    authorization: 'Bearer dummy',
    'x-portkey-provider': 'anthropic',
    'x-portkey-custom-host': `${direct}/v1`,
  }),
]);

const signedHistory = await createHistory(gateways[0].url, 100, 50);
// Portkey issues no signatures, so its clients have none to send back.
const unsignedHistory = signedHistory.map(({ reasoning_signature, reasoning_content, ...message }) => message);
// No row streams, because Portkey 1.15.2 answered the streaming request with an error.
for (const [label, requestCount, fields] of [
  ['3 tools', 1000, [{}, {}]],
  ['50 tools, 100 steps', 48, Array(2).fill({ tools: loadTools(50), messages: unsignedHistory })],
  [
    'The same, with signed reasoning for toolwire',
    48,
    [signedHistory, unsignedHistory].map((messages) => ({ tools: loadTools(50), messages })),
  ],
]) {
  const times = gateways.map(() => []);
  // The gateways alternate, so that background load affects both equally. The first round is warm-up.
  for (let round = 0; round <= ROUND_COUNT; round++)
    for (const [index, gateway] of gateways.entries())
      times[index].push(await measureRound(gateway, JSON.stringify(createBody(fields[index])), requestCount));
  const [ours, theirs] = times.map((list) => list.slice(1).sort((a, b) => a - b)[ROUND_COUNT >> 1]);
  console.log(
    `${label}: toolwire ${ours.toFixed(2)} ms, Portkey ${theirs.toFixed(2)} ms, ratio ${(theirs / ours).toFixed(1)}`,
  );
}
gateways[0].child.kill('SIGTERM');
await once(gateways[0].child, 'exit');
process.exit();
