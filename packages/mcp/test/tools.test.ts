import { Client } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { execute } from '@toolwire/core';
import { mcpTools } from '@toolwire/mcp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const info = { name: 'test', version: '1' };
const createListedTool = (name, overrides = {}) => ({ name, inputSchema: { type: 'object' }, ...overrides });
const createTextBlock = (value) => ({ type: 'text', text: value });
const png = { type: 'image', mimeType: 'image/png', data: 'iVBORw0KGgo=' };
const image = { type: 'image', mediaType: 'image/png', data: png.data };

async function callOnce(tools, name = tools[0].name) {
  const calls = [{ type: 'tool_call', id: 'c1', name, arguments: {} }];
  const reply = { message: { role: 'assistant', content: calls }, calls, rejected: [] };
  const [{ content, isError }] = (await execute(reply, tools)).content;
  return isError ? { error: content } : content;
}

describe.each([
  ['@modelcontextprotocol/client', Client],
  ['@modelcontextprotocol/sdk', OlderClient],
])('%s', (_, ClientClass) => {
  async function connectTestServer({
    list = () => ({ tools: [createListedTool('probe')] }),
    call = () => ({ content: [] }),
    capabilities = { tools: {} },
  } = {}) {
    const server = new Server(info, { capabilities });
    if (capabilities.tools) {
      server.setRequestHandler(ListToolsRequestSchema, ({ params }) => list(params?.cursor));
      server.setRequestHandler(CallToolRequestSchema, call);
    }
    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    const client = new ClientClass(info);
    await Promise.all([server.connect(serverTransport), client.connect(clientTransport)]);
    onTestFinished(() => client.close());
    return client;
  }

  test('reads every page', async () => {
    const list = (cursor = '0') => ({
      tools: [createListedTool(`t${cursor}`)],
      nextCursor: cursor < 99 ? `${+cursor + 1}` : undefined,
    });
    const tools = await mcpTools(await connectTestServer({ list }));
    expect(tools.map(({ name }) => name)).toEqual(Array.from({ length: 100 }, (_, index) => `t${index}`));
  });

  test('accepts a schema with a root anyOf and no type', async () => {
    const inputSchema = { anyOf: [{ type: 'object' }, { type: 'object', required: ['id'] }] };
    const list = () => ({ tools: [createListedTool('probe'), createListedTool('union', { inputSchema })] });
    const call = ({ params }) => ({ content: [createTextBlock(params.name)] });
    const tools = await mcpTools(await connectTestServer({ list, call }));
    expect([await callOnce(tools, 'probe'), await callOnce(tools, 'union')]).toEqual(['probe', 'union']);
  });

  test.each([
    [null, 'name must be'],
    [createListedTool(7), 'name must be'],
    [createListedTool('bad', { description: 7 }), 'description must be'],
    [{ name: 'bad' }, 'inputSchema must be an object'],
    [createListedTool('bad', { inputSchema: { type: 'string' } }), 'inputSchema must describe an object'],
    [createListedTool('bad', { inputSchema: { type: 'object', $ref: '#/missing' } }), 'inputSchema is invalid'],
  ])('omits and reports only the malformed tool %j', async (malformedTool, expected) => {
    const client = await connectTestServer({ list: () => ({ tools: [malformedTool, createListedTool('probe')] }) });
    const onInvalidTool = vi.fn();
    expect(await mcpTools(client, { onInvalidTool })).toMatchObject([{ name: 'probe' }]);
    expect(onInvalidTool.mock.calls).toMatchObject([
      [{ kind: 'invalid_tool', message: expect.stringContaining(expected) }, {}],
    ]);
  });

  test('warns about a malformed tool by default, unless filter omits it', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const client = await connectTestServer({ list: () => ({ tools: [{ name: 'bad' }, { name: 'filtered' }] }) });
    await mcpTools({ files: client }, { filter: ({ name }) => name !== 'filtered' });
    expect(warn.mock.calls).toEqual([[expect.stringContaining('"bad" of the MCP server "files" is omitted')]]);
  });

  test('passes progress notifications to reportProgress', async () => {
    const progress = { progress: 1, total: 2, message: 'Indexing' };
    const call = async ({ params: { _meta } }, { sendNotification }) => {
      await sendNotification({
        method: 'notifications/progress',
        params: { ...progress, progressToken: _meta.progressToken },
      });
      return { content: [] };
    };
    const [tool] = await mcpTools(await connectTestServer({ call }));
    const reportProgress = vi.fn();
    await tool.execute({}, { signal: new AbortController().signal, reportProgress });
    expect(reportProgress.mock.calls).toEqual([[progress]]);
  });

  test('rejects endless pagination, and names the server', async () => {
    const list = (cursor = '0') => ({ tools: [], nextCursor: `${+cursor + 1}` });
    await expect(mcpTools({ endless: await connectTestServer({ list }) })).rejects.toMatchObject({
      kind: 'server',
      message: expect.stringContaining('"endless"'),
    });
  });

  test('returns no tools for a server without the tools capability', async () => {
    expect(await mcpTools(await connectTestServer({ capabilities: {} }))).toEqual([]);
  });

  test('tools with the same name call their own servers', async () => {
    const connectNamedServer = (server) =>
      connectTestServer({ call: ({ params }) => ({ content: [createTextBlock(`${server} ran ${params.name}`)] }) });
    const tools = await mcpTools({ a: await connectNamedServer('a'), b: await connectNamedServer('b') });
    expect([await callOnce(tools, 'a__probe'), await callOnce(tools, 'b__probe')]).toEqual([
      'a ran probe',
      'b ran probe',
    ]);
  });

  test.each([
    ['synchronous', (value) => value],
    ['asynchronous', async (value) => value],
  ])('applies %s filter and needsApproval functions', async (_, wrapResult) => {
    const list = () => ({
      tools: [
        createListedTool('read', { annotations: { readOnlyHint: true } }),
        createListedTool('write'),
        createListedTool('drop'),
      ],
    });
    const tools = await mcpTools(await connectTestServer({ list }), {
      filter: ({ name }) => wrapResult(name !== 'drop'),
      needsApproval: ({ annotations }) => wrapResult(!annotations.readOnlyHint),
    });
    expect(tools).toMatchObject([
      { name: 'read', needsApproval: false },
      { name: 'write', needsApproval: true },
    ]);
  });

  test.each([
    ['nothing', { content: [] }, ''],
    ['text', { content: [createTextBlock('a'), createTextBlock('b')] }, 'a\nb'],
    ['an image', { content: [createTextBlock('a'), png] }, [createTextBlock('a'), image]],
    [
      'audio',
      { content: [{ ...png, type: 'audio', mimeType: 'audio/wav' }] },
      [{ ...image, type: 'file', mediaType: 'audio/wav' }],
    ],
    ['a text resource', { content: [{ type: 'resource', resource: { uri: 'x:a', text: 'b' } }] }, '[Resource x:a]\nb'],
    [
      'a binary resource',
      { content: [{ type: 'resource', resource: { uri: 'x:a', mimeType: 'image/png', blob: png.data } }] },
      [createTextBlock('[Resource x:a]'), image],
    ],
    ['a link', { content: [{ type: 'resource_link', uri: 'x:a', name: 'A' }] }, '[Link to the resource A: x:a]'],
    ['data alone', { content: [], structuredContent: { rows: [] } }, '{"rows":[]}'],
    ['data with its JSON', { content: [createTextBlock('{ "n": 1 }')], structuredContent: { n: 1 } }, '{ "n": 1 }'],
    ['data that wraps the content', { content: [png], structuredContent: { content: [png] } }, [image]],
    [
      'data with a summary',
      { content: [createTextBlock('Found it.')], structuredContent: { id: 7 } },
      'Found it.\n{"id":7}',
    ],
    [
      'no data with a summary',
      { content: [createTextBlock('Done.')], structuredContent: { rows: [] } },
      'Done.\n{"rows":[]}',
    ],
    ['no data with its JSON', { content: [createTextBlock('[]')], structuredContent: { rows: [] } }, '[]'],
    ['an error', { content: [createTextBlock('No.')], isError: true }, { error: 'No.' }],
    [
      'an error with an image',
      { content: [createTextBlock('No.'), png], isError: true },
      { error: [createTextBlock('No.'), image] },
    ],
    ['an empty error', { content: [], isError: true }, { error: 'The tool failed without a message.' }],
  ])('a result of %s', async (_, result, expected) => {
    expect(await callOnce(await mcpTools(await connectTestServer({ call: () => result })))).toEqual(expected);
  });

  test('a protocol error is an error result', async () => {
    const call = () => Promise.reject(new Error('Broken.'));
    expect(await callOnce(await mcpTools(await connectTestServer({ call })))).toEqual({
      error: expect.stringContaining('Broken. It may still have taken effect.'),
    });
  });

  test("a call may exceed the SDK's 60-second timeout, and is cancelled on the server after timeout", async () => {
    let signal: AbortSignal;
    const call = (_, extra) => {
      signal = extra.signal;
      return new Promise(() => {});
    };
    const tools = await mcpTools(await connectTestServer({ call }), { timeout: 90_000 });
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const pending = callOnce(tools);
    await vi.advanceTimersByTimeAsync(89_000);
    expect(signal.aborted).toBe(false);
    await vi.advanceTimersByTimeAsync(2_000);
    expect(await pending).toEqual({ error: expect.stringContaining('timed out after 90000 ms') });
    expect(signal.aborted).toBe(true);
  });
});

test.each([undefined, 'node server.js', new Map(), Promise.resolve(), { a: {} }])(
  '%o is rejected as a client',
  async (clients) => {
    await expect(mcpTools(clients)).rejects.toMatchObject({ kind: 'config' });
  },
);

test.each([
  [{ needApproval: true }, '"needApproval"'],
  [{ needsApproval: ['drop'] }, 'needsApproval must be true, false or a function'],
  [{ filter: ['read'] }, 'filter must be a function'],
])('the options %o are rejected', async (options, message) => {
  await expect(mcpTools({}, options)).rejects.toMatchObject({
    kind: 'config',
    message: expect.stringContaining(message),
  });
});
