import { generate, run, stream } from '@toolwire/core';

const ADAPTERS = {
  'openai-chat': async () => (await import('@toolwire/openai')).openaiChat,
  anthropic: async () => (await import('@toolwire/anthropic')).anthropic,
  gemini: async () => (await import('@toolwire/gemini')).gemini,
};

export const connect = async ({ wire, id, apiKey, fetch }) =>
  loadDriver((await ADAPTERS[wire]())(id, { apiKey, fetch }));

export const loadDriver = (model) => ({
  call:
    ({ tools, messages }) =>
    async () =>
      (await generate({ model, tools, messages })).calls,

  text:
    ({ tools, messages }) =>
    async () => {
      let text = '';
      for await (const event of stream({ model, tools, messages })) if (event.type === 'text') text += event.text;
      return text;
    },

  partial:
    ({ tools, messages }) =>
    async (see) => {
      const events = stream({ model, tools, messages });
      for await (const event of events) if (event.type === 'call_delta') see(event.partial);
      return (await events.reply).calls;
    },

  loop({ tools: declared, messages, replies }, execute) {
    const tools = declared.map((tool) => ({ ...tool, execute }));
    return async () => (await run({ model, tools, messages, maxSteps: replies.length })).text;
  },
});
