// The converters and the AI SDK model.
import assert from 'node:assert/strict';
import { createLanguageModel } from 'toolwire/ai-sdk';
import { agentTurn, textStream } from '../fixtures/scenarios.mjs';
import { assertCalls, assertSent } from '../side/jobs.mjs';
import { createBenchModel, createBody, createMockModel } from './models.mjs';

const CONVERTER_PACKAGES = {
  openai: 'openai',
  anthropic: 'anthropic',
  gemini: 'gemini',
  mistral: 'mistral',
  ollama: 'llama',
};

async function createConverterRow({ wire, scale }) {
  const { createConverter } = await import(`@toolwire/${CONVERTER_PACKAGES[wire]}`);
  const scenario = agentTurn(scale);
  const model = createBenchModel(wire);
  const converter = createConverter(model, scenario.tools);
  const request = { messages: scenario.messages };
  const response = createBody(model, scenario.replies[0]);
  assertSent(JSON.stringify(converter.encodeRequest(request)), scenario);
  return {
    run: () => [converter.encodeRequest(request), converter.decodeResponse(response, request)],
    verify: ([, reply]) => assertCalls(reply.calls, scenario.replies[0].calls),
  };
}

function toAiSdkPart(part) {
  if (part.type === 'tool_call')
    return { type: 'tool-call', toolCallId: part.id, toolName: part.name, input: part.arguments };
  return part.type === 'tool_result'
    ? { type: 'tool-result', toolCallId: part.callId, output: { type: 'text', value: part.content } }
    : part;
}

const toCallOptions = ({ tools, messages }) => ({
  tools: tools.map(({ parameters, ...tool }) => ({ ...tool, type: 'function', inputSchema: parameters })),
  prompt: messages.map(({ role, content }) => {
    if (typeof content !== 'string') return { role, content: content.map(toAiSdkPart) };
    return { role, content: role === 'system' ? content : [{ type: 'text', text: content }] };
  }),
});

async function createAiSdkTurnRow({ wire, scale }) {
  const scenario = agentTurn(scale);
  const { model, fetch } = await createMockModel(wire, scenario.replies, {});
  const languageModel = createLanguageModel(model);
  const options = toCallOptions(scenario);
  await languageModel.doGenerate(options);
  assertSent(fetch.lastBody, scenario);
  return {
    run: () => languageModel.doGenerate(options),
    verify: ({ content }) => assert.deepEqual(JSON.parse(content[0].input), scenario.replies[0].calls[0].arguments),
  };
}

async function createAiSdkStreamRow({ wire, scale, chunk }) {
  const scenario = textStream(scale);
  const languageModel = createLanguageModel(
    (await createMockModel(wire, scenario.replies, { streams: true, chunk })).model,
  );
  const options = toCallOptions(scenario);
  return {
    run: async () => Array.fromAsync((await languageModel.doStream(options)).stream),
    verify: (parts) => assert.equal(parts.map(({ delta }) => delta ?? '').join(''), scenario.replies[0].text.join('')),
  };
}

export const INTEGRATION_ROWS = {
  converter: {
    title: 'Converter: 200 messages and a reply',
    wires: Object.keys(CONVERTER_PACKAGES),
    prepare: createConverterRow,
  },
  'ai-sdk': { title: 'AI SDK model: 200 messages', wires: ['anthropic'], prepare: createAiSdkTurnRow },
  'ai-sdk-text': {
    title: 'AI SDK model: a stream of 2,000 events',
    wires: ['anthropic'],
    prepare: createAiSdkStreamRow,
  },
};
