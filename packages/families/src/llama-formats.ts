import type { TextFormat } from '@toolwire/core/adapter';
import { findJsonEnd, jsonFormat, readJsonCalls, skipWhitespace } from '@toolwire/core/internal';
import { readPythonCalls } from './python-calls.ts';

type CallParser = TextFormat['read'];

/** The end-of-turn tokens of Llama 3 and 4. Some hosts do not strip them. */
const END_OF_TURN = /\s*<\|eo[mt](?:_id)?\|>/y;

/** Returns the end index of the match of the sticky `pattern` at `start`, if any. */
function findMatchEnd(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/**
 * Extends `read` to consume `closingTag`. The tag is optional at the end of the text, because hosts that use it as a
 * stop sequence strip it.
 */
const createClosingTagParser =
  (closingTag: RegExp | undefined, read: CallParser): CallParser =>
  (text, start) => {
    const parsed = read(text, start);
    if (!parsed) return undefined;
    const closingTagEnd = closingTag ? findMatchEnd(closingTag, text, parsed.end) : parsed.end;
    const end = findMatchEnd(END_OF_TURN, text, closingTagEnd ?? parsed.end) ?? closingTagEnd ?? parsed.end;
    return closingTagEnd !== undefined || skipWhitespace(text, end) === text.length
      ? { calls: parsed.calls, end }
      : undefined;
  };

/** Creates a parser for a tool name, captured by `namePattern`, followed by a JSON object. */
const createNamedJsonParser =
  (namePattern: RegExp): CallParser =>
  (text, start) => {
    namePattern.lastIndex = start;
    const name = namePattern.exec(text)?.[1];
    if (!name) return undefined;
    const contentStart = namePattern.lastIndex;
    const end = text[contentStart] === '{' ? findJsonEnd(text, contentStart) : contentStart;
    // A name with neither arguments nor a closing tag may be a truncated call.
    const isComplete = end > contentStart || (end === contentStart && text.startsWith('</function>', contentStart));
    return isComplete ? { calls: [{ name, arguments: text.slice(contentStart, end) }], end } : undefined;
  };

// Llama also emits malformed tags: <function=f{…}>, <function=f({…})</function>, <function=f>{…}<function>.
const readFunctionTag = createClosingTagParser(
  /\)?>?\s*<\/?function>|\)?>/y,
  createNamedJsonParser(/<function=([\w.-]+)[\s>(=,]*/y),
);

/** The start of a JSON call or of a function tag with JSON arguments. */
const CALL_START = /\s*(?:\[\s*)?(?:\{\s*"name"\s*:\s*"([^"]+)"|<function=([\w.-]+)[\s>(=,]*\{)/y;

function readCallName(text: string, start: number): string | undefined {
  CALL_START.lastIndex = start;
  const [, jsonName, tagName] = CALL_START.exec(text) ?? [];
  return jsonName ?? tagName;
}

const functionTagFormat: TextFormat = {
  scope: 'inline',
  getOpeners: () => ['<function='],
  read: readFunctionTag,
  readName: readCallName,
};

const readBareCall = createNamedJsonParser(/([\w.-]+)>?\s*/y);

/** `f{…}</function>`. The closing tag is required, because nothing else distinguishes this syntax from text. */
const bareFunctionTagFormat: TextFormat = {
  scope: 'message',
  getOpeners: (names) => names.flatMap((name) => [`${name}{`, `${name}>{`]),
  read: createClosingTagParser(undefined, (text, start) => {
    const parsed = readBareCall(text, start);
    const end = parsed && findMatchEnd(/\s*<\/function>/y, text, parsed.end);
    return parsed && end ? { calls: parsed.calls, end } : undefined;
  }),
};

/** `[f(a=1), g(b='x')]` */
const pythonListFormat: TextFormat = {
  scope: 'message',
  getOpeners: (names) => names.map((name) => `[${name}(`),
  read: createClosingTagParser(undefined, readPythonCalls),
};

/** Creates a format for calls in JSON, function tag or Python syntax after `opener`. */
const createTaggedFormat = (opener: string, closingTag?: RegExp): TextFormat => ({
  scope: 'inline',
  getOpeners: () => [opener],
  readName: (text, start) => readCallName(text, start + opener.length),
  read: createClosingTagParser(closingTag, (text, start) => {
    const offset = skipWhitespace(text, start + opener.length);
    return readJsonCalls(text, offset) ?? readFunctionTag(text, offset) ?? readPythonCalls(text, offset);
  }),
});

const pythonTagFormat = createTaggedFormat('<|python_tag|>');

/** The text call formats of models trained on the Hermes syntax, such as Qwen. */
export const hermesFormats: readonly TextFormat[] = [
  jsonFormat,
  createTaggedFormat('<tool_call>', /\s*<\/tool_call>/y),
];

/** Granite 3 writes an array of calls with no closing tag, and Granite 4 the Hermes syntax. */
export const graniteFormats: readonly TextFormat[] = [...hermesFormats, createTaggedFormat('<|tool_call|>')];

/** Llama's text call formats. Set `profile: { textCalls: llamaFormats }` if the model id omits the family. */
export const llamaFormats: readonly TextFormat[] = [
  ...hermesFormats,
  pythonTagFormat,
  createTaggedFormat('<|python_start|>', /\s*<\|python_end\|>/y),
  createTaggedFormat('<tool-use>', /\s*<\/tool-use>/y),
  functionTagFormat,
  bareFunctionTagFormat,
  pythonListFormat,
];
