import type { Tool } from '@toolwire/core';
import { type BuiltInToolOptions, createBuiltInTool } from '@toolwire/core/adapter';
import { APPLY_PATCH, COMPUTER, SHELL } from './definitions.ts';

/** The output of one command. */
export interface ShellOutput {
  readonly stdout?: string;
  readonly stderr?: string;
  /** Default 0. */
  readonly exitCode?: number;
  readonly timedOut?: boolean;
}

/** OpenAI's `shell` tool. `execute` runs `commands`, and returns one {@link ShellOutput} per command, or a string. */
export const createShellTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<typeof SHELL.parameters, Result, Context>,
): Tool<'shell', typeof SHELL.parameters, Result, Context> => createBuiltInTool(SHELL, options);

/** OpenAI's `apply_patch` tool. `execute` applies `operation`, and throws if it cannot. */
export const createApplyPatchTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<typeof APPLY_PATCH.parameters, Result, Context>,
): Tool<'apply_patch', typeof APPLY_PATCH.parameters, Result, Context> => createBuiltInTool(APPLY_PATCH, options);

/** OpenAI's `computer` tool. `execute` performs `actions`, and returns a screenshot as an image part. */
export const createOpenAiComputerTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<typeof COMPUTER.parameters, Result, Context>,
): Tool<'computer', typeof COMPUTER.parameters, Result, Context> => createBuiltInTool(COMPUTER, options);
