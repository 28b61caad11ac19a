import { formatSseEvent, type ResponseInfo, type StreamEncoder, splitIntoChunks } from '@toolwire/core/adapter';
import { encodeError } from './errors.ts';
import { createMessage, encodeReplyPart, encodeStop } from './response.ts';
import { encodeBlock } from './turns.ts';
import type { ReplyBlock } from './types.ts';
import { encodeUsage } from './usage.ts';

/** The SDKs skip an event without an `event:` line. */
const formatEvent = (type: string, fields?: object): string => formatSseEvent({ type, ...fields }, type);

export function createStreamEncoder(info: ResponseInfo): StreamEncoder {
  let index = -1;
  let open: 'text' | 'reasoning' | undefined;

  const formatBlockStart = (block: ReplyBlock): string =>
    formatEvent('content_block_start', { index: ++index, content_block: block });
  const formatBlockDelta = (delta: object): string => formatEvent('content_block_delta', { index, delta });
  const formatBlockStop = (): string => formatEvent('content_block_stop', { index });

  const closeBlock = (): string => {
    if (!open) return '';
    open = undefined;
    return formatBlockStop();
  };

  const openBlock = (type: 'text' | 'reasoning'): string => {
    if (open === type) return '';
    const text = closeBlock() + formatBlockStart(encodeBlock({ type, text: '' }));
    open = type;
    return text;
  };

  const formatBlock = (block: ReplyBlock): string => {
    if (block.type === 'thinking')
      return (
        openBlock('reasoning') +
        formatBlockDelta({ type: 'signature_delta', signature: block.signature }) +
        closeBlock()
      );
    if (block.type === 'text') {
      const start = openBlock('text');
      return (
        start +
        (block.citations ?? []).map((citation) => formatBlockDelta({ type: 'citations_delta', citation })).join('') +
        closeBlock()
      );
    }
    if (block.type !== 'tool_use') return closeBlock() + formatBlockStart(block) + formatBlockStop();
    const start = closeBlock() + formatBlockStart({ ...block, input: {} });
    const deltas = splitIntoChunks(JSON.stringify(block.input), info.pieceSize).map((partial_json) =>
      formatBlockDelta({ type: 'input_json_delta', partial_json }),
    );
    return start + deltas.join('') + formatBlockStop();
  };

  return {
    encodeStart: (usage = { input: 0, output: 0 }) =>
      formatEvent('message_start', { message: createMessage(info, [], { usage }) }),
    encodeDelta: (type, text) =>
      openBlock(type) +
      formatBlockDelta(type === 'text' ? { type: 'text_delta', text } : { type: 'thinking_delta', thinking: text }),
    encodePart: (part) => formatBlock(encodeReplyPart(part, info)),
    encodeFinish: (reply) =>
      closeBlock() +
      formatEvent('message_delta', { delta: encodeStop(reply, info), usage: encodeUsage(reply.usage) }) +
      formatEvent('message_stop'),
    encodeError: (error) => formatSseEvent(encodeError(error), 'error'),
  };
}
