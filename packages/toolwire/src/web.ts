// The entry point for browsers and edge runtimes: the exports that need no file system.
export {
  createAnthropicComputerTool,
  createBashTool,
  createMemoryTool,
  createTextEditorTool,
} from '@toolwire/anthropic';
export * from '@toolwire/core';
export { createGeminiComputerTool } from '@toolwire/gemini';
export { createApplyPatchTool, createOpenAiComputerTool, createShellTool, type ShellOutput } from '@toolwire/openai';
export { model } from './model.ts';
