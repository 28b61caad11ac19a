// Work that goes through `generate`, `stream` and `run`.
import assert from 'node:assert/strict';
import { stream } from 'toolwire';
import {
  agentTurn,
  createToolCall,
  longArray,
  longString,
  smallCall,
  textStream,
  toolLoop,
} from '../fixtures/scenarios.mjs';
import { createArray, createProse, splitIntoChunks } from '../fixtures/text.mjs';
import { WRITE_FILE } from '../fixtures/tools.mjs';
import { assertCalls, createWork, JOBS } from '../side/jobs.mjs';
import { loadDriver } from '../side/toolwire.mjs';
import { createMockModel, ROUTES, WIRES } from './models.mjs';

/** `sent` are the provider's replies, if they differ from the expected result. */
const createJobRow =
  (job, createScenario) =>
  async ({ wire, scale, chunk }) => {
    const scenario = createScenario(scale);
    const { model, fetch } = await createMockModel(wire, scenario.sent ?? scenario.replies, {
      streams: job.streams,
      chunk,
    });
    const work = createWork(job, loadDriver(model), scenario, fetch, {});
    if (job !== JOBS.loop) return work;
    // Every step sends the whole history, so the input of a loop is what it sends.
    await work.run();
    const size = fetch.bytesSent;
    return { ...work, details: () => ({ size }) };
  };

const createWeatherCalls = (count) =>
  createArray(count, (index) => createToolCall(index, 'get_weather', { city: `City ${index}` }));
const createParallelCalls = (scale) => ({ ...smallCall(), replies: [{ calls: createWeatherCalls(20 * scale) }] });

/** In OpenAI's strict mode the model writes null for an optional field, and the caller must not see it. */
const createStrictRow = (createScenario, withNulls) => (scale) => {
  const scenario = createScenario(scale);
  const [call] = scenario.replies[0].calls;
  return {
    ...scenario,
    tools: scenario.tools.map((tool) => ({ ...tool, strict: 'require' })),
    sent: [{ calls: [{ ...call, arguments: withNulls(call.arguments) }] }],
  };
};

/** Streams text in chunks of about one token, and expects these calls to be found in it. */
const createRecoveryRow =
  (write) =>
  async ({ wire, scale, chunk }) => {
    const { text, calls } = write(scale);
    const { tools, messages } = smallCall();
    const { model } = await createMockModel(wire, [{ text: splitIntoChunks(text, 4) }], { streams: true, chunk });
    return {
      run: () => stream({ model, tools: [...tools, WRITE_FILE], messages }).reply,
      verify(reply) {
        assertCalls(reply.calls, calls);
        if (!calls.length) assert.equal(reply.text, text);
      },
    };
  };

const formatTaggedCall = (call) => `<function=${call.name}>${JSON.stringify(call.arguments)}</function>`;

function createTaggedCalls(scale) {
  const calls = createWeatherCalls(20 * scale);
  return { calls, text: calls.map((call, index) => `${createProse(80, index)}\n${formatTaggedCall(call)}\n`).join('') };
}

function createPythonCalls(scale) {
  const calls = createWeatherCalls(20 * scale);
  return { calls, text: `[${calls.map((call) => `${call.name}(city='${call.arguments.city}')`).join(', ')}]` };
}

function createLongJsonCall(scale) {
  const call = createToolCall('long', WRITE_FILE.name, { path: 'story.txt', content: createProse(20_000 * scale) });
  return { calls: [call], text: JSON.stringify({ name: call.name, parameters: call.arguments }) };
}

const createFalseStarts = (scale) => ({
  calls: [],
  text: createArray(100 * scale, (index) => `Write <function> or <|python and then word ${index}. `).join(''),
});

const STREAMS_ARGUMENTS = ROUTES.filter((route) => /^(openai|anthropic|mistral)/.test(route));
const LLAMA = ['ollama'];

export const CALL_ROWS = {
  agent: { title: 'Agent turn: 200 messages', wires: ROUTES, prepare: createJobRow(JOBS.call, agentTurn) },
  parallel: { title: 'A reply of 20 calls', wires: WIRES, prepare: createJobRow(JOBS.call, createParallelCalls) },
  text: { title: 'Text stream: 2,000 events', wires: ROUTES, prepare: createJobRow(JOBS.text, textStream) },
  string: {
    title: '200 KB of live arguments: one string',
    wires: STREAMS_ARGUMENTS,
    prepare: createJobRow(JOBS.partial, longString),
  },
  array: {
    title: '200 KB of live arguments: an array',
    wires: ['openai-chat', 'anthropic'],
    prepare: createJobRow(JOBS.partial, longArray),
  },
  'strict-string': {
    title: '200 KB of strict live arguments: one string',
    wires: ['openai-chat'],
    prepare: createJobRow(
      JOBS.partial,
      createStrictRow(longString, (values) => ({ ...values, mode: null })),
    ),
  },
  'strict-array': {
    title: '200 KB of strict live arguments: an array',
    wires: ['openai-chat'],
    prepare: createJobRow(
      JOBS.partial,
      createStrictRow(longArray, ({ rows }) => ({ rows: rows.map((row) => ({ ...row, note: null })) })),
    ),
  },
  loop: { title: '10-step loop, against the bytes it sends', wires: WIRES, prepare: createJobRow(JOBS.loop, toolLoop) },
  'text-tags': { title: 'Calls in text: 20 in tags', wires: LLAMA, prepare: createRecoveryRow(createTaggedCalls) },
  'text-python': { title: 'Calls in text: 20 as Python', wires: LLAMA, prepare: createRecoveryRow(createPythonCalls) },
  'text-long': { title: 'Calls in text: one of 20 KB', wires: LLAMA, prepare: createRecoveryRow(createLongJsonCall) },
  'text-false': {
    title: 'Calls in text: 100 false starts',
    wires: LLAMA,
    prepare: createRecoveryRow(createFalseStarts),
  },
};
