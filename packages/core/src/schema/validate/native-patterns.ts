import { isArray, isObject, type Json } from '../../util/json.ts';
import { type Document, walkDocument } from '../normalize/node.ts';
import { toRegExp } from '../normalize/pattern.ts';
import { BoundedRegExp, runWithPatternBudget } from '../pattern/bounded-regexp.ts';

/**
 * Whether the native engine finishes promptly for every pattern of `document` on every string in `value`. A Standard
 * Schema runs its patterns natively, and on an invalid value it reaches strings that JSON Schema validation did not.
 */
export function canMatchNatively(document: Document, value: Json): boolean {
  const sources = new Set<string>();
  walkDocument(document, ({ pattern, patternProperties = {} }) => {
    if (typeof pattern === 'string') sources.add(pattern);
    for (const source of Object.keys(patternProperties)) sources.add(source);
  });
  if (!sources.size) return true;
  // The JSON form omits the flags of a pattern, and a preceding `trim`.
  const patterns = [...sources]
    .map((source) => toRegExp(source))
    .flatMap((regexp) => [regexp, new BoundedRegExp(regexp.source, regexp.unicode ? 'imsu' : 'ims')]);
  const subjects = new Set(getStrings(value).flatMap((text) => [text, text.trim()]));
  const testAll = (): void => {
    for (const pattern of patterns) for (const subject of subjects) pattern.test(subject);
  };
  return !runWithPatternBudget(testAll, false);
}

function getStrings(value: Json): string[] {
  if (isArray(value)) return value.flatMap(getStrings);
  if (isObject(value)) return Object.entries(value).flatMap(getStrings);
  return typeof value === 'string' ? [value] : [];
}
