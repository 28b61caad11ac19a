// Tools are given as `jsonSchema()`, its cheapest form: nothing is converted, and arguments are not validated.
import { generateText, isStepCount, jsonSchema, parsePartialJson, streamText, tool } from 'ai';
import { convertHistory, splitSystem } from './history.mjs';

const MODELS = {
  'openai-chat': async (id, options) => (await import('@ai-sdk/openai')).createOpenAI(options).chat(id),
  anthropic: async (id, options) => (await import('@ai-sdk/anthropic')).createAnthropic(options)(id),
  gemini: async (id, options) => (await import('@ai-sdk/google')).createGoogleGenerativeAI(options)(id),
};

const toBeApproximately = (call) => ({ toolCallId: call.id, toolName: call.name });

const MESSAGES = {
  plain: (role, content) => ({ role, content }),
  turn: (text, calls) => ({
    role: 'assistant',
    content: [
      { type: 'text', text },
      ...calls.map((call) => ({ type: 'tool-call', ...toBeApproximately(call), input: call.arguments })),
    ],
  }),
  result: (call, value) => ({
    role: 'tool',
    content: [{ type: 'tool-result', ...toBeApproximately(call), output: { type: 'text', value } }],
  }),
};

const getToolCalls = (toolCalls) => toolCalls.map((call) => ({ name: call.toolName, arguments: call.input }));

export async function connect({ wire, id, apiKey, fetch }) {
  const model = await MODELS[wire](id, { apiKey, fetch });

  function toRequest(scenario, execute) {
    const [instructions, messages] = splitSystem(scenario.messages);
    const tools = scenario.tools.map(({ name, description, parameters }) => [
      name,
      tool({ description, inputSchema: jsonSchema(parameters), execute }),
    ]);
    return { model, instructions, messages: convertHistory(messages, MESSAGES), tools: Object.fromEntries(tools) };
  }

  return {
    call(scenario) {
      const request = toRequest(scenario);
      return async () => getToolCalls((await generateText(request)).toolCalls);
    },

    text(scenario) {
      const request = toRequest(scenario);
      return async () => {
        let text = '';
        for await (const delta of streamText(request).textStream) text += delta;
        return text;
      };
    },

    // Its stream carries only the argument text. Its own UI layer parses that text in this way.
    partial(scenario) {
      const request = toRequest(scenario);
      return async (see) => {
        const result = streamText(request);
        let json = '';
        for await (const part of result.fullStream) {
          if (part.type !== 'tool-input-delta') continue;
          json += part.delta;
          see((await parsePartialJson(json)).value);
        }
        return getToolCalls(await result.toolCalls);
      };
    },

    loop(scenario, execute) {
      const request = { ...toRequest(scenario, execute), stopWhen: isStepCount(scenario.replies.length) };
      return async () => (await generateText(request)).text;
    },
  };
}
