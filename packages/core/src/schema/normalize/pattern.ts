import { BoundedCache } from '../../util/cache.ts';
import { formatValue } from '../../util/json.ts';
import { BoundedRegExp } from '../pattern/bounded-regexp.ts';
import { InvalidSchemaError } from './node.ts';

/** A parsed pattern has one native expression per character, so the capacity is small. */
const MAX_CACHE_CHARACTERS = 20_000;
const cache = /* @__PURE__ */ new BoundedCache<string, RegExp>(MAX_CACHE_CHARACTERS);

const ANCHORS: Readonly<Record<string, string>> = { A: '^', Z: '$', z: '$' };

/**
 * Rewrites common syntax that is invalid in Unicode mode: escapes such as `\-`, and Python's named groups and anchors.
 */
const toUnicodeSafePattern = (pattern: string): string =>
  pattern
    .replaceAll('(?P<', '(?<')
    .replace(/\\(.)/gs, (escaped, char: string) =>
      /[\da-z]/i.test(char) ? (ANCHORS[char] ?? escaped) : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );

/** Compiles `pattern` to a `BoundedRegExp`, in Unicode mode if possible. */
export function toRegExp(pattern: string, path = ''): RegExp {
  const cached = cache.get(pattern);
  if (cached) return cached;
  // Python and Go use a leading inline flag group, such as `(?i)`.
  const [, flags = '', source = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  const safe = toUnicodeSafePattern(source);
  // Try the unmodified source first, so that validation errors quote the original pattern.
  for (const [text, mode] of [
    [source, 'u'],
    [safe, 'u'],
    [safe, ''],
  ] as const) {
    try {
      const regexp = new BoundedRegExp(text, flags + mode);
      cache.set(pattern, regexp, pattern.length + 1);
      return regexp;
    } catch {}
  }
  throw new InvalidSchemaError(path, `${formatValue(pattern)} is not a regular expression`);
}
