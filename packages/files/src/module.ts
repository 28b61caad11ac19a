import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ToolwireError } from '@toolwire/core';
import { getErrorMessage } from '@toolwire/core/internal';

/** Whether `path` has a JavaScript or TypeScript extension. */
export const isModulePath = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

/** Runs a JavaScript or TypeScript module and returns its exports. */
export async function importModule(path: string): Promise<Readonly<Record<string, unknown>>> {
  if (!existsSync(path)) throw new ToolwireError('config', `Cannot read ${path}: there is no such file.`);
  const { createJiti } = await import('jiti');
  const file = resolve(path);
  try {
    return await createJiti(file, { fsCache: false, interopDefault: false }).import(file);
  } catch (cause) {
    throw new ToolwireError('config', `Cannot load ${path}: ${getErrorMessage(cause)}`, { cause });
  }
}
