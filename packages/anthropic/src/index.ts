export type { AnthropicClient } from './client.ts';
export { type AnthropicSdkTypes, createConverter } from './converter.ts';
export type { AnthropicProfile } from './profile.ts';
export { anthropic } from './provider.ts';
export { createBashTool } from './tools/bash.ts';
export { createAnthropicComputerTool } from './tools/computer.ts';
export { createMemoryTool } from './tools/memory.ts';
export { createTextEditorTool } from './tools/text-editor.ts';
export { anthropicWire } from './wire.ts';
