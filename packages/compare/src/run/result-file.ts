import { readSync } from 'node:fs';
import { ToolwireError } from '@toolwire/core';
import { isObject, tryParseJson } from '@toolwire/core/internal';
import { RESULT_VERSION, type Result } from './result.ts';

const RESULT_PREFIX = '{"version":';
export const NEWLINE = 10;

/** Yields the lines of a file with their byte offsets, which Node's line readers do not provide. */
function* readLines(file: number): Generator<[line: Buffer, offset: number]> {
  let pending = Buffer.alloc(0);
  let offset = 0;
  for (let size = 1; size; ) {
    const chunk = Buffer.allocUnsafe(Math.max(1 << 16, pending.length));
    size = readSync(file, chunk, 0, chunk.length, offset + pending.length);
    pending = Buffer.concat([pending, chunk.subarray(0, size)]);
    for (let end = pending.indexOf(NEWLINE); end >= 0; end = pending.indexOf(NEWLINE)) {
      yield [pending.subarray(0, end), offset];
      pending = pending.subarray(end + 1);
      offset += end + 1;
    }
  }
  if (pending.length) yield [pending, offset];
}

/** Parses one line. Returns `undefined` for a blank line, or one that a crash truncated. */
function parseResult(text: string, location: string): Result | undefined {
  const value = tryParseJson(text);
  if (value === undefined && RESULT_PREFIX.startsWith(text.slice(0, RESULT_PREFIX.length))) return undefined;
  if (isObject(value) && value.version === RESULT_VERSION && value.caseHash) return value as unknown as Result;
  const isNewer = isObject(value) && Number(value.version) > RESULT_VERSION;
  const problem = isNewer
    ? `this result has version ${value.version}, and this release supports version ${RESULT_VERSION}. Upgrade toolwire, or`
    : 'this is not a result of a comparison, so the file was not modified. Remove the line, or';
  throw new ToolwireError('config', `${location}: ${problem} choose another results file.`);
}

/** Yields each result of the open `file` with its byte range. `path` is used in error messages. */
export function* scanResults(file: number, path: string): Generator<[result: Result, offset: number, length: number]> {
  let lineNumber = 0;
  for (const [line, offset] of readLines(file)) {
    const result = parseResult(line.toString().trim(), `${path}:${++lineNumber}`);
    if (result) yield [result, offset, line.length];
  }
}
