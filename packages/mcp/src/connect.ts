import { ToolwireError } from '@toolwire/core';
import { formatValue, getErrorMessage } from '@toolwire/core/internal';
import type { McpClient } from './client.ts';
import { SessionManager } from './session.ts';
import { type ConfiguredClient, loadServerTools, type McpOptions, type McpTool, validateMcpOptions } from './tools.ts';
import { createServerTransport, type TransportOptions } from './transports.ts';

/** Connection and tool options for `connect`. */
export interface ConnectOptions extends McpOptions, TransportOptions {}

/** An open connection. It keeps the process alive until `close` is called. */
export interface McpConnection {
  /** The current tools. The array is replaced when the server reports a change. */
  readonly tools: McpTool[];
  /** Pass it to `mcpTools` to combine several servers. The options of `connect` still apply. */
  readonly client: McpClient;
  close(): Promise<void>;
}

/**
 * Connects to the MCP server at an `http(s)` URL, or starts a command and connects over stdio. No shell is
 * involved: quotes group words, and nothing is expanded. An array contains the program and its arguments, unparsed.
 */
export async function connect(
  commandOrUrl: string | readonly string[],
  options: ConnectOptions = {},
): Promise<McpConnection> {
  validateMcpOptions(options, { env: 0, cwd: 0, headers: 0 });
  const { transport, label, getHint, isUnauthorized } = createServerTransport(commandOrUrl, options);
  const createTransport = () => createServerTransport(commandOrUrl, options).transport;
  const sessions = new SessionManager(transport, createTransport, () =>
    refreshTools().catch((error) => {
      if (!sessions.isClosed) console.warn(`The tools of the MCP server ${label} were not refreshed. ${error.message}`);
    }),
  );
  const client = createClient(sessions, options);

  let tools: McpTool[] = [];
  let startedCount = 0;
  let appliedIndex = 0;
  async function refreshTools(signal?: AbortSignal): Promise<void> {
    const index = ++startedCount;
    const loadedTools = await loadServerTools(client, undefined, { signal });
    // Listings can overlap, and an earlier one must not replace a later one.
    if (index > appliedIndex) [tools, appliedIndex] = [loadedTools, index];
  }

  try {
    await sessions.connect(options.signal);
    await refreshTools(options.signal);
  } catch (error) {
    await sessions.close();
    if (error instanceof ToolwireError) throw error;
    throw new ToolwireError(
      options.signal?.aborted ? 'aborted' : isUnauthorized?.() ? 'auth' : 'network',
      `Could not connect to the MCP server ${label}: ${formatValue(getErrorMessage(error), 500)}. ${getHint()}`,
    );
  }
  return {
    get tools() {
      return tools;
    },
    client,
    close: () => sessions.close(),
  };
}

/** Returns a client that remains valid when the session is replaced. */
function createClient(
  sessions: SessionManager,
  { filter, needsApproval, onInvalidTool, timeout }: McpOptions,
): ConfiguredClient {
  return {
    toolOptions: { filter, needsApproval, onInvalidTool, timeout },
    getServerCapabilities: () => sessions.client.getServerCapabilities(),
    listTools: (params, options) => sessions.sendRequest((client) => client.listTools(params, options)),
    callTool: (params, options) => sessions.sendRequest((client) => client.callTool(params, options)),
    request: (request, schema, options) => sessions.sendRequest((client) => client.request(request, schema, options)),
  };
}
