// Integers above 2^53 are parsed as digit strings. A marker prefix preserves those in tool calls during translation.
import type { Json } from '@toolwire/core';
import { isArray, isObject, mapValues, replaceUnsafeIntegers } from '@toolwire/core/internal';
import type { DataFile } from '@toolwire/files';

const MARK = 'toolwire-integer:';
/** Marks digits that must remain a string, which `file.stringify` would serialize as a number. */
const TEXT_MARK = 'toolwire-digits:';
/** The quotes are escaped when the value is in JSON text nested in a string. */
const MARKED = new RegExp(`\\\\*"${MARK}(-?\\d+)\\\\*"`, 'g');
/** The keys under which the wires store call arguments and object results. */
const VALUES = ['arguments', 'args', 'input', 'response', 'output'];

/** Returns the request in `file`, with unsafe integers in calls and results marked. */
export function markIntegers(file: DataFile): Json {
  // `stringify` omits the quotes for values that were numbers in the file.
  const candidates = JSON.stringify(file.value).match(/-?\d{16,}/g) ?? [];
  return markValue(file.value, new Set(file.stringify(candidates).match(/(?<=\s)-?\d+/g)), false);
}

function markValue(value: Json, numbers: ReadonlySet<unknown>, inCall: boolean): Json {
  if (typeof value === 'string') return inCall && numbers.has(value) ? MARK + value : value;
  if (isArray(value)) return value.map((member) => markValue(member, numbers, inCall));
  if (!isObject(value)) return value;
  return mapValues(value, (member, key) => {
    if (key === 'tools' && !inCall) return member;
    if (key === 'arguments' && typeof member === 'string' && !inCall)
      return replaceUnsafeIntegers(member, (digits) => `"${MARK}${digits}"`);
    // Gemini's result `{ output: 123 }` is the text "123".
    if (
      key === 'response' &&
      !inCall &&
      isObject(member) &&
      Object.keys(member).length === 1 &&
      numbers.has(member.output ?? member.error)
    )
      return mapValues(member, (digits) => TEXT_MARK + digits);
    // The Responses API also uses the key `input` for its item array.
    return markValue(member, numbers, inCall || (VALUES.includes(key) && isObject(member)));
  });
}

/** Converts each marked integer in `json` back to a number literal. */
export const unmarkIntegers = (json: string): string => json.replace(MARKED, '$1').replaceAll(TEXT_MARK, '');
