export { createLanguageModel } from './language-model.ts';
export type { LanguageModelOptions } from './request.ts';
