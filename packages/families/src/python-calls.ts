import { LIMITS } from '@toolwire/core';
import type { TextCall, TextFormat } from '@toolwire/core/adapter';
import { skipWhitespace } from '@toolwire/core/internal';
import { readPythonString } from './python-string.ts';

/** Llama's built-in tools are called as `name.call(…)`. */
const CALLEE = /([\w-]+)(?:\.call)?/y;
const KEYWORD = /[^\s=,()'"]+/y;
const CONSTANT = /True|False|None|true|false|null/y;
const NUMBER = /([+-]?)(?=\.?\d)(0|[1-9][\d_]*)?(?:\.(\d*))?([eE][+-]?\d+)?/y;

class NonLiteralError extends Error {}

/**
 * Converts calls with literal keyword arguments to JSON text, which core parses like any other arguments. Nothing is
 * evaluated, and numbers keep their precision.
 */
class PythonReader {
  offset: number;
  readonly #text: string;

  constructor(text: string, start: number) {
    this.#text = text;
    this.offset = start;
  }

  readCalls(): TextCall[] {
    return this.#consumeChar('[') ? this.#readItems(']', () => this.#readCall()) : [this.#readCall()];
  }

  #readCall(): TextCall {
    const name = this.#consumePattern(CALLEE)?.[1] ?? this.#throwNonLiteral();
    this.#expectChar('(');
    const readKeyword = (): string => this.#consumePattern(KEYWORD)?.[0] ?? this.#throwNonLiteral();
    return { name, arguments: this.#readMembers(readKeyword, '=', ')', 1) };
  }

  #readValue(depth: number): string {
    if (depth > LIMITS.argumentDepth) this.#throwNonLiteral();
    if (this.#consumeChar('[')) return `[${this.#readItems(']', () => this.#readValue(depth + 1))}]`;
    if (this.#consumeChar('{')) return this.#readMembers(() => this.#readString(), ':', '}', depth + 1);
    if (this.#consumeChar('(')) return this.#readTuple(depth + 1);
    const constant = this.#consumePattern(CONSTANT)?.[0];
    if (constant) return constant === 'None' ? 'null' : constant.toLowerCase();
    const number = this.#consumePattern(NUMBER);
    if (!number) return JSON.stringify(this.#readString());
    const [, sign, integerPart = '0', fraction, exponent = ''] = number;
    return `${sign === '-' ? sign : ''}${integerPart.replaceAll('_', '')}${fraction ? `.${fraction}` : ''}${exponent}`;
  }

  /** Parentheses without a comma are a grouping, not a tuple. */
  #readTuple(depth: number): string {
    if (this.#consumeChar(')')) return '[]';
    const first = this.#readValue(depth);
    if (this.#consumeChar(')')) return first;
    this.#expectChar(',');
    return `[${[first, ...this.#readItems(')', () => this.#readValue(depth))]}]`;
  }

  /** Duplicate keys are ambiguous and are rejected. */
  #readMembers(readKey: () => string, separator: string, close: string, depth: number): string {
    const keys = new Set<string>();
    const members = this.#readItems(close, () => {
      const key = readKey();
      if (keys.has(key)) this.#throwNonLiteral();
      keys.add(key);
      this.#expectChar(separator);
      return `${JSON.stringify(key)}:${this.#readValue(depth)}`;
    });
    return `{${members}}`;
  }

  #readItems<Item>(close: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#consumeChar(close)) {
      items.push(read());
      if (this.#consumeChar(close)) break;
      this.#expectChar(',');
    }
    return items;
  }

  #readString(): string {
    const { value, end } =
      readPythonString(this.#text, skipWhitespace(this.#text, this.offset)) ?? this.#throwNonLiteral();
    this.offset = end;
    return value;
  }

  #consumePattern(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = skipWhitespace(this.#text, this.offset);
    const match = pattern.exec(this.#text);
    if (match) this.offset = pattern.lastIndex;
    return match;
  }

  #consumeChar(char: string): boolean {
    this.offset = skipWhitespace(this.#text, this.offset);
    const isNext = this.#text[this.offset] === char;
    if (isNext) this.offset++;
    return isNext;
  }

  #expectChar(char: string): void {
    if (!this.#consumeChar(char)) this.#throwNonLiteral();
  }

  #throwNonLiteral(): never {
    throw new NonLiteralError();
  }
}

/** Parses `f(a=1)` or `[f(a=1), g(b='x')]`. Returns undefined if any argument is not a literal. */
export const readPythonCalls: TextFormat['read'] = (text, start) => {
  const reader = new PythonReader(text, start);
  try {
    return { calls: reader.readCalls(), end: reader.offset };
  } catch (error) {
    if (error instanceof NonLiteralError) return undefined;
    throw error;
  }
};
