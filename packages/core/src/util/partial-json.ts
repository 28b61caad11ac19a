import { isObject, type Json, type JsonObject, setOwnProperty } from './json.ts';
import { isUnsafeInteger } from './json-losses.ts';
import { tryParseJson } from './json-parse.ts';
import { LIMITS } from './limits.ts';

type Container = Json[] | Record<string, Json>;

interface Frame {
  container: Container;
  size: number;
  /** In an object, the key whose value is being parsed. */
  key: string | undefined;
  /** Whether the current value has already been inserted into `container`. */
  isInserted: boolean;
}

/** Larger containers are shared between snapshots, because copying them for every delta would take quadratic time. */
const MAX_COPIED_MEMBERS = 32;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };
const LITERALS: Readonly<Record<string, Json>> = { true: true, false: false, null: null };
const QUOTE = 34;
const BACKSLASH = 92;

/** An incremental, single-pass JSON parser. It never reports a syntax error: its values are for display only. */
export class PartialJsonParser {
  /** The number of values parsed. */
  size = 0;
  #root: Json = {};
  readonly #stack: Frame[] = [];
  #string: string | undefined;
  #escape = '';
  #token = '';
  #finished = false;

  /** Parses the next chunk and returns the partial object. */
  push(text: string): JsonObject {
    this.#copyOpenContainers();
    let index = 0;
    while (index < text.length && !this.#finished) {
      if (this.#string === undefined) this.#readSyntax(text[index++] as string);
      else if (this.#escape) this.#readEscape(text[index++] as string);
      else index = this.#readString(text, index);
    }
    if (this.#string !== undefined && !this.#isExpectingKey()) this.#insertValue(this.#string);
    return isObject(this.#root) ? this.#root : {};
  }

  #copyOpenContainers(): void {
    let parent: Frame | undefined;
    for (const frame of this.#stack) {
      if (frame.size > MAX_COPIED_MEMBERS) return;
      frame.container = Array.isArray(frame.container) ? frame.container.slice() : { ...frame.container };
      this.#storeValue(parent, frame.container);
      parent = frame;
    }
  }

  #readString(text: string, start: number): number {
    let end = start;
    let code = 0;
    for (; end < text.length; end++) {
      code = text.charCodeAt(end);
      if (code === QUOTE || code === BACKSLASH) break;
    }
    const string = this.#string + text.slice(start, end);
    this.#string = string;
    if (code === BACKSLASH) this.#escape = '\\';
    else if (code === QUOTE) {
      this.#string = undefined;
      if (this.#isExpectingKey()) (this.#stack.at(-1) as Frame).key = string;
      else this.#completeValue(string);
    }
    return end + 1;
  }

  #readEscape(char: string): void {
    this.#escape += char;
    if (this.#escape[1] !== 'u') this.#string += ESCAPES[char] ?? char;
    else if (this.#escape.length < 6) return;
    else this.#string += String.fromCharCode(Number.parseInt(this.#escape.slice(2), 16));
    this.#escape = '';
  }

  #readSyntax(char: string): void {
    switch (char) {
      case '"':
        this.#string = '';
        break;
      case '{':
      case '[':
        this.#openContainer(char === '{' ? {} : []);
        break;
      case '}':
      case ']':
        this.#endToken();
        this.#stack.pop();
        this.#finished = this.#stack.length === 0;
        this.#advanceFrame();
        break;
      case ',':
        this.#endToken();
        break;
      default:
        if (char > ' ' && char !== ':') this.#token += char;
    }
  }

  #openContainer(container: Container): void {
    this.#finished = this.#stack.length >= LIMITS.argumentDepth;
    this.#insertValue(container);
    this.#stack.push({ container, size: 0, key: undefined, isInserted: false });
  }

  /** A number is emitted only when complete, because `1` would be a misleading preview of `1000`. */
  #endToken(): void {
    const token = this.#token;
    if (!token) return;
    this.#token = '';
    if (Object.hasOwn(LITERALS, token)) this.#completeValue(LITERALS[token] as Json);
    else if (token.length > 15 && isUnsafeInteger(token)) this.#completeValue(token);
    else this.#completeValue(tryParseJson(token) ?? token);
  }

  #isExpectingKey(): boolean {
    const frame = this.#stack[this.#stack.length - 1];
    return frame !== undefined && frame.key === undefined && !Array.isArray(frame.container);
  }

  #completeValue(value: Json): void {
    this.#insertValue(value);
    this.#advanceFrame();
  }

  #insertValue(value: Json): void {
    const frame = this.#stack[this.#stack.length - 1];
    if (frame && !frame.isInserted) {
      frame.isInserted = true;
      frame.size++;
      this.size++;
    }
    this.#storeValue(frame, value);
  }

  #storeValue(frame: Frame | undefined, value: Json): void {
    if (!frame) this.#root = value;
    else if (Array.isArray(frame.container)) frame.container[frame.size - 1] = value;
    else if (frame.key !== undefined) setOwnProperty(frame.container, frame.key, value);
  }

  #advanceFrame(): void {
    const frame = this.#stack[this.#stack.length - 1];
    if (!frame) return;
    frame.key = undefined;
    frame.isInserted = false;
  }
}
