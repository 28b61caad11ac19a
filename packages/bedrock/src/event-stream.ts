// Conversions between Bedrock's binary event stream and the lines of JSON that the wire reads and writes.
import { isExceptionType } from './errors.ts';

/** The content type of a ConverseStream response. */
export const EVENT_STREAM_TYPE = 'application/vnd.amazon.eventstream';

const encodeUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
const decodeUtf8 = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** The library is imported lazily, so that it adds no startup time to a program that does not stream from Bedrock. */
async function loadCodec() {
  const { EventStreamCodec, getChunkedStream } = await import('@smithy/core/event-streams');
  return { codec: new EventStreamCodec(decodeUtf8, encodeUtf8), splitFrames: getChunkedStream };
}

/** Converts a binary event stream to lines of JSON. A truncated or corrupt frame errors the returned body. */
export async function transcodeEventStream(response: Response): Promise<Response> {
  const { body, status, headers } = response;
  if (!body || !headers.get('content-type')?.includes(EVENT_STREAM_TYPE)) return response;
  const { codec, splitFrames } = await loadCodec();
  // An explicit reader can be cancelled while a read is pending, unlike the stream's own iterator.
  const reader = body.getReader();
  const chunks = { [Symbol.asyncIterator]: () => ({ next: () => reader.read() }) } as AsyncIterable<Uint8Array>;
  const frames = splitFrames(chunks)[Symbol.asyncIterator]();

  const decodeFrame = (frame: Uint8Array): string => {
    const message = codec.decode(frame);
    const getHeader = (name: string): unknown => message.headers[name]?.value;
    const type = getHeader(':event-type') ?? getHeader(':exception-type');
    // The payload is not parsed here. Outside a JSON string, a line break is only whitespace.
    if (type) return `{${JSON.stringify(type)}:${decodeUtf8(message.body).replace(/[\r\n]/g, ' ') || '{}'}}`;
    return JSON.stringify({
      unknownException: { code: getHeader(':error-code'), message: getHeader(':error-message') },
    });
  };

  const lines = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        try {
          const { done, value } = await frames.next();
          if (done) controller.close();
          else controller.enqueue(encodeUtf8(`${decodeFrame(value)}\n`));
        } catch (error) {
          await reader.cancel(error);
          throw error;
        }
      },
      cancel: (reason) => reader.cancel(reason),
    },
    // An errored stream discards its queue, so buffering is disabled.
    { highWaterMark: 0 },
  );
  return new Response(lines, {
    status,
    headers: { ...Object.fromEntries(headers), 'content-type': 'application/x-ndjson' },
  });
}

/** Converts the complete `lines` that the wire's stream encoder wrote to binary frames, one per event. */
export async function encodeEventFrames(lines: string): Promise<Uint8Array[]> {
  const { codec } = await loadCodec();
  const createHeader = (value: string) => ({ type: 'string', value }) as const;
  return lines
    .split('\n')
    .filter(Boolean)
    .flatMap((line) => Object.entries(JSON.parse(line)))
    .map(([type, payload]) => {
      const messageType = isExceptionType(type) ? 'exception' : 'event';
      const headers = {
        [`:${messageType}-type`]: createHeader(type),
        ':content-type': createHeader('application/json'),
        ':message-type': createHeader(messageType),
      };
      return codec.encode({ headers, body: encodeUtf8(JSON.stringify(payload)) });
    });
}
