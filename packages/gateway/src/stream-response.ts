import { type Request, type StreamEvent, stream, type ToolwireError } from '@toolwire/core';
import { buildClientParts, type ClientOptions } from './client-parts.ts';
import { createDisconnectError, toClientError, toEncodedError } from './errors.ts';
import { retryInvalidCalls, type ValidatedReply } from './retry-invalid-calls.ts';
import { StreamTextBuffer } from './text-buffer.ts';

/** Keeps proxy connections open during reasoning or call buffering: the read timeout of nginx is 60 seconds. */
const HEARTBEAT_INTERVAL_MS = 15_000;

const utf8 = new TextEncoder();

/**
 * Streams a reply in the client's format. Resolves at the first upstream event, so that an earlier error can set
 * the HTTP status. Applies the client's backpressure to the upstream.
 */
export async function streamResponse(
  request: Request,
  client: ClientOptions,
  onEnd: (outcome: ValidatedReply | ToolwireError) => void,
): Promise<ReadableStream<Uint8Array>> {
  const { format, info, seesReasoning } = client;
  const upstream = stream(request);
  const events = upstream[Symbol.asyncIterator]();
  let first: StreamEvent | undefined = (await events.next()).value;
  const encoder = format.wire.createStreamEncoder(info);
  const textBuffer = new StreamTextBuffer(request.output !== undefined);
  let repromptEvents: AsyncIterator<StreamEvent> | undefined;
  let outcome: ValidatedReply | ToolwireError | undefined;
  let isCancelled = false;
  let openText = '';
  let isReasoningOpen = false;

  /** Signs the open reasoning block, if the format requires a signature on each. */
  const closeReasoning = (): string => {
    const signature = isReasoningOpen && format.placeholderSignature;
    isReasoningOpen = false;
    return signature ? encoder.encodePart({ type: 'reasoning', text: '', signature }) : '';
  };

  const encodeDelta = (type: 'text' | 'reasoning', delta: string): string => {
    const closing = type === 'text' ? closeReasoning() : '';
    isReasoningOpen = type === 'reasoning';
    openText = type === 'text' ? openText + delta : '';
    return closing + encoder.encodeDelta(type, delta);
  };

  const sendReprompt = (next: Request) => {
    const replyStream = stream(next);
    repromptEvents = replyStream[Symbol.asyncIterator]();
    return replyStream.reply;
  };

  const encodeFinish = (answer: ValidatedReply): string => {
    const { reply, reminder } = answer;
    const hasRefusalField = format.hasRefusalField && reply.stop === 'refusal' && !textBuffer.sent;
    const remainingText = textBuffer.close(reply, reminder !== undefined);
    let text = remainingText && !hasRefusalField ? encodeDelta('text', remainingText) : '';
    const parts = buildClientParts(answer, client, { text: textBuffer.sent, openText });
    if (parts[0]?.type !== 'reasoning') text += closeReasoning();
    for (const part of parts) text += encoder.encodePart(part);
    outcome = answer;
    return text + encoder.encodeFinish(reply);
  };

  const encodeNextEvent = async (): Promise<string> => {
    for (;;) {
      const event: StreamEvent | undefined = first ?? (await events.next()).value;
      first = undefined;
      if (!event) return '';
      if (event.type === 'finish') return encodeFinish(await retryInvalidCalls(request, event.reply, sendReprompt));
      if (event.type === 'reasoning' && seesReasoning) return encodeDelta('reasoning', event.text);
      const text = event.type === 'text' && textBuffer.appendDelta(event.text);
      if (text) return encodeDelta('text', text);
    }
  };

  return new ReadableStream({
    start(controller) {
      const opening = encoder.encodeStart({ ...upstream.partialUsage, output: 0 });
      if (opening) controller.enqueue(utf8.encode(opening));
    },
    async pull(controller) {
      const sendHeartbeat = () =>
        isCancelled || controller.enqueue(utf8.encode(format.keepAlive ?? encoder.encodeDelta('text', '')));
      const heartbeat = setInterval(sendHeartbeat, HEARTBEAT_INTERVAL_MS);
      let text: string;
      try {
        text = await encodeNextEvent();
      } catch (thrown) {
        outcome = toClientError(thrown);
        text = encoder.encodeError(toEncodedError(outcome));
      }
      clearInterval(heartbeat);
      if (isCancelled) return;
      if (outcome) onEnd(outcome);
      if (request.signal?.aborted) return controller.error(request.signal.reason);
      controller.enqueue(utf8.encode(text));
      if (outcome) controller.close();
    },
    async cancel() {
      isCancelled = true;
      if (!outcome) onEnd(createDisconnectError());
      await Promise.all([events.return?.(), repromptEvents?.return?.()]);
    },
  });
}
