import { truncateSync } from 'node:fs';
import { parseData, readData } from '@toolwire/files';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { createTempDirectory } from './temp-directory.ts';

const { folder: directory, save: writeFile } = createTempDirectory();
const parseValue = async (text: string, name: string) => (await parseData(text, name)).value;

describe('values', () => {
  test('any JSON value round-trips through JSON and YAML', async () => {
    const hasUnsafeInteger = (value: unknown) => /\d{16}|e\+/.test(JSON.stringify(value));
    await fc.assert(
      fc.asyncProperty(
        fc.jsonValue().filter((value) => !hasUnsafeInteger(value)),
        async (generated) => {
          const text = JSON.stringify(generated);
          expect(JSON.stringify(await parseValue(text, 'a.json'))).toBe(text);
          expect(JSON.stringify(await parseValue(stringify(JSON.parse(text)), 'a.yaml'))).toBe(text);
        },
      ),
    );
  });

  test.each([
    ['bom.json', '\uFEFF{"a": ["x\\ny"]}'],
    ['UPPER.JSON', '\r\n\r\n{\r\n"a": ["x\\ny"]\r\n}\r\n'],
    ['edited.json', '// mine\n{"a": ["x\\ny",], /* later */}'],
    ['no-extension', '  {"a": ["x\\ny"]}'],
    ['windows.yaml', '\uFEFF---\r\na:\r\n  - |-\r\n    x\r\n    y\r\n'],
    ['old-mac.yml', 'a:\r  - |-\r    x\r    y\r'],
    ['powershell.yaml', Buffer.from('\uFEFFa: ["x\\ny"]\r\n', 'utf16le')],
    ['big-endian.json', Buffer.from('\uFEFF{"a": ["x\\ny"]}', 'utf16le').swap16()],
  ])('%s parses to the canonical value', async (name, text) => {
    expect((await readData(writeFile(name, text))).value).toEqual({ a: ['x\ny'] });
  });

  test.each(['a.json', 'a.yaml'])('%s round-trips unsafe integers exactly', async (name) => {
    const file = await parseData(
      '{"id": 12345678901234567891, "safe": 9007199254740991, "text": "22345678901234567891"}',
      name,
    );
    expect(file.value).toEqual({ id: '12345678901234567891', safe: 9007199254740991, text: '22345678901234567891' });
    expect(file.stringify(Object.values(file.value as object)).replace(/\s/g, '')).toBe(
      '[12345678901234567891,9007199254740991,"22345678901234567891"]',
    );
  });

  test.each(['a.json', 'a.yaml'])('__proto__ is an own property in %s', async (name) => {
    expect(Object.keys((await parseValue('{"__proto__": {"x": 1}}', name)) as object)).toEqual(['__proto__']);
  });

  test('YAML does not coerce NO, dates or numeric keys', async () => {
    expect(await parseValue('country: NO\nday: 2027-01-02\n1.10: x', 'a.yaml')).toEqual({
      country: 'NO',
      day: '2027-01-02',
      '1.10': 'x',
    });
  });

  test('an anchor supports 300 aliases, and explicit keys override merged keys', async () => {
    const value = await parseValue(`- &base {a: 1, b: 1}\n${'- {b: 2, <<: *base}\n'.repeat(300)}`, 'a.yaml');
    expect(value).toEqual([{ a: 1, b: 1 }, ...Array(300).fill({ a: 1, b: 2 })]);
  });
});

test.each([
  ['a.json', '{\n"cases": [\n1,\n{"name":\n"x"}\n]}'],
  ['a.yaml', '# suite\ncases:\n  - 1\n  - name:\n      x'],
])('a path in %s resolves to its line, or to the line of its nearest ancestor', async (name, text) => {
  const { getLocation, error } = await parseData(text, name);
  expect(getLocation(['cases', 1, 'name'])).toBe(`${name}:4`);
  expect(getLocation(['cases', 0, 'missing'])).toBe(`${name}:3`);
  expect(error(['cases', 9], 'Too few.')).toMatchObject({ kind: 'config', message: `${name}:2: Too few.` });
});

describe('invalid input', () => {
  const exponentialAliases = Array.from({ length: 40 }, (_, index) => `- &a${index + 1} [*a${index}, *a${index}]`).join(
    '\n',
  );

  test.each([
    ['a.json', '{\n"a": 1\n"b": 2}', 'a.json:3: This is not valid JSON: comma expected.'],
    ['a.json', '{"a": 1,\n"a": 2}', 'a.json:2: Duplicate key "a"'],
    ['a.json', '{"a": 1}\n{"a": 2}', 'a.json:2: This is not valid JSON: end of file expected.'],
    ['a.json', '{"a": 1e999}', 'a.json:1: A number must be finite'],
    ['a.json', '['.repeat(100_000), 'nested more than 256 levels'],
    ['a.json', '```json\n{}\n```', 'Remove the Markdown fence'],
    ['a.json', "{'a': 1}", 'straight double quotes'],
    ['a.json', '{“a”: 1}', 'straight double quotes'],
    ['a.json', '{"a": None}', 'instead of True, False and None'],
    ['a.json', '{"a": NaN}', 'no NaN or Infinity'],
    ['a.json', '{"a": -Infinity}', 'no NaN or Infinity'],
    ['a.json', '{\n\u00a0\u00a0"a": 1}', /a.json:2: .*no-break spaces/],
    ['a.yaml', '```yaml\na: 1\n```', 'Remove the Markdown fence'],
    ['a.yaml', '- a: 1\n\tb: 2', 'spaces, not tabs'],
    ['a.yaml', '- a:\u00a01\n  b: 2', 'no-break spaces'],
    ['a.yaml', 'a:\n\u00a0\u00a0b: 1', 'a.yaml:2: Replace the no-break spaces'],
    ['a.yaml', 'a: 1\na: 2', 'a.yaml:2: Duplicate key "a"'],
    ['a.yaml', 'a:\n\tb: 1', 'a.yaml:2: This is not valid YAML: Tabs'],
    ['a.yaml', 'a: 1\n---\nb: 2', 'a.yaml:2: A second YAML document'],
    ['a.yaml', 'a: !important news', 'Unresolved tag: !important'],
    ['a.yaml', 'a: *bold*', 'put it in quotes'],
    ['a.yaml', 'a: {{city}}', 'put it in quotes'],
    ['a.yaml', '&self [*self]', 'No anchor &self ends before this alias'],
    [
      'a.yaml',
      `- &a ${'['.repeat(200)}${']'.repeat(200)}\n- ${'['.repeat(99)}*a${']'.repeat(99)}`,
      'nested more than 256 levels',
    ],
    ['a.yaml', `- &a0 x\n${exponentialAliases}`, 'expand to more than 64 MiB'],
  ])('in %s, case %#', async (name, text, message) => {
    await expect(parseData(text, name)).rejects.toThrow(message);
  });

  test('reports the reason that a file cannot be read', async () => {
    const oversizedPath = writeFile('huge.json', '');
    truncateSync(oversizedPath, 65 * 2 ** 20);
    await expect(readData(oversizedPath)).rejects.toThrow('larger than 64 MiB');
    await expect(readData(directory)).rejects.toThrow('it is a directory');
    await expect(readData(`${directory}/none.json`)).rejects.toThrow('there is no such file');
    await expect(readData(writeFile('latin.yaml', Buffer.from('a: é', 'latin1')))).rejects.toThrow('Save it as UTF-8');
    const truncatedUtf16 = Buffer.from('\uFEFFa: 1', 'utf16le').subarray(0, -1);
    await expect(readData(writeFile('truncated.yaml', truncatedUtf16))).rejects.toThrow('Save it as UTF-8');
  });
});
