import type { Tool } from '@toolwire/core';
import { type BuiltInToolOptions, createBuiltInTool } from '@toolwire/core/adapter';
import { COMPUTER_DEFINITION } from './computer-schema.ts';

type ComputerSchema = typeof COMPUTER_DEFINITION.parameters;

/**
 * Gemini's browser tool, which other models receive as a function. `execute` performs one action, and returns the
 * current URL as its first line of text, and a screenshot.
 */
export const createGeminiComputerTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<ComputerSchema, Result, Context>,
): Tool<'computer_use', ComputerSchema, Result, Context> => createBuiltInTool(COMPUTER_DEFINITION, options);
