import { createInvalidRequestError, getErrorMessage, ToolwireError, toToolwireError } from '../types/errors.ts';
import { type AssistantPart, getParts } from '../types/messages.ts';
import type { StreamEvent } from '../types/reply.ts';
import type { DecodedRequest, ModelWire, ResponseInfo, StreamEncoder, Wire, WireReply } from '../types/wire.ts';
import { isObject, type JsonObject } from '../util/json.ts';
import { isUnsafeInteger } from '../util/json-losses.ts';
import { validateMessages } from '../validation/messages.ts';
import { splitIntoChunks } from './encoding.ts';
import { mergeCitations } from './streamed-citations.ts';

/** Removes undefined fields. An unsafe integer is kept as raw JSON, so that its digits are serialized unchanged. */
function toPlainJson(body: object): JsonObject {
  const text = JSON.stringify(body);
  if (!/[:,[]-?\d{16}/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_, value, { source = '' } = {}) =>
    typeof value === 'number' && isUnsafeInteger(source) ? JSON.rawJSON(source) : value,
  );
}

export function bindWire(wire: Wire, issuer: string, model: string): ModelWire {
  const resolveInfo = (info?: Partial<ResponseInfo>): ResponseInfo => ({
    id: Math.random().toString(36).slice(2),
    model,
    ...info,
  });
  return {
    ...wire,
    decodeRequest: (body) => importRequest(wire, body, issuer),
    encodeResponse: (reply, info) => toPlainJson(wire.encodeResponse(reply, resolveInfo(info))),
    encodeStream(source, partial) {
      const info = resolveInfo(partial);
      const encoder = wire.createStreamEncoder(info);
      return Symbol.asyncIterator in source
        ? encodeEventStream(source, encoder)
        : new Blob([encodeCompleteReply(source, encoder, info)]).stream();
    },
  };
}

function importRequest(wire: Wire, body: unknown, provider: string): DecodedRequest {
  try {
    if (!isObject(body)) throw new Error('it is not a JSON object');
    const decoded = wire.decodeRequest(body);
    validateMessages(decoded.messages);
    return {
      ...decoded,
      // A request body cannot give a hosted tool a fallback, and must still be portable.
      tools: decoded.tools.map((tool) => (tool.hosted ? { ...tool, isOptional: true } : tool)),
      messages: decoded.messages.map((message) =>
        message.role === 'assistant' ? { ...message, origin: { ...message.origin, provider } } : message,
      ),
    };
  } catch (error) {
    const problem =
      error instanceof TypeError
        ? `a field has the wrong type (${error.message})`
        : getErrorMessage(error).replace(/\.$/, '');
    throw error instanceof ToolwireError && error.kind !== 'invalid_request'
      ? error
      : createInvalidRequestError(`This is not a request in the ${wire.name} format: ${problem}.`);
  }
}

const hasText = (part: AssistantPart) => part.type === 'text' || part.type === 'reasoning';

function encodeCompleteReply(reply: WireReply, encoder: StreamEncoder, { pieceSize }: ResponseInfo): string {
  let text = encoder.encodeStart({ ...reply.usage, output: 0 });
  for (const part of getParts(reply.message.content)) {
    if (hasText(part) && !(encoder.signsCompleteParts && part.signature))
      for (const chunk of splitIntoChunks(part.text, pieceSize)) text += encoder.encodeDelta(part.type, chunk);
    text += encoder.encodePart(part);
  }
  return text + encoder.encodeFinish(reply);
}

function encodeEventStream(source: AsyncIterable<StreamEvent>, encoder: StreamEncoder): ReadableStream<Uint8Array> {
  const events = source[Symbol.asyncIterator]();
  const utf8 = new TextEncoder();
  let isFinished = false;
  let openText = '';

  const encodeEvent = (event: StreamEvent): string => {
    if (event.type === 'text' || event.type === 'reasoning') {
      openText = event.type === 'text' ? openText + event.text : '';
      return encoder.encodeDelta(event.type, event.text);
    }
    if (event.type !== 'finish') return '';
    isFinished = true;
    const { content } = event.reply.message;
    const unsent = content.flatMap((part): AssistantPart | [] => {
      if (!hasText(part)) return part;
      return part.signature ? { type: part.type, text: '', signature: part.signature, native: part.native } : [];
    });
    const citations = mergeCitations(content, openText);
    return (
      [...(citations ? [citations] : []), ...unsent].map((part) => encoder.encodePart(part)).join('') +
      encoder.encodeFinish(event.reply)
    );
  };

  const encodeNextEvent = async (): Promise<string> => {
    try {
      const { done, value } = await events.next();
      if (done) throw new ToolwireError('incomplete_stream', 'The stream ended before the reply was complete.');
      return encodeEvent(value);
    } catch (error) {
      isFinished = true;
      return encoder.encodeError(toToolwireError(error));
    }
  };

  let preamble = encoder.encodeStart();
  return new ReadableStream({
    async pull(controller) {
      let text = preamble;
      preamble = '';
      while (!text && !isFinished) text = await encodeNextEvent();
      controller.enqueue(utf8.encode(text));
      if (!isFinished) return;
      controller.close();
      await events.return?.();
    },
    cancel: async () => void (await events.return?.()),
  });
}
