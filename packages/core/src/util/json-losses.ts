import { formatValue, getOwnProperty, isJsonEqual, type Json, setOwnProperty } from './json.ts';
import { countWrittenKeys, findTokenEnd } from './json-scan.ts';

/** Information in JSON text that its parsed value lacks: a duplicate key, or the digits of a number. */
export interface JsonLoss {
  readonly description: string;
  /** Whether the loss is only the rounding of a fraction to the nearest double. */
  readonly isRounding: boolean;
}

export interface InspectedJson {
  readonly value: Json;
  readonly losses: readonly JsonLoss[];
}

/** The losses within each parsed object or array that has any. */
const lossesByContainer = new WeakMap<object, () => readonly JsonLoss[]>();

/** The losses within `container`, which is any part of a value that {@link inspectJson} returned. */
export const getJsonLosses = (container: object): readonly JsonLoss[] => lossesByContainer.get(container)?.() ?? [];

/** Whether `text` is an integer outside the safe integer range. */
export const isUnsafeInteger = (text: string): boolean =>
  /^-?[1-9]\d{15,}(\.0+)?$/.test(text) && !Number.isSafeInteger(+text);

export const formatDuplicateKey = (key: string): string =>
  `the key ${formatValue(key)} is given twice, with different values`;

/** The digits of a number literal, without its exponent and its leading and trailing zeros. */
const getSignificantDigits = (literal: string): string =>
  /[1-9](?:\d*[1-9])?/.exec(literal.replace(/\.|e.*/gi, ''))?.[0] ?? '';

/** Whether parsing and serializing `literal` preserves its decimal value, as it does for `0.1` and `1.50e3`. */
function isExactNumber(literal: string): boolean {
  // A double preserves any 15 decimal digits.
  if (literal.length <= 15 && !/e/i.test(literal)) return true;
  const serialized = String(+literal);
  const isPreserved = serialized === literal || getSignificantDigits(serialized) === getSignificantDigits(literal);
  return isPreserved && !isUnsafeInteger(literal);
}

/** Iterative, because the depth of `root` has not been checked yet. */
function countParsedKeys(root: Json): number {
  let keyCount = 0;
  const pending = [root];
  while (pending.length) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null) continue;
    const members: readonly Json[] = Array.isArray(value) ? value : Object.values(value);
    if (members !== value) keyCount += members.length;
    for (const member of members) if (typeof member === 'object') pending.push(member);
  }
  return keyCount;
}

/** Parses `text` and reports what its value loses. An unsafe integer becomes a string of its digits, without loss. */
export function inspectJson(text: string): InspectedJson {
  const value: Json = JSON.parse(text);
  return countWrittenKeys(text, isExactNumber) === countParsedKeys(value) ? { value, losses: [] } : parseTokens(text);
}

interface Frame {
  readonly container: Json[] | Record<string, Json>;
  readonly firstLossIndex: number;
  /** The key whose value is being parsed. */
  key?: string;
}

/** Parses `text`, which must be valid JSON, token by token. It is much slower than `JSON.parse`. */
function parseTokens(text: string): InspectedJson {
  const losses: JsonLoss[] = [];
  const roots: Json[] = [];
  const stack: Frame[] = [{ container: roots, firstLossIndex: 0 }];

  const addValue = (value: Json): void => {
    const frame = stack.at(-1) as Frame;
    const { container, key } = frame;
    if (Array.isArray(container)) container.push(value);
    else if (key === undefined) frame.key = value as string;
    else {
      const previous = getOwnProperty(container, key);
      if (previous !== undefined && !isJsonEqual(previous, value))
        losses.push({ description: formatDuplicateKey(key), isRounding: false });
      setOwnProperty(container, key, value);
      frame.key = undefined;
    }
  };

  const parseNumber = (literal: string): Json => {
    if (isUnsafeInteger(literal)) return literal;
    if (!isExactNumber(literal)) losses.push(describeInexactNumber(literal));
    return +literal;
  };

  for (let start = 0, end = 0; start < text.length; start = end) {
    end = findTokenEnd(text, start);
    const char = text[start] as string;
    if (char === '"') addValue(JSON.parse(text.slice(start, end)));
    else if ('-0123456789'.includes(char)) addValue(parseNumber(text.slice(start, end)));
    // These letters occur in `true`, `false` and `null` only as the first.
    else if ('tfn'.includes(char)) addValue(char === 'n' ? null : char === 't');
    else if ('{['.includes(char)) stack.push({ container: char === '{' ? {} : [], firstLossIndex: losses.length });
    else if ('}]'.includes(char)) {
      const { container, firstLossIndex } = stack.pop() as Frame;
      const endIndex = losses.length;
      if (endIndex > firstLossIndex) lossesByContainer.set(container, () => losses.slice(firstLossIndex, endIndex));
      addValue(container);
    }
  }
  return { value: roots[0] as Json, losses };
}

/** A number that rounds to an integer is not a mere rounding: it would pass as an id, a count or zero. */
function describeInexactNumber(literal: string): JsonLoss {
  const value = +literal;
  const subject = `the number ${formatValue(literal).replaceAll('"', '')}`;
  if (!Number.isFinite(value)) return { description: `${subject} is too large to hold exactly`, isRounding: false };
  return { description: `${subject} can be held only as ${value}`, isRounding: !Number.isInteger(value) };
}
