export type { GeminiClient } from './client.ts';
export { createGeminiComputerTool } from './computer-tool.ts';
export { createConverter, type GeminiSdkTypes } from './converter.ts';
export type { GeminiProfile } from './profile.ts';
export { gemini } from './provider.ts';
export { geminiWire } from './wire.ts';
