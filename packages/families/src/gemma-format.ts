import type { TextFormat } from '@toolwire/core/adapter';
import { createTextFormat } from './call-syntax.ts';
import { formatObject, type Member, type Scanner, validateDepth } from './scanner.ts';

const STRING_START = /<\|"\|>|<escape>/y;
const BARE_KEY = /[^\s:,{}<][^:,{}<]*/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

function readString(scanner: Scanner): string | undefined {
  const delimiter = scanner.consumeToken(STRING_START)?.[0];
  return delimiter && scanner.readUntil(delimiter === '<escape>' ? /<escape>/g : /<\|"\|>/g);
}

function readItems<Item>(scanner: Scanner, close: RegExp, readItem: () => Item): Item[] {
  const items: Item[] = [];
  while (!scanner.consumeToken(close)) {
    if (items.length) scanner.expectToken(/,/y);
    items.push(readItem());
  }
  return items;
}

function readObject(scanner: Scanner, depth: number): string {
  scanner.expectToken(/\{/y);
  const readMember = (): Member => {
    const key = readString(scanner) ?? scanner.expectToken(BARE_KEY)[0].trimEnd();
    scanner.expectToken(/:/y);
    return [key, readValue(scanner, depth + 1)];
  };
  return formatObject(readItems(scanner, /\}/y, readMember));
}

function readValue(scanner: Scanner, depth: number): string {
  validateDepth(depth);
  if (scanner.peekToken(/\{/y)) return readObject(scanner, depth);
  if (scanner.consumeToken(/\[/y)) return `[${readItems(scanner, /\]/y, () => readValue(scanner, depth + 1))}]`;
  const text = readString(scanner);
  return text === undefined ? scanner.expectToken(LITERAL)[0] : JSON.stringify(text);
}

/** Gemma 4 and FunctionGemma: JSON with unquoted keys, in which a token delimits strings. */
export const gemmaFormat: TextFormat = createTextFormat({
  openers: ['<|tool_call>', '<start_function_call>'],
  callStart: /(?:<\|tool_call>|<start_function_call>)\s*call:([\w.-]+)/y,
  readArguments: (scanner) => readObject(scanner, 0),
  callEnd: /<tool_call\|>|<end_function_call>|$/y,
});
