import { escapeMultilineText, formatTable, printable } from '@toolwire/files';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('escapes control characters', () => {
  expect(printable('a\u001b[2J\r\n\u009b\u202eé日')).toBe('a\\u001b[2J\\r\\n\\u009b\\u202eé日');
});

test('escaped JSON parses to the same value', async () => {
  const text = fc.string({ unit: fc.constantFrom('\\', '"', '\n', '\u007f', '\u009b', '\u2028', '\u202e', 'a') });
  await fc.assert(
    fc.property(fc.array(text), (value) => {
      expect(JSON.parse(escapeMultilineText(JSON.stringify(value, null, 2)))).toEqual(value);
    }),
  );
});

test('aligns columns by display width', () => {
  expect(
    formatTable(
      ['name', 'n'],
      [
        ['日本語', '1'],
        ['a\nb', '100'],
      ],
      { right: [1] },
    ).split('\n'),
  ).toEqual(['name      n', '──────  ───', '日本語    1', 'a\\nb    100']);
});
