import { type Json, type JsonObject, type Stop, ToolwireError, type Usage } from '@toolwire/core';
import { getParts, type ReplyBuilder, type WireReply } from '@toolwire/core/adapter';
import { formatValue, getOwnProperty, omitNullish } from '@toolwire/core/internal';
import {
  decodeCitation,
  decodeHostedBlock,
  decodeReasoning,
  encodeAssistantPart,
  formatBlockType,
  getBlockText,
} from './blocks.ts';
import type { Block, ConverseResponse, ConverseUsage } from './types.ts';

const STOP_BY_REASON: Readonly<Record<string, Stop>> = {
  end_turn: 'end',
  stop_sequence: 'end',
  tool_use: 'end',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  guardrail_intervened: 'filtered',
  content_filtered: 'filtered',
  refusal: 'refusal',
};

export const REASON_BY_STOP: Readonly<Record<Stop, string>> = {
  end: 'end_turn',
  tool_calls: 'tool_use',
  length: 'max_tokens',
  refusal: 'content_filtered',
  filtered: 'content_filtered',
  pause: 'unknown',
  unknown: 'unknown',
};

/** `inputTokens` excludes the tokens that were read from or written to the cache. */
export function decodeUsage(usage: ConverseUsage): Usage {
  const { inputTokens = 0, outputTokens = 0, cacheReadInputTokens: cached, cacheWriteInputTokens: cacheWrite } = usage;
  return omitNullish({
    input: inputTokens + (cached ?? 0) + (cacheWrite ?? 0),
    output: outputTokens,
    cached,
    cacheWrite,
  });
}

export const encodeUsage = ({ input, output, cached, cacheWrite }: Usage): ConverseUsage => ({
  inputTokens: input - (cached ?? 0) - (cacheWrite ?? 0),
  outputTokens: output,
  totalTokens: input + output,
  cacheReadInputTokens: cached,
  cacheWriteInputTokens: cacheWrite,
});

export function readStopReason(reason: string, builder: ReplyBuilder): void {
  builder.rawStop = reason;
  if (reason === 'malformed_tool_use' || reason === 'malformed_model_output')
    throw new ToolwireError('bad_generation', `Bedrock could not parse the model's output (stopReason "${reason}").`);
  builder.stop = getOwnProperty(STOP_BY_REASON, reason);
  if (!builder.stop) builder.markUnknown(`the stop reason ${formatValue(reason)}`);
}

/** Decodes a complete block. */
export function readBlock(block: Block, builder: ReplyBuilder): void {
  const { text, toolUse, reasoningContent, citationsContent } = block;
  const hostedPart = decodeHostedBlock(block);
  if (text !== undefined) builder.appendText(text);
  else if (hostedPart?.type === 'hosted_call') builder.addHostedCall(hostedPart);
  else if (hostedPart) builder.addHostedResult(hostedPart);
  else if (toolUse) builder.appendArguments(builder.startCall(toolUse.toolUseId, toolUse.name), toolUse.input ?? {});
  else if (reasoningContent) {
    const part = decodeReasoning(reasoningContent);
    Object.assign(builder.appendReasoning(part.text), part);
    builder.closePart();
  } else if (citationsContent) {
    builder.appendText(getBlockText(citationsContent.content));
    for (const citation of citationsContent.citations ?? []) builder.addSource(decodeCitation(citation));
  } else {
    builder.markUnknown(formatBlockType(block));
    builder.addOpaque(block as JsonObject);
  }
}

export function decodeResponse(body: Json, builder: ReplyBuilder): void {
  const { output, stopReason, usage } = body as ConverseResponse;
  if (!stopReason) throw new Error('it has no stopReason');
  if (usage) builder.usage = decodeUsage(usage);
  for (const block of output?.message?.content ?? []) readBlock(block, builder);
  readStopReason(stopReason, builder);
}

export const encodeResponse = ({ message, stop, usage }: WireReply): ConverseResponse => ({
  output: { message: { role: 'assistant', content: getParts(message.content).map(encodeAssistantPart) } },
  stopReason: REASON_BY_STOP[stop],
  usage: encodeUsage(usage),
  metrics: { latencyMs: 0 },
});
