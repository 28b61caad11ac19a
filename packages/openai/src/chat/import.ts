import type { ContentPart, DecodedRequest, JsonObject } from '@toolwire/core';
import {
  collectExtraFields,
  createMediaFromData,
  createMediaFromUrl,
  getText,
  MessageImporter,
  requireArrayField,
} from '@toolwire/core/adapter';
import { formatValue, isObject, omitNullish, ReplyAccumulator } from '@toolwire/core/internal';
import { IMPORTED_FORMAT_FIELDS, importOutput } from '../output.ts';
import { getCallId } from './calls.ts';
import { FUNCTION_FIELDS, getToolFields, importChoice, importFunction, importTool } from './import-tools.ts';
import { MessageReader } from './message-reader.ts';
import type { ChatDelta, ChatFunctionTool, ChatPart, ChatRequest, ChatToolChoice } from './types.ts';

type Content = string | ChatPart[] | null | undefined;

/** A message as any client may have stored it. */
interface StoredMessage extends ChatDelta {
  role: string;
  name?: string;
}

/** The deprecated predecessors of `tools` and `tool_choice`. */
interface LegacyFields {
  functions?: ChatFunctionTool['function'][] | null;
  function_call?: 'auto' | 'none' | { name: string } | null;
}

const TEXT = { type: true, text: true };
const IMAGE_URL = { url: true, detail: (detail: string) => detail === 'auto' };
const PARTS = new Map<unknown, Record<string, boolean | typeof IMAGE_URL>>([
  ['text', TEXT],
  ['image_url', { type: true, image_url: IMAGE_URL }],
  ['document_url', { type: true, document_url: true, document_name: true }],
]);
const FUNCTION_CALL = { name: true, arguments: true };
const USER = { role: true, content: ({ type }: ChatPart) => PARTS.get(type) ?? { type: true, [type]: true } };
const RESULT = { ...USER, tool_call_id: true, name: true };
const SYSTEM = { role: true, content: TEXT };
const ASSISTANT = {
  role: true,
  content: { ...TEXT, refusal: true, thinking: TEXT, signature: true, closed: true },
  refusal: true,
  annotations: true,
  executed_tools: true,
  images: true,
  reasoning: true,
  reasoning_content: true,
  reasoning_details: true,
  reasoning_signature: true,
  extra_content: true,
  function_call: FUNCTION_CALL,
  tool_calls: {
    id: true,
    index: true,
    type: true,
    function: FUNCTION_CALL,
    custom: { name: true, input: true },
    extra_content: { google: { thought_signature: true } },
  },
};
const BY_ROLE = { user: USER, assistant: ASSISTANT, tool: RESULT, function: RESULT, system: SYSTEM, developer: SYSTEM };
const IMPORTED_FIELDS = {
  '*': true,
  messages: ({ role }: { role: keyof typeof BY_ROLE }) => BY_ROLE[role],
  tools: getToolFields,
  functions: FUNCTION_FIELDS,
  response_format: { type: true, json_schema: IMPORTED_FORMAT_FIELDS },
};

export function decodeRequest(body: JsonObject): DecodedRequest {
  const {
    model: _,
    stream: __,
    stream_options: ___,
    messages,
    tools,
    tool_choice,
    functions,
    function_call,
    parallel_tool_calls,
    response_format,
    reasoning_effort,
    max_tokens,
    max_completion_tokens,
    temperature,
    top_p,
    stop,
    ...rest
  } = body as unknown as ChatRequest & LegacyFields;
  const importer = new MessageImporter();
  for (const message of requireArrayField(messages, 'messages')) importMessage(message as StoredMessage, importer);
  const declared = requireArrayField(tools, 'tools', []);
  const legacy = requireArrayField(functions, 'functions', []);
  if (legacy.length)
    importer.skipUnsupported('the older form of reply that "functions" asks for, with a function_call');
  const choice =
    tool_choice ?? (isObject(function_call) ? { type: 'function', function: function_call } : function_call);
  importer.noteDroppedFields(body, IMPORTED_FIELDS);

  return omitNullish({
    messages: importer.messages,
    tools: [...declared.flatMap((tool) => importTool(tool) ?? []), ...legacy.map(importFunction)],
    toolChoice: choice ? importChoice(choice as ChatToolChoice, importer) : undefined,
    // The deprecated reply format supports only one call.
    parallelCalls: parallel_tool_calls ?? (legacy.length ? false : undefined),
    output: importOutput(response_format?.type, response_format?.json_schema ?? undefined),
    reasoning: reasoning_effort,
    maxTokens: max_completion_tokens ?? max_tokens,
    temperature,
    topP: top_p,
    stopSequences: typeof stop === 'string' ? [stop] : stop,
    extra: collectExtraFields(
      rest,
      declared.filter((tool) => !importTool(tool)),
    ),
    notes: importer.notes,
  });
}

function importMessage(message: StoredMessage, importer: MessageImporter): void {
  const { role } = message;
  if (role === 'assistant') importAssistant(message, importer);
  else if (role === 'user') importer.addUser(importContent(message.content, importer));
  else if (role === 'system' || role === 'developer')
    importer.addSystem(getText(importContent(message.content, importer), '\n'));
  else if (role === 'tool' || role === 'function')
    importer.addResult(
      { id: getCallId({ id: message.tool_call_id }), name: message.name },
      importContent(message.content, importer),
    );
  else throw new Error(`a message has the role ${formatValue(role)}`);
}

function importAssistant(message: StoredMessage, importer: MessageImporter): void {
  const builder = new ReplyAccumulator();
  const reader = new MessageReader(builder);
  reader.readMessage(message);
  reader.finishMessage();
  for (const part of builder.parts) if (part.type !== 'tool_call') importer.addAssistantPart(part);
  for (const call of requireArrayField(message.tool_calls, 'tool_calls', [])) {
    const { function: called, custom, extra_content, type } = call;
    if (called)
      importer.addCall(getCallId(call), called.name, called.arguments, {
        signature: extra_content?.google?.thought_signature,
      });
    else if (custom)
      importer.addCall(getCallId(call), custom.name, { input: custom.input ?? '' }, { native: { type: 'custom' } });
    else importer.skipUnsupported(`a call of the type ${formatValue(type)}`);
  }
  if (message.function_call?.name)
    importer.addCall(undefined, message.function_call.name, message.function_call.arguments);
}

function importContent(content: Content, importer: MessageImporter): string | ContentPart[] {
  if (typeof content === 'string') return content;
  return requireArrayField(content, 'content', []).map((part): ContentPart => {
    if (part.type === 'text') return { type: 'text', text: part.text };
    if (part.type === 'image_url') return createMediaFromUrl(part.image_url.url ?? part.image_url, 'image/jpeg');
    if (part.type === 'document_url')
      return createMediaFromUrl(part.document_url, 'application/pdf', part.document_name);
    if (part.type === 'input_audio' && part.input_audio.data)
      return createMediaFromData(`audio/${part.input_audio.format}`, part.input_audio.data);
    if (part.type !== 'file' || !part.file?.file_data)
      return importer.skipUnsupported(`a part of the type ${formatValue(part.type)}`);
    const { file_data: data, filename } = part.file;
    return data.includes(':')
      ? createMediaFromUrl(data, 'application/pdf', filename)
      : createMediaFromData('application/pdf', data, filename);
  });
}
