import type { ContentPart, DecodedRequest, JsonObject, ToolChoice } from '@toolwire/core';
import { collectExtraFields, createMediaFromData, MessageImporter, requireArrayField } from '@toolwire/core/adapter';
import { formatValue, isObject, omitNullish } from '@toolwire/core/internal';
import { decodeHostedBlock, decodeReasoning, formatBlockType, getBlockText } from './blocks.ts';
import { decodeEffort } from './effort.ts';
import type { Block, ConverseRequest, ConverseToolChoice, Turn } from './types.ts';

const BLOCK_FIELDS = {
  '*': true,
  cachePoint: false,
  citationsContent: { content: true },
  document: { format: true, name: true, source: true },
};
const IMPORTED_FIELDS = {
  '*': true,
  system: BLOCK_FIELDS,
  messages: { role: true, content: BLOCK_FIELDS },
  toolConfig: {
    toolChoice: true,
    tools: {
      '*': true,
      cachePoint: false,
      toolSpec: { name: true, description: true, inputSchema: true, strict: true },
    },
  },
  inferenceConfig: { maxTokens: true, temperature: true, topP: true, stopSequences: true },
  outputConfig: { textFormat: true },
};

/** The document formats whose media type is not `application/<format>`. */
const DOCUMENT_TYPES = new Map([
  ['txt', 'text/plain'],
  ['md', 'text/markdown'],
  ['csv', 'text/csv'],
  ['html', 'text/html'],
  ['doc', 'application/msword'],
  ['docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  ['xls', 'application/vnd.ms-excel'],
  ['xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
]);

export function decodeRequest(body: JsonObject): DecodedRequest {
  const {
    modelId: _,
    system,
    messages,
    toolConfig,
    inferenceConfig,
    outputConfig,
    additionalModelRequestFields,
    ...rest
  } = body as ConverseRequest & { modelId?: string };
  const importer = new MessageImporter();
  for (const part of importContent(requireArrayField(system, 'system', []), importer))
    if (part.type === 'text') importer.addSystem(part.text);
  for (const turn of requireArrayField(messages, 'messages')) importTurn(turn, importer);
  importer.noteDroppedFields(body, IMPORTED_FIELDS);

  const tools = requireArrayField(toolConfig?.tools, 'toolConfig.tools', []);
  const vendorTools = tools.filter(({ toolSpec, cachePoint }) => !toolSpec && !cachePoint);
  const { effort, otherFields } = decodeEffort(additionalModelRequestFields ?? {});
  const { maxTokens, temperature, topP, stopSequences } = inferenceConfig ?? {};
  const outputSchema = outputConfig?.textFormat?.structure.jsonSchema.schema;
  return omitNullish({
    messages: importer.messages,
    tools: tools
      .flatMap(({ toolSpec }) => toolSpec ?? [])
      .map(({ name, description, inputSchema, strict }) =>
        omitNullish({ name, description, parameters: inputSchema.json, strict }),
      ),
    toolChoice: toolConfig?.toolChoice && importChoice(toolConfig.toolChoice),
    output: outputSchema ? JSON.parse(outputSchema) : undefined,
    reasoning: effort,
    maxTokens,
    temperature,
    topP,
    stopSequences,
    extra: collectExtraFields(
      {
        ...rest,
        toolConfig: vendorTools.length ? { tools: vendorTools } : undefined,
        additionalModelRequestFields: Object.keys(otherFields).length ? otherFields : undefined,
      },
      [],
    ),
    notes: importer.notes,
  });
}

function importTurn({ role, content }: Turn, importer: MessageImporter): void {
  const blocks = requireArrayField(content, 'content').filter(({ cachePoint }) => !cachePoint);
  if (role === 'assistant') for (const block of blocks) importAssistantBlock(block, importer);
  else if (role === 'user') importUserBlocks(blocks, importer);
  else throw new Error(`a message has the role ${formatValue(role)}`);
}

function importUserBlocks(blocks: readonly Block[], importer: MessageImporter): void {
  for (const { toolUseId: id, content, status } of blocks.flatMap(({ toolResult }) => toolResult ?? []))
    importer.addResult({ id }, importContent(requireArrayField(content, 'content'), importer), status === 'error');
  const otherBlocks = blocks.filter(({ toolResult }) => !toolResult);
  if (otherBlocks.length || !blocks.length) importer.addUser(importContent(otherBlocks, importer));
}

function importAssistantBlock(block: Block, importer: MessageImporter): void {
  const { toolUse, reasoningContent, citationsContent } = block;
  const text = citationsContent ? getBlockText(citationsContent.content) : block.text;
  const hostedPart = decodeHostedBlock(block);
  if (text !== undefined) importer.addAssistantPart({ type: 'text', text });
  else if (hostedPart) importer.addAssistantPart(hostedPart);
  else if (toolUse) importer.addCall(toolUse.toolUseId, toolUse.name, toolUse.input);
  else if (reasoningContent) importer.addAssistantPart(decodeReasoning(reasoningContent));
  else importer.addAssistantPart({ type: 'opaque', value: block as JsonObject });
}

const importContent = (blocks: readonly Block[], importer: MessageImporter): ContentPart[] =>
  blocks.filter(({ cachePoint }) => !cachePoint).map((block) => importBlock(block, importer));

function importBlock(block: Block, importer: MessageImporter): ContentPart {
  const { text, json, image, document } = block;
  // This is how `resultFormat: 'json'` encodes the text of a result.
  if (isObject(json) && typeof json.result === 'string' && Object.keys(json).length === 1)
    return { type: 'text', text: json.result };
  if (text !== undefined || json !== undefined) return { type: 'text', text: getBlockText([block]) };
  if (image?.source.bytes) return createMediaFromData(`image/${image.format}`, image.source.bytes);
  if (!document?.source.bytes) return importer.skipUnsupported(formatBlockType(block));
  const { format, source, name } = document;
  return createMediaFromData(DOCUMENT_TYPES.get(format) ?? `application/${format}`, source.bytes as string, name);
}

function importChoice(choice: ConverseToolChoice): ToolChoice {
  if (choice.tool) return { name: choice.tool.name };
  if (choice.any) return 'required';
  if (choice.auto) return 'auto';
  throw new Error(`toolChoice must have the key auto, any or tool; received ${formatValue(choice)}`);
}
