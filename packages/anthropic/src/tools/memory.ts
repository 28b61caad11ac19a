import type { Tool } from '@toolwire/core';
import { type BuiltInToolOptions, createBuiltInTool } from '@toolwire/core/adapter';
import { CREATE, DELETE, INSERT, RENAME, REPLACE, VIEW } from './file-commands.ts';

const parameters = { anyOf: [VIEW, CREATE, REPLACE, INSERT, DELETE, RENAME] } as const;

export const MEMORY_DEFINITION = {
  name: 'memory',
  description:
    'Manages your notes under /memories, which persist between conversations. View that directory before you start a task.',
  parameters,
  builtIn: { type: 'memory_20250818', name: 'memory' },
} as const;

/** Claude's memory tool, which other models get as a function. `execute` must confine the paths itself. */
export const createMemoryTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<typeof parameters, Result, Context>,
): Tool<'memory', typeof parameters, Result, Context> => createBuiltInTool(MEMORY_DEFINITION, options);
