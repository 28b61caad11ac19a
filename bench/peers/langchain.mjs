// Tools are bound once, as JSON Schema. A manual loop avoids the cost of an agent graph.
import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { convertHistory } from './history.mjs';

const MODELS = {
  async 'openai-chat'(options, fetch) {
    const { ChatOpenAI } = await import('@langchain/openai');
    return new ChatOpenAI({ ...options, useResponsesApi: false, configuration: { fetch } });
  },
  async anthropic(options, fetch) {
    const { ChatAnthropic } = await import('@langchain/anthropic');
    return new ChatAnthropic({ ...options, maxTokens: 4096, clientOptions: { fetch } });
  },
  async gemini(options, fetch) {
    const { ChatGoogle } = await import('@langchain/google');
    // It has no option for this.
    globalThis.fetch = fetch;
    return new ChatGoogle(options);
  },
};

const MESSAGES = {
  plain: (role, content) => (role === 'system' ? new SystemMessage(content) : new HumanMessage(content)),
  turn: (content, calls) =>
    new AIMessage({
      content,
      tool_calls: calls.map(({ type, id, name, arguments: args }) => ({ type, id, name, args })),
    }),
  result: (call, content) => new ToolMessage({ tool_call_id: call.id, name: call.name, content }),
};

const getToolCalls = (message) => message.tool_calls.map(({ name, args }) => ({ name, arguments: args }));

export async function connect({ wire, id, apiKey, fetch }) {
  const chat = await MODELS[wire]({ model: id, apiKey }, fetch);

  function bindTools(scenario, execute = () => '') {
    const tools = scenario.tools.map(({ name, description, parameters: schema }) =>
      tool(execute, { name, description, schema }),
    );
    const messages = convertHistory(scenario.messages, MESSAGES);
    return { model: tools.length ? chat.bindTools(tools) : chat, tools, messages };
  }

  return {
    call(scenario) {
      const { model, messages } = bindTools(scenario);
      return async () => getToolCalls(await model.invoke(messages));
    },

    text(scenario) {
      const { model, messages } = bindTools(scenario);
      return async () => {
        let text = '';
        for await (const chunk of await model.stream(messages)) text += chunk.text;
        return text;
      };
    },

    partial(scenario) {
      const { model, messages } = bindTools(scenario);
      return async (see) => {
        let gathered;
        for await (const chunk of await model.stream(messages)) {
          gathered = gathered?.concat(chunk) ?? chunk;
          see(gathered.tool_calls[0]?.args);
        }
        return getToolCalls(gathered);
      };
    },

    loop(scenario, execute) {
      const { model, tools, messages: opening } = bindTools(scenario, execute);
      const byName = new Map(tools.map((each) => [each.name, each]));
      return async () => {
        const messages = [...opening];
        for (;;) {
          const answer = await model.invoke(messages);
          if (!answer.tool_calls.length) return answer.text;
          messages.push(answer);
          for (const call of answer.tool_calls) messages.push(await byName.get(call.name).invoke(call));
        }
      };
    },
  };
}
