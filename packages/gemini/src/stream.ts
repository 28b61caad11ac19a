import { parseJson, type ReplyBuilder } from '@toolwire/core/adapter';
import { ResponseReader } from './response.ts';
import type { GeminiResponse } from './types.ts';

/** The stream has no terminator event: only `finishReason` distinguishes a complete stream from a truncated one. */
export function decodeStream(builder: ReplyBuilder): (data: string) => void {
  const reader = new ResponseReader(builder);
  return (data) => {
    const event = parseJson(data) as GeminiResponse | GeminiResponse[];
    if (!Array.isArray(event)) reader.readResponse(event);
    else for (const response of event) reader.readResponse(response);
  };
}
