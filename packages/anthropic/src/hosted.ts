// Converts between the blocks of server tools and citations, and their canonical parts.
import type { HostedCall, HostedResult, JsonObject, Source } from '@toolwire/core';
import { getOwnProperty, isArray, isObject, omitNullish } from '@toolwire/core/internal';
import { HOSTED_CALL_TYPES, HOSTED_NAME_BY_RESULT_TYPE } from './classification.ts';
import type { Citation } from './types.ts';

/** Marks a block that describes another provider's work. Claude would reject it, so an import gives it no `native`. */
const FOREIGN_ID_PREFIX = 'srvtoolu_toolwire_';

/** Any call or result block of a server tool. */
type HostedBlock = {
  type: string;
  id: string;
  name: string;
  input?: JsonObject;
  tool_use_id: string;
  is_error?: boolean;
  content?: string | Output | Output[];
};

/** Any element of a result's content. `type` determines which fields are set. */
type Output = {
  type?: string;
  url?: string;
  title?: string;
  text?: string;
  stdout?: string;
  stderr?: string;
  return_code?: number;
  error_code?: string;
  file_id?: string;
  source?: { type: string; media_type: string; data: string };
  content?: string | Output | Output[];
};

/** The canonical form of `value`, or `undefined` if it is not a block of a server tool. */
export function decodeHostedBlock(value: JsonObject): HostedCall | HostedResult | undefined {
  const block = value as HostedBlock;
  const resultName = getOwnProperty<string>(HOSTED_NAME_BY_RESULT_TYPE, block.type);
  if (!resultName && !HOSTED_CALL_TYPES.some((type) => type === block.type)) return undefined;
  const sourceId = String(resultName ? block.tool_use_id : block.id);
  const id = sourceId.replace(FOREIGN_ID_PREFIX, '');
  const native = id === sourceId ? { block: value } : undefined;
  if (resultName)
    return omitNullish({ type: 'hosted_result', callId: id, name: resultName, ...readOutputs(block), native } as const);
  const name =
    block.type === 'mcp_tool_use' ? 'mcp' : (/code_execution|tool_search/.exec(block.name)?.[0] ?? block.name);
  const input =
    name === 'mcp' ? { server: value.server_name ?? '', name: block.name, arguments: block.input ?? {} } : block.input;
  return omitNullish({ type: 'hosted_call', id, name, input: isObject(input) ? input : {}, native } as const);
}

function readOutputs({
  content,
  is_error,
}: HostedBlock): Pick<HostedResult, 'content' | 'sources' | 'files' | 'isError'> {
  const outputs = listOutputs(content);
  const sources = outputs.flatMap(({ url, title, content: document }) =>
    url ? omitNullish({ url, title: title ?? (document as Output | undefined)?.title }) : [],
  );
  const files = outputs.flatMap(({ file_id, source }) => {
    if (file_id) return { id: file_id };
    return source?.type === 'base64' ? { mediaType: source.media_type, data: source.data } : [];
  });
  return {
    content: outputs.flatMap(getOutputLines).filter(Boolean).join('\n'),
    sources: sources.length ? sources : undefined,
    files: files.length ? files : undefined,
    isError: is_error || outputs.some(({ error_code, return_code }) => error_code || return_code) || undefined,
  };
}

/** The elements of `content`, each followed by those that it contains. */
function listOutputs(content: HostedBlock['content']): Output[] {
  if (typeof content === 'string') return [{ text: content }];
  return [content ?? []].flat().flatMap((output) => [output, ...listOutputs(output.content)]);
}

function getOutputLines(output: Output): (string | undefined)[] {
  const { text, stdout, stderr, return_code, error_code, source } = output;
  const { error_message, lines, tool_references } = output as JsonObject;
  return [
    text,
    source?.type === 'text' ? source.data : undefined,
    stdout,
    stderr,
    return_code ? `Exit code ${return_code}` : undefined,
    error_code,
    error_message as string | undefined,
    ...(isArray(lines) ? lines.map(String) : []),
    ...(isArray(tool_references)
      ? tool_references.map((reference) => String((reference as JsonObject).tool_name))
      : []),
  ];
}

/** The original block of `part`, or the nearest equivalent if another provider made it. */
export function encodeHostedPart(part: HostedCall | HostedResult): JsonObject {
  if (isObject(part.native?.block)) return part.native.block;
  const { name } = part;
  // Only an MCP block can have any name.
  const isServerTool = ['web_search', 'web_fetch', 'code_execution'].includes(name);
  if (part.type === 'hosted_call') {
    const call = { id: FOREIGN_ID_PREFIX + part.id, name, input: part.input };
    return isServerTool
      ? { type: 'server_tool_use', ...call }
      : { type: 'mcp_tool_use', ...call, server_name: 'provider' };
  }
  const tool_use_id = FOREIGN_ID_PREFIX + part.callId;
  if (!isServerTool)
    return { type: 'mcp_tool_result', tool_use_id, content: part.content, is_error: part.isError ?? false };
  return { type: `${name}_tool_result`, tool_use_id, content: encodeOutput(part) };
}

function encodeOutput({ name, content, sources = [], isError }: HostedResult): JsonObject | JsonObject[] {
  if (name === 'code_execution')
    return { type: 'code_execution_result', stdout: content, stderr: '', return_code: isError ? 1 : 0, content: [] };
  if (isError) return { type: `${name}_tool_result_error`, error_code: 'unavailable' };
  if (name === 'web_search')
    return sources.map(({ url, title = url }) => ({
      type: 'web_search_result',
      url,
      title,
      page_age: null,
      encrypted_content: '',
    }));
  const document = {
    type: 'document',
    title: sources[0]?.title ?? null,
    citations: null,
    source: { type: 'text', media_type: 'text/plain', data: content },
  };
  return { type: 'web_fetch_result', url: sources[0]?.url ?? '', retrieved_at: null, content: document };
}

/** A citation applies to the whole text of its block. A document without an id is identified by its index. */
export function decodeCitation(citation: Citation, text: string): Source {
  const { url, source, file_id, document_index, title, document_title, cited_text } = citation as Record<
    string,
    string | null
  >;
  return omitNullish({
    url: url ?? source ?? file_id ?? `document:${document_index}`,
    title: title ?? document_title,
    citedText: cited_text || undefined,
    start: 0,
    end: text.length,
  });
}

export const encodeCitation = ({ url, title, citedText = '' }: Source): Citation => ({
  type: 'web_search_result_location',
  url,
  title: title ?? null,
  cited_text: citedText,
  encrypted_index: '',
});
