// These functions use no regular expression on strings: one with millions of escapes overflows the engine's stack.

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;

const isNumberStart = (code: number): boolean => (code >= 0x30 && code <= 0x39) || code === 0x2d;
/** Digits, `+`, `-`, `.`, `e` and `E`. */
const isNumberPart = (code: number): boolean =>
  isNumberStart(code) || code === 0x2b || code === 0x2e || (code | 0x20) === 0x65;

/** The index after the string that begins at `start`, or the length of `text` if it is unterminated. */
function findStringEnd(text: string, start: number): number {
  for (let index = text.indexOf('"', start + 1); index >= 0; index = text.indexOf('"', index + 1)) {
    let backslashCount = 0;
    while (text.charCodeAt(index - backslashCount - 1) === BACKSLASH) backslashCount++;
    if (backslashCount % 2 === 0) return index + 1;
  }
  return text.length;
}

/** The index after the token that begins at `start`. A token is a string, a number, or any other single character. */
export function findTokenEnd(text: string, start: number): number {
  const code = text.charCodeAt(start);
  if (code === QUOTE) return findStringEnd(text, start);
  let end = start + 1;
  if (isNumberStart(code)) while (end < text.length && isNumberPart(text.charCodeAt(end))) end++;
  return end;
}

/** Replaces each string and number of the JSON `text` that has several characters with the result of `replace`. */
export function replaceTokens(text: string, replace: (token: string) => string): string {
  let result = '';
  let copiedEnd = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = findTokenEnd(text, start);
    if (end - start === 1) continue;
    const token = text.slice(start, end);
    const replacement = replace(token);
    if (replacement === token) continue;
    result += text.slice(copiedEnd, start) + replacement;
    copiedEnd = end;
  }
  return result + text.slice(copiedEnd);
}

/** Counts the keys in the valid JSON `text`. Returns -1 if `isExact` rejects one of its numbers. */
export function countWrittenKeys(text: string, isExact: (literal: string) => boolean): number {
  let keyCount = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    const code = text.charCodeAt(start);
    end = findTokenEnd(text, start);
    if (code === COLON) keyCount++;
    // The shortest inexact literals, such as `2e308`, have five characters.
    else if (code !== QUOTE && end - start > 4 && !isExact(text.slice(start, end))) return -1;
  }
  return keyCount;
}

/** The index after the JSON object or array that begins at `start`, or -1 if it is unterminated. */
export function findJsonEnd(text: string, start: number): number {
  if (text[start] !== '{' && text[start] !== '[') return -1;
  let depth = 0;
  for (let index = start; index < text.length; index = findTokenEnd(text, index)) {
    const char = text[index];
    if (char === '{' || char === '[') depth++;
    else if ((char === '}' || char === ']') && --depth === 0) return index + 1;
  }
  return -1;
}
