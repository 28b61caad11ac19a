import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runFaultScenario, scenario } from './support/fault-injection.ts';

// Vitest itself fails the file on any unhandled rejection.

const EVERY_OUTCOME = 'rate_limit server network timeout incomplete_stream aborted retried fell_back'.split(' ');

async function expectToEndure(numRuns, play) {
  const met = new Set();
  const property = fc.asyncProperty(scenario, async (chosen) => {
    for (const outcome of await play(chosen)) met.add(outcome);
  });
  await fc.assert(property, { numRuns });
  expect([...met]).toEqual(expect.arrayContaining(EVERY_OUTCOME));
}

test('through faults and aborts, no call runs twice or in part, and no history or timer is lost', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());

  await expectToEndure(1000, async (chosen) => {
    vi.clearAllTimers();
    let settled = false;
    const outcome = runFaultScenario(chosen);
    const awaitOutcome = () => {
      settled = true;
    };
    outcome.then(awaitOutcome, awaitOutcome);
    // The clock advances only while the run awaits it, so a leaked timer is still pending at the end.
    for (await new Promise(setImmediate); !settled; await new Promise(setImmediate)) {
      expect(vi.getTimerCount(), 'The run waits for nothing.').toBeGreaterThan(0);
      vi.advanceTimersToNextTimer();
    }
    const met = await outcome;
    expect(vi.getTimerCount(), 'timers left').toBe(0);
    return met;
  });
}, 180_000);

test('the same holds over real sockets, and none is left with a request on it', async () => {
  const open = new Set();
  const trackResponse = ({ response }) => open.add(response.once('close', () => open.delete(response)));
  subscribe('http.server.request.start', trackResponse);
  onTestFinished(() => unsubscribe('http.server.request.start', trackResponse));

  const beforeClosing = () => vi.waitFor(() => expect(open.size).toBe(0), { interval: 2, timeout: 5000 });
  await expectToEndure(100, (chosen) => runFaultScenario(chosen, beforeClosing));
}, 180_000);
