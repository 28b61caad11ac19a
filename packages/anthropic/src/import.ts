import type { ContentPart, DecodedRequest, JsonObject, ToolChoice, ToolResult } from '@toolwire/core';
import {
  collectExtraFields,
  createMediaFromData,
  createMediaFromUrl,
  getParts,
  getText,
  MessageImporter,
  requireArrayField,
} from '@toolwire/core/adapter';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import { decodeCitation, decodeHostedBlock } from './hosted.ts';
import { type ToolChange, ToolImporter } from './import-tools.ts';
import { IMPORTED_FIELDS } from './imported-fields.ts';
import { markStaleThinking } from './prefix.ts';
import { getReplayMetadata } from './response.ts';
import { decodeEffort } from './thinking.ts';
import type {
  Block,
  CallBlock,
  MessagesEffort,
  MessagesRequest,
  MessagesToolChoice,
  OutputFormat,
  ReplyBlock,
  ResultBlock,
  TextBlock,
  Turn,
} from './types.ts';

export function decodeRequest(body: JsonObject): DecodedRequest {
  const {
    model: _,
    stream: __,
    system,
    messages,
    tools,
    tool_choice,
    thinking,
    output_config,
    output_format,
    max_tokens,
    temperature,
    top_p,
    stop_sequences,
    ...rest
  } = body as unknown as MessagesRequest & { output_format?: OutputFormat };
  const { effort, format = output_format, ...otherConfig } = output_config ?? {};
  const importer = new MessageImporter();
  const toolImporter = new ToolImporter(requireArrayField(tools, 'tools', []) as readonly JsonObject[]);
  let latestEffort: MessagesEffort | undefined = effort;
  if (system?.length) importSystem(toBlocks(system), importer, toolImporter);
  for (const turn of requireArrayField(messages, 'messages')) {
    if (turn.role !== 'system') importTurn(turn, importer);
    else {
      importSystem(toBlocks(turn.content ?? (turn.output_config && [])), importer, toolImporter);
      latestEffort = turn.output_config?.effort ?? latestEffort;
    }
  }
  const disablesParallel = tool_choice?.type === 'none' ? undefined : tool_choice?.disable_parallel_tool_use;
  importer.noteDroppedFields(body, IMPORTED_FIELDS);

  const decoded: DecodedRequest = omitNullish({
    messages: importer.messages,
    tools: toolImporter.tools,
    toolChoice: tool_choice ? importChoice(tool_choice) : undefined,
    parallelCalls: typeof disablesParallel === 'boolean' ? !disablesParallel : undefined,
    output: format?.schema,
    reasoning: decodeEffort(thinking, latestEffort),
    maxTokens: max_tokens,
    temperature,
    topP: top_p,
    stopSequences: stop_sequences,
    extra: collectExtraFields(
      { ...rest, output_config: Object.keys(otherConfig).length ? otherConfig : undefined },
      toolImporter.vendorTools,
    ),
    notes: importer.notes,
  });
  return { ...decoded, messages: markStaleThinking(decoded, body as unknown as MessagesRequest) };
}

function importTurn({ role, content }: Turn, importer: MessageImporter): void {
  const blocks = toBlocks(content);
  if (role === 'assistant') for (const block of blocks) importReplyBlock(block as ReplyBlock, importer);
  else if (role === 'user') importUser(blocks, importer);
  else throw new Error(`a message has the role ${formatValue(role)}`);
}

const toBlocks = (content: string | readonly object[]): readonly Block[] =>
  (typeof content === 'string' ? getParts<never>(content) : requireArrayField(content, 'content')) as Block[];

/** A tool that is added directly after a result is loaded by that result. */
function importSystem(
  blocks: readonly (Block | ToolChange)[],
  importer: MessageImporter,
  toolImporter: ToolImporter,
): void {
  const last = importer.messages.at(-1);
  const result = last?.role === 'tool' ? (last.content.at(-1) as ToolResult) : undefined;
  const others: Block[] = [];
  for (const block of blocks) {
    if (block.type !== 'tool_addition' && block.type !== 'tool_removal') others.push(block as Block);
    else if (!block.tool.name && !block.tool.definition) importer.skipUnsupported('a change to an MCP toolset');
    else {
      const name = toolImporter.applyChange(block, result !== undefined);
      if (name && result) Object.assign(result, { loadedTools: [...(result.loadedTools ?? []), name] });
    }
  }
  if (others.length) importer.addSystem(getText(importContent(others, importer), '\n\n'));
}

/** In this format, a user turn also contains the tool results. */
function importUser(blocks: readonly Block[], importer: MessageImporter): void {
  const others: Block[] = [];
  for (const block of blocks) {
    if (block.type !== 'tool_result') others.push(block);
    else importResult(block, importer);
  }
  if (others.length || !blocks.length) importer.addUser(importContent(others, importer));
}

function importResult({ tool_use_id: id, content, is_error }: ResultBlock, importer: MessageImporter): void {
  const blocks = toBlocks(content ?? '') as Extract<ResultBlock['content'], unknown[]>;
  const loadedTools = blocks.flatMap((block) => (block.type === 'tool_reference' ? block.tool_name : []));
  const parts = importContent(
    blocks.filter((block) => block.type !== 'tool_reference'),
    importer,
  );
  const isOnlyReferences = loadedTools.length > 0 && !parts.length;
  importer.addResult(
    { id },
    isOnlyReferences ? `Loaded tools: ${loadedTools.join(', ')}` : parts,
    is_error,
    loadedTools,
  );
}

function importReplyBlock(block: ReplyBlock, importer: MessageImporter): void {
  if (block.type === 'tool_use') importCall(block, importer);
  else if (block.type === 'text') importText(block, importer);
  else if (block.type === 'thinking' || block.type === 'redacted_thinking')
    importer.addAssistantPart({
      type: 'reasoning',
      text: 'thinking' in block ? block.thinking : '',
      ...getReplayMetadata(block),
    });
  else {
    const value = omitNullish({ ...(block as JsonObject), cache_control: null }) as JsonObject;
    importer.addAssistantPart(decodeHostedBlock(value) ?? { type: 'opaque', value });
  }
}

function importCall(block: CallBlock, importer: MessageImporter): void {
  const { id, name, input, toolset_name: namespace } = block;
  const metadata = getReplayMetadata(block);
  if (namespace === 'computer') importer.addCall(id, 'computer', { ...input, action: name }, metadata);
  else importer.addCall(id, name, input, namespace ? { ...metadata, namespace } : metadata);
}

function importText(block: TextBlock, importer: MessageImporter): void {
  // Other citation types refer to documents by index, which an import does not preserve.
  const webCitations = block.citations?.filter(({ type }) => type === 'web_search_result_location');
  if (webCitations?.length !== block.citations?.length) importer.skipUnsupported('the citations of a document');
  // A citation without an index came from another provider, and Claude would reject it.
  const citations = webCitations?.filter(({ encrypted_index }) => encrypted_index);
  const sources = webCitations?.length
    ? webCitations.map((citation) => decodeCitation(citation, block.text))
    : undefined;
  importer.addAssistantPart({ type: 'text', text: block.text, sources, ...getReplayMetadata({ ...block, citations }) });
}

const importContent = (blocks: readonly Block[], importer: MessageImporter): ContentPart[] =>
  blocks.flatMap((block) => importBlock(block, importer));

function importBlock(block: Block, importer: MessageImporter): ContentPart | ContentPart[] {
  if (block.type === 'text') return { type: 'text', text: block.text };
  const { source, title, content } = block as { source?: { content?: Block[] }; title?: string; content?: Block[] };
  if (block.type === 'image' || block.type === 'document') {
    if (block.source.type === 'base64') return createMediaFromData(block.source.media_type, block.source.data, title);
    if (block.source.type === 'url')
      return createMediaFromUrl(block.source.url, block.type === 'image' ? 'image/jpeg' : 'application/pdf', title);
    if (block.source.type === 'text') return { type: 'text', text: (title ? `${title}\n\n` : '') + block.source.data };
  }
  // Search results and documents that consist of blocks are imported as a heading followed by text.
  const inner = (block.type as string) === 'search_result' ? content : source?.content;
  if (!inner) return importer.skipUnsupported(`a block of the type ${formatValue(block.type)}`);
  const heading = [title, source].filter((line) => typeof line === 'string').join('\n');
  return [...(heading ? getParts<never>(heading) : []), ...importContent(toBlocks(inner), importer)];
}

function importChoice(choice: MessagesToolChoice): ToolChoice {
  if (choice.type === 'tool') return { name: choice.name };
  if (choice.type === 'auto' || choice.type === 'none') return choice.type;
  if (choice.type === 'any') return 'required';
  throw new Error(`tool_choice must have the type auto, any, tool or none, not be ${formatValue(choice)}`);
}
