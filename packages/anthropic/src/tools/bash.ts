import type { Tool } from '@toolwire/core';
import { type BuiltInToolOptions, createBuiltInTool } from '@toolwire/core/adapter';

const parameters = {
  type: 'object',
  properties: {
    command: { type: 'string', description: 'Required unless restart is true' },
    restart: { type: 'boolean', description: 'Starts a new session' },
  },
  additionalProperties: false,
} as const;

export const BASH_DEFINITION = {
  name: 'bash',
  description: 'Runs a command in a bash session. The working directory and variables persist between calls.',
  parameters,
  builtIn: { type: 'bash_20250124', name: 'bash' },
} as const;

/** Claude's bash tool, which other models get as a function. `execute` runs the command; toolwire never does. */
export const createBashTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<typeof parameters, Result, Context>,
): Tool<'bash', typeof parameters, Result, Context> => createBuiltInTool(BASH_DEFINITION, options);
