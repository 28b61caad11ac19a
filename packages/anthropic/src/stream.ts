import type { Json } from '@toolwire/core';
import { type BuilderCall, type BuilderText, parseJson, type ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, omitNullish, setOwnProperty, tryParseJson } from '@toolwire/core/internal';
import { createInBandError } from './errors.ts';
import { addSources, decodeResponse, isIncremental, readBlock, readMessageEnd, startPart } from './response.ts';
import type { Delta, MessagesEvent, MessagesUsage, ReplyBlock } from './types.ts';
import { decodeUsage } from './usage.ts';

/** A block that is decoded once its deltas have completed it. */
interface BufferedBlock {
  readonly type: 'buffered';
  readonly value: Record<string, Json>;
  json: string;
}

type OpenBlock = BuilderText | BuilderCall | BufferedBlock;

export function decodeStream(builder: ReplyBuilder): (data: string) => void {
  const blocks = new Map<number, OpenBlock>();
  let usage: MessagesUsage = {};

  // `message_start` and `message_delta` both report cumulative usage, so later counts replace earlier ones.
  const updateUsage = (totals: MessagesUsage | null | undefined): void => {
    usage = { ...usage, ...omitNullish(totals ?? {}) };
    builder.usage = decodeUsage(usage);
  };

  const closeBlock = (index: number, isIncomplete?: boolean): void => {
    const block = blocks.get(index);
    blocks.delete(index);
    if (isIncomplete && block?.type === 'tool_call')
      builder.callRejectionReason = 'a call of this reply was interrupted before it was complete. Call again.';
    if (block?.type === 'text') addSources(block, builder);
    if (block?.type !== 'buffered' || isIncomplete) return;
    if (block.json) block.value.input = tryParseJson(block.json) ?? {};
    readBlock(block.value as ReplyBlock, builder, block.json || undefined);
  };

  return (data) => {
    // Gateways that also serve OpenAI's format send its end marker.
    if (data.startsWith('[DONE]')) return;
    const event = parseJson(data) as unknown as MessagesEvent;
    switch (event.type) {
      case 'content_block_delta':
        return readDelta(event.delta, blocks.get(event.index), builder);
      case 'content_block_start': {
        const block = event.content_block;
        const value = block as BufferedBlock['value'];
        return void blocks.set(
          event.index,
          isIncremental(block) ? startPart(block, builder) : { type: 'buffered', value, json: '' },
        );
      }
      case 'content_block_stop':
        return closeBlock(event.index, event.incomplete);
      case 'message_start':
        // A programmatic tool call arrives complete in this event, with the stop reason.
        decodeResponse({ content: [], ...(event.message as object) }, builder);
        return updateUsage(event.message.usage);
      case 'message_delta':
        for (const index of blocks.keys()) closeBlock(index);
        updateUsage(event.usage);
        return readMessageEnd(event.delta, builder);
      case 'message_stop':
        builder.ended = true;
        return;
      default:
        // Content arrives only in blocks, and the API's versioning policy allows new events such as `ping`.
        if (event.error) throw createInBandError(event.error);
    }
  };
}

function readDelta(delta: Delta, block: OpenBlock | undefined, builder: ReplyBuilder): void {
  if (delta.type === 'text_delta') builder.appendText(delta.text);
  else if (delta.type === 'thinking_delta') builder.appendReasoning(delta.thinking);
  else if (!block) throw new Error('a delta belongs to no block');
  else if (block.type === 'tool_call') {
    if (delta.partial_json) builder.appendArguments(block, delta.partial_json);
  } else if (block.type === 'buffered') extendBlock(block, delta);
  else if (delta.type === 'signature_delta') block.signature = delta.signature;
  else if (delta.type === 'citations_delta') {
    block.native ??= { citations: [] };
    (block.native.citations as Json[]).push(delta.citation);
  } else builder.markUnknown(`a delta of the type ${formatValue(delta.type)}`);
}

function extendBlock(block: BufferedBlock, { type: _, partial_json = '', ...fields }: Delta): void {
  block.json += partial_json;
  for (const [key, more] of Object.entries(omitNullish(fields))) {
    const before = block.value[key];
    setOwnProperty(block.value, key, typeof before === 'string' && typeof more === 'string' ? before + more : more);
  }
}
