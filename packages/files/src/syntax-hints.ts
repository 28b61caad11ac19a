// Hints for syntax errors that are common in pasted text, where the parser's message does not name the cause. A hint
// never quotes the input, which might contain an API key.
type SyntaxHint = readonly [pattern: RegExp, hint: string];

const CODE_FENCE_HINT: SyntaxHint = [/^\s*```/, 'Remove the Markdown fence (```).'];
export const NO_BREAK_SPACE_HINT = 'Replace the no-break spaces with ASCII spaces.';

const JSON_HINTS: readonly SyntaxHint[] = [
  CODE_FENCE_HINT,
  [/^['‘’“”]/, 'Enclose strings in straight double quotes.'],
  [/^(True|False|None)\b/, 'Write true, false and null instead of True, False and None.'],
  [/^-?(NaN|Infinity)\b/, 'JSON has no NaN or Infinity.'],
  [/^\u00a0/, NO_BREAK_SPACE_HINT],
];
const YAML_HINTS: readonly SyntaxHint[] = [
  CODE_FENCE_HINT,
  [/^ *\t/m, 'Indent with spaces, not tabs.'],
  [/(^ *|[:-])\u00a0/m, NO_BREAK_SPACE_HINT],
  [/^[ -]*[\w$]+: +[^\s'"{[].*:\s/, 'Quote a string that contains a colon.'],
];

const findHint = (hints: readonly SyntaxHint[], text: string): string =>
  hints.find(([pattern]) => pattern.test(text))?.[1].replace(/^/, ' ') ?? '';

/** Returns a sentence to append to the message of a JSON syntax error at `offset`, or an empty string. */
export const getJsonHint = (text: string, offset: number): string => findHint(JSON_HINTS, text.slice(offset));

/**
 * Like `getJsonHint`, for YAML. It examines two lines, since the parser often reports the line before the invalid one.
 */
export function getYamlHint(text: string, offset: number): string {
  const lines = text.slice(text.lastIndexOf('\n', offset - 1) + 1).split('\n', 2);
  return findHint(YAML_HINTS, lines.join('\n'));
}
