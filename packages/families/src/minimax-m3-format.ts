import type { TextFormat } from '@toolwire/core/adapter';
import { createTextFormat } from './call-syntax.ts';
import { formatObject, type Member, type Scanner, throwMarkupError, validateDepth } from './scanner.ts';
import type { ValueSchema } from './value-schema.ts';

const ELEMENT_START = /\]<\]minimax\[>\[<([^/<>][^<>]*)>/y;
const ELEMENT_END = /\]<\]minimax\[>\[<\/([^<>]+)>/y;
const BEFORE_TAG = /(?=\]<\]minimax\[>\[)/g;

/** The elements of an array are named `item`, so only the schema distinguishes it from an object with that key. */
function readElements(scanner: Scanner, schema: ValueSchema, depth: number): string {
  validateDepth(depth);
  const types = schema.getTypes();
  const isArray =
    depth > 0 && scanner.peekToken(ELEMENT_START)?.[1] === 'item' && (types.has('array') || !types.has('object'));
  const members: Member[] = [];
  while (scanner.peekToken(ELEMENT_START)) {
    const key = scanner.expectToken(ELEMENT_START)[1] as string;
    const childSchema = isArray ? schema.getItem(members.length) : schema.getProperty(key);
    members.push([key, readValue(scanner, childSchema, depth + 1)]);
    if (scanner.expectToken(ELEMENT_END)[1] !== key || (isArray && key !== 'item')) throwMarkupError();
  }
  return isArray ? `[${members.map(([, json]) => json)}]` : formatObject(members);
}

function readValue(scanner: Scanner, schema: ValueSchema, depth: number): string {
  if (scanner.peekToken(ELEMENT_START)) return readElements(scanner, schema, depth);
  const text = scanner.readUntil(BEFORE_TAG);
  const types = schema.getTypes();
  if (text || types.has('string')) return schema.encodeValue(text);
  return types.has('array') ? '[]' : types.has('object') ? '{}' : '""';
}

/** Every tag has a prefix, and nested values are nested elements. */
export const minimaxM3Format: TextFormat = createTextFormat({
  openers: [']<]minimax[>['],
  sectionStart: /\]<\]minimax\[>\[<tool_call>/y,
  callStart: /\]<\]minimax\[>\[<invoke name="([\w.-]+)">/y,
  readArguments: (scanner, schema) => readElements(scanner, schema, 0),
  callEnd: /\]<\]minimax\[>\[<\/invoke>/y,
  sectionEnd: /\]<\]minimax\[>\[<\/tool_call>/y,
});
