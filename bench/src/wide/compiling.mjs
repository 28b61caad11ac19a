// Work that goes through `compile`.
import assert from 'node:assert/strict';
import { createShellTool } from '@toolwire/openai';
import { compile, createWebSearchTool } from 'toolwire';
import { agentTurn, createToolCall, smallCall } from '../fixtures/scenarios.mjs';
import { createArray, createProse, toStoredForm } from '../fixtures/text.mjs';
import { createBenchModel, createWireReply, WIRES } from './models.mjs';
import { createToolSet } from './tool-set.mjs';

const hasNote = (notes, code) => notes.some((note) => note.code === code);

let editions = 0;

/** Copies that no earlier schema equals, in identity or in content. */
const createUniqueCopies = (tools) =>
  toStoredForm(
    tools.map((tool) => ({ ...tool, parameters: { ...tool.parameters, description: `Edition ${editions++}` } })),
  );

/** Cold schemas are ones that toolwire has not seen, in a process whose code is warm. */
const createCompileRow =
  ({ isCold, strict }) =>
  ({ wire, scale, tools: file }) => {
    const tools = createToolSet(500, scale, file);
    const model = createBenchModel(wire, { profile: { maxTools: Number.POSITIVE_INFINITY } });
    const { messages } = smallCall();
    return {
      input: () => (isCold ? createUniqueCopies(tools) : tools),
      run: (given) => compile({ model, messages, tools: given, strict }).body,
      verify: (body) => assert.equal((body.tools[0].functionDeclarations ?? body.tools).length, tools.length),
    };
  };

/** Of every five steps, one has no result, one has no call, one has a duplicate id, and one is interrupted. */
function createDamagedHistory(messages) {
  const [system, question, ...rest] = messages;
  const steps = Array.from({ length: rest.length / 2 }, (_, step) => {
    const [turn, answer] = rest.slice(2 * step, 2 * step + 2);
    const reused = [
      { role: 'assistant', content: [{ ...turn.content[1], id: 'call|0' }] },
      { role: 'tool', content: [{ ...answer.content[0], callId: 'call|0' }] },
    ];
    const interrupted = [turn, { role: 'system', content: 'Be brief.' }, answer];
    return [[turn, question], [answer], reused, interrupted, [turn, answer]][step % 5];
  });
  return toStoredForm([system, question, ...steps.flat()]);
}

function createRepairRow({ wire, scale }) {
  const { tools, messages } = agentTurn(scale);
  const request = { model: createBenchModel(wire), tools, messages: createDamagedHistory(messages) };
  return {
    run: () => compile(request).notes,
    verify: (notes) => assert(hasNote(notes, 'history_repaired') && hasNote(notes, 'id_aliased')),
  };
}

/** Every turn is signed. The last comes from `decode`, so the whole history is checked against its fingerprint. */
function createSignedHistory({ wire, scale }) {
  const model = createBenchModel(wire);
  const { tools, messages: plain } = agentTurn(scale);
  const thought = { type: 'reasoning', text: createProse(300), signature: 'EqQBCkYIBRgCKkB'.repeat(30) };
  const origin = { provider: model.issuer };
  const earlier = plain.map((message) =>
    message.role === 'assistant' ? { ...message, content: [thought, ...message.content], origin } : message,
  );
  const call = createToolCall('last', tools[0].name, { query: 'late parcels' });
  const response = model.wire.encodeResponse(createWireReply([thought, call]));
  const { message } = compile({ model, tools, messages: earlier }).decode(response);
  assert(message.origin.prefix !== undefined);
  const answer = { role: 'tool', content: [{ type: 'tool_result', callId: call.id, content: 'None.' }] };
  const request = { model, tools, messages: toStoredForm([...earlier, message, answer]) };
  return {
    run: () => compile(request).body.messages.filter(({ content }) => content[0].type === 'thinking').length,
    verify: (kept) => assert.equal(kept, plain.length / 2),
  };
}

/** Each step has a hosted search, and a call to a namespaced, a free-text and a vendor-defined tool. */
function createKindsRow({ wire, scale }) {
  const {
    tools: [functionTool],
    messages,
  } = smallCall();
  const tools = [
    { ...functionTool, namespace: 'travel' },
    { name: 'sql', textInput: true },
    createShellTool(),
    createWebSearchTool({ fallback: { name: 'search' } }),
  ];
  const steps = createArray(50 * scale, (step) => {
    const calls = [
      { ...createToolCall(`a${step}`, functionTool.name, { city: 'Brest' }), namespace: 'travel' },
      createToolCall(`b${step}`, 'sql', { input: `select ${step}` }),
      createToolCall(`c${step}`, 'shell', { commands: [`echo ${step}`] }),
    ];
    const search = [
      { type: 'hosted_call', id: `s${step}`, name: 'web_search', input: { query: 'tides' } },
      { type: 'hosted_result', callId: `s${step}`, name: 'web_search', content: createProse(300, step) },
    ];
    const results = calls.map(({ id }) => ({ type: 'tool_result', callId: id, content: createProse(300, step) }));
    return [
      { role: 'assistant', content: [...search, ...calls] },
      { role: 'tool', content: results },
    ];
  });
  const request = { model: createBenchModel(wire), tools, messages: toStoredForm([...messages, ...steps.flat()]) };
  return {
    run: () => compile(request).body,
    verify: (body) => assert(JSON.stringify(body).includes(`echo ${steps.length - 1}`)),
  };
}

export const COMPILE_ROWS = {
  kinds: { title: 'compile, 50 steps with every kind of tool', wires: WIRES, prepare: createKindsRow },
  cold: { title: 'compile, 500 tools, cold', wires: WIRES, prepare: createCompileRow({ isCold: true }) },
  'cold-strict': {
    title: 'compile, 500 strict tools, cold',
    wires: WIRES,
    prepare: createCompileRow({ isCold: true, strict: true }),
  },
  warm: { title: 'compile, 500 tools, warm', wires: WIRES, prepare: createCompileRow({}) },
  'warm-strict': {
    title: 'compile, 500 strict tools, warm',
    wires: WIRES,
    prepare: createCompileRow({ strict: true }),
  },
  repair: { title: 'compile, 200 damaged messages', wires: WIRES, prepare: createRepairRow },
  signed: { title: 'compile, 200 signed messages', wires: ['anthropic'], prepare: createSignedHistory },
};
