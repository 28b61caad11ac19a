import type { AssistantPart, Usage } from '@toolwire/core';
import {
  formatSseEvent,
  getParts,
  type ResponseInfo,
  type StreamEncoder,
  type WireReply,
} from '@toolwire/core/adapter';
import { COMPUTER_DEFINITION } from './computer-schema.ts';
import { GroundingEncoder } from './encode-grounding.ts';
import { encodeError } from './errors.ts';
import { FINISH_REASON_BY_STOP } from './finish-reasons.ts';
import { readRepeatedField } from './proto-json.ts';
import { encodeCall, encodePart } from './request.ts';
import type { GeminiResponse, Part, ToolGroup, UsageMetadata } from './types.ts';

const encodeUsage = ({ input, output, cached, reasoning }: Usage): UsageMetadata => ({
  promptTokenCount: input,
  cachedContentTokenCount: cached,
  candidatesTokenCount: output - (reasoning ?? 0),
  thoughtsTokenCount: reasoning,
  totalTokenCount: input + output,
});

/** Creates a response from `parts`. Pass `end` and `grounding` for a non-streaming response or the final stream event. */
const createResponse = (
  parts: Part[],
  info: ResponseInfo,
  end?: Omit<WireReply, 'message'>,
  grounding?: GroundingEncoder,
): GeminiResponse => ({
  candidates: [
    {
      content: { role: 'model', parts },
      finishReason: end && FINISH_REASON_BY_STOP[end.stop],
      index: 0,
      ...grounding?.encodeMetadata(),
    },
  ],
  usageMetadata: end && encodeUsage(end.usage),
  modelVersion: info.model,
  responseId: info.id,
});

function encodeReplyPart(part: AssistantPart, { request }: ResponseInfo): Part[] {
  if (part.type !== 'tool_call') return encodePart(part);
  const isComputerCall =
    part.name === COMPUTER_DEFINITION.name &&
    readRepeatedField(request?.tools as ToolGroup[] | undefined, 'tools').some((group) => group.computerUse);
  return [encodeCall(part, isComputerCall)];
}

export function encodeResponse(reply: WireReply, info: ResponseInfo): GeminiResponse {
  const grounding = new GroundingEncoder();
  let answerText = '';
  const parts = getParts(reply.message.content).flatMap((part) => {
    grounding.addPart(part, answerText);
    if (part.type === 'text') answerText += part.text;
    return encodeReplyPart(part, info);
  });
  return createResponse(parts, info, reply, grounding);
}

export function createStreamEncoder(info: ResponseInfo): StreamEncoder {
  const grounding = new GroundingEncoder();
  let answerText = '';
  let hasSentText = false;
  // Google's Python client executes only the calls in the last chunk, so calls are buffered until the finish reason.
  const bufferedCalls: Part[] = [];
  const encodeChunk = (parts: Part[]): string =>
    parts.length ? formatSseEvent(createResponse([...bufferedCalls.splice(0), ...parts], info)) : '';

  return {
    signsCompleteParts: true,
    encodeStart: () => '',
    encodeDelta(type, text) {
      hasSentText = true;
      if (type === 'text') answerText += text;
      return encodeChunk(encodePart({ type, text }));
    },
    encodePart(part) {
      const isSent = hasSentText;
      hasSentText = false;
      if (part.type === 'text' && !isSent) answerText += part.text;
      grounding.addPart(part, part.type === 'text' ? answerText.slice(0, answerText.length - part.text.length) : '');
      if (part.type === 'tool_call') {
        bufferedCalls.push(...encodeReplyPart(part, info));
        return '';
      }
      if (part.type !== 'text' && part.type !== 'reasoning') return encodeChunk(encodePart(part));
      // As in Gemini's streams, the signature of already streamed text is sent on an empty part.
      return part.signature ? encodeChunk(encodePart(isSent ? { ...part, text: '' } : part)) : '';
    },
    encodeFinish: (reply) =>
      formatSseEvent(createResponse(bufferedCalls.length ? bufferedCalls : [{ text: '' }], info, reply, grounding)),
    encodeError: (error) => formatSseEvent(encodeError(error)),
  };
}
