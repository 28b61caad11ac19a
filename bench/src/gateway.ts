// Measures the latency that `toolwire serve` adds on loopback, and its memory with many open streams. Run it with `pnpm
// bench:gateway`. The gateway is a separate process that translates Chat Completions to Messages; this process is both
// client and upstream.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServe } from '../../packages/gateway/test/command.ts';
import {
  CALL,
  createBody,
  createHistory,
  direct,
  loadTools,
  postRequest,
  REPLY,
  setResponder,
  wire,
} from './gateway-traffic.ts';

const SAMPLES = 1000;
const STREAMS = 1000;
const DELTAS = 50;
const DEADLINE = 300_000;
const TARGETS = { addedMs: 2, peakMB: 300 };

/** The two routes alternate, so that background load affects both equally. The first half is warm-up. */
async function measureLatency(label, url, fields, samples = SAMPLES) {
  const body = JSON.stringify(createBody(fields));
  const times = [[], []];
  for (let round = -samples; round < samples; round++) {
    for (const [index, target] of [direct, url].entries()) {
      const start = performance.now();
      await postRequest(target, body);
      if (round >= 0) times[index].push(performance.now() - start);
    }
  }
  const [bare, through] = times.map((list) => list.sort((a, b) => a - b)[samples / 2]);
  const figures = `direct ${bare.toFixed(2)} ms, gateway ${through.toFixed(2)} ms, added ${(through - bare).toFixed(2)} ms`;
  console.log(`${label} (${Math.ceil(body.length / 1000)} kB), medians: ${figures}`);
  return through - bare;
}

/** Each stream waits after its first delta until all are open. Returns the number of failures. */
async function holdStreams(url) {
  const open = [];
  setResponder((response) => {
    const encoder = wire.createStreamEncoder({ id: 'bench', model: 'claude' });
    response.write(encoder.encodeStart() + encoder.encodeDelta('text', 'word '));
    if (open.push({ response, encoder }) === STREAMS) void runScenario();
  });
  const runScenario = async () => {
    for (let sent = 1; sent < DELTAS; sent++) {
      for (const { response, encoder } of open) response.write(encoder.encodeDelta('text', 'word '));
      await sleep(100);
    }
    for (const { response, encoder } of open) response.end(encoder.encodePart(CALL) + encoder.encodeFinish(REPLY));
  };
  const body = JSON.stringify(createBody({ stream: true }));
  const answers = await Promise.all(Array.from({ length: STREAMS }, () => postRequest(url, body)));
  return answers.filter((answer) => answer.split('word ').length !== DELTAS + 1 || !answer.endsWith('[DONE]\n\n'))
    .length;
}

const cwd = mkdtempSync(join(tmpdir(), 'toolwire-bench-'));
const claude = { model: 'anthropic/claude-sonnet-5-6', baseURL: direct, apiKeyEnv: 'DUMMY_KEY' };
writeFileSync(join(cwd, 'toolwire.config.json'), JSON.stringify({ models: { claude } }));
writeFileSync(
  join(cwd, 'peak.cjs'),
  `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`,
);
const { url, child, output, exited } = await startServe([], {
  cwd,
  env: { DUMMY_KEY: 'dummy', NODE_OPTIONS: '-r ./peak.cjs' },
});
process.on('exit', () => {
  child.kill('SIGKILL');
  rmSync(cwd, { recursive: true });
});
if (!url) throw new Error(output.stderr);
setTimeout(() => {
  throw new Error(`The benchmark did not end within ${DEADLINE / 1000} seconds.`);
}, DEADLINE);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]}`);
const added = [
  await measureLatency('3 tools, whole', url),
  await measureLatency('3 tools, streamed', url, { stream: true }),
];
const long = { tools: loadTools(30), messages: await createHistory(url, 40, 30) };
await measureLatency('30 tools and 40 signed steps, whole', url, long);
await measureLatency('30 tools and 40 signed steps, streamed', url, { ...long, stream: true });
const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${'tide'.repeat(250_000)}` } };
await measureLatency('An image, whole', url, { messages: [{ role: 'user', content: [image] }] }, 100);
const failed = await holdStreams(url);
child.kill('SIGTERM');
await exited;
const peakMB = (Number(/peak (\d+)/.exec(output.stderr)[1]) * 1024) / 1e6;
console.log(`${STREAMS} concurrent streams of ${DELTAS} deltas: ${failed} failed, peak memory ${peakMB.toFixed(0)} MB`);

const isMet = Math.max(...added) < TARGETS.addedMs && !failed && peakMB < TARGETS.peakMB;
console.log(
  `Under ${TARGETS.addedMs} ms added with 3 tools, no failure, and under ${TARGETS.peakMB} MB: ${isMet ? 'met' : 'NOT met'}`,
);
process.exit(isMet ? 0 : 1);
