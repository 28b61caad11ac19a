// The calls that the provider executes, in both directions.
import type { HostedCall, HostedResult, JsonObject, Source } from '@toolwire/core';
import { getQualifiedName, isObject, omitNullish, tryParseJson } from '@toolwire/core/internal';
import type { HostedItem, OutputItem } from './item-types.ts';
import { formatCommandOutputs } from './results.ts';

type Findings = Pick<HostedResult, 'content' | 'sources' | 'files'>;

const joinLines = (lines: readonly (string | null | undefined)[], separator = '\n'): string =>
  lines.filter(Boolean).join(separator);
const omitEmpty = <T>(array: readonly T[] | undefined): readonly T[] | undefined => (array?.length ? array : undefined);

/** Returns the distinct documents of `entries` that have a `url`. The last entry for a `url` takes precedence. */
const listSources = (entries: readonly Partial<Source>[]): readonly Source[] | undefined =>
  omitEmpty([
    ...new Map(entries.flatMap(({ url, title }) => (url ? [[url, omitNullish({ url, title })]] : []))).values(),
  ]);

/** The tool name, input and result of `item`, or `undefined` if it is not a `HostedItem`. */
function readHostedItem(item: HostedItem): readonly [name: string, input: object, Findings] | undefined {
  switch (item.type) {
    case 'web_search_call': {
      const { type: _, sources, ...input } = item.action ?? {};
      const results = item.results ?? [];
      const content = joinLines(
        results.map(({ url, snippet }) => snippet && joinLines([url, snippet])),
        '\n\n',
      );
      return [
        'web_search',
        input,
        { content, sources: listSources([{ url: input.url }, ...(sources ?? []), ...results]) },
      ];
    }
    case 'file_search_call': {
      const results = item.results ?? [];
      const content = joinLines(
        results.map(({ filename, text }) => joinLines([filename, text])),
        '\n\n',
      );
      const sources = listSources(results.map(({ file_id, filename }) => ({ url: file_id, title: filename })));
      return ['file_search', { queries: item.queries }, { content, sources }];
    }
    case 'code_interpreter_call': {
      const outputs = item.outputs ?? [];
      const content = joinLines(outputs.map((output) => (output.type === 'logs' ? output.logs : '')));
      const files = omitEmpty(outputs.flatMap((output) => (output.type === 'image' ? { url: output.url } : [])));
      return ['code_execution', { code: item.code }, { content, files }];
    }
    case 'image_generation_call': {
      const format = item.output_format === 'svg' ? 'svg+xml' : (item.output_format ?? 'png');
      const files = item.result ? [{ mediaType: `image/${format}`, data: item.result }] : undefined;
      return ['image_generation', { prompt: item.revised_prompt }, { content: '', files }];
    }
    case 'mcp_call': {
      const { server_label: server, name, error, output } = item;
      const content = isObject(error) ? JSON.stringify(error) : String(error ?? output ?? '');
      return ['mcp', { server, name, arguments: tryParseJson(item.arguments ?? '') ?? item.arguments }, { content }];
    }
    default:
      return undefined;
  }
}

/** The qualified names of the tools in `declarations`. */
export const listToolNames = (declarations: readonly JsonObject[], namespace?: string): string[] =>
  declarations.flatMap(({ type, name, tools }) =>
    type === 'namespace'
      ? listToolNames(tools as JsonObject[], name as string)
      : getQualifiedName({ name: String(name ?? type), namespace }),
  );

/** Decodes an item that the provider executed. Exactly one of the returned parts has the item as its `native`. */
export function decodeHostedItem(item: OutputItem, previousCallId: string | undefined): (HostedCall | HostedResult)[] {
  const native = item as JsonObject;
  const callId = String(native.call_id ?? (item.type === 'tool_search_output' ? previousCallId : native.id));
  const createCall = (name: string, input: object): HostedCall => ({
    type: 'hosted_call',
    id: callId,
    name,
    input: omitNullish(input) as JsonObject,
    native,
  });
  const createResult = (name: string, content: string): HostedResult => ({
    type: 'hosted_result',
    callId,
    name,
    content,
    native,
  });
  switch (item.type) {
    case 'shell_call':
      return [createCall('shell', item.action)];
    case 'shell_call_output':
      return [createResult('shell', formatCommandOutputs(item.output))];
    case 'tool_search_call':
      return item.execution === 'client' ? [] : [createCall('tool_search', item.arguments ?? {})];
    case 'tool_search_output':
      return [createResult('tool_search', listToolNames(item.tools).join('\n'))];
  }
  const decoded = readHostedItem(item as HostedItem);
  if (!decoded) return [];
  const [name, input, findings] = decoded;
  const isError = native.status === 'failed' || native.status === 'incomplete' || Boolean(native.error) || undefined;
  return [createCall(name, input), omitNullish({ ...createResult(name, ''), ...findings, isError, native: {} })];
}

/** Encodes another provider's hosted call with its result. A tool that this format lacks becomes an MCP call. */
export function encodeHostedItem(
  { name, content, sources = [], files = [], isError }: HostedResult,
  input: JsonObject,
  idSuffix: string,
): HostedItem {
  const status = isError ? 'failed' : 'completed';
  if (name === 'web_search' || name === 'web_fetch') {
    const { query, url } = input as { query?: string; url?: string };
    return {
      type: 'web_search_call',
      id: `ws_${idSuffix}`,
      status,
      action:
        name === 'web_fetch'
          ? { type: 'open_page', url }
          : { ...input, type: 'search', query, sources: sources.map(({ url }) => ({ type: 'url', url })) },
      results: [...sources.map(({ url, title }) => ({ url, title })), ...(content ? [{ snippet: content }] : [])].map(
        (result) => ({ type: 'text_result', ...result }),
      ),
    };
  }
  if (name !== 'code_execution') {
    const outcome = isError ? { error: { type: 'mcp_tool_execution_error', content } } : { output: content };
    return {
      type: 'mcp_call',
      id: `mcp_${idSuffix}`,
      status,
      server_label: 'provider',
      name,
      arguments: JSON.stringify(input),
      ...outcome,
    };
  }
  const urls = files.flatMap(({ url, mediaType, data }) => url ?? (data ? `data:${mediaType};base64,${data}` : []));
  return {
    type: 'code_interpreter_call',
    id: `ci_${idSuffix}`,
    status,
    container_id: `cntr_${idSuffix}`,
    code: typeof input.code === 'string' ? input.code : JSON.stringify(input),
    outputs: [{ type: 'logs', logs: content }, ...urls.map((url) => ({ type: 'image' as const, url }))],
  };
}
