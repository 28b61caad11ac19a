import type { Json } from './json.ts';
import { type InspectedJson, inspectJson, isUnsafeInteger } from './json-losses.ts';
import { replaceTokens } from './json-scan.ts';
import { LIMITS } from './limits.ts';

/** V8 matches the repeated form eight times as fast as `\d{16}`, because it can skip ahead in the input. */
const LONG_NUMBER = new RegExp('\\d'.repeat(16));
/** The keys under which a response has call arguments as an object. Other events skip the cost of inspection. */
const ARGUMENTS_OBJECT = /"(?:args|arguments|input|parameters)"\s*:\s*\{/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON requires these characters to be escaped
const CONTROL = /[\u0000-\u001f]/g;

/** Converts an unsafe integer that is exactly representable, such as 10^16. Returns `undefined` for any other. */
export function toExactNumber(text: string): number | undefined {
  const digits = text.split('.')[0] as string;
  return String(+digits) === digits && BigInt(+digits) === BigInt(digits) ? +digits : undefined;
}

/** Replaces each unsafe integer literal in the JSON `text` with the result of `replace`. Strings are not changed. */
export const replaceUnsafeIntegers = (text: string, replace: (digits: string) => string): string =>
  LONG_NUMBER.test(text) ? replaceTokens(text, (token) => (isUnsafeInteger(token) ? replace(token) : token)) : text;

/**
 * Serializes a value that another parser produced and may have rounded. Each unsafe integer is written as `1e999`,
 * which parses to `Infinity`, so the call that contains it is rejected.
 */
export const stringifyParsedJson = (parsed: unknown): string =>
  replaceUnsafeIntegers(JSON.stringify(parsed), () => '1e999');

/**
 * `JSON.parse`, except that an integer beyond 2^53 becomes a string of its digits instead of being rounded. For an
 * object under the key `args`, `arguments`, `input` or `parameters`, duplicate keys and inexact numbers are recorded,
 * so that a call with that object as its arguments is rejected.
 */
export function parseJson(text: string): Json {
  if (ARGUMENTS_OBJECT.test(text)) return inspectJson(text).value;
  const value = JSON.parse(text);
  const exact = replaceUnsafeIntegers(text, (digits) => `"${digits}"`);
  return exact.length === text.length ? value : JSON.parse(exact);
}

function tryParse<Result>(parse: (text: string) => Result, text: string): Result | undefined {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** {@link parseJson}, but returns `undefined` for invalid JSON. */
export const tryParseJson = (text: string): Json | undefined => tryParse(parseJson, text);

/** {@link inspectJson}, but returns `undefined` for invalid JSON. */
export const tryInspectJson = (text: string): InspectedJson | undefined => tryParse(inspectJson, text);

/** Escapes raw control characters, such as tabs and line breaks, that models write inside JSON strings. */
export const escapeJsonControlCharacters = (text: string): string =>
  replaceTokens(text, (token) => token.replace(CONTROL, (control) => JSON.stringify(control).slice(1, -1)));

/** The reason why parsed JSON, located `depth` levels deep in the arguments of a call, must not reach a handler. */
export const findJsonProblem = ({ value, losses }: InspectedJson, depth: number): string | undefined =>
  losses.find(({ isRounding }) => !isRounding)?.description ?? findLimitViolation(value, depth);

/** Reports nesting deeper than `LIMITS.argumentDepth`, and numbers that overflowed during parsing. */
export function findLimitViolation(value: Json, depth: number): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : 'a number is too large to hold exactly';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= LIMITS.argumentDepth) return `they are nested more than ${LIMITS.argumentDepth} levels deep`;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    const violation = findLimitViolation(member, depth + 1);
    if (violation) return violation;
  }
  return undefined;
}
