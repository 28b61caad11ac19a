import type { DecodedRequest, JsonObject } from '@toolwire/core';
import { collectExtraFields, MessageImporter, requireArrayField } from '@toolwire/core/adapter';
import { isObject, omitNullish } from '@toolwire/core/internal';
import { IMPORTED_FORMAT_FIELDS, importOutput } from '../output.ts';
import { ItemImporter } from './import-items.ts';
import { ToolImporter } from './import-tools.ts';
import type { InputPart } from './item-types.ts';
import type { InputItem, ResponsesRequest } from './types.ts';

const TEXT = { type: true, text: true };
const IMAGE = { type: true, image_url: true, file_id: true, detail: (detail: string) => detail === 'auto' };
const FILE = { ...IMAGE, file_data: true, file_url: true, filename: true };
const getPartSpec = (part: InputPart) =>
  isObject(part) && 'text' in part ? TEXT : part.type === 'input_image' ? IMAGE : part.type !== 'input_file' || FILE;
// `id` and `status` are server metadata, and need no note.
const ITEM = { type: true, id: true, status: true };
const CALL = { ...ITEM, call_id: true, name: true, namespace: true, caller: true, arguments: true, input: true };
const RESULT = { ...ITEM, call_id: true, caller: true, output: getPartSpec };
const USER = { ...ITEM, role: true, content: getPartSpec };
const ASSISTANT_TEXT = { ...ITEM, role: true, phase: true, content: { ...TEXT, refusal: true, annotations: true } };
const REASONING = { ...ITEM, summary: true, content: true, encrypted_content: true };
const IMPORTED_FIELDS = {
  '*': true,
  input(item: InputItem) {
    if (typeof item === 'string') return true;
    if (item.type === 'function_call' || item.type === 'custom_tool_call') return CALL;
    if (item.type === 'function_call_output' || item.type === 'custom_tool_call_output') return RESULT;
    if (item.type === 'reasoning') return REASONING;
    if (item.type && item.type !== 'message') return true;
    return item.role === 'user' ? USER : ASSISTANT_TEXT;
  },
  text: { '*': true, format: IMPORTED_FORMAT_FIELDS },
};

export function decodeRequest(body: JsonObject): DecodedRequest {
  const {
    model: _,
    stream: __,
    instructions,
    input,
    tools,
    tool_choice,
    parallel_tool_calls,
    text,
    reasoning,
    max_output_tokens,
    temperature,
    top_p,
    ...rest
  } = body as unknown as ResponsesRequest;
  const importer = new MessageImporter();
  const toolImporter = new ToolImporter(requireArrayField(tools, 'tools', []) as readonly JsonObject[]);
  const itemImporter = new ItemImporter(importer, toolImporter);
  if (instructions) importer.addSystem(instructions);
  if (typeof input === 'string') importer.addUser(input);
  else for (const item of requireArrayField(input, 'input')) itemImporter.importItem(item);
  importer.noteDroppedFields(body, IMPORTED_FIELDS);
  const { effort = reasoning?.effort, format = text?.format } = itemImporter;

  return omitNullish({
    messages: importer.messages,
    tools: toolImporter.listTools(),
    toolChoice: tool_choice ? toolImporter.importChoice(tool_choice, importer) : undefined,
    parallelCalls: parallel_tool_calls,
    output: importOutput(format?.type, format ?? undefined),
    reasoning: effort,
    maxTokens: max_output_tokens,
    temperature,
    topP: top_p,
    extra: collectExtraFields(
      { ...rest, text: omitKnownKey(text, 'format'), reasoning: omitKnownKey(reasoning, 'effort') },
      toolImporter.listUnsupportedDeclarations(),
    ),
    notes: importer.notes,
  });
}

/** The settings of `group` other than `knownKey`, which has a canonical form. */
function omitKnownKey(group: object | undefined, knownKey: string): object | undefined {
  const others = Object.entries(group ?? {}).filter(([key]) => key !== knownKey);
  return others.length ? Object.fromEntries(others) : undefined;
}
