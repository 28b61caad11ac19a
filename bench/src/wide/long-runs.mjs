// Tool search, context overflow and stored runs.
import assert from 'node:assert/strict';
import { compile, createToolIndex, createToolSearch, generate, run } from 'toolwire';
import { createSqliteStore } from 'toolwire/sqlite';
import { createJsonResponse } from '../fixtures/fetch.mjs';
import { agentTurn, createToolCall, smallCall, toolLoop } from '../fixtures/scenarios.mjs';
import { createArray, createProse, toStoredForm } from '../fixtures/text.mjs';
import { createBenchModel, createBody, createMockModel } from './models.mjs';
import { createToolSet } from './tool-set.mjs';

/** The fields of a row whose figure is the heap that the result of its work retains. */
const HEAP_ROW = { unit: 'MB', nodeOptions: ['--expose-gc'] };

function getRetainedHeap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const measureHeap = (prepare) => async (cell) => ({
  ...(await prepare(cell)),
  once: true,
  clock: getRetainedHeap,
  details: undefined,
});

const createCatalog = ({ scale, tools: file }) => createToolSet(1000, scale, file);

function createQueryRow(cell) {
  const catalog = createCatalog(cell);
  const index = createToolIndex(catalog);
  let queryCount = 0;
  return {
    input() {
      const { name, description = '' } = catalog[(queryCount++ * 37) % catalog.length];
      return `${name.replace(/_\d+/g, '')} ${description.slice(0, 60)}`;
    },
    run: (query) => index.search(query),
    verify: (tools) => assert(tools.length > 0),
  };
}

function createIndexRow(cell) {
  const catalog = createCatalog(cell);
  return {
    run: () => createToolIndex(catalog),
    verify: (index) => assert.equal(index.search(catalog[7].name)[0], catalog[7]),
  };
}

/** Each search of the history has loaded five further tools. */
function createLoadedToolsRow(cell) {
  const catalog = createCatalog(cell);
  const steps = createArray(20 * cell.scale, (step) => {
    const call = createToolCall(step, 'tool_search', { query: 'parcels' });
    const loadedTools = catalog.slice(5 * step, 5 * step + 5).map(({ name }) => name);
    return [
      { role: 'assistant', content: [call] },
      { role: 'tool', content: [{ type: 'tool_result', callId: call.id, content: JSON.stringify({ loadedTools }) }] },
    ];
  });
  const model = createBenchModel(cell.wire, { profile: { maxTools: Number.POSITIVE_INFINITY } });
  const request = { model, tools: [createToolSearch(catalog)], messages: [...smallCall().messages, ...steps.flat()] };
  const lastTool = catalog[100 * cell.scale - 1];
  return {
    run: () => compile(request).body,
    verify: (body) => assert(JSON.stringify(body).includes(JSON.stringify(lastTool.description ?? lastTool.name))),
  };
}

/** The last result has 1 MB, and the provider accepts a quarter of that. */
function createOverflowRow({ wire, scale }) {
  const { tools, messages: history, replies } = agentTurn(scale);
  const messages = toStoredForm(history);
  messages.at(-1).content[0].content = createProse(1_000_000 * scale);
  const createReply = createJsonResponse(createBody(createBenchModel(wire), replies[0]));
  const error = { code: 'context_length_exceeded', message: 'prompt is too long' };
  const fetch = async (_, { body }) =>
    body.length > 250_000 * scale ? Response.json({ error }, { status: 400 }) : createReply();
  const model = createBenchModel(wire, { fetch });
  return {
    run: () => generate({ model, tools, messages }),
    verify: ({ notes }) => assert(notes.some(({ code }) => code === 'history_shortened')),
  };
}

/** Prepares a run of `stepCount` steps, each with a result of 1 KB. `stepCount` must be a multiple of 10. */
async function createLoop(wire, stepCount) {
  const { tools, messages, replies } = toolLoop(stepCount / 10);
  const { model, fetch } = await createMockModel(wire, replies, {});
  const execute = ({ city }) => toStoredForm(city + createProse(1000));
  const request = { model, messages, tools: tools.map((tool) => ({ ...tool, execute })), maxSteps: stepCount };
  const verify = (result) =>
    assert.deepEqual([result.stop, result.messages.length], ['end', messages.length + 2 * stepCount - 1]);
  return { request, fetch, verify };
}

/** The database is in memory, because CPU time would exclude the wait for a disk anyway. */
async function createStoredLoopRow({ wire, scale }) {
  const { request, fetch, verify } = await createLoop(wire, 10 * scale);
  const store = createSqliteStore(':memory:');
  const runStored = () => run({ ...request, store, runId: crypto.randomUUID() });
  await runStored();
  const size = fetch.bytesSent;
  return { run: runStored, verify, details: () => ({ size }) };
}

async function createReplayRow({ wire, scale }) {
  const { request, verify } = await createLoop(wire, 50 * scale);
  const stored = { ...request, store: createSqliteStore(':memory:'), runId: 'finished' };
  await run(stored);
  return { run: () => run(stored), verify };
}

async function createHistoryRow({ wire, scale }) {
  // A short run first, so that the measured one does not include compiled code and schemas.
  await run((await createLoop(wire, 50)).request);
  const { request, verify } = await createLoop(wire, 200 * scale);
  return { run: () => run(request), verify };
}

const ONE_WIRE = ['anthropic'];

export const LONG_RUN_ROWS = {
  'search-query': { title: 'Search: one query over 1,000 tools', prepare: createQueryRow },
  'search-index': { title: 'Search: indexing 1,000 tools', prepare: createIndexRow },
  'search-heap': {
    title: 'Search: heap of an index of 1,000 tools',
    ...HEAP_ROW,
    prepare: measureHeap(createIndexRow),
  },
  'search-loaded': {
    title: 'compile, 100 tools loaded by 20 searches',
    wires: ['openai', 'anthropic', 'gemini'],
    prepare: createLoadedToolsRow,
  },
  overflow: { title: 'Overflow: 200 messages and a result of 1 MB', wires: ONE_WIRE, prepare: createOverflowRow },
  store: { title: 'Stored 10-step loop, against the bytes it sends', wires: ONE_WIRE, prepare: createStoredLoopRow },
  'store-replay': { title: 'Reopening a stored run of 50 steps', wires: ONE_WIRE, prepare: createReplayRow },
  'history-heap': {
    title: 'Heap of a run of 200 steps',
    wires: ONE_WIRE,
    ...HEAP_ROW,
    prepare: measureHeap(createHistoryRow),
  },
};
