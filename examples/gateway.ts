// OpenAI's own client and tool loop, calling Claude and then Gemini through the in-process gateway.
// It runs on the fake provider, so it needs no key. For the real services, use `gatewayFetch()` with no options.
import { fakeProvider } from '@toolwire/testing';
import OpenAI from 'openai';
import { model } from 'toolwire';
import { gatewayFetch } from 'toolwire/gateway';

const fake = fakeProvider(({ messages }) =>
  messages.at(-1)?.role === 'tool'
    ? 'It is 14 °C in Paris.'
    : { reasoning: 'I need the weather.', calls: [{ name: 'get_weather', arguments: { city: 'Paris' } }] },
);
const client = new OpenAI({
  apiKey: 'unused',
  fetch: gatewayFetch({ model: (spec) => model(spec, { fetch: fake.fetch, apiKey: 'fake' }) }),
});

const tools: OpenAI.ChatCompletionTool[] = [
  {
    type: 'function',
    function: {
      name: 'get_weather',
      description: 'Current weather for a city',
      parameters: { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] },
    },
  },
];

console.log('The answers come from the fake provider.');
for (const spec of ['anthropic/claude-sonnet-5-6', 'gemini/gemini-3.1-pro-preview']) {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'user', content: 'How warm is Paris?' }];
  for (;;) {
    const message = (await client.chat.completions.create({ model: spec, messages, tools })).choices[0]?.message;
    if (!message?.tool_calls) {
      console.log(`${spec}: ${message?.content}`);
      break;
    }
    messages.push(message);
    for (const call of message.tool_calls) {
      if (call.type !== 'function') continue;
      const { city } = JSON.parse(call.function.arguments);
      messages.push({ role: 'tool', tool_call_id: call.id, content: `14 °C in ${city}` });
    }
  }
}
