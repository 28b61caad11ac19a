export { llamaFormats } from '@toolwire/families';
export { createConverter, type OllamaSdkTypes } from './converter.ts';
export { ollamaWire } from './ollama/wire.ts';
export { groq, llamacpp, ollama, openrouter, together, vllm } from './provider.ts';
