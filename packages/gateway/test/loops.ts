// The tool loop of each official client, following its vendor's documentation.
import { expect } from 'vitest';
import { chatTools, collectItems, PORTS, TIDE } from './setup.ts';

export const run = ({ port }) => `noon at ${port}`;
const cloneAsJson = (value) => JSON.parse(JSON.stringify(value));

/** Each entry creates a function that sends a prompt, executes tool calls, and returns the final text. */
export const LOOPS = {
  'Chat Completions': ({ openai }, model, streams) => {
    const messages = [];
    return async (content) => {
      messages.push({ role: 'user', content });
      for (;;) {
        const body = { model, messages, tools: chatTools(TIDE, PORTS) };
        const completion = await (streams
          ? openai.chat.completions.stream(body).finalChatCompletion()
          : openai.chat.completions.create(body));
        const { message, finish_reason } = completion.choices[0];
        expect(completion.usage).toMatchObject({ prompt_tokens: 80, completion_tokens: 20, total_tokens: 100 });
        messages.push(cloneAsJson(message));
        if (finish_reason === 'stop') return message.content;
        for (const { id, function: called } of message.tool_calls)
          messages.push({ role: 'tool', tool_call_id: id, content: run(JSON.parse(called.arguments)) });
      }
    };
  },
  Responses: ({ openai }, model, streams) => {
    const input = [];
    return async (content) => {
      input.push({ role: 'user', content });
      for (;;) {
        const body = { model, input, tools: [TIDE, PORTS].map((tool) => ({ type: 'function', ...tool })) };
        const response = await (streams
          ? openai.responses.stream(body).finalResponse()
          : openai.responses.create(body));
        expect(response.usage).toMatchObject({ input_tokens: 80, output_tokens: 20 });
        input.push(...cloneAsJson(response.output));
        const calls = response.output.filter(({ type }) => type === 'function_call');
        if (!calls.length) return response.output_text;
        for (const { call_id, arguments: sent } of calls)
          input.push({ type: 'function_call_output', call_id, output: run(JSON.parse(sent)) });
      }
    };
  },
  Anthropic: ({ anthropic }, model, streams) => {
    const messages = [];
    const tools = [TIDE, PORTS].map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }));
    return async (content) => {
      messages.push({ role: 'user', content });
      for (;;) {
        const body = { model, messages, tools, max_tokens: 4096 };
        const message = await (streams
          ? anthropic.messages.stream(body).finalMessage()
          : anthropic.messages.create(body));
        expect(message.usage).toMatchObject({ input_tokens: 80, output_tokens: 20 });
        messages.push({ role: 'assistant', content: cloneAsJson(message.content) });
        if (message.stop_reason === 'end_turn') return message.content.find(({ type }) => type === 'text').text;
        const calls = message.content.filter(({ type }) => type === 'tool_use');
        messages.push({
          role: 'user',
          content: calls.map(({ id, input }) => ({ type: 'tool_result', tool_use_id: id, content: run(input) })),
        });
      }
    };
  },
  Google: ({ google }, model, streams) => {
    const functionDeclarations = [TIDE, PORTS].map(({ parameters, ...tool }) => ({
      ...tool,
      parametersJsonSchema: parameters,
    }));
    const chat = google.chats.create({ model, config: { tools: [{ functionDeclarations }] } });
    return async (content) => {
      for (let message = content; ; ) {
        const chunks = streams
          ? await collectItems(await chat.sendMessageStream({ message }))
          : [await chat.sendMessage({ message })];
        expect(chunks.at(-1).usageMetadata).toMatchObject({ promptTokenCount: 80, totalTokenCount: 100 });
        const calls = chunks.flatMap((chunk) => chunk.functionCalls ?? []);
        if (!calls.length) return chunks.map((chunk) => chunk.text ?? '').join('');
        message = calls.map(({ name, args }) => ({ functionResponse: { name, response: { output: run(args) } } }));
      }
    };
  },
};
