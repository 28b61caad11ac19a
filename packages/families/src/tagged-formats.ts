// Formats with one element per argument. They are not XML: nothing is escaped, so a value may contain `<`.
import type { TextFormat } from '@toolwire/core/adapter';
import { tryParseJson } from '@toolwire/core/internal';
import { type CallSyntax, createTextFormat } from './call-syntax.ts';
import { formatObject, type Member, throwMarkupError } from './scanner.ts';
import type { ValueSchema } from './value-schema.ts';

interface TaggedSyntax extends Omit<CallSyntax, 'readArguments'> {
  /** Its groups are the key and, if the syntax has one, a type attribute. */
  readonly valueStart: RegExp;
  readonly valueEnd: RegExp;
  /** Returns the value as JSON text. By default, the schema decides its type. */
  encodeValue?(text: string, schema: ValueSchema, typeAttribute: string | undefined): string;
}

function createTaggedFormat({ valueStart, valueEnd, encodeValue, ...syntax }: TaggedSyntax): TextFormat {
  // A closing tag ends a value only before the next argument or the end of the call.
  const delimiter = new RegExp(`${valueEnd.source}(?=\\s*(?:${valueStart.source}|${syntax.callEnd.source}))`, 'g');
  const nestedStart = new RegExp(valueStart.source);
  return createTextFormat({
    ...syntax,
    readArguments(scanner, schema) {
      const members: Member[] = [];
      while (scanner.peekToken(valueStart)) {
        const [, key = '', typeAttribute] = scanner.expectToken(valueStart);
        const text = scanner.readUntil(delimiter);
        // If a closing tag is missing, this value would include the next argument.
        if (nestedStart.test(text)) throwMarkupError();
        const valueSchema = schema.getProperty(key);
        members.push([key, encodeValue?.(text, valueSchema, typeAttribute) ?? valueSchema.encodeValue(text)]);
      }
      return formatObject(members);
    },
  });
}

/** For syntaxes that mark strings, and write all other values as JSON. */
function encodeMarkedValue(text: string, schema: ValueSchema, typeAttribute: string | undefined): string {
  if (typeAttribute === undefined) return schema.encodeValue(text);
  if (typeAttribute === 'true' || typeAttribute === 'string') return JSON.stringify(text);
  return tryParseJson(text) === undefined ? throwMarkupError() : text;
}

/** The template adds one line break on each side of a value. Removing more would corrupt indented code. */
export const qwenXmlFormat: TextFormat = createTaggedFormat({
  openers: ['<tool_call>', '<function='],
  sectionStart: /<tool_call>/y,
  callStart: /<function=([\w.-]+)>/y,
  valueStart: /<parameter=([^<>\n]+)>/y,
  valueEnd: /<\/parameter>/,
  encodeValue: (text, schema) => schema.encodeValue(text.replace(/^\n/, '').replace(/\n$/, '')),
  callEnd: /<\/function>/y,
  sectionEnd: /<\/tool_call>/y,
});

export const glmFormat: TextFormat = createTaggedFormat({
  openers: ['<tool_call>'],
  callStart: /<tool_call>\s*([\w.-]+)(?=\s*<)/y,
  valueStart: /<arg_key>([^<]*)<\/arg_key>\s*<arg_value>/y,
  valueEnd: /<\/arg_value>/,
  callEnd: /<\/tool_call>/y,
});

/** Some hosts replace the full-width bars with ASCII bars, or double them. */
export const dsmlFormat: TextFormat = createTaggedFormat({
  openers: ['<｜DSML', '<|DSML', '<｜｜DSML', '<||DSML'],
  sectionStart: /<[|｜]{1,2}DSML[|｜]{1,2}(?:tool|function)_calls>/y,
  callStart: /<[|｜]{1,2}DSML[|｜]{1,2}invoke name="([\w.-]+)">/y,
  valueStart: /<[|｜]{1,2}DSML[|｜]{1,2}parameter name="([^"]*)"(?: string="(true|false)")?>/y,
  valueEnd: /<\/[|｜]{1,2}DSML[|｜]{1,2}parameter>/,
  encodeValue: encodeMarkedValue,
  callEnd: /<\/[|｜]{1,2}DSML[|｜]{1,2}invoke>/y,
  sectionEnd: /<\/[|｜]{1,2}DSML[|｜]{1,2}(?:tool|function)_calls>/y,
});

export const minimaxM2Format: TextFormat = createTaggedFormat({
  openers: ['<minimax:tool_call>'],
  sectionStart: /<minimax:tool_call>/y,
  callStart: /<invoke name="([\w.-]+)">/y,
  valueStart: /<parameter name="([^"]*)">/y,
  valueEnd: /<\/parameter>/,
  callEnd: /<\/invoke>/y,
  sectionEnd: /<\/minimax:tool_call>/y,
});

export const kimiK3Format: TextFormat = createTaggedFormat({
  openers: ['<|open|>tools<|sep|>'],
  sectionStart: /<\|open\|>tools<\|sep\|>/y,
  callStart: /<\|open\|>call tool="([\w.-]+)"(?: index="\d+")?<\|sep\|>/y,
  valueStart: /<\|open\|>argument key="([^"]*)"(?: type="(\w+)")?<\|sep\|>/y,
  valueEnd: /<\|close\|>argument<\|sep\|>/,
  encodeValue: encodeMarkedValue,
  callEnd: /<\|close\|>call<\|sep\|>/y,
  sectionEnd: /<\|close\|>tools<\|sep\|>/y,
});
