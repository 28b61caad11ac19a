import type { AssistantPart, ContentPart, Effort, File, Image, JsonObject, ToolCall } from '@toolwire/core';
import {
  getMediaType,
  getParts,
  getText,
  getToolCalls,
  type WireCall,
  type WireMessage,
  type WireRequest,
  type WireResult,
} from '@toolwire/core/adapter';
import { encodeComputerCall, encodeComputerResponse } from './computer-calls.ts';
import { encodeHostedPart } from './hosted-parts.ts';
import { type GeminiProfile, THINKING_BUDGETS } from './profile.ts';
import { encodeToolConfig, encodeTools } from './tools.ts';
import type { Content, GeminiRequest, GenerationConfig, MediaPart, Part, ThinkingConfig } from './types.ts';

/** Returns the resource name of `model`, which may already have a collection prefix such as `models/`. */
export function getResourceName(model: string): string {
  const [, collection = 'models', id = model] = /^(models|tunedModels)\/(.+)$/.exec(model) ?? [];
  return `${collection}/${encodeURIComponent(id.toWellFormed())}`;
}

export function encodeRequest(request: WireRequest, profile: GeminiProfile): GeminiRequest {
  const { system, messages, tools } = request;
  return {
    systemInstruction: system === undefined ? undefined : { parts: [{ text: system }] },
    contents: messages.map((_, index) => encodeMessage(messages, index, profile.sendsCallIds)),
    tools: encodeTools(tools),
    toolConfig: encodeToolConfig(request, profile),
    generationConfig: encodeSettings(request, profile),
  };
}

/** Messages are never merged: Gemini rejects text after a `functionResponse` in the same content. */
function encodeMessage(messages: readonly WireMessage[], index: number, includeIds: boolean): Content {
  const message = messages[index] as WireMessage;
  if (message.role === 'assistant') {
    const parts = message.content.flatMap((part) =>
      part.type === 'tool_call' ? encodePastCall(part, messages[index + 1], includeIds) : encodePart(part),
    );
    return { role: 'model', parts: parts.length ? parts : [{ text: '' }] };
  }
  if (message.role === 'tool')
    return {
      role: 'user',
      parts: message.content.map((result) => encodeResult(result, messages[index - 1], includeIds)),
    };
  return { role: 'user', parts: getParts(message.content).map(encodeContent) };
}

/** Gemini requires the result to acknowledge a safety check, so the check of a denied or failed action is omitted. */
function encodePastCall(call: WireCall, nextMessage: WireMessage | undefined, includeId: boolean): Part {
  const hasFailed =
    call.native &&
    nextMessage?.role === 'tool' &&
    nextMessage.content.some(({ callId, isError }) => isError && callId === call.id);
  return encodeCall(hasFailed ? { ...call, native: undefined } : call, call.kind !== undefined, includeId);
}

export function encodeCall(call: ToolCall, isComputerCall: boolean, includeId = true): Part {
  const { name, args } = (isComputerCall && encodeComputerCall(call)) || { name: call.name, args: call.arguments };
  return { functionCall: { id: includeId ? call.id : undefined, name, args }, thoughtSignature: call.signature };
}

export function encodePart(part: Exclude<AssistantPart, ToolCall>): Part[] {
  if (part.type === 'opaque') return [part.value];
  if (part.type === 'hosted_call' || part.type === 'hosted_result') return encodeHostedPart(part);
  return [{ text: part.text, thought: part.type === 'reasoning' || undefined, thoughtSignature: part.signature }];
}

/** The result is sent as a string, because Gemini interprets keys such as `error` and `$ref` in an object. */
function encodeResult(result: WireResult, previousMessage: WireMessage | undefined, includeId: boolean): Part {
  const { callId, name, content, isError, kind } = result;
  const id = includeId ? callId : undefined;
  const text = getText(content, '\n');
  const parts =
    typeof content === 'string' ? undefined : content.filter((part) => part.type !== 'text').map(encodeMedia);
  if (kind && previousMessage?.role === 'assistant') {
    const call = getToolCalls(previousMessage.content).find((candidate) => candidate.id === callId);
    const action = call && encodeComputerCall(call)?.name;
    if (call && action)
      return { functionResponse: { id, name: action, response: encodeComputerResponse(text, call, isError), parts } };
  }
  const response: JsonObject = isError ? { error: text } : { output: text };
  return { functionResponse: { id, name, response, parts } };
}

const encodeContent = (part: ContentPart): Part => (part.type === 'text' ? { text: part.text } : encodeMedia(part));

/** Marks a file without a media type. It is omitted from `fileData`, because Gemini stores the type of an upload. */
export const UNKNOWN_MEDIA_TYPE = 'application/octet-stream';

/** Infers the image media type from the file extension of `url`. */
export function getImageTypeFromUrl(url: string): string | undefined {
  const extension = /^[^?#]*\.(png|jpe?g|gif|webp|heic|heif)(?:$|[?#])/i.exec(url)?.[1];
  return extension && `image/${extension.toLowerCase().replace('jpg', 'jpeg')}`;
}

function encodeMedia(part: Image | File): MediaPart {
  if ('data' in part) return { inlineData: { mimeType: part.mediaType, data: part.data } };
  const mimeType = (part.type === 'image' && getImageTypeFromUrl(part.url)) || getMediaType(part);
  return { fileData: { mimeType: mimeType === UNKNOWN_MEDIA_TYPE ? undefined : mimeType, fileUri: part.url } };
}

function encodeSettings(request: WireRequest, profile: GeminiProfile): GenerationConfig | undefined {
  const { maxTokens, temperature, topP, stopSequences, output, reasoning } = request;
  if ((maxTokens ?? temperature ?? topP ?? stopSequences ?? output ?? reasoning) === undefined) return undefined;
  return {
    maxOutputTokens: maxTokens,
    temperature,
    topP,
    stopSequences,
    responseMimeType: output && 'application/json',
    responseJsonSchema: output?.schema,
    thinkingConfig: reasoning && encodeThinking(reasoning, profile),
  };
}

function encodeThinking(effort: Effort, { thinking }: GeminiProfile): ThinkingConfig {
  if (effort === 'none') return { thinkingBudget: 0 };
  return thinking === 'level'
    ? { includeThoughts: true, thinkingLevel: effort.toUpperCase() }
    : { includeThoughts: true, thinkingBudget: THINKING_BUDGETS[effort] ?? THINKING_BUDGETS.high };
}
