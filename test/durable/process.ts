// Continues one stored run, and logs its side effects. It kills itself at the checkpoint with the index `killIndex`.
import { appendFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { model, run } from 'toolwire';
import { createSqliteStore } from 'toolwire/sqlite';

const { location, runId, effectsPath, stepCount, killIndex } = JSON.parse(process.argv[2]);
const logEffect = (effect) => appendFileSync(effectsPath, `${effect}\n`);

let checkpointIndex = 0;
function passCheckpoint() {
  if (checkpointIndex++ === killIndex) process.kill(process.pid, 'SIGKILL');
}

async function openStore() {
  if (!location.startsWith('postgres:')) return createSqliteStore(location);
  const [{ Pool }, { createPostgresStore }] = await Promise.all([
    import('pg'),
    import('../../examples/postgres/store.ts'),
  ]);
  return createPostgresStore(new Pool({ connectionString: location, allowExitOnIdle: true }));
}

const backingStore = await openStore();
const store = {
  read: (id) => backingStore.read(id),
  async append(id, index, record) {
    passCheckpoint();
    const isAppended = await backingStore.append(id, index, record);
    const { result } = JSON.parse(record);
    if (isAppended && result && !result.isError) logEffect(`recorded ${result.content}`);
    passCheckpoint();
    return isAppended;
  },
};

async function fetchScriptedReply(_, { body }) {
  passCheckpoint();
  const step = JSON.parse(body).messages.filter(({ role }) => role === 'assistant').length;
  const calls = [0, 1, 2].map((index) => ({
    id: `call_${step}_${index}`,
    type: 'function',
    function: { name: 'refund', arguments: JSON.stringify({ order: `order-${step}-${index}` }) },
  }));
  const message = step < stepCount ? { tool_calls: calls } : { content: 'Done.' };
  return Response.json({ choices: [{ message, finish_reason: 'stop' }] });
}

const refund = {
  name: 'refund',
  parameters: { type: 'object', properties: { order: { type: 'string' } } },
  async execute({ order }) {
    logEffect(`executed ${order}`);
    await setTimeout(1);
    passCheckpoint();
    return order;
  },
};

try {
  const { messages } = await run({
    model: model('compatible/scripted', {
      baseURL: 'http://127.0.0.1:9/v1',
      apiKey: 'dummy',
      fetch: fetchScriptedReply,
    }),
    tools: [refund],
    messages: [{ role: 'user', content: 'Refund every order.' }],
    maxSteps: stepCount + 1,
    store,
    runId,
  });
  console.log(JSON.stringify({ messages }));
} catch (error) {
  if (error.kind !== 'conflict') throw error;
  console.log(JSON.stringify({ isConflict: true }));
}
