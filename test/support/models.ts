import { model } from 'toolwire';

/** A current model on each wire. */
export const ONE_PER_WIRE = [
  'openai/gpt-6.2-sol',
  'openai-chat/gpt-4o',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-4-hydrogen',
  'mistral/mistral-large-latest',
  'ollama/llama3.3',
  'bedrock/us.anthropic.claude-sonnet-4-6',
];

/** Those, and the models whose rules of choice or order differ from them. */
export const EVERY_KIND = [
  ...ONE_PER_WIRE,
  'anthropic/claude-haiku-5-5',
  'anthropic/claude-haiku-4-5',
  'gemini/gemini-2.5-flash',
  'mistral/mistral-large-2411',
  'llamacpp/llama-3.1-8b',
  'bedrock/us.meta.llama3-3-70b-instruct-v1:0',
];

export const createTestModel = (spec, fetch) =>
  model(spec, { apiKey: 'test', fetch, ...(spec.startsWith('bedrock/') && { region: 'eu-west-1' }) });

export const getPartsByType = (messages, type) =>
  messages.flatMap(({ content }) => content).filter((part) => part.type === type);
