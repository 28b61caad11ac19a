import type { TextCall, TextFormat } from '@toolwire/core/adapter';
import { MarkupError, Scanner } from './scanner.ts';
import { ValueSchema } from './value-schema.ts';

/** The grammar `sectionStart? (callStart arguments callEnd)+ sectionEnd?`. All patterns are sticky. */
export interface CallSyntax {
  readonly openers: readonly string[];
  readonly sectionStart?: RegExp;
  /** Its first group is the tool name. */
  readonly callStart: RegExp;
  /** Returns the arguments as JSON text. */
  readArguments(scanner: Scanner, schema: ValueSchema): string;
  readonly callEnd: RegExp;
  readonly sectionEnd?: RegExp;
}

/** What follows the name of a call. Prose that mentions a tag continues with a word or a punctuation mark. */
const MARKUP_CONTINUATION = /[{<\]]|$/y;

export function createTextFormat({
  openers,
  sectionStart,
  callStart,
  readArguments,
  callEnd,
  sectionEnd,
}: CallSyntax): TextFormat {
  const startScanner = (text: string, start: number): Scanner => {
    const scanner = new Scanner(text, start);
    scanner.consumeToken(sectionStart);
    return scanner;
  };
  return {
    scope: 'inline',
    getOpeners: () => openers,
    read(text, start, getSchema) {
      const scanner = startScanner(text, start);
      const calls: TextCall[] = [];
      try {
        do {
          const name = scanner.expectToken(callStart)[1] as string;
          calls.push({ name, arguments: readArguments(scanner, new ValueSchema(getSchema?.(name))) });
          scanner.expectToken(callEnd);
        } while (scanner.peekToken(callStart));
      } catch (error) {
        if (error instanceof MarkupError) return undefined;
        throw error;
      }
      scanner.consumeToken(sectionEnd);
      return { calls, end: scanner.offset };
    },
    readName(text, start) {
      const scanner = startScanner(text, start);
      const name = scanner.consumeToken(callStart)?.[1];
      return scanner.peekToken(MARKUP_CONTINUATION) ? name : undefined;
    },
  };
}
