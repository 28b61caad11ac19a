// The in-process gateway. The wire is the client's, and the upstream model always uses another.
import assert from 'node:assert/strict';
import { compile } from 'toolwire';
import { agentTurn, textStream } from '../fixtures/scenarios.mjs';
import { assertCalls, assertSent } from '../side/jobs.mjs';
import { loadDriver } from '../side/toolwire.mjs';
import { createBenchModel, createMockModel } from './models.mjs';

const CALLERS = ['openai', 'openai-chat', 'anthropic', 'gemini'];

/** Only the gateway is timed: the caller's request is made once, and its answer is decoded afterwards. */
async function createGatewayRow(wire, scenario, settings, ask) {
  const { gatewayFetch } = await import('@toolwire/gateway');
  const upstream = await createMockModel(
    wire === 'anthropic' ? 'openai-chat' : 'anthropic',
    scenario.replies,
    settings,
  );
  const gateway = gatewayFetch({ model: () => upstream.model });
  let request;
  const fetch = (url, { method, headers, body }) => {
    request = [url, { method, headers, body }];
    return gateway(...request);
  };
  await ask(loadDriver(createBenchModel(wire, { fetch })))();
  assertSent(upstream.fetch.lastBody, scenario);
  return async () => (await gateway(...request)).text();
}

async function createNonStreamingTurn({ wire, scale }) {
  const scenario = agentTurn(scale);
  const { decode } = compile({ model: createBenchModel(wire), tools: scenario.tools, messages: scenario.messages });
  return {
    run: await createGatewayRow(wire, scenario, {}, (driver) => driver.call(scenario)),
    verify: (answer) => assertCalls(decode(answer).calls, scenario.replies[0].calls),
  };
}

async function createTextStreamRow({ wire, scale, chunk }) {
  const scenario = textStream(scale);
  return {
    run: await createGatewayRow(wire, scenario, { streams: true, chunk }, (driver) => driver.text(scenario)),
    async verify(answer) {
      const read = loadDriver(createBenchModel(wire, { fetch: async () => new Response(answer) })).text(scenario);
      assert.equal(await read(), scenario.replies[0].text.join(''));
    },
  };
}

/** The upstream has no endpoint for counting, so the gateway computes an estimate. */
async function createCountRow({ wire, scale }) {
  const { gatewayFetch } = await import('@toolwire/gateway');
  const { tools, messages } = agentTurn(scale);
  const { body } = compile({ model: createBenchModel(wire), tools, messages });
  const init = { method: 'POST', body: JSON.stringify(body) };
  const gateway = gatewayFetch({ model: () => createBenchModel('ollama') });
  return {
    run: async () => (await gateway('http://localhost/v1/messages/count_tokens', init)).json(),
    verify: (answer) => assert(answer.input_tokens > 10 * messages.length, JSON.stringify(answer)),
  };
}

export const GATEWAY_ROWS = {
  'gateway-count': {
    title: 'Gateway: counting the tokens of 200 messages',
    wires: ['anthropic'],
    prepare: createCountRow,
  },
  gateway: { title: 'Gateway: 200 messages', wires: CALLERS, prepare: createNonStreamingTurn },
  'gateway-text': { title: 'Gateway: a stream of 2,000 events', wires: CALLERS, prepare: createTextStreamRow },
};
