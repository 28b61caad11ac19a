import type { Json, ToolCall } from '@toolwire/core';
import {
  getParts,
  getText,
  type ReplyBuilder,
  type ResponseInfo,
  type WireCall,
  type WireReply,
} from '@toolwire/core/adapter';
import { encodeAnnotations } from './annotations.ts';
import { FINISH_REASONS } from './finish-reasons.ts';
import { ReplyReader } from './reply-reader.ts';
import { type ChatVariant, encodeAssistant } from './request.ts';
import type { ChatRequest, ChatResponse } from './types.ts';
import { encodeUsage } from './usage.ts';

export const decodeResponse = (body: Json, builder: ReplyBuilder): void =>
  new ReplyReader(builder).readResponse(body as ChatResponse);

/** Sets the `kind` of a call whose tool is declared as `custom` in `request`. */
export function addCallKind(call: ToolCall, { request }: ResponseInfo): WireCall {
  const { tools } = (request ?? {}) as Partial<ChatRequest>;
  const isCustom = tools?.some((tool) => tool.type === 'custom' && tool.custom.name === call.name);
  return isCustom ? { ...call, kind: 'text_input' } : call;
}

export const createEnvelope = (object: string, { id, model }: ResponseInfo): object => ({
  id: `chatcmpl-${id}`,
  object,
  created: Math.floor(Date.now() / 1000),
  model,
});

export const DEFAULT_REFUSAL = 'The model refused to answer.';

export function encodeResponse({ message, stop, usage }: WireReply, info: ResponseInfo, variant: ChatVariant): object {
  const parts = getParts(message.content).map((part) => (part.type === 'tool_call' ? addCallKind(part, info) : part));
  const encoded = encodeAssistant(parts, variant);
  const refusal = stop === 'refusal' ? getText(message.content) || DEFAULT_REFUSAL : null;
  const choice = {
    index: 0,
    message: { ...encoded, content: refusal ? null : encoded.content, refusal, annotations: encodeAnnotations(parts) },
    logprobs: null,
    finish_reason: FINISH_REASONS[stop],
  };
  return { ...createEnvelope('chat.completion', info), choices: [choice], usage: encodeUsage(usage) };
}
