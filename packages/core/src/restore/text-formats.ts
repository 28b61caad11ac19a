import type { TextCall, TextFormat } from '../types/profile.ts';
import { isArray, isObject, type Json } from '../util/json.ts';
import { escapeJsonControlCharacters, tryParseJson } from '../util/json-parse.ts';
import { findJsonEnd } from '../util/json-scan.ts';

const CALL_KEYS = ['name', 'type', 'parameters', 'arguments', 'function', 'id', 'tool_calls'];

/** Returns the index of the first non-whitespace character at or after `start`. */
export function skipWhitespace(text: string, start: number): number {
  let offset = start;
  while (offset < text.length && /\s/.test(text[offset] as string)) offset++;
  return offset;
}

function extractCalls(value: Json | undefined): TextCall[] | undefined {
  if (isArray(value)) {
    const callGroups = value.map((item) => (isObject(item) ? extractCalls(item) : undefined));
    return callGroups.length && callGroups.every((calls) => calls !== undefined) ? callGroups.flat() : undefined;
  }
  // An object with any other key, such as `description`, describes a tool and is not a call.
  if (!isObject(value) || !Object.keys(value).every((key) => CALL_KEYS.includes(key))) return undefined;
  if (value.tool_calls) return extractCalls(value.tool_calls);
  const definition = isObject(value.function) ? value.function : value;
  const name = definition.name ?? value.function;
  const args = definition.parameters ?? definition.arguments ?? value.parameters ?? value.arguments ?? {};
  return typeof name === 'string' && (isObject(args) || typeof args === 'string')
    ? [{ name, arguments: args }]
    : undefined;
}

/** Parses `{"name", "parameters"}` objects: a single object, an array, or a sequence of objects. */
export const readJsonCalls: TextFormat['read'] = (text, start) => {
  const parsed: TextCall[][] = [];
  let end = start;
  for (
    let offset = skipWhitespace(text, start);
    ;
    offset = skipWhitespace(text, /[,;]/.test(text[end] ?? '') ? end + 1 : end)
  ) {
    const closeOffset = findJsonEnd(text, offset);
    const calls =
      closeOffset < 0
        ? undefined
        : extractCalls(tryParseJson(escapeJsonControlCharacters(text.slice(offset, closeOffset))));
    if (!calls) return parsed.length ? { calls: parsed.flat(), end } : undefined;
    parsed.push(calls);
    end = closeOffset;
  }
};

const JSON_OPENERS = CALL_KEYS.flatMap((key) => [`{"${key}"`, `[{"${key}"`]).flatMap((json) => [
  json,
  `\`\`\`${json}`,
  `\`\`\`json${json}`,
  `\`\`\`tool_call${json}`,
]);

/** A message that consists only of JSON calls, optionally in a code fence. */
export const jsonFormat: TextFormat = {
  scope: 'message',
  getOpeners: () => JSON_OPENERS,
  read(text, start) {
    const fence = /^```(json|tool_call)?/.exec(text.slice(start, start + 12))?.[0];
    const parsed = readJsonCalls(text, start + (fence?.length ?? 0));
    if (!fence || !parsed) return parsed;
    const closeOffset = skipWhitespace(text, parsed.end);
    return text.startsWith('```', closeOffset) ? { calls: parsed.calls, end: closeOffset + 3 } : undefined;
  },
};
