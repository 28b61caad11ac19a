// Runs 10,000 results on models that answer at once, then opens their report in Chromium.
// From the root: pnpm bench:compare [cases] [repeats]. It fails if the heap grows or the report is slow to open.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compare, loadSuite, type Progress } from '@toolwire/compare';
import { model } from 'toolwire';
import { launchBrowser } from '../../packages/compare/browser/chromium.ts';

const [cases = 2500, repeat = 1] = process.argv.slice(2).map(Number);
const MAX_GROWTH_MB = 3;
const MAX_OPEN_TIME_MS = 2000;
const TEXT = 'Let me look that up for you. '.repeat(35);

const directory = mkdtempSync(join(tmpdir(), 'toolwire-bench-'));
const [suitePath, results, report] = ['suite.json', 'results.jsonl', 'report.html'].map((name) =>
  join(directory, name),
);
const parameters = { type: 'object', properties: { order: { type: 'integer' } }, required: ['order'] };
const written = Array.from({ length: cases }, (_, order) => ({
  prompt: `Where is order ${order}?`,
  expect: { tool: 'get_order', arguments: { order } },
}));
writeFileSync(suitePath, JSON.stringify({ tools: [{ name: 'get_order', parameters }], cases: written }));

const models = [5, 7, 11, 13].map((errsEvery) => {
  const fetch = async (_: string, { body }: RequestInit): Promise<Response> => {
    const order = Number(/order (\d+)/.exec(String(body))?.[1]);
    const call = { name: 'get_order', arguments: JSON.stringify({ order: order % errsEvery ? order : -1 }) };
    const message = { content: TEXT, tool_calls: [{ id: 'call_1', type: 'function', function: call }] };
    const usage = { prompt_tokens: 80, completion_tokens: 250 };
    return Response.json({ choices: [{ message, finish_reason: 'tool_calls' }], usage });
  };
  const name = `scripted-${errsEvery}`;
  return { name, model: model(`compatible/${name}`, { baseURL: 'http://bench.invalid/v1', fetch }) };
});

async function measureTime<T>(label: string, work: () => Promise<T>): Promise<[T, number]> {
  const started = performance.now();
  const value = await work();
  const ms = performance.now() - started;
  console.log(`${label}: ${Math.round(ms)} ms`);
  return [value, ms];
}

const heap: number[] = [];
function onProgress({ done, total }: Progress): void {
  if (done % Math.floor(total / 5)) return;
  (globalThis.gc as () => void)();
  heap.push(process.memoryUsage().heapUsed / 1e6);
}

const [suite] = await measureTime(`Load ${cases} cases`, () => loadSuite(suitePath));
const options = { suite, models, repeat, results, report };
await measureTime(`Run ${cases * models.length * repeat} results, with the report`, () =>
  compare({ ...options, onProgress }),
);
await measureTime('Resume with nothing left to ask', () => compare(options));
console.log(`Heap after each fifth: ${heap.map((mb) => mb.toFixed(1)).join(', ')} MB`);

const browser = await launchBrowser();
const page = await browser.newPage();
const [, opening] = await measureTime(`Open the report of ${(statSync(report).size / 1e6).toFixed(1)} MB`, async () => {
  await page.goto(pathToFileURL(report).href);
  await page.locator('#grid tr').first().waitFor();
});
await measureTime('Filter to disagreements', () => page.getByLabel('Show').selectOption('disagree'));
await browser.close();
rmSync(directory, { recursive: true });
if (Math.max(...heap) - heap[0] > MAX_GROWTH_MB || opening > MAX_OPEN_TIME_MS) process.exitCode = 1;
