import { anthropic } from '@toolwire/anthropic';
import { type BedrockOptions, bedrock } from '@toolwire/bedrock';
import { type Model, type ModelOptions, ToolwireError } from '@toolwire/core';
import { formatValue, isObject } from '@toolwire/core/internal';
import { FAMILIES, TEMPLATES } from '@toolwire/families';
import { gemini } from '@toolwire/gemini';
import { groq, llamacpp, ollama, openrouter, together, vllm } from '@toolwire/llama';
import { mistral } from '@toolwire/mistral';
import { compatible, openai, openaiChat } from '@toolwire/openai';

/** `compatible` with the rules of the model's family, which the OpenAI adapter alone does not include. */
function createCompatibleModel(id: string, options: Parameters<typeof compatible>[1] = {}): Model {
  const { profile = {} } = options ?? {};
  // Invalid options are passed on unchanged, for the adapter's error.
  if (!isObject(options as unknown) || !isObject(profile)) return compatible(id, options);
  const [family, template] = [FAMILIES, TEMPLATES].map((table) => table.find(([pattern]) => pattern.test(id))?.[1]);
  return compatible(id, { ...options, profile: { ...family, ...template, ...profile } });
}

const PROVIDERS: Readonly<Record<string, (id: string, options?: never) => Model>> = {
  openai,
  'openai-chat': openaiChat,
  gemini,
  anthropic,
  mistral,
  ollama,
  llamacpp,
  vllm,
  openrouter,
  groq,
  together,
  bedrock,
  compatible: createCompatibleModel,
};

/** Creates the model for a spec such as `anthropic/claude-sonnet-5-6`. The API key is read at the first request. */
export function model(spec: string, options?: ModelOptions & Pick<BedrockOptions, 'region' | 'credentials'>): Model {
  const [, provider = '', id] = /^([^/]*)\/(.+)$/.exec(String(spec).trim()) ?? [];
  const create = Object.hasOwn(PROVIDERS, provider.toLowerCase()) ? PROVIDERS[provider.toLowerCase()] : undefined;
  if (create && id) return create(id, options as never);
  const problem = id ? `There is no provider ${formatValue(provider)}` : `${formatValue(spec)} is not a model spec`;
  throw new ToolwireError(
    'config',
    `${problem}. Write provider/model-id, with one of: ${Object.keys(PROVIDERS).join(', ')}.`,
  );
}
