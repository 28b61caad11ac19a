// Conversions between the parts of an assistant message and Converse blocks, for requests and responses alike.
import type { AssistantPart, HostedCall, HostedResult, JsonObject, Reasoning, Source } from '@toolwire/core';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import type { Block, Citation } from './types.ts';

export const formatBlockType = (block: object): string => `a block of the type ${formatValue(Object.keys(block)[0])}`;

/** Joins the text and JSON blocks of `blocks`. */
export const getBlockText = (blocks: readonly Block[] = []): string =>
  blocks.map(({ text, json }) => text ?? JSON.stringify(json) ?? '').join('');

export function encodeAssistantPart(part: AssistantPart): Block {
  switch (part.type) {
    case 'text':
      return { text: part.text };
    case 'reasoning':
      return {
        reasoningContent: part.native?.redacted
          ? { redactedContent: part.signature }
          : { reasoningText: { text: part.text, signature: part.signature } },
      };
    case 'tool_call':
      return { toolUse: { toolUseId: part.id, name: part.name, input: part.arguments } };
    case 'hosted_call':
      return { toolUse: { toolUseId: part.id, name: part.name, input: part.input, type: 'server_tool_use' } };
    case 'hosted_result':
      return { toolResult: { toolUseId: part.callId, content: [{ text: part.content }], ...part.native } };
    case 'opaque':
      return part.value;
  }
}

export function decodeReasoning({ reasoningText, redactedContent }: NonNullable<Block['reasoningContent']>): Reasoning {
  return redactedContent
    ? { type: 'reasoning', text: '', signature: redactedContent, native: { redacted: true } }
    : omitNullish({ type: 'reasoning', text: reasoningText?.text ?? '', signature: reasoningText?.signature });
}

/** Decodes a call that Bedrock executed itself, or its result. Returns undefined for any other block. */
export function decodeHostedBlock({ toolUse, toolResult }: Block): HostedCall | HostedResult | undefined {
  if (toolUse?.type === 'server_tool_use') {
    const { toolUseId: id, name, input, type } = toolUse;
    return { type: 'hosted_call', id, name, input: input as JsonObject, native: { type } };
  }
  if (!toolResult) return undefined;
  return {
    type: 'hosted_result',
    callId: toolResult.toolUseId,
    name: toolResult.type?.replace(/_result$/, '') ?? '',
    content: getBlockText(toolResult.content),
    native: toolResult as JsonObject,
    ...(toolResult.status === 'error' && { isError: true }),
  };
}

/** A cited document has no URL, so its title identifies it. */
export const decodeCitation = ({ title, sourceContent, location }: Citation): Source =>
  omitNullish({ url: location?.web?.url ?? title ?? '', title, citedText: getBlockText(sourceContent) || undefined });
