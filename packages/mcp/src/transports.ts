import type { Readable } from 'node:stream';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { LIMITS, ToolwireError } from '@toolwire/core';
import { formatValue, getErrorMessage, noTimeoutDispatcher, redactSecrets } from '@toolwire/core/internal';
import { split } from 'shlex';

/** How to start or reach a server. */
export interface TransportOptions {
  /** Environment variables for a command. It inherits only a few non-secret variables, such as `PATH` and `HOME`. */
  readonly env?: Readonly<Record<string, string>>;
  /** The working directory of a command. */
  readonly cwd?: string;
  /** Headers for a URL. */
  readonly headers?: Readonly<Record<string, string>>;
}

export interface ServerTransport {
  readonly transport: StdioClientTransport | StreamableHTTPClientTransport;
  /** Names the server without its arguments, path or query, which often contain an API key. */
  readonly label: string;
  /** Returns diagnostic text to append to a connection error. */
  getHint(): string;
  /** Whether the server responded with HTTP 401 or 403. */
  isUnauthorized?(): boolean;
}

/** Redacts `values`, which a server may echo in `text`. Short values, such as a port or a flag, are not credentials. */
const redactValues = (text: string, values: readonly unknown[]): string =>
  redactSecrets(
    text,
    values.map((value) => String(value).replace(/^Bearer /, '')).filter((value) => value.length >= 8),
  );

export function createServerTransport(
  commandOrUrl: string | readonly string[],
  options: TransportOptions,
): ServerTransport {
  const isUrl = typeof commandOrUrl === 'string' && /^\s*[a-z]+:\/\//i.test(commandOrUrl);
  return isUrl ? createHttpTransport(commandOrUrl, options) : createStdioTransport(commandOrUrl, options);
}

function createHttpTransport(serverUrl: string, { headers }: TransportOptions): ServerTransport {
  const url = URL.parse(serverUrl);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new ToolwireError('config', 'The MCP server URL must be a valid http:// or https:// URL.');
  if (url.username || url.password)
    throw new ToolwireError('config', 'The MCP server URL must not contain credentials. Use the headers option.');
  for (const [name, value] of Object.entries(headers ?? {}))
    if (typeof value !== 'string' || /[\r\n\0]/.test(value.trim()))
      throw new ToolwireError('config', `The header ${formatValue(name)} must be a single-line string.`);
  const secrets = [...Object.values(headers ?? {}), ...url.searchParams.values()];
  let isUnauthorized = false;
  // The SDK includes the response body in its error message, which is sent to the model for a tool call.
  const fetchWithRedaction = async (target: string | URL, init?: RequestInit): Promise<Response> => {
    const response = await fetch(target, { ...init, dispatcher: noTimeoutDispatcher } as RequestInit);
    isUnauthorized ||= response.status === 401 || response.status === 403;
    return response.status < 400 ? response : new Response(redactValues(await response.text(), secrets), response);
  };
  return {
    transport: new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch: fetchWithRedaction }),
    label: `at ${url.origin}`,
    getHint: () =>
      isUnauthorized
        ? 'Check the credentials in headers.'
        : 'Check that it is running, and that the URL is its streamable HTTP endpoint, often /mcp.',
    isUnauthorized: () => isUnauthorized,
  };
}

const MAX_STDERR_CHARS = 1_000;

function createStdioTransport(
  commandLine: string | readonly string[],
  { env, cwd }: TransportOptions,
): ServerTransport {
  const [command, ...args] = typeof commandLine === 'string' ? splitCommandLine(commandLine) : (commandLine ?? []);
  if (!command) throw new ToolwireError('config', 'commandOrUrl must be a non-empty MCP server command or a URL.');
  if (/^\w+=/.test(command))
    throw new ToolwireError(
      'config',
      'The command runs without a shell. To set a variable, write: env NAME=value program',
    );
  const transport = new StdioClientTransport({
    command,
    args,
    env,
    cwd,
    stderr: 'pipe',
    maxBufferSize: LIMITS.responseSize,
  });
  let output = '';
  (transport.stderr as Readable).setEncoding('utf8').on('data', (text) => {
    output = (output + text).slice(-MAX_STDERR_CHARS);
  });
  return {
    transport,
    label: formatValue(command),
    getHint: () =>
      output.trim()
        ? `Its last output was:\n${redactValues(output, Object.values(env ?? {}))
            .replace(/(?![\n\t])\p{Cc}/gu, ' ')
            .trim()}`
        : 'Check that the command exists, and that it serves MCP over stdio.',
  };
}

function splitCommandLine(line: string): string[] {
  try {
    // On Windows a backslash is a path separator, not an escape character.
    return split(process.platform === 'win32' ? line.replaceAll('\\', '\\\\') : line);
  } catch (error) {
    throw new ToolwireError('config', `Could not parse the MCP server's command: ${getErrorMessage(error)}.`);
  }
}
