import { createRequire } from 'node:module';

// A terminal interprets control characters, and bidirectional controls reorder the displayed text.
const UNSAFE_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Replaces control characters with escape sequences, so that untrusted `text` prints as one line. */
export const printable = (text: string): string =>
  text.replace(
    UNSAFE_CHARACTERS,
    (char) => SHORT_ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Like {@link printable}, but preserves line breaks. Indented JSON parses to the same value. */
export const escapeMultilineText = (text: string): string => text.split(/\r?\n/).map(printable).join('\n');

/** Formats `rows` as aligned columns below `heading`, with no trailing newline. Control characters are escaped. */
export function formatTable(
  heading: readonly string[],
  rows: readonly (readonly string[])[],
  options: { /** The indexes of the columns to align right. */ readonly right?: readonly number[] } = {},
): string {
  // Loaded lazily, to reduce the start-up time of programs that only read a config file.
  const { table, getBorderCharacters }: typeof import('table') = createRequire(import.meta.url)('table');
  const cells = [heading, ...rows].map((row) => heading.map((_, column) => printable(row[column] ?? '')));
  const text = table(cells, {
    border: { ...getBorderCharacters('void'), bodyJoin: '  ', joinBody: '─', joinJoin: '  ' },
    columnDefault: { paddingLeft: 0, paddingRight: 0 },
    columns: heading.map((_, column) => ({ alignment: options.right?.includes(column) ? 'right' : 'left' })),
    drawHorizontalLine: (index) => index === 1,
    drawVerticalLine: (index, count) => index > 0 && index < count,
  });
  return text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
}
