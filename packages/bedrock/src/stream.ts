import type { JsonObject } from '@toolwire/core';
import { type BuilderCall, createProviderError, parseJson, type ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, tryParseJson } from '@toolwire/core/internal';
import { decodeCitation, formatBlockType } from './blocks.ts';
import { decodeError, isExceptionType } from './errors.ts';
import { decodeUsage, readBlock, readStopReason } from './response.ts';
import type { Block, ConverseEvent, Delta } from './types.ts';

/** A hosted call or result, which is decoded once its deltas have completed it. */
interface BufferedBlock {
  readonly type: 'buffered';
  readonly block: Block;
  inputJson: string;
}

type OpenBlock = BuilderCall | BufferedBlock;

/** Decodes the lines that `transcodeEventStream` produces. */
export function decodeStream(builder: ReplyBuilder): (data: string) => void {
  const openBlocks = new Map<number, OpenBlock>();

  const closeBlock = (index: number): void => {
    const openBlock = openBlocks.get(index);
    openBlocks.delete(index);
    if (openBlock?.type !== 'buffered') return;
    const { block, inputJson } = openBlock;
    if (block.toolUse) block.toolUse.input = tryParseJson(inputJson) ?? {};
    readBlock(block, builder);
  };

  return (data) => {
    const event = parseJson(data) as ConverseEvent;
    if (event.contentBlockDelta) {
      const { contentBlockIndex, delta } = event.contentBlockDelta;
      readDelta(delta, openBlocks.get(contentBlockIndex), builder);
    } else if (event.contentBlockStart) {
      const { contentBlockIndex, start } = event.contentBlockStart;
      if (Object.keys(start ?? {}).length) openBlocks.set(contentBlockIndex, startBlock(start as Block, builder));
    } else if (event.contentBlockStop) {
      closeBlock(event.contentBlockStop.contentBlockIndex);
      // Adjacent reasoning blocks have separate signatures.
      if (builder.parts.at(-1)?.type === 'reasoning') builder.closePart();
    } else if (event.messageStop) {
      for (const index of openBlocks.keys()) closeBlock(index);
      readStopReason(event.messageStop.stopReason, builder);
    } else if (event.metadata) {
      if (event.metadata.usage) builder.usage = decodeUsage(event.metadata.usage);
      builder.ended = builder.rawStop !== undefined;
    } else if (!event.messageStart) {
      const [type = '', payload] = Object.entries(event)[0] ?? [];
      if (isExceptionType(type)) throw createProviderError({ ...(payload as JsonObject), type }, decodeError());
      builder.markUnknown(`an event of the type ${formatValue(type)}`);
    }
  };
}

function startBlock(block: Block, builder: ReplyBuilder): OpenBlock {
  const { toolUse, toolResult } = block;
  if (toolUse && toolUse.type !== 'server_tool_use') return builder.startCall(toolUse.toolUseId, toolUse.name);
  if (toolResult) toolResult.content = [];
  return { type: 'buffered', block, inputJson: '' };
}

function readDelta(delta: Delta, openBlock: OpenBlock | undefined, builder: ReplyBuilder): void {
  const { text, reasoningContent, toolUse, toolResult, citation } = delta;
  if (text !== undefined) builder.appendText(text);
  else if (reasoningContent) {
    const part = builder.appendReasoning(reasoningContent.text ?? '');
    const signature = reasoningContent.signature ?? reasoningContent.redactedContent;
    if (signature) part.signature = (part.signature ?? '') + signature;
    if (reasoningContent.redactedContent) part.native = { redacted: true };
  } else if (citation) builder.addSource(decodeCitation(citation), builder.appendText(''));
  else if (!toolUse && !toolResult) builder.markUnknown(formatBlockType(delta));
  else if (!openBlock) throw new Error('a delta belongs to no block');
  else if (openBlock.type === 'tool_call') builder.appendArguments(openBlock, toolUse?.input ?? '');
  else if (toolResult) openBlock.block.toolResult?.content.push(...toolResult);
  else openBlock.inputJson += toolUse?.input ?? '';
}
