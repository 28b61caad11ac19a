import { LIMITS } from '@toolwire/core';
import { findJsonEnd, skipWhitespace } from '@toolwire/core/internal';

export class MarkupError extends Error {}

/** Reads markup from left to right. Whitespace before a token is skipped, and a syntax error throws `MarkupError`. */
export class Scanner {
  readonly #text: string;
  offset: number;

  constructor(text: string, start: number) {
    this.#text = text;
    this.offset = start;
  }

  /** Matches the sticky `pattern` without consuming it. */
  peekToken(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = skipWhitespace(this.#text, this.offset);
    return pattern.exec(this.#text);
  }

  consumeToken(pattern: RegExp | undefined): RegExpExecArray | null {
    const match = pattern ? this.peekToken(pattern) : null;
    if (match) this.offset = match.index + match[0].length;
    return match;
  }

  expectToken(pattern: RegExp): RegExpExecArray {
    return this.consumeToken(pattern) ?? throwMarkupError();
  }

  /** Returns the verbatim text before the next match of the global `delimiter`, and consumes both. */
  readUntil(delimiter: RegExp): string {
    delimiter.lastIndex = this.offset;
    const match = delimiter.exec(this.#text) ?? throwMarkupError();
    const value = this.#text.slice(this.offset, match.index);
    this.offset = delimiter.lastIndex;
    return value;
  }

  readJsonObject(): string {
    const start = skipWhitespace(this.#text, this.offset);
    const end = this.#text[start] === '{' ? findJsonEnd(this.#text, start) : -1;
    if (end < 0) throwMarkupError();
    this.offset = end;
    return this.#text.slice(start, end);
  }
}

export function throwMarkupError(): never {
  throw new MarkupError();
}

export function validateDepth(depth: number): void {
  if (depth > LIMITS.argumentDepth) throwMarkupError();
}

/** A key, and its value as JSON text. Values stay text so that numbers keep their precision. */
export type Member = readonly [key: string, json: string];

/** Duplicate keys are ambiguous and are rejected. */
export function formatObject(members: readonly Member[]): string {
  if (new Set(members.map(([key]) => key)).size < members.length) throwMarkupError();
  return `{${members.map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`;
}
