import type { Reply } from '@toolwire/core';
import {
  formatSseEvent,
  parseJson,
  type ReplyBuilder,
  type ResponseInfo,
  type StreamEncoder,
  splitIntoChunks,
} from '@toolwire/core/adapter';
import type { ReplyEnd } from '../ending.ts';
import { encodeError } from '../errors.ts';
import { encodeCitation } from './annotations.ts';
import { FINISH_REASONS } from './finish-reasons.ts';
import { ReplyReader } from './reply-reader.ts';
import { type ChatVariant, encodeCall } from './request.ts';
import { addCallKind, createEnvelope, DEFAULT_REFUSAL } from './response.ts';
import type { CallFragment, ChatAnnotation, ChatCall, ChatCustomCall, ChatRequest, ChatResponse } from './types.ts';
import { encodeUsage } from './usage.ts';

export function decodeStream(builder: ReplyBuilder): (data: string) => void {
  const reader = new ReplyReader(builder);
  return (data) => {
    if (!data.startsWith('[DONE]')) return reader.readChunk(parseJson(data) as ChatResponse);
    reader.finishReply();
    builder.ended = true;
  };
}

/** Splits `call` into a fragment with its name, and fragments with its arguments or text input. */
function splitCall(call: ChatCall | ChatCustomCall, chunkSize: number | undefined): CallFragment[] {
  if (call.type === 'custom')
    return [
      { ...call, custom: { ...call.custom, input: '' } },
      ...splitIntoChunks(call.custom.input, chunkSize).map((input) => ({ custom: { input } })),
    ];
  return [
    { ...call, function: { ...call.function, arguments: '' } },
    ...splitIntoChunks(call.function.arguments, chunkSize).map((chunk) => ({ function: { arguments: chunk } })),
  ];
}

export function createStreamEncoder(info: ResponseInfo, variant: ChatVariant): StreamEncoder {
  const head = createEnvelope('chat.completion.chunk', info);
  const formatChunk = (delta: object, finish_reason: string | null = null): string =>
    formatSseEvent({ ...head, choices: [{ index: 0, delta, logprobs: null, finish_reason }] });
  const createFragments = (call: ChatCall | ChatCustomCall): CallFragment[] =>
    variant.streamsCompleteCalls ? [call] : splitCall(call, info.pieceSize);
  let callCount = 0;
  let contentLength = 0;
  const partAnnotations: ChatAnnotation[] = [];

  return {
    encodeStart: () => formatChunk({ role: 'assistant', content: null }),
    encodeDelta(type, text) {
      if (type === 'text') contentLength += text.length;
      return formatChunk(type === 'text' ? { content: text } : variant.encodeReasoning([{ type, text }], ''));
    },
    encodePart(part) {
      if (part.type === 'reasoning' && (part.signature || part.native))
        return formatChunk(variant.encodeReasoning([{ ...part, text: '' }], ''));
      if (part.type === 'text')
        for (const source of part.sources ?? [])
          partAnnotations.push(encodeCitation(source, contentLength - part.text.length));
      if (part.type !== 'tool_call') return '';
      const index = callCount++;
      return createFragments(encodeCall(addCallKind(part, info)))
        .map((fragment) => formatChunk({ tool_calls: [{ index, ...fragment }] }))
        .join('');
    },
    encodeFinish({ stop, usage, text, sources }: ReplyEnd & Partial<Pick<Reply, 'sources'>>) {
      // The parts of an in-flight reply arrive without their text, so only the reply has the offsets of their spans.
      const annotations = sources?.map((source) => encodeCitation(source, 0)) ?? partAnnotations;
      // Text that was already streamed as content is not repeated in the refusal.
      const refusal = stop === 'refusal' ? formatChunk({ refusal: (!contentLength && text) || DEFAULT_REFUSAL }) : '';
      const finish = {
        ...head,
        choices: [{ index: 0, delta: {}, logprobs: null, finish_reason: FINISH_REASONS[stop] }],
      };
      const usageField = { usage: encodeUsage(usage) };
      // Only a client that requested usage expects a chunk without choices.
      const last = (info.request as ChatRequest | undefined)?.stream_options?.include_usage
        ? formatSseEvent(finish) + formatSseEvent({ ...head, choices: [], ...usageField })
        : formatSseEvent({ ...finish, ...usageField });
      return `${refusal}${annotations.length ? formatChunk({ annotations }) : ''}${last}data: [DONE]\n\n`;
    },
    encodeError: (error) => formatSseEvent(encodeError(error)),
  };
}
