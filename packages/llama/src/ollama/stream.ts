import { parseJson, type ReplyBuilder, type ResponseInfo, type StreamEncoder } from '@toolwire/core/adapter';
import { encodeError } from './errors.ts';
import { encodeCall } from './request.ts';
import { encodeEnd, encodeLine, readLine } from './response.ts';
import type { OllamaMessage, OllamaResponse } from './types.ts';

export const decodeStream =
  (builder: ReplyBuilder) =>
  (data: string): void =>
    readLine(parseJson(data) as OllamaResponse, builder);

const formatNdjsonLine = (line: object): string => `${JSON.stringify(line)}\n`;

export function createStreamEncoder(info: ResponseInfo): StreamEncoder {
  const encodeChunk = (delta: Partial<OllamaMessage>, end?: OllamaResponse): string =>
    formatNdjsonLine({ ...encodeLine({ role: 'assistant', content: '', ...delta }, info), ...end });
  let callCount = 0;

  return {
    encodeStart: () => '',
    encodeDelta: (type, text) => encodeChunk(type === 'text' ? { content: text } : { thinking: text }),
    encodePart: (part) =>
      part.type === 'tool_call' ? encodeChunk({ tool_calls: [encodeCall(part, callCount++)] }) : '',
    encodeFinish: (reply) => encodeChunk({}, encodeEnd(reply)),
    encodeError: (error) => formatNdjsonLine(encodeError(error)),
  };
}
