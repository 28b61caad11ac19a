import { createReadStream, existsSync } from 'node:fs';
import { ToolwireError } from '@toolwire/core';
import { getErrorMessage } from '@toolwire/core/internal';

const MAX_FILE_SIZE_MIB = 64;
const REASON_BY_ERROR_CODE: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission was denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8',
};

/** Returns the name of `path` for use in messages. */
export const getDisplayName = (path: string): string => (path === '-' ? '<stdin>' : path);

/** Returns the `paths` that exist. */
export const filterExistingFiles = (paths: readonly string[]): string[] => paths.filter((path) => existsSync(path));

/** Reads up to 64 MiB of UTF-8, or of UTF-16 with a byte order mark. The path `-` is standard input. */
export async function readText(path: string): Promise<string> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_FILE_SIZE_MIB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_SIZE_MIB} MiB`);
      chunks.push(chunk);
    }
    // Imported lazily, to reduce the start-up time of programs that read no file.
    const { getBOMEncoding } = await import('@exodus/bytes/encoding-lite.js');
    const bytes = Buffer.concat(chunks);
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const reason = REASON_BY_ERROR_CODE[(cause as NodeJS.ErrnoException).code ?? ''] ?? getErrorMessage(cause);
    throw new ToolwireError('config', `Cannot read ${getDisplayName(path)}: ${reason}.`, { cause });
  }
}
