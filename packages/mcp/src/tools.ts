import { type ContentPart, type JsonObject, type Tool, type ToolContext, ToolwireError } from '@toolwire/core';
import {
  compileSchema,
  formatValue,
  getErrorMessage,
  isObject,
  omitNullish,
  validateOptions,
} from '@toolwire/core/internal';
import { callTool, type ListedTool, listTools, type McpAnnotations, type McpClient } from './client.ts';
import { convertCallResult } from './result.ts';

/** A tool's metadata from `tools/list`. */
export interface McpToolInfo {
  /** The name that the server uses, without any prefix. */
  readonly name: string;
  /** The server's key in `clients`, if `mcpTools` received a record. */
  readonly server?: string;
  readonly annotations: McpAnnotations;
}

/** Tool selection and execution options. */
export interface McpOptions {
  readonly filter?: (tool: McpToolInfo) => boolean | Promise<boolean>;
  /** Pauses `run` for a decision before every call, or before calls to some tools. */
  readonly needsApproval?: boolean | ((tool: McpToolInfo) => boolean | Promise<boolean>);
  /** Called for each tool that is omitted because its definition is malformed. The default prints a warning. */
  readonly onInvalidTool?: (error: ToolwireError, tool: McpTool) => void;
  /** The timeout of one call, in milliseconds. Defaults to the run's `toolTimeout`. */
  readonly timeout?: number;
  /** Aborts the listing. Calls use the signal of their run. */
  readonly signal?: AbortSignal;
}

/** An ordinary tool whose handler calls an MCP server. */
export interface McpTool extends Tool<string, object, Promise<string | ContentPart[]>> {
  readonly mcp: McpToolInfo;
  execute(args: JsonObject, context: ToolContext): Promise<string | ContentPart[]>;
}

/** The client that `connect` returns. Its `toolOptions` apply to every later listing. */
export interface ConfiguredClient extends McpClient {
  readonly toolOptions?: McpOptions;
}

/** Rejects unknown options: a misspelled `needsApproval` or `filter` would let calls run without approval. */
export function validateMcpOptions(options: McpOptions, extraOptions?: Readonly<Record<string, 0>>): void {
  validateOptions('config', 'the MCP options', options, {
    filter: 'function',
    needsApproval: 0,
    onInvalidTool: 'function',
    timeout: 0,
    signal: 0,
    ...extraOptions,
  });
  if (!['undefined', 'boolean', 'function'].includes(typeof options.needsApproval))
    throw new ToolwireError('config', 'needsApproval must be true, false or a function of the tool.');
}

const isClient = (value: unknown): value is McpClient => typeof (value as McpClient)?.listTools === 'function';

/**
 * Lists the tools of a connected MCP client, or of a record of clients by server name. Tools from a record are always
 * named `server__tool`, even without a collision, so that a name never changes when another server adds a tool.
 */
export async function mcpTools(
  clients: McpClient | Readonly<Record<string, McpClient>>,
  options: McpOptions = {},
): Promise<McpTool[]> {
  validateMcpOptions(options);
  if (isClient(clients)) return loadServerTools(clients, undefined, options);
  if (
    !isObject(clients) ||
    clients instanceof Map ||
    clients instanceof Promise ||
    !Object.values(clients).every(isClient)
  )
    throw new ToolwireError(
      'config',
      'The clients argument of mcpTools must be a connected MCP client, such as the client field returned by connect, or a record of clients by server name.',
    );
  const lists = await Promise.all(
    Object.entries(clients).map(([server, client]) => loadServerTools(client, server, options)),
  );
  return lists.flat();
}

export async function loadServerTools(
  client: ConfiguredClient,
  server: string | undefined,
  options: McpOptions,
): Promise<McpTool[]> {
  const { signal } = options;
  const listedTools = await listTools(client, signal).catch((cause) => {
    const message = `Could not list the tools of ${formatServer(server)}: ${formatValue(getErrorMessage(cause), 500)}.`;
    throw new ToolwireError(signal?.aborted ? 'aborted' : 'server', message, { cause });
  });
  const mergedOptions = mergeOptions(client.toolOptions ?? {}, options);
  try {
    const tools = await Promise.all(
      listedTools.map((listed) => createTool(client, server, listed ?? {}, mergedOptions)),
    );
    return tools.filter((tool) => tool !== undefined);
  } catch (cause) {
    throw new ToolwireError('callback', `filter, needsApproval or onInvalidTool threw: ${getErrorMessage(cause)}`, {
      cause,
    });
  }
}

const formatServer = (server: string | undefined): string =>
  server === undefined ? 'the MCP server' : `the MCP server ${formatValue(server)}`;

const isApprovalRequired = async ({ needsApproval }: McpOptions, tool: McpToolInfo): Promise<boolean> =>
  Boolean(typeof needsApproval === 'function' ? await needsApproval(tool) : needsApproval);

/** The options of a listing can add restrictions to those of `connect`, but cannot remove any. */
const mergeOptions = (inherited: McpOptions, own: McpOptions): McpOptions => ({
  filter: async (tool) => (!inherited.filter || (await inherited.filter(tool))) && (!own.filter || own.filter(tool)),
  needsApproval:
    (inherited.needsApproval ?? own.needsApproval) === undefined
      ? undefined
      : async (tool) => (await isApprovalRequired(inherited, tool)) || isApprovalRequired(own, tool),
  onInvalidTool: own.onInvalidTool ?? inherited.onInvalidTool ?? (({ message }) => console.warn(message)),
  timeout: own.timeout ?? inherited.timeout,
});

/** Returns undefined if the tool is filtered out or malformed. */
async function createTool(
  client: McpClient,
  server: string | undefined,
  listed: ListedTool,
  options: McpOptions,
): Promise<McpTool | undefined> {
  const { title, description, inputSchema, annotations } = listed;
  const name = typeof listed.name === 'string' ? listed.name : '';
  const mcp: McpToolInfo = omitNullish({ name, server, annotations: annotations ?? {} });
  if (!(await options.filter?.(mcp))) return undefined;
  const tool = omitNullish<McpTool>({
    name: server === undefined ? name : `${server}__${name}`,
    description: description ?? title ?? mcp.annotations.title,
    parameters: inputSchema,
    needsApproval: options.needsApproval && (await isApprovalRequired(options, mcp)),
    timeout: options.timeout,
    mcp,
    execute: async (args, context) => convertCallResult(await callTool(client, listed, args, context)),
  });
  const problem = findDefinitionError(tool);
  if (!problem) return tool;
  const message = `The tool ${formatValue(name)} of ${formatServer(server)} is omitted: ${problem}.`;
  options.onInvalidTool?.(new ToolwireError('invalid_tool', message), tool);
  return undefined;
}

/** Finds what would make every request that includes this tool fail. */
function findDefinitionError({ mcp, description = '', parameters }: McpTool): string | undefined {
  if (!mcp.name) return 'name must be a non-empty string';
  if (typeof description !== 'string') return 'description must be a string';
  if (!isObject(parameters)) return 'inputSchema must be an object';
  try {
    return compileSchema(parameters).objects === 'never' ? 'inputSchema must describe an object' : undefined;
  } catch (error) {
    return `inputSchema is invalid: ${formatValue(getErrorMessage(error), 500)}`;
  }
}
