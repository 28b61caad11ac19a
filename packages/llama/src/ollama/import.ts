import type { ContentPart, DecodedRequest, Effort, JsonObject } from '@toolwire/core';
import { collectExtraFields, createAnyObjectOutput, MessageImporter, requireArrayField } from '@toolwire/core/adapter';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import type { OllamaMessage, OllamaRequest, OllamaTool } from './types.ts';

const SYSTEM_FIELDS = { role: true, content: true };
const USER_FIELDS = { ...SYSTEM_FIELDS, images: true };
const CALL_FIELDS = { id: true, type: true, function: { index: true, name: true, arguments: true } };
const FIELDS_BY_ROLE = {
  system: SYSTEM_FIELDS,
  user: USER_FIELDS,
  assistant: { ...USER_FIELDS, thinking: true, tool_calls: CALL_FIELDS },
  tool: { ...USER_FIELDS, tool_call_id: true, tool_name: true, name: true },
};
const TOOL_FIELDS = { type: true, function: { name: true, description: true, parameters: true } };
const REQUEST_FIELDS = {
  '*': true,
  messages: ({ role }: OllamaMessage) => FIELDS_BY_ROLE[String(role).toLowerCase() as keyof typeof FIELDS_BY_ROLE],
  tools: (tool: OllamaTool) => !tool.function || TOOL_FIELDS,
};

export function decodeRequest(body: JsonObject): DecodedRequest {
  const { model: _, stream: __, messages, tools, format, think, options, ...rest } = body as unknown as OllamaRequest;
  const { num_predict, temperature, top_p, stop, ...otherOptions } = options ?? {};
  const importer = new MessageImporter();
  for (const message of requireArrayField(messages, 'messages')) importMessage(message, importer);
  const declarations = requireArrayField(tools, 'tools', []);
  importer.noteDroppedFields(body, REQUEST_FIELDS);

  return omitNullish({
    messages: importer.messages,
    tools: declarations
      .filter((tool) => tool.function)
      .map(({ function: { name, description, parameters } }) => omitNullish({ name, description, parameters })),
    output: format === 'json' ? createAnyObjectOutput() : format || undefined,
    reasoning: importEffort(think),
    // A negative `num_predict` means unlimited.
    maxTokens: num_predict && num_predict > 0 ? num_predict : undefined,
    temperature,
    topP: top_p,
    stopSequences: stop,
    extra: collectExtraFields(
      { ...rest, options: Object.keys(otherOptions).length ? otherOptions : undefined },
      declarations.filter((tool) => !tool.function),
    ),
    notes: importer.notes,
  });
}

function importMessage(message: OllamaMessage, importer: MessageImporter): void {
  const { content, thinking } = message;
  const role = String(message.role).toLowerCase();
  if (role === 'system') importer.addSystem(content ?? '');
  else if (role === 'user') importer.addUser(importContent(message));
  else if (role === 'tool')
    importer.addResult({ id: message.tool_call_id, name: message.tool_name || message.name }, importContent(message));
  else if (role === 'assistant') {
    if (thinking) importer.addAssistantPart({ type: 'reasoning', text: thinking });
    if (content) importer.addAssistantPart({ type: 'text', text: content });
    if (message.images?.length) importer.skipUnsupported("the images of an assistant's turn");
    for (const { id, function: functionCall } of requireArrayField(message.tool_calls, 'tool_calls', []))
      importer.addCall(id, functionCall.name, functionCall.arguments);
  } else throw new Error(`a message has the unsupported role ${formatValue(message.role)}`);
}

/** Ollama images have no media type, so it is inferred from the base64 prefix. */
const IMAGE_TYPE_PREFIXES = [
  ['iVBOR', 'image/png'],
  ['UklGR', 'image/webp'],
  ['R0lGO', 'image/gif'],
] as const;

function importContent({ content, images }: OllamaMessage): string | ContentPart[] {
  if (!images?.length) return content ?? '';
  const parts = requireArrayField(images, 'images').map((data): ContentPart => {
    const mediaType = IMAGE_TYPE_PREFIXES.find(([prefix]) => data.startsWith(prefix))?.[1] ?? 'image/jpeg';
    return { type: 'image', mediaType, data };
  });
  return content ? [{ type: 'text', text: content }, ...parts] : parts;
}

function importEffort(think: OllamaRequest['think']): Effort | undefined {
  if (typeof think !== 'boolean') return think;
  return think ? 'medium' : 'none';
}
