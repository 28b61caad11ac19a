import type { Profile } from '@toolwire/core';
import { baseProfile, type ModelTable, resolveProfile } from '@toolwire/core/adapter';
import { FAMILIES, LLAMA_3 } from '@toolwire/families';
import { grammarDialect } from '../grammar.ts';
import { BAD_FORMAT } from './errors.ts';

const localBaseProfile: Profile = {
  ...baseProfile,
  // Ollama decodes tool schemas into fixed structs and silently drops all other keywords.
  schema: {
    keywords: ['type', 'description', 'enum', 'anyOf', 'items', 'properties', 'required'],
    dropsRootDescription: true,
  },
  // `format` constrains the entire reply, which would prevent tool calls.
  output: 'alone',
  outputSchema: grammarDialect,
  choices: [],
  forceWith: 'grammar',
  media: /^image\/(png|jpeg|webp)$/,
  urlMedia: false,
  // For most models, `think` is a boolean.
  efforts: ['none', 'medium'],
  remedies: [
    { when: /does not support tools/, apply: 'no_native_tools' },
    { when: BAD_FORMAT, apply: 'no_native_output' },
  ],
};

/** Ollama Cloud accepts `format` and does not enforce it. */
const cloudBaseProfile: Profile = { ...localBaseProfile, output: 'none', forceWith: 'instruction' };

/** A local server proxies these model ids to Ollama Cloud. */
const CLOUD_MODEL = /[:-]cloud$/i;

const MODELS: ModelTable<Profile> = [[/qwen3\.[89]/i, { efforts: ['none', 'low', 'medium', 'high'] }]];

const resolveModelProfile = (base: Profile, id: string): Profile =>
  resolveProfile(resolveProfile(base, FAMILIES, id), MODELS, id);

export const getCloudProfile = (id: string): Profile => resolveModelProfile(cloudBaseProfile, id);

export const getOllamaProfile = (id: string): Profile => ({
  ...resolveModelProfile(CLOUD_MODEL.test(id) ? cloudBaseProfile : localBaseProfile, id),
  // Ollama's Llama 3 templates render the tools only if the last message is a user message.
  restatesTools: LLAMA_3.test(id),
});
