import { API_KEY, createJsonResponse, createMockFetch, createStreamResponse } from '../fixtures/fetch.mjs';
import { MODEL_IDS, RESPONSES } from '../fixtures/responses.mjs';
import {
  agentTurn,
  longArray,
  longRun,
  longString,
  smallCall,
  TEXT_EVENTS,
  textStream,
  toolLoop,
} from '../fixtures/scenarios.mjs';
import { createWork, JOBS } from './jobs.mjs';
import { LIBRARIES } from './libraries.mjs';

const WIRES = ['openai-chat', 'anthropic', 'gemini'];
const MAIN_WIRES = WIRES.slice(0, 2);

async function prepareWork(job, scenario, { library, wire, chunk, giveUp, cpuLimit }) {
  const { connect, alwaysStreams } = await import(LIBRARIES[library].driver);
  const { whole, events } = RESPONSES[wire];
  const sendResponse = (reply) =>
    job.streams || alwaysStreams ? createStreamResponse(events(reply), chunk) : createJsonResponse(whole(reply));
  const fetch = createMockFetch(scenario.replies.map(sendResponse));
  const driver = await connect({ wire, id: MODEL_IDS[wire], apiKey: API_KEY, fetch });
  return createWork(job, driver, scenario, fetch, { giveUp, cpuLimit });
}

const measureTime = (job, scenario) => ({ wires: MAIN_WIRES, prepare: (cell) => prepareWork(job, scenario(), cell) });

/** Importing the library, making a model and the first small call, in a fresh process. */
const firstCall = (cell) => ({
  once: true,
  async run() {
    const work = await prepareWork(JOBS.call, smallCall(), cell);
    return { work, result: await work.run() };
  },
  verify: ({ work, result }) => work.verify(result),
});

const partialTarget = (wire) => ({ speedUp: wire === 'anthropic' ? 1.5 : 2 });

/**
 * The rows of the table. A target may require a `speedUp` over the fastest peer, at most `overFloor` times the lower
 * bound, and `atMost` a number of milliseconds or bytes.
 */
export const ROWS = {
  small: {
    title: 'Small call: 3 tools, 2 calls back',
    unit: 'µs',
    target: () => ({ speedUp: 2 }),
    ...measureTime(JOBS.call, smallCall),
  },
  agent: {
    title: 'Agent turn: 50 tools, 200 messages',
    unit: 'µs',
    target: () => ({ speedUp: 2 }),
    ...measureTime(JOBS.call, agentTurn),
  },
  'fresh-small': {
    title: 'Small call, from new objects each time',
    unit: 'µs',
    target: () => ({ speedUp: 2 }),
    ...measureTime(JOBS.freshCall, smallCall),
  },
  'fresh-agent': {
    title: 'Agent turn, from new objects each time',
    unit: 'µs',
    target: () => ({ speedUp: 2 }),
    ...measureTime(JOBS.freshCall, agentTurn),
  },
  text: {
    title: 'Text stream, per event',
    unit: 'µs',
    per: TEXT_EVENTS,
    target: (wire) => ({ speedUp: { 'openai-chat': 3, anthropic: 2, gemini: 5 }[wire] }),
    ...measureTime(JOBS.text, textStream),
    wires: WIRES,
  },
  string: {
    title: '200 KB of live arguments: one string',
    unit: 'ms',
    target: partialTarget,
    ...measureTime(JOBS.partial, longString),
  },
  array: {
    title: '200 KB of live arguments: an array',
    unit: 'ms',
    target: partialTarget,
    ...measureTime(JOBS.partial, longArray),
  },
  loop: { title: '10-step loop', unit: 'µs', target: () => ({ speedUp: 2 }), ...measureTime(JOBS.loop, toolLoop) },
  'long-run': {
    title: '100-step run: 50 tools, 1 KB results',
    unit: 'ms',
    target: (wire) => ({ speedUp: wire === 'anthropic' ? 3 : 4, overFloor: 1 }),
    ...measureTime(JOBS.loop, longRun),
  },
  start: {
    title: 'Start to first call, beyond the floor',
    unit: 'ms',
    target: () => ({ speedUp: 1, atMost: 40 }),
    wires: MAIN_WIRES,
    prepare: firstCall,
    processes: 5,
    beyondFloor: true,
  },
  bundle: { title: 'Gzipped bundle', unit: 'KB', target: () => ({ atMost: 50 * 1024 }), wires: MAIN_WIRES },
  installed: { title: 'Installed', unit: 'MB', target: () => ({ atMost: 10 * 1024 ** 2 }), wires: MAIN_WIRES },
};
