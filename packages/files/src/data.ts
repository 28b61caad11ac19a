import { type Json, ToolwireError } from '@toolwire/core';
import type { DataPath, ThrowSyntaxError } from './syntax.ts';
import { getDisplayName, readText } from './text.ts';

/** The parsed content of a JSON or YAML file, with the source location of each value. */
export interface DataFile {
  readonly name: string;
  /** `null` for an empty file. An integer beyond 2^53 is a string of its digits. */
  readonly value: Json;
  /** Returns `file:line` of the value at `path`, or of its nearest ancestor if it is missing. */
  getLocation(path: DataPath): string;
  /** Creates a `config` error whose message begins with `getLocation(path)`. */
  error(path: DataPath, problem: string): ToolwireError;
  /** Serializes data derived from `value` as indented JSON, with the file's unsafe integers restored to numbers. */
  stringify(derived: unknown): string;
}

/** Reads a JSON or YAML file. The path `-` is standard input. */
export const readData = async (path: string): Promise<DataFile> =>
  parseData(await readText(path), getDisplayName(path));

/**
 * Parses `source` as JSON or YAML, by the extension of `name`. With any other extension, it is JSON if it starts with
 * `[` or `{`.
 */
export async function parseData(source: string, name: string): Promise<DataFile> {
  const text = source.replace(/\r\n?/g, '\n');
  const formatLocation = (offset: number): string => `${name}:${getLineNumber(text, offset)}`;
  const throwSyntaxError: ThrowSyntaxError = (offset, problem) => {
    throw new ToolwireError('config', `${formatLocation(offset)}: ${problem}`);
  };
  const isJson = /\.jsonc?$/i.test(name) || (!/\.ya?ml$/i.test(name) && /^\s*[[{]/.test(text));
  const parseText = isJson ? (await import('./json.ts')).parseJson : (await import('./yaml.ts')).parseYaml;
  const { value, unsafeIntegers, getOffset } = parseText(text, throwSyntaxError);
  const getLocation = (path: DataPath): string => formatLocation(getOffset(path));
  return {
    name,
    value,
    getLocation,
    error: (path, problem) => new ToolwireError('config', `${getLocation(path)}: ${problem}`),
    stringify(derived) {
      // A digit sequence that also occurs quoted in the file is ambiguous, so it remains a string.
      const quotedDigits = new Set(Array.from(text.matchAll(/["'](-?\d{16,})\\?["']/g), ([, digits]) => digits));
      const rawDigits = unsafeIntegers.difference(quotedDigits);
      return JSON.stringify(derived, (_, item) => (rawDigits.has(item) ? JSON.rawJSON(item) : item), 2);
    },
  };
}

function getLineNumber(text: string, offset: number): number {
  let line = 1;
  for (let index = text.indexOf('\n'); index >= 0 && index < offset; index = text.indexOf('\n', index + 1)) line++;
  return line;
}
