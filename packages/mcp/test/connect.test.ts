import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { connect } from '@toolwire/mcp/connect';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../../test/support/server.ts';

test('uses streamable HTTP with the given headers, and terminates its session', async () => {
  const mcp = new McpServer({ name: 'test', version: '1' });
  mcp.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await mcp.connect(transport);
  const requests = [];
  const origin = await startServer((request, response) => {
    requests.push(`${request.method} ${request.headers.authorization}`);
    transport.handleRequest(request, response);
  });
  const { tools, close } = await connect(` ${origin}/mcp\n`, { headers: { authorization: 'Bearer dummy' } });
  expect(await tools[0].execute({}, { signal: new AbortController().signal })).toBe('pong');
  await close();
  expect([requests[0], requests.at(-1)]).toEqual(['POST Bearer dummy', 'DELETE Bearer dummy']);
});

test('the error for a non-MCP URL omits the query string', async () => {
  const origin = await startServer((_, response) => response.writeHead(404).end('Not here'));
  const { kind, message } = await connect(`${origin}/mcp?key=dummy-key`).catch((error) => error);
  expect(kind).toBe('network');
  expect(message).toContain(origin);
  expect(message).not.toContain('dummy-key');
});

test.each([
  [400, 'network', 'Who is Bearer [hidden]'],
  [401, 'auth', 'Check the credentials'],
])('redacts credentials echoed in an HTTP %i response', async (status, kind, message) => {
  const origin = await startServer(({ headers, url }, response) =>
    response.writeHead(status).end(`Who is ${headers.authorization} at ${url}?`),
  );
  const headers = { authorization: 'Bearer dummy-token' };
  const error = await connect(`${origin}/mcp?key=dummy-key`, { headers }).catch((thrown) => thrown);
  expect(error).toMatchObject({ kind, message: expect.stringContaining(message) });
  expect(error.message).not.toContain('dummy');
});

/** Runs a command that prints `expression` to stderr, and parses the value from the connection error. */
const evaluateInCommand = (expression, extraArguments = '', options = {}) =>
  connect(`"${process.execPath}" -e "console.error(JSON.stringify(${expression}))" ${extraArguments}`, options).catch(
    ({ message }) => JSON.parse(message.split('\n').at(-1)),
  );

test('the command is not interpreted by a shell', async () => {
  expect(await evaluateInCommand('process.argv.slice(1)', `'a b' $HOME * ; x`)).toEqual([
    'a b',
    '$HOME',
    '*',
    ';',
    'x',
  ]);
});

test('a command receives env and does not inherit other variables', async () => {
  vi.stubEnv('PARENT_SECRET', 'private');
  onTestFinished(() => vi.unstubAllEnvs());
  expect(
    await evaluateInCommand('[process.env.PARENT_SECRET, process.env.GIVEN]', '', { env: { GIVEN: 'yes' } }),
  ).toEqual([null, 'yes']);
});

test('redacts env values that a command prints', async () => {
  expect(await evaluateInCommand('process.env.TOKEN', '', { env: { TOKEN: 'dummy-token' } })).toBe('[hidden]');
});

test('signal aborts the connection to an unresponsive command', async () => {
  const pending = connect([process.execPath, '-e', 'process.stdin.resume()'], { signal: AbortSignal.timeout(50) });
  await expect(pending).rejects.toMatchObject({ kind: 'aborted' });
});

test.each([
  [' ', /must be a non-empty/],
  [undefined, /must be a non-empty/],
  ['node "server.js', /Could not parse/],
  ['KEY=1 node server.js', /without a shell/],
  ['./no-such-program --key dummy', /"\.\/no-such-program": .*ENOENT"\. Check/],
  ['ws://example.invalid', /http:\/\/ or https:\/\//],
  ['https://me:dummy@example.invalid', /must not contain credentials/],
])('%j is rejected with its cause', async (commandOrUrl, cause) => {
  await expect(connect(commandOrUrl)).rejects.toThrow(cause);
});
