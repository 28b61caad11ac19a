// Input far beyond each of core's limits. Oversized responses are infinite, so only a limit can end them.
import assert from 'node:assert/strict';
import { compile, generate, LIMITS, stream } from 'toolwire';
import { createToolCall, smallCall } from '../fixtures/scenarios.mjs';
import { createArray } from '../fixtures/text.mjs';
import { createObjectSchema, WRITE_FILE } from '../fixtures/tools.mjs';
import { createBenchModel, createBody, encodeEvents, WIRES } from '../wide/models.mjs';

const { messages } = smallCall();
const utf8 = new TextEncoder();
const CHUNK = 65_536;
/** Marks the position at which a fixture is enlarged. */
const MARK = 'x'.repeat(16);

/** The work passes if its error, or its rejection of the call, names the limit. */
const expectLimit = (limit, attempt) => ({
  once: true,
  async run() {
    try {
      return (await attempt()).rejected?.[0]?.reason ?? 'It was accepted.';
    } catch (error) {
      return error.message;
    }
  },
  verify: (message) =>
    assert(message.includes(` ${LIMITS[limit]} `), `Not refused by ${limit}: ${message.slice(0, 300)}`),
  details: () => ({ memory: process.resourceUsage().maxRSS * 1024 }),
});

const expectSchemaLimit = (limit, createSchema) => () => {
  const tools = [{ name: 'large', parameters: createSchema() }];
  return expectLimit(limit, () => compile({ model: createBenchModel('openai'), messages, tools, strict: true }));
};

const createNestedValue = (depth, wrap) =>
  createArray(depth, () => wrap).reduce((inner) => wrap(inner), { type: 'string' });

function createDoublingReferences() {
  const next = (level) => ({ $ref: `#/$defs/d${level + 1}` });
  const defs = createArray(40, (level) => [`d${level}`, { anyOf: [next(level), next(level)] }]);
  return {
    ...createObjectSchema({ value: next(-1) }),
    $defs: { ...Object.fromEntries(defs), d40: { type: 'string' } },
  };
}

/** A body that consists of `head`, followed by an infinite repetition of `repeated` if it is set. */
function createResponse({ head, repeated, status }) {
  const first = utf8.encode(head);
  const filler = repeated && utf8.encode(repeated.repeat(Math.ceil(CHUNK / repeated.length)));
  let index = 0;
  const pull = (controller) => {
    const chunk = index < first.length ? first.subarray(index, index + CHUNK) : filler;
    index += CHUNK;
    return chunk ? controller.enqueue(chunk) : controller.close();
  };
  return new Response(new ReadableStream({ pull }), { status });
}

const expectResponseLimit =
  (limit, ask, write) =>
  ({ wire }) => {
    const response = createResponse(write(createBenchModel(wire)));
    const model = createBenchModel(wire, { fetch: async () => response });
    return expectLimit(limit, () => ask({ model, messages, tools: [WRITE_FILE], retries: 0 }));
  };

async function createStreamingWork(request) {
  const events = stream(request);
  for await (const _ of events);
  return events.reply;
}

const createArgumentEvents = (content) => ({
  calls: [createToolCall('large', WRITE_FILE.name, { path: 'a', content })],
});

/** The events before the first that contains the marker, followed by an infinite repetition of that event, enlarged. */
function repeatLastEvent(events) {
  const index = events.findIndex((event) => event.includes(MARK));
  return { head: events.slice(0, index).join(''), repeated: events[index].replace(MARK, MARK.repeat(256)) };
}

const createUnclosedBody = (text) => ({ head: text.slice(0, text.indexOf(MARK)), repeated: MARK });
const createCompleteCall = (model, content) => JSON.stringify(createBody(model, createArgumentEvents(content)));
const createDeepCall = (model) =>
  createCompleteCall(model, [MARK]).replace(/\[\\?"x+\\?"\]/, `${'['.repeat(1e6)}${']'.repeat(1e6)}`);

export const ROWS = {
  'schema-size': {
    title: 'A schema of 500,000 properties',
    prepare: expectSchemaLimit('schemaSize', () =>
      createObjectSchema(Object.fromEntries(createArray(500_000, (index) => [`field${index}`, { type: 'string' }]))),
    ),
  },
  'schema-shared': {
    title: 'A schema that doubles 40 times through shared objects',
    prepare: expectSchemaLimit('schemaSize', () =>
      createNestedValue(40, (inner) => createObjectSchema({ left: inner, right: inner })),
    ),
  },
  'schema-references': {
    title: 'A schema that doubles 40 times through references',
    prepare: expectSchemaLimit('schemaBranches', createDoublingReferences),
  },
  'schema-depth': {
    title: 'A schema 100,000 levels deep',
    prepare: expectSchemaLimit('schemaDepth', () =>
      createNestedValue(100_000, (inner) => createObjectSchema({ inner })),
    ),
  },
  'argument-size': {
    title: 'Arguments of twice the limit, in a whole reply',
    wires: WIRES,
    prepare: expectResponseLimit('argumentSize', generate, (model) => ({
      head: createCompleteCall(model, 'x'.repeat(2 * LIMITS.argumentSize)),
    })),
  },
  'argument-stream': {
    title: 'Arguments that never end',
    wires: ['openai', 'openai-chat', 'anthropic'],
    prepare: expectResponseLimit('argumentSize', createStreamingWork, (model) =>
      repeatLastEvent(encodeEvents(model, createArgumentEvents(MARK.repeat(3)))),
    ),
  },
  'argument-depth': {
    title: 'Arguments a million levels deep',
    wires: WIRES,
    prepare: expectResponseLimit('argumentDepth', generate, (model) => ({ head: createDeepCall(model) })),
  },
  'event-size': {
    title: 'An event that never ends',
    wires: ['openai-chat', 'ollama'],
    prepare: expectResponseLimit('eventSize', createStreamingWork, (model) =>
      createUnclosedBody(encodeEvents(model, { text: [MARK] }).join('')),
    ),
  },
  'response-size': {
    title: 'A whole reply that never ends',
    wires: ['openai-chat'],
    prepare: expectResponseLimit('responseSize', generate, (model) =>
      createUnclosedBody(createCompleteCall(model, MARK)),
    ),
  },
  'error-size': {
    title: 'An error page that never ends',
    wires: ['openai-chat'],
    prepare: expectResponseLimit('responseSize', generate, () => ({ head: '<html>', repeated: MARK, status: 502 })),
  },
  'stream-size': {
    title: 'A text stream that never ends',
    wires: ['openai-chat', 'ollama'],
    prepare: expectResponseLimit('responseSize', createStreamingWork, (model) =>
      repeatLastEvent(encodeEvents(model, { text: [MARK] })),
    ),
  },
};
