import type { JsonObject, ToolContext } from '@toolwire/core';
import { getErrorMessage, isArray, isObject, omitNullish } from '@toolwire/core/internal';
import type { CallResult } from './result.ts';

/** A server's hints about a tool. They are unverified. */
export interface McpAnnotations {
  readonly title?: string;
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint?: boolean;
}

/** The `value` of a `progress` event from an MCP tool. */
export interface McpProgress {
  readonly progress: number;
  readonly total?: number;
  readonly message?: string;
}

export interface ListedTool {
  readonly name: string;
  readonly title?: string;
  readonly description?: string;
  readonly inputSchema: object;
  readonly annotations?: McpAnnotations;
}

interface ToolPage {
  readonly tools: readonly ListedTool[];
  readonly nextCursor?: string;
}

/** A connected `Client` of `@modelcontextprotocol/client` or `@modelcontextprotocol/sdk`, typed structurally. */
export interface McpClient {
  listTools(params?: { cursor?: string }, options?: { signal?: AbortSignal }): Promise<ToolPage>;
  callTool(params: { name: string; arguments?: JsonObject }, ...trailingArguments: never[]): Promise<object>;
  request?(request: never, resultSchema: never, options: never): Promise<unknown>;
  getServerCapabilities?(): { tools?: object } | undefined;
}

const MAX_PAGE_COUNT = 1_000;

export async function listTools(client: McpClient, signal: AbortSignal | undefined): Promise<ListedTool[]> {
  // A server without the tools capability responds to `tools/list` with an error.
  const capabilities = client.getServerCapabilities?.();
  if (capabilities && !capabilities.tools) return [];
  // Deduplicate by name: if the list changes during pagination, a tool can appear on two pages.
  const tools = new Map<string, ListedTool>();
  let cursor: string | undefined;
  for (let pageCount = 0; pageCount < MAX_PAGE_COUNT; pageCount++) {
    const page = await fetchPage(client, cursor ? { cursor } : undefined, signal);
    for (const tool of page.tools) tools.set(tool?.name, tool);
    cursor = page.nextCursor;
    if (!cursor) return [...tools.values()];
  }
  throw new Error(`tools/list exceeds the maximum of ${MAX_PAGE_COUNT} pages`);
}

/** The error codes of a request timeout in the current and the older SDK. */
const TIMEOUT_CODES: readonly unknown[] = ['REQUEST_TIMEOUT', -32001];

/** Accepts any value: as a Standard Schema for the current SDK, and through `safeParse` for the older one. */
const ANY_RESULT_SCHEMA = {
  '~standard': { version: 1, vendor: 'toolwire', validate: (value: unknown) => ({ value }) },
  safeParse: (data: unknown) => ({ success: true, data }),
};

/**
 * The SDK's `listTools` also fills the caches that its `callTool` uses. It rejects the complete list if one tool is
 * malformed or there are more than 64 pages, so a rejected page is requested again without validation.
 */
async function fetchPage(
  client: McpClient,
  params: { cursor: string } | undefined,
  signal: AbortSignal | undefined,
): Promise<ToolPage> {
  try {
    return await client.listTools(params, { signal });
  } catch (error) {
    if (TIMEOUT_CODES.includes((error as { code?: unknown })?.code) || signal?.aborted) throw error;
    const request = { method: 'tools/list', params };
    const page = await client.request?.(request as never, ANY_RESULT_SCHEMA as never, { signal } as never);
    if (!isObject(page) || !isArray(page.tools)) throw error;
    return page as unknown as ToolPage;
  }
}

/** The maximum `setTimeout` delay. It disables the SDK's 60-second timeout, because toolwire's timeout aborts `signal`. */
const MAX_TIMER_DELAY_MS = 2 ** 31 - 1;

export function callTool(
  client: McpClient,
  tool: ListedTool,
  args: JsonObject,
  context: ToolContext,
): Promise<CallResult> {
  const options = {
    signal: context.signal,
    timeout: MAX_TIMER_DELAY_MS,
    // The SDK derives parameter headers and output validation from it, and caches only lists that it has accepted.
    toolDefinition: tool,
    onprogress: ({ progress, total, message }: McpProgress) =>
      context.reportProgress(omitNullish({ progress, total, message })),
  };
  // The older SDK takes a result schema before the options.
  const trailingArguments = client.callTool.length === 2 ? [options] : [undefined, options];
  return client.callTool({ name: tool.name, arguments: args }, ...(trailingArguments as never[])).catch((cause) => {
    // The server may have executed the call before it exited or returned a malformed result.
    const causeMessage = getErrorMessage(cause).replace(/\.$/, '');
    throw new Error(`The MCP call failed: ${causeMessage}. It may still have taken effect.`, { cause });
  });
}
