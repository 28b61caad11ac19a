import { fakeProvider } from '@toolwire/testing';
import * as fc from 'fast-check';
import { fallback, model, run, streamRun, ToolwireError } from 'toolwire';
import { expect } from 'vitest';
import { getPartsByType, ONE_PER_WIRE } from './models.ts';

const after = fc.oneof(fc.nat(400), fc.nat(4000));
const fault = fc.oneof(
  fc.record({ fail: fc.constant('http'), status: fc.constant(429), retryAfter: fc.constantFrom(undefined, 2) }),
  fc.record({ fail: fc.constant('http'), status: fc.constantFrom(500, 502, 503, 529) }),
  fc.record({ fail: fc.constant('midstream') }),
  fc.record({ fail: fc.constantFrom('reset', 'stall'), after: fc.option(after, { nil: undefined, freq: 3 }) }),
  fc.record({ fail: fc.constant('cut'), after }),
);

/** A task of a few tool steps, and the faults to inject. */
export const scenario = fc.record({
  specs: fc.shuffledSubarray(ONE_PER_WIRE, { minLength: 1, maxLength: 2 }),
  streamed: fc.boolean(),
  retries: fc.nat(2),
  callsPerStep: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }),
  /** The outcome of each request in order. Later requests succeed. */
  faults: fc.array(fc.option(fault, { nil: undefined, freq: 3 }), { minLength: 2, maxLength: 7 }),
  /** `at` counts requests, chunks, events, and the starts and ends of handlers. */
  interruption: fc.option(
    fc.record({ at: fc.oneof(fc.nat(12), fc.nat(80)), how: fc.constantFrom('abort', 'abort soon', 'leave') }),
    { freq: 2 },
  ),
});

// Every field is optional, so that truncated arguments would pass validation if they were completed.
const parameters = { type: 'object', properties: { key: { type: 'string' }, berths: { type: 'array' } } };
const createCall = (key) => ({ name: 'book', arguments: { key, berths: [1, 22, 333] } });
const listKeys = (messages) => getPartsByType(messages, 'tool_call').map((call) => call.arguments.key);

/** Forwards requests, and tracks those whose response is neither finished nor cancelled. */
function watchFetch(fetch, onProgress, open) {
  return async (url, init) => {
    const close = () => open.delete(init);
    const fail = (error) => {
      close();
      throw error;
    };
    open.add(init);
    init.signal.addEventListener('abort', close);
    onProgress();
    const response = await fetch(url, init).catch(fail);
    const reader = response.body.getReader();
    const pull = async (controller) => {
      const { done, value } = await reader.read().catch(fail);
      if (done) close();
      if (done) return controller.close();
      controller.enqueue(value);
      onProgress();
    };
    const cancel = () => reader.cancel().finally(close);
    return new Response(new ReadableStream({ pull, cancel }, { highWaterMark: 0 }), response);
  };
}

/**
 * Runs a task to completion, continuing from the messages of each error, and checks the result. Returns the kinds of
 * error and of recovery that occurred.
 */
export async function runFaultScenario(
  { specs, streamed, retries, callsPerStep, faults, interruption },
  overLoopback?,
) {
  const steps = callsPerStep.map((count, step) => Array.from({ length: count }, (_, at) => `${step}.${at}`));
  // The script depends on the history alone: a step that was lost from it is requested again, and so would run twice.
  const fake = fakeProvider(({ messages }, index) => {
    const keys = steps.find(([first]) => !listKeys(messages).includes(first));
    const answer = keys ? { reasoning: 'Hm.', calls: keys.map(createCall) } : { text: 'All booked.' };
    return { ...answer, ...faults[index] };
  });

  let controller;
  let points = 0;
  let leaving = false;
  const waits = [];
  const pause = (ms) => waits[waits.push(new Promise((resolve) => setTimeout(resolve, ms))) - 1];
  const onProgress = () => {
    if (points++ !== interruption?.at) return;
    if (interruption.how === 'abort soon') pause(1).then(() => controller.abort());
    else if (interruption.how === 'leave' && streamed) leaving = true;
    else controller.abort();
  };

  const started = [];
  const execute = async (args) => {
    started.push(args);
    onProgress();
    await pause(2);
    onProgress();
    return `Booked ${args.key}`;
  };

  const server = overLoopback && (await fake.listen());
  const open = new Set();
  const options = {
    apiKey: 'test',
    baseURL: server?.url,
    fetch: watchFetch(server ? fetch : fake.fetch, onProgress, open),
  };
  const models = specs.map((spec) =>
    model(spec, spec.startsWith('bedrock/') ? { ...options, region: 'eu-west-1' } : options),
  );
  const request = { model: models[1] ? fallback(models) : models[0], tools: [{ name: 'book', parameters, execute }] };

  async function sendAttempt(messages) {
    controller = new AbortController();
    // After the last injected stall, a slow machine must not cause a timeout.
    const timeout = faults.slice(fake.requests.length).some((next) => next?.fail === 'stall') ? 40 : 30_000;
    const limits = { retries, retryDelay: 4, timeout, stallTimeout: timeout, signal: controller.signal };
    if (!streamed) return run({ ...request, ...limits, messages });
    const events = streamRun({ ...request, ...limits, messages });
    for await (const _ of events) {
      onProgress();
      if (leaving) break;
    }
    return events.result;
  }

  const met = [];
  let messages = [{ role: 'user', content: 'Book the berths.' }];
  try {
    for (let finished = false; !finished; leaving = false) {
      const outcome = await sendAttempt(messages).catch((error) => error);
      finished = !(outcome instanceof Error);
      if (finished) met.push(...outcome.notes.map(({ code }) => code));
      else {
        expect(outcome).toBeInstanceOf(ToolwireError);
        expect(outcome.retryable || outcome.kind === 'aborted', outcome.message).toBe(true);
        expect(outcome.reply?.calls ?? []).toEqual([]);
        expect(met.push(outcome.kind), 'failures').toBeLessThan(100);
      }
      expect(outcome.messages.slice(0, messages.length)).toEqual(messages);
      expect(open.size, 'responses left open').toBe(0);
      messages = outcome.messages;
    }
    await Promise.all(waits);
    await overLoopback?.();
  } finally {
    await server?.close();
  }

  expect(fake.requests.filter(({ refusal }) => refusal)).toEqual([]);
  expect(listKeys(messages)).toEqual(steps.flat());
  expect(messages.at(-1).content).toMatchObject([{ type: 'text', text: 'All booked.' }]);
  const results = getPartsByType(messages, 'tool_result');
  const calls = getPartsByType(messages, 'tool_call');
  expect(results.map(({ callId }) => callId)).toEqual(calls.map(({ id }) => id));
  // The history records exactly the calls that ran, each once and with complete arguments.
  const ran = steps.flat().filter((key, at) => {
    const { content } = results[at];
    if (content === `Booked ${key}`) return true;
    expect(content).toContain('aborted');
    expect(met).toContain('aborted');
    return !/not run/i.test(content);
  });
  expect(started).toEqual(ran.map((key) => createCall(key).arguments));
  return met;
}
