import { createParser } from 'eventsource-parser';
import { ToolwireError } from '../types/errors.ts';
import { tryParseJson } from '../util/json-parse.ts';
import { LIMITS } from '../util/limits.ts';

/** Splits the text of a stream into events. */
export interface Framer {
  feed(text: string): void;
  /** Emits a final event that lacks its terminator. */
  end(): void;
}

const createTooLargeError = (): ToolwireError =>
  new ToolwireError('too_large', `One stream event exceeds the limit of ${LIMITS.eventSize} characters.`);

export function createSseFramer(onData: (data: string) => void): Framer {
  // Some servers write a bare JSON error into a stream, outside any event.
  let bareError = '';
  const parser = createParser({
    maxBufferSize: LIMITS.eventSize,
    onEvent: ({ data }) => data && onData(data),
    onError(error) {
      if (error.type === 'max-buffer-size-exceeded' || bareError.length > LIMITS.eventSize) throw createTooLargeError();
      if (bareError || /^[[{]/.test(error.line ?? '')) bareError += error.line ?? '';
    },
  });
  // The parser discards an unterminated line that is not an SSE field without reporting it, so it gets complete lines.
  const feed = createLineBuffer(parser.feed);
  return {
    feed,
    end() {
      feed('\n\n');
      if (bareError && tryParseJson(bareError)) onData(bareError);
    },
  };
}

export function createLineFramer(onData: (data: string) => void): Framer {
  const feed = createLineBuffer((lines) => {
    for (const line of lines.split('\n')) if (line.trim()) onData(line);
  });
  return { feed, end: () => feed('\n') };
}

/** Returns a function that takes chunks of text, and calls `onLines` with the lines that each chunk completes. */
function createLineBuffer(onLines: (lines: string) => void): (chunk: string) => void {
  let pending = '';
  return (chunk) => {
    const end = chunk.lastIndexOf('\n') + 1 || chunk.lastIndexOf('\r') + 1;
    if (end) {
      const lines = pending + chunk.slice(0, end);
      pending = '';
      onLines(lines);
    }
    pending += chunk.slice(end);
    if (pending.length > LIMITS.eventSize) throw createTooLargeError();
  };
}
