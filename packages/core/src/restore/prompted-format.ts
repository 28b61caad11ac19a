import { CALL_END_TAG, CALL_START_TAG } from '../adapt/prompt-text.ts';
import type { TextFormat } from '../types/profile.ts';
import { readJsonCalls, skipWhitespace } from './text-formats.ts';

const CALL_NAME = /\s*\{\s*["']name["']\s*:\s*["']([^"'\n]{1,200})/y;

/** The call syntax that the prompt requests under `promptedTools`. The last end tag of a reply is optional. */
export const promptedFormat: TextFormat = {
  scope: 'inline',
  getOpeners: () => [CALL_START_TAG],
  read(text, start) {
    const parsed = readJsonCalls(text, start + CALL_START_TAG.length);
    if (!parsed) return undefined;
    const offset = skipWhitespace(text, parsed.end);
    if (offset === text.length) return { calls: parsed.calls, end: offset };
    if (!text.startsWith(CALL_END_TAG, offset)) return undefined;
    const end = offset + CALL_END_TAG.length;
    // A model may invent the result of its call. All that follows depends on it, including further calls.
    const hasInventedResult = text.startsWith('<tool_result', skipWhitespace(text, end));
    return { calls: parsed.calls, end: hasInventedResult ? text.length : end };
  },
  readName(text, start) {
    CALL_NAME.lastIndex = start + CALL_START_TAG.length;
    return CALL_NAME.exec(text)?.[1];
  },
};
