const OPENER = /([rR]?)('''|"""|'|")/y;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[\s\S])/g;

const ESCAPED_CHARACTERS: Readonly<Record<string, string>> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

/** As in Python, an unknown escape keeps its backslash. */
function decodeEscape(sequence: string, code: string): string {
  if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
  return code.length > 1
    ? String.fromCodePoint(Number.parseInt(code.slice(1), 16))
    : (ESCAPED_CHARACTERS[code] ?? sequence);
}

/** Parses the Python string literal at `start`, in any quote style. Returns its value and end index. */
export function readPythonString(text: string, start: number): { value: string; end: number } | undefined {
  OPENER.lastIndex = start;
  const [, raw, quotes] = OPENER.exec(text) ?? [];
  if (!quotes) return undefined;
  const contentStart = OPENER.lastIndex;
  for (let offset = contentStart; offset < text.length; offset++) {
    if (text[offset] === '\\') offset++;
    else if (text[offset] === quotes[0] && text.startsWith(quotes, offset)) {
      const content = text.slice(contentStart, offset);
      return { value: raw ? content : content.replace(ESCAPE, decodeEscape), end: offset + quotes.length };
    }
  }
  return undefined;
}
