import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Creates a temporary directory for the current test file, and a function that writes a file to it. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'toolwire-'));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  const writeFile = (name: string, content: string | Uint8Array | object): string => {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(directory, name), isRaw ? content : JSON.stringify(content, null, 2));
    return join(directory, name);
  };
  return { folder: directory, save: writeFile };
}
