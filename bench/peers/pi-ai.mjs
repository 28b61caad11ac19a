// Its API modules are called directly, which is its fastest documented usage. It has no tool loop.
import { normalizeContext } from '@earendil-works/pi-ai/utils/transcript';
import { convertHistory, splitSystem } from './history.mjs';

/** It always requests a stream, even if the caller needs only the complete reply. */
export const alwaysStreams = true;

const APIS = {
  'openai-chat': { api: 'openai-completions', provider: 'openai', baseUrl: 'https://api.openai.com/v1' },
  anthropic: { api: 'anthropic-messages', provider: 'anthropic', baseUrl: 'https://api.anthropic.com' },
  gemini: {
    api: 'google-generative-ai',
    provider: 'google',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
  },
};

const NOTHING = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
const TRAITS = { reasoning: false, input: ['text'], cost: NOTHING, contextWindow: 1_000_000, maxTokens: 64_000 };

const toResult = (call, text) => ({
  role: 'toolResult',
  toolCallId: call.id,
  toolName: call.name,
  content: [{ type: 'text', text }],
  isError: false,
  timestamp: 0,
});

const toMessages = ({ api, provider, id }) => ({
  plain: (role, content) => ({ role, content, timestamp: 0 }),
  turn: (text, calls) => ({
    role: 'assistant',
    content: [{ type: 'text', text }, ...calls.map((call) => ({ ...call, type: 'toolCall' }))],
    api,
    provider,
    model: id,
    usage: { ...NOTHING, totalTokens: 0, cost: { ...NOTHING, total: 0 } },
    stopReason: 'toolUse',
    timestamp: 0,
  }),
  result: toResult,
});

function getToolCalls(message) {
  if (message.errorMessage) throw new Error(message.errorMessage);
  return message.content.filter((part) => part.type === 'toolCall');
}

export async function connect({ wire, id, apiKey, fetch }) {
  const model = { id, name: id, ...APIS[wire], ...TRAITS };
  const { stream } = await import(`@earendil-works/pi-ai/api/${model.api}`);
  const sendRequest = (context) => stream(model, normalizeContext(context), { apiKey, fetch });

  function toContext({ tools, messages: all }) {
    const [systemPrompt, messages] = splitSystem(all);
    return { systemPrompt, tools, messages: convertHistory(messages, toMessages(model)) };
  }

  return {
    call(scenario) {
      const context = toContext(scenario);
      return async () => getToolCalls(await sendRequest(context).result());
    },

    text(scenario) {
      const context = toContext(scenario);
      return async () => {
        let text = '';
        for await (const event of sendRequest(context)) if (event.type === 'text_delta') text += event.delta;
        return text;
      };
    },

    partial(scenario) {
      const context = toContext(scenario);
      return async (see) => {
        const events = sendRequest(context);
        for await (const event of events) {
          if (event.type === 'toolcall_delta') see(event.partial.content[event.contentIndex].arguments);
        }
        return getToolCalls(await events.result());
      };
    },

    loop(scenario, execute) {
      const context = toContext(scenario);
      const validation = import('@earendil-works/pi-ai/utils/validation');
      return async () => {
        const { validateToolCall } = await validation;
        const messages = [...context.messages];
        for (;;) {
          const answer = await sendRequest({ ...context, messages }).result();
          const calls = getToolCalls(answer);
          if (!calls.length) return answer.content[0].text;
          messages.push(answer, ...calls.map((call) => toResult(call, execute(validateToolCall(context.tools, call)))));
        }
      };
    },
  };
}
