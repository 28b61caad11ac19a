import { json } from 'node:stream/consumers';
import { mcpTools } from '@toolwire/mcp';
import { connect } from '@toolwire/mcp/connect';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../../test/support/server.ts';

/** Connects to a streamable HTTP server whose behaviour follows the returned `state`. */
async function connectTestServer(options = {}) {
  const state = { toolNames: ['read', 'write', 'drop'], sessionId: undefined, sessionCount: 0, callCount: 0 };
  const handlers = {
    initialize({ protocolVersion }) {
      state.sessionId = `session-${++state.sessionCount}`;
      const capabilities = { tools: { listChanged: true } };
      return { protocolVersion, capabilities, serverInfo: { name: 'test', version: '1' } };
    },
    'tools/list': () => ({ tools: state.toolNames.map((name) => ({ name, inputSchema: { type: 'object' } })) }),
    'tools/call': () => ({ content: [{ type: 'text', text: `call ${++state.callCount}` }] }),
  };
  const origin = await startServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    const sessionId = request.headers['mcp-session-id'];
    if (sessionId && sessionId !== state.sessionId) return response.writeHead(404).end('Session not found');
    if (state.failure?.method === method) return response.writeHead(state.failure.status).end();
    if (id === undefined) return response.writeHead(202).end();
    const outcome = handlers[method]
      ? { result: handlers[method](params) }
      : { error: { code: -32601, message: 'Method not found' } };
    const notifications =
      method === 'tools/call' && state.notifies ? [{ method: 'notifications/tools/list_changed' }] : [];
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      ...(state.sessionId && { 'mcp-session-id': state.sessionId }),
    });
    for (const message of [...notifications, { id, ...outcome }])
      response.write(`data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`);
    response.end();
  });
  const connection = await connect(origin, options);
  onTestFinished(connection.close);
  const [firstTool] = connection.tools;
  return { state, connection, callTool: () => firstTool.execute({}, { signal: new AbortController().signal }) };
}

test('concurrent calls on an expired session share one new session, and each runs once', async () => {
  const { state, callTool } = await connectTestServer();
  state.sessionId = undefined;
  expect((await Promise.all([callTool(), callTool(), callTool()])).sort()).toEqual(['call 1', 'call 2', 'call 3']);
  expect(state.sessionCount).toBe(2);
});

test('a failed renewal is attempted again by the next call', async () => {
  const { state, callTool } = await connectTestServer();
  Object.assign(state, { sessionId: undefined, failure: { method: 'initialize', status: 503 } });
  await expect(callTool()).rejects.toThrow('The MCP call failed');
  state.failure = undefined;
  expect(await callTool()).toBe('call 1');
});

test.each([
  [404, 2],
  [500, 1],
])('a call that always receives HTTP %i fails after %i sessions', async (status, sessionCount) => {
  const { state, callTool } = await connectTestServer();
  state.failure = { method: 'tools/call', status };
  await expect(callTool()).rejects.toThrow('The MCP call failed');
  expect(state.sessionCount).toBe(sessionCount);
});

test.each([
  ['list_changed', { notifies: true }],
  ['a session renewal', { sessionId: undefined }],
])('%s refreshes tools, with the options of connect', async (_, change) => {
  const { state, connection, callTool } = await connectTestServer({
    filter: ({ name }) => name !== 'drop',
    needsApproval: true,
  });
  Object.assign(state, { toolNames: ['added', 'drop'], ...change });
  await callTool();
  await vi.waitFor(() => expect(connection.tools).toMatchObject([{ name: 'added', needsApproval: true }]), 10_000);
});

test('mcpTools adds to the restrictions of connect, and cannot remove them', async () => {
  const { connection } = await connectTestServer({
    filter: ({ name }) => name !== 'drop',
    needsApproval: ({ name }) => name === 'write',
    timeout: 5,
  });
  expect(await mcpTools({ files: connection.client }, { filter: () => true, needsApproval: false })).toMatchObject([
    { name: 'files__read', needsApproval: false, timeout: 5 },
    { name: 'files__write', needsApproval: true, timeout: 5 },
  ]);
  const options = { filter: ({ name }) => name !== 'write', needsApproval: true, timeout: 9 };
  expect(await mcpTools(connection.client, options)).toMatchObject([{ name: 'read', needsApproval: true, timeout: 9 }]);
});
