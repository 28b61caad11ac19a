export { createLanguageModel, type LanguageModelOptions } from '@toolwire/ai-sdk';
