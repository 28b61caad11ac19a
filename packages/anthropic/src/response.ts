import { type AssistantPart, type Json, type JsonObject, type Stop, ToolwireError, type Usage } from '@toolwire/core';
import {
  type BuilderCall,
  type BuilderText,
  getParts,
  type ReplyBuilder,
  type ResponseInfo,
  type WireReply,
} from '@toolwire/core/adapter';
import { formatValue, getOwnProperty, isArray, isObject, omitNullish } from '@toolwire/core/internal';
import { OPAQUE_BLOCK_TYPES, STOP_BY_REASON } from './classification.ts';
import { createInBandError } from './errors.ts';
import { decodeCitation, decodeHostedBlock, encodeCitation } from './hosted.ts';
import { COMPUTER_TOOLSET } from './tool-types.ts';
import { encodeBlock } from './turns.ts';
import type { CallBlock, Citation, MessageEnd, MessagesResponse, ReplyBlock } from './types.ts';
import { decodeUsage, encodeUsage } from './usage.ts';

/** The metadata that is needed to replay `block` exactly. */
export function getReplayMetadata(block: ReplyBlock): { signature?: string; native?: JsonObject } {
  switch (block.type) {
    case 'text':
      return block.citations?.length ? { native: { citations: block.citations } } : {};
    case 'thinking':
      return block.signature ? { signature: block.signature } : {};
    case 'redacted_thinking':
      return { signature: block.data, native: { redacted: true } };
    case 'tool_use': {
      const caller = block.caller?.type === 'direct' ? undefined : block.caller;
      // The computer toolset's form depends on the model that a request is for, so it is not stored.
      const { toolset_name, name } = block;
      const member = toolset_name && toolset_name !== 'computer' ? { toolset_name, name } : undefined;
      return caller || member ? { native: omitNullish({ caller, ...member }) as JsonObject } : {};
    }
  }
}

/** Whether the content of `block` can be passed on while it is streamed. Other blocks are decoded once complete. */
export const isIncremental = (block: ReplyBlock): boolean =>
  block.type === 'tool_use'
    ? !block.toolset_name
    : block.type === 'text' || block.type === 'thinking' || block.type === 'redacted_thinking';

/** Starts the part of a block for which {@link isIncremental} is true. */
export function startPart(block: ReplyBlock, builder: ReplyBuilder): BuilderText | BuilderCall {
  let part: BuilderText | BuilderCall;
  builder.closePart();
  if (block.type === 'text') part = builder.appendText(block.text ?? '');
  else if (block.type !== 'tool_use') part = builder.appendReasoning(('thinking' in block && block.thinking) || '');
  else {
    part = builder.startCall(block.id, block.name);
    // In a stream, `{}` is a placeholder for the JSON deltas that follow.
    if (block.input && Object.keys(block.input).length) builder.appendArguments(part, block.input);
  }
  return Object.assign(part, getReplayMetadata(block));
}

/** Adds the sources of `part`, whose text is complete. */
export function addSources(part: BuilderText | BuilderCall, builder: ReplyBuilder): void {
  if (part.type !== 'text' || part.sources) return;
  for (const citation of (part.native?.citations ?? []) as Citation[])
    builder.addSource(decodeCitation(citation, part.text), part);
}

/** Decodes a complete block. `inputJson` is its input, if that was streamed. */
export function readBlock(block: ReplyBlock, builder: ReplyBuilder, inputJson?: string): void {
  const hostedPart = decodeHostedBlock(block);
  if (isIncremental(block)) addSources(startPart(block, builder), builder);
  else if (block.type === 'tool_use') readToolsetCall(block, builder, inputJson);
  else if (hostedPart?.type === 'hosted_call') builder.addHostedCall(hostedPart);
  else if (hostedPart) builder.addHostedResult(hostedPart);
  else {
    const isKnown = OPAQUE_BLOCK_TYPES.some((type) => type === (block.type as string));
    if (!isKnown) builder.markUnknown(`a block of the type ${formatValue(block.type)}`);
    builder.addOpaque(block);
  }
}

/** A member's name is not reserved, so it must never be matched against the user's own tools. */
function readToolsetCall(block: CallBlock, builder: ReplyBuilder, inputJson: string | undefined): void {
  const { id, name, input } = block;
  const isComputer = block.toolset_name === 'computer';
  if (isComputer && !builder.hasTool('computer', undefined, true)) {
    builder.markUnanswerable('a call to the computer toolset', 'createAnthropicComputerTool');
    builder.addOpaque(block);
    return;
  }
  const call = isComputer
    ? builder.startCall(id, 'computer')
    : builder.startCall(id, name, block.toolset_name as string);
  Object.assign(call, getReplayMetadata(block));
  // Streamed input stays text, so that core rejects it if it is malformed.
  if (!isComputer) builder.appendArguments(call, inputJson ?? input);
  else if (!inputJson || /^\s*\{\s*\}\s*$/.test(inputJson)) builder.appendArguments(call, { ...input, action: name });
  else
    builder.appendArguments(
      call,
      inputJson.replace('{', () => `{"action":${JSON.stringify(name)},`),
    );
}

export function readMessageEnd({ stop_reason, stop_details, container }: MessageEnd, builder: ReplyBuilder): void {
  if (container?.id)
    builder.native = { container: omitNullish({ id: container.id, expires_at: container.expires_at }) as JsonObject };
  if (!stop_reason) return;
  builder.rawStop = stop_reason;
  builder.stopDetails = stop_details ?? undefined;
  if (stop_reason === 'schema_enforcement_failed')
    throw new ToolwireError('bad_generation', 'The provider discarded a reply that did not match its strict schemas.');
  const stop = getOwnProperty<Stop>(STOP_BY_REASON, stop_reason);
  if (stop) builder.stop = stop;
  else builder.markUnknown(`the stop reason ${formatValue(stop_reason)}`);
}

export function decodeResponse(body: Json, builder: ReplyBuilder): void {
  const message = body as MessagesResponse;
  const { id, model, content, stop_reason, usage, error } = message;
  if (error) throw createInBandError(error);
  if (!Array.isArray(content) && !stop_reason) throw new Error('it has no content');
  builder.responseId = id;
  builder.responseModel = model;
  if (usage) builder.usage = decodeUsage(usage);
  for (const block of content ?? []) readBlock(block, builder);
  readMessageEnd(message, builder);
}

const REASONS: Readonly<Record<Stop, string>> = {
  end: 'end_turn',
  tool_calls: 'tool_use',
  length: 'max_tokens',
  refusal: 'refusal',
  filtered: 'refusal',
  pause: 'pause_turn',
  unknown: 'unknown',
};

/** Without a `stop`, the reply is still in progress. */
type ReplyEnd = { readonly stop?: Stop; readonly rawStop?: string; readonly usage: Usage };

export function encodeStop({ stop, rawStop }: ReplyEnd, { request }: ResponseInfo): object {
  const atSequence = stop === 'end' && rawStop === 'stop_sequence';
  // A reply does not record which stop sequence matched, so it is known only if the request had exactly one.
  const sequences = atSequence && isArray(request?.stop_sequences) ? request.stop_sequences : [];
  return {
    stop_reason: atSequence ? rawStop : stop ? REASONS[stop] : null,
    stop_sequence: sequences.length === 1 ? sequences[0] : null,
    stop_details: null,
  };
}

export const createMessage = (info: ResponseInfo, content: ReplyBlock[], ending: ReplyEnd): object => ({
  id: `msg_${info.id}`,
  type: 'message',
  role: 'assistant',
  model: info.model,
  content,
  ...encodeStop(ending, info),
  usage: encodeUsage(ending.usage),
});

/** Encodes a part of a reply in the form that the client's request declares. */
export function encodeReplyPart(part: AssistantPart, { request }: ResponseInfo): ReplyBlock {
  if (part.type === 'text' && part.sources && !part.native?.citations)
    return { type: 'text', text: part.text, citations: part.sources.map(encodeCitation) };
  const isComputerCall = part.type === 'tool_call' && part.name === 'computer';
  return encodeBlock(
    part,
    isComputerCall &&
      isArray(request?.tools) &&
      request.tools.some((tool) => isObject(tool) && tool.type === COMPUTER_TOOLSET),
  );
}

export const encodeResponse = (reply: WireReply, info: ResponseInfo): object =>
  createMessage(
    info,
    getParts(reply.message.content).map((part) => encodeReplyPart(part, info)),
    reply,
  );
