// Runs one agent library against the gateway: node libraries.mjs NAME URL MODEL PROMPT.
import { readFile, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';

const [name, url, model, prompt] = process.argv.slice(2);
const apiKey = 'dummy';
const baseURL = `${url}/v1`;

const TOOLS = [
  { name: 'read', schema: z.object({ path: z.string() }), execute: ({ path }) => readFile(basename(path), 'utf8') },
  {
    name: 'write',
    schema: z.object({ path: z.string(), content: z.string() }),
    execute: ({ path, content }) => writeFile(basename(path), content).then(() => 'Written.'),
  },
].map((tool) => ({ ...tool, description: `${tool.name} a file` }));

async function runAiSdk(provider) {
  const { generateText, stepCountIs } = await import('ai');
  const tools = Object.fromEntries(TOOLS.map(({ name, schema, ...tool }) => [name, { ...tool, inputSchema: schema }]));
  await generateText({ model: provider(model), tools, prompt, stopWhen: stepCountIs(5) });
}

const RUNNERS = {
  'ai-openai': async () => runAiSdk((await import('@ai-sdk/openai')).createOpenAI({ apiKey, baseURL })),
  'ai-anthropic': async () => runAiSdk((await import('@ai-sdk/anthropic')).createAnthropic({ apiKey, baseURL })),
  'ai-google': async () =>
    runAiSdk((await import('@ai-sdk/google')).createGoogleGenerativeAI({ apiKey, baseURL: `${url}/v1beta` })),
  async 'openai-agents'() {
    const { Agent, OpenAIProvider, Runner, tool } = await import('@openai/agents');
    const tools = TOOLS.map(({ schema, ...definition }) => tool({ ...definition, parameters: schema }));
    const runner = new Runner({ tracingDisabled: true, modelProvider: new OpenAIProvider({ baseURL, apiKey }) });
    await runner.run(new Agent({ name: 'copier', model, tools }), prompt);
  },
  async langchain() {
    const [{ createAgent, tool }, { ChatOpenAI }] = await Promise.all([
      import('langchain'),
      import('@langchain/openai'),
    ]);
    const tools = TOOLS.map(({ execute, ...definition }) => tool(execute, definition));
    const agent = createAgent({ model: new ChatOpenAI({ model, apiKey, configuration: { baseURL } }), tools });
    await agent.invoke({ messages: [{ role: 'user', content: prompt }] });
  },
  async 'claude-agent-sdk'() {
    const { query } = await import('@anthropic-ai/claude-agent-sdk');
    const options = { model, settingSources: [], allowedTools: ['Read', 'Write'] };
    for await (const message of query({ prompt, options })) if (message.type === 'result') console.log(message.result);
  },
};

await RUNNERS[name]();
