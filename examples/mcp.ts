// The tools of a real MCP server, started over stdio, in a tool loop.
import { fileURLToPath } from 'node:url';
import { connect } from '@toolwire/mcp/connect';
import { fakeProvider } from '@toolwire/testing';
import { model, run } from 'toolwire';

const serverPath = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js'));
const server = await connect([process.execPath, serverPath, 'stdio'], {
  filter: ({ name }) => ['get-sum', 'echo'].includes(name),
});

console.log('The MCP server is real. The model is a scripted fake, so no key is needed.');
const fake = fakeProvider([{ calls: [{ name: 'get-sum', arguments: { a: 19, b: 23 } }] }, 'It is 42.']);

try {
  const { steps, text } = await run({
    model: model('anthropic/claude-sonnet-5-6', { apiKey: 'dummy', fetch: fake.fetch }),
    tools: server.tools,
    messages: [{ role: 'user', content: 'What is 19 + 23?' }],
  });
  for (const { call, result } of steps.flatMap((step) => step.outcomes))
    console.log(call.name, call.arguments, '->', result.content);
  console.log(text);
} finally {
  await server.close();
}
