import { fakeProvider } from '@toolwire/testing';
import { run, streamRun } from 'toolwire';
import { createSqliteStore } from 'toolwire/sqlite';
import { expect, test, vi } from 'vitest';
import { createTestModel } from '../support/models.ts';

const messages = [{ role: 'user', content: 'Refund the order.' }];
const CALL = { calls: [{ name: 'refund' }] };

function createAgent(script, toolOptions = {}) {
  const fake = fakeProvider(script);
  const execute = vi.fn(() => 'Refunded.');
  const tools = [{ name: 'refund', execute, ...toolOptions }];
  const model = createTestModel('anthropic/claude-sonnet-5-6', fake.fetch);
  return { fake, execute, agent: { model, tools, store: createSqliteStore(':memory:'), runId: 'ticket-1' } };
}

test('a finished run returns its result again without a request', async () => {
  const { fake, execute, agent } = createAgent([CALL, 'Done.']);
  const first = await run({ ...agent, messages });
  const second = await run({ ...agent, messages });
  expect(second).toMatchObject({ text: 'Done.', stop: 'end', usage: first.usage });
  expect(second.messages).toEqual(first.messages);
  expect([fake.requests.length, execute.mock.calls.length]).toEqual([2, 1]);
});

test('messages that extend the stored history start a new turn, and others are an error', async () => {
  const { agent } = createAgent([CALL, 'Done.', 'You are welcome.']);
  const first = await run({ ...agent, messages });
  const second = await run({ ...agent, messages: [...first.messages, { role: 'user', content: 'Thanks.' }] });
  expect(second.messages).toHaveLength(6);
  expect(second.text).toBe('You are welcome.');
  await expect(run({ ...agent, messages: [{ role: 'user', content: 'Other.' }] })).rejects.toThrow(
    'messages[0] differs',
  );
});

test('an approval pauses and resumes through the store, once', async () => {
  const { execute, agent } = createAgent([CALL, 'Done.'], { needsApproval: true });
  const { pending } = await run({ ...agent, messages });
  const recordCount = agent.store.read(agent.runId).length;
  expect(await run(agent)).toMatchObject({ stop: 'paused', pending });
  expect(agent.store.read(agent.runId)).toHaveLength(recordCount);

  const resume = { decisions: { [pending[0].id]: { approve: true } } };
  expect((await run({ ...agent, resume })).text).toBe('Done.');
  expect((await run({ ...agent, resume })).text).toBe('Done.');
  expect(execute).toHaveBeenCalledOnce();
});

test('a run that stopped for bad calls sends no request when it is run again', async () => {
  const { fake, agent } = createAgent(() => ({ calls: [{ name: 'unknown' }] }));
  await run({ ...agent, messages, maxBadCalls: 2 });
  expect([(await run({ ...agent, maxBadCalls: 2 })).stop, fake.requests.length]).toEqual(['bad_calls', 2]);
});

test.each([[[]], [messages]])('a result in messages answers a pending call (%#)', async (nextMessages) => {
  const { fake, agent } = createAgent([CALL, 'Done.'], { execute: undefined });
  const paused = await run({ ...agent, messages });
  const results = {
    role: 'tool',
    content: [{ type: 'tool_result', callId: paused.pending[0].id, content: 'Paid by hand.' }],
  };
  expect((await run({ ...agent, messages: [...paused.messages, results, ...nextMessages] })).text).toBe('Done.');
  expect(JSON.stringify(fake.requests[1].body)).toContain('Paid by hand.');
});

test('the usage that a handler reported is stored', async () => {
  const { agent } = createAgent([CALL, 'Done.'], {
    execute: (_, { reportUsage }) => reportUsage({ input: 0, output: 5000 }),
  });
  const { usage } = await run({ ...agent, messages });
  expect([usage.output > 5000, (await run(agent)).usage]).toEqual([true, usage]);
});

test('a call is not executed if its claim cannot be stored', async () => {
  const { execute, agent } = createAgent([CALL, 'Done.']);
  const append = (runId, index, record) => {
    if (JSON.parse(record).type === 'claim') throw new Error('The disk is full.');
    return agent.store.append(runId, index, record);
  };
  await expect(run({ ...agent, messages, store: { ...agent.store, append } })).rejects.toThrow('The disk is full.');
  expect(execute).not.toHaveBeenCalled();
  expect((await run(agent)).text).toBe('Done.');
  expect(execute).toHaveBeenCalledOnce();
});

test('the size of the log is linear in the number of steps', async () => {
  const measureLog = async (stepCount) => {
    const { agent } = createAgent((_, index) => (index < stepCount ? CALL : 'Done.'));
    await streamRun({ ...agent, messages, maxSteps: 100 }).result;
    return agent.store.read(agent.runId).join('').length;
  };
  expect(await measureLog(40)).toBeLessThan(4.2 * (await measureLog(10)));
});

test('a record of another version is an error that names it', async () => {
  const { agent } = createAgent([]);
  agent.store.append(agent.runId, 0, '{"version":2,"type":"input"}');
  await expect(run(agent)).rejects.toThrow('Record 0 in store is not a log record of version 1');
});

test.each(['', '/nonexistent/runs.db'])('the path %j is a config error', (path) => {
  expect(() => createSqliteStore(path)).toThrow(expect.objectContaining({ kind: 'config' }));
});
