// The formats in which open models write calls as text, and prompted tools.
import assert from 'node:assert/strict';
import { generate, model, stream } from 'toolwire';
import { FORMATTERS } from '../../../test/families/formatters.ts';
import { API_KEY, createMockFetch, createStreamResponse } from '../fixtures/fetch.mjs';
import { agentTurn, smallCall } from '../fixtures/scenarios.mjs';
import { createArray, createProse, splitIntoChunks } from '../fixtures/text.mjs';
import { assertCalls } from '../side/jobs.mjs';
import { createBenchModel, createMockModel, encodeEvents } from './models.mjs';

const FORMATS = new Map(FORMATTERS.map(([name, ...rest]) => [name.toLowerCase().replaceAll(' ', '-'), rest]));
const TIDE = {
  name: 'tide',
  parameters: { type: 'object', properties: { port: { type: 'string' }, days: { type: 'integer' } } },
};

/** Both the number of calls and the length of the last one grow with `scale`. */
function createFormatRow({ wire: format, scale, chunk }) {
  const [id, formatCalls] = FORMATS.get(format);
  const args = createArray(20 * scale, (index) => ({ port: `Port ${index}`, days: index }));
  args.push({ port: createProse(2000 * scale).trim(), days: 1 });
  const events = encodeEvents(createBenchModel('openai-chat'), { text: splitIntoChunks(formatCalls(args), 4) });
  const fetch = createMockFetch([createStreamResponse(events, chunk)]);
  const request = {
    model: model(`vllm/${id}`, { apiKey: API_KEY, fetch }),
    tools: [TIDE],
    messages: smallCall().messages,
  };
  return {
    run: () => stream(request).reply,
    verify: ({ calls }) =>
      assertCalls(
        calls,
        args.map((values) => ({ name: TIDE.name, arguments: values })),
      ),
  };
}

async function createPromptedRow({ wire, scale }) {
  const { tools, messages, replies } = agentTurn(scale);
  const [{ name, arguments: args }] = replies[0].calls;
  const text = [`<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`];
  const { fetch } = await createMockModel(wire, [{ text }], {});
  const request = { model: createBenchModel(wire, { fetch, profile: { promptedTools: true } }), tools, messages };
  return {
    run: () => generate(request),
    verify({ calls }) {
      assertCalls(calls, replies[0].calls);
      assert(!fetch.lastBody.includes('"tools":'));
    },
  };
}

export const FORMAT_ROWS = {
  format: { title: 'Calls in text: 20 short and one of 2 KB', wires: [...FORMATS.keys()], prepare: createFormatRow },
  prompted: { title: 'Prompted tools: 200 messages', wires: ['ollama'], prepare: createPromptedRow },
};
