import { ToolwireError } from '@toolwire/core';
import { extractTools as extractAllTools, isArray, isObject, isToolLike, type ToolList } from '@toolwire/core/internal';
import { readData } from './data.ts';
import { importModule, isModulePath } from './module.ts';
import type { DataPath } from './syntax.ts';

export type { ToolList };

/** Loads the tools in a JSON or YAML file (`-` is standard input), or those that a module exports. */
export async function loadTools(path: string): Promise<ToolList> {
  if (!isModulePath(path)) {
    const file = await readData(path);
    return extractTools(file.value, file.error);
  }
  const exports = await importModule(path);
  const exportedTools = [exports.tools, exports.default].find(
    (value) => isArray(value) || (isObject(value) && !isToolLike(value)),
  );
  const value = exportedTools ?? [...new Set(Object.values(exports))].filter(isToolLike);
  return extractTools(value, (dataPath, problem) => {
    return new ToolwireError('config', `${path}${dataPath.length ? ` at ${dataPath.join('.')}` : ''}: ${problem}`);
  });
}

/** Extracts the tools from `value` as `importTools` does. `createError` creates the error for invalid input. */
export function extractTools(value: unknown, createError: (path: DataPath, problem: string) => Error): ToolList {
  const toolFilePath =
    isObject(value) && 'cases' in value && [value.tools].flat().find((item) => typeof item === 'string');
  if (toolFilePath)
    throw createError(
      ['tools'],
      `This suite loads its tools from ${JSON.stringify(toolFilePath)}. Pass that file instead.`,
    );
  const list = extractAllTools(value, createError);
  if (list.tools.length) return list;
  throw createError([], `No tools were found, other than the built-in ${list.skipped.join(', ')}.`);
}
