// The kinds of work. A driver has a method for each, which takes a scenario and returns the function to time.
// A job says whether that work streams, and verifies every result.
import assert from 'node:assert/strict';
import { toStoredForm } from '../fixtures/text.mjs';
import { getCpuTime } from '../measure.mjs';

const getNamesAndArguments = (calls) => calls.map((call) => [call.name, call.arguments]);

export const assertCalls = (calls, expected) =>
  assert.deepEqual(getNamesAndArguments(calls), getNamesAndArguments(expected));

/** Fails unless the request contained every tool, message and result of its scenario. */
export function assertSent(body, { tools, messages }, results = []) {
  const parts = messages.flatMap(({ content }) => content);
  const texts = parts.map((part) => part.text ?? part.content ?? part.arguments?.query ?? part);
  for (const text of [...tools.map((tool) => tool.description), ...texts, ...results]) {
    // The first words are enough, and have no character that is escaped.
    const [start] = /[\w ]+/.exec(text);
    assert(body.includes(start), `The request lacks "${start}".`);
  }
  assert(body.length > texts.join('').length, 'The request is too short to hold its messages.');
}

export const JOBS = {
  call: {
    work: (driver, scenario) => ({
      run: driver.call(scenario),
      verify: (calls) => assertCalls(calls, scenario.replies[0].calls),
    }),
  },

  /** As in a server that declares its tools inside a handler, and reads the history from storage. */
  freshCall: {
    work: (driver, scenario) => ({
      ...JOBS.call.work(driver, scenario),
      input: () => toStoredForm(scenario),
      run: (copy) => driver.call(copy)(),
    }),
  },

  text: {
    streams: true,
    work(driver, scenario) {
      const text = scenario.replies[0].text.join('');
      return { run: driver.text(scenario), verify: (received) => assert.equal(received, text) };
    },
  },

  /** The driver passes each partial value to its callback, which reads the growing field. */
  partial: {
    streams: true,
    work(driver, scenario, { giveUp, cpuLimit = Number.POSITIVE_INFINITY }) {
      const { field, replies } = scenario;
      const stream = driver.partial(scenario);
      return {
        async run() {
          const start = getCpuTime();
          const seen = { count: 0, length: 0, growths: 0 };
          const calls = await stream((partial) => {
            const length = partial?.[field]?.length ?? 0;
            if (length > seen.length) seen.growths++;
            seen.length = length;
            if (++seen.count % 512 === 0 && getCpuTime() - start > cpuLimit) giveUp(cpuLimit);
          });
          return { calls, seen };
        },
        verify({ calls, seen }) {
          assertCalls(calls, replies[0].calls);
          if (driver.showsNoPartials) return;
          // A library may let its preview of a large value lag behind.
          const { length } = replies[0].calls[0].arguments[field];
          assert(
            seen.growths >= 20 && seen.length > 0.9 * length,
            `The partial values fell short: ${JSON.stringify(seen)}`,
          );
        },
      };
    },
  },

  loop: {
    work(driver, scenario) {
      const { getResult } = scenario;
      const steps = scenario.replies.slice(0, -1).map(({ calls }) => calls[0].arguments);
      let handled;
      const loop = driver.loop(scenario, (values) => {
        handled.push(values);
        return getResult(values);
      });
      return {
        results: steps.map(getResult),
        async run() {
          handled = [];
          return { text: await loop(), handled };
        },
        verify: (result) => assert.deepEqual(result, { text: scenario.replies.at(-1).text.join(''), handled: steps }),
      };
    },
  },
};

/** The work of a job, which also checks, after its first run, what `fetch` was sent. */
export function createWork(job, driver, scenario, fetch, settings) {
  const { input, run, verify, results } = job.work(driver, scenario, settings);
  let isFirst = true;
  return {
    input,
    run,
    verify(result) {
      verify(result);
      if (isFirst) assertSent(fetch.lastBody, scenario, results);
      isFirst = false;
    },
  };
}
