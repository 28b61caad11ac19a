import type { TextFormat } from '@toolwire/core/adapter';
import { findJsonEnd, readJsonCalls } from '@toolwire/core/internal';

const MARKER = '[TOOL_CALLS]';
const NAMED_CALL = /\s*([^\s[{]+)(?:\[CALL_ID\]\w+)?(?:\[ARGS\])?\s*(?=\{)/y;

/** Mistral's syntax: `[TOOL_CALLS]name[ARGS]{…}`, or `[TOOL_CALLS]` followed by a JSON array of calls. */
export const markerFormat: TextFormat = {
  scope: 'inline',
  getOpeners: () => [MARKER],
  readName(text, start) {
    NAMED_CALL.lastIndex = start + MARKER.length;
    return NAMED_CALL.exec(text)?.[1];
  },
  read(text, start) {
    NAMED_CALL.lastIndex = start + MARKER.length;
    const name = NAMED_CALL.exec(text)?.[1];
    if (!name) return readJsonCalls(text, start + MARKER.length);
    const end = findJsonEnd(text, NAMED_CALL.lastIndex);
    return end < 0 ? undefined : { calls: [{ name, arguments: text.slice(NAMED_CALL.lastIndex, end) }], end };
  },
};
