import type { Model, ModelOptions, Profile } from '@toolwire/core';
import { createModel, type Provider, type Wire } from '@toolwire/core/adapter';
import {
  type ChatProfile,
  createChatTransport,
  createChatWire,
  type OpenAIClient,
  standardVariant,
} from '@toolwire/openai';
import { getCloudProfile, getOllamaProfile } from './ollama/profile.ts';
import { ollamaWire } from './ollama/wire.ts';
import {
  getGroqProfile,
  getLlamacppProfile,
  getOpenrouterProfile,
  getTogetherProfile,
  getVllmProfile,
} from './profile.ts';
import { groqVariant, type HostVariant, openrouterVariant, togetherVariant } from './variants.ts';

type HostOptions = ModelOptions<ChatProfile, OpenAIClient>;
type Host = Omit<Provider<ChatProfile, OpenAIClient>, 'wire'> & { readonly variant?: HostVariant };

const LOCAL = { baseURL: 'http://127.0.0.1:11434', keyOptional: true, profile: getOllamaProfile };
// `OLLAMA_API_KEY` is an Ollama account credential, so it is sent only to Ollama Cloud.
const CLOUD = { keyVariable: 'OLLAMA_API_KEY', profile: getCloudProfile };
const CLOUD_BASE_URL = /^https:\/\/ollama\.com(\/|$)/i;
/** Ollama's documented base URLs end in `/api`, which the request path also contains. A proxy's prefix is kept. */
const DOCUMENTED_API_PATH = /(\/\/ollama\.com|:11434)\/api\/?$/i;

/** A model on Ollama's native API: on this machine by default, or on Ollama Cloud with the baseURL `https://ollama.com`. */
export function ollama(id: string, options?: ModelOptions<Profile, never>): Model {
  const server = CLOUD_BASE_URL.test(options?.baseURL ?? '') ? CLOUD : LOCAL;
  const baseURL = options?.baseURL?.replace(DOCUMENTED_API_PATH, '$1');
  return createModel({ ...server, name: 'ollama', wire: ollamaWire }, id, baseURL ? { ...options, baseURL } : options);
}

/** One wire per host, since serialized tools are cached by wire. */
const wiresByHost = new WeakMap<Host, Wire<ChatProfile>>();

function createHostModel(host: Host, id: string, options: HostOptions | undefined): Model {
  const wire = wiresByHost.getOrInsertComputed(host, () => createChatWire({ ...standardVariant, ...host.variant }));
  return createModel({ ...host, wire, transport: createChatTransport }, id, options);
}

const LLAMACPP: Host = {
  name: 'llamacpp',
  baseURL: 'http://127.0.0.1:8080/v1',
  keyVariable: 'LLAMACPP_API_KEY',
  keyOptional: true,
  profile: getLlamacppProfile,
};
const VLLM: Host = {
  name: 'vllm',
  baseURL: 'http://127.0.0.1:8000/v1',
  keyVariable: 'VLLM_API_KEY',
  keyOptional: true,
  profile: getVllmProfile,
};
const OPENROUTER: Host = {
  name: 'openrouter',
  baseURL: 'https://openrouter.ai/api/v1',
  keyVariable: 'OPENROUTER_API_KEY',
  profile: getOpenrouterProfile,
  variant: openrouterVariant,
};
const GROQ: Host = {
  name: 'groq',
  baseURL: 'https://api.groq.com/openai/v1',
  keyVariable: 'GROQ_API_KEY',
  profile: getGroqProfile,
  variant: groqVariant,
};
const TOGETHER: Host = {
  name: 'together',
  baseURL: 'https://api.together.ai/v1',
  keyVariable: 'TOGETHER_API_KEY',
  profile: getTogetherProfile,
  variant: togetherVariant,
};

/** A model on a llama.cpp server. `id` selects the profile, so it should include the family, as in `llama-3.3-70b`. */
export const llamacpp = (id: string, options?: HostOptions): Model => createHostModel(LLAMACPP, id, options);

/** A model on a vLLM server, which needs `--enable-auto-tool-choice` and a `--tool-call-parser`. */
export const vllm = (id: string, options?: HostOptions): Model => createHostModel(VLLM, id, options);

/** A model on OpenRouter, such as `meta-llama/llama-3.3-70b-instruct`. */
export const openrouter = (id: string, options?: HostOptions): Model => createHostModel(OPENROUTER, id, options);

/** A model on Groq. */
export const groq = (id: string, options?: HostOptions): Model => createHostModel(GROQ, id, options);

/** A model on Together. */
export const together = (id: string, options?: HostOptions): Model => createHostModel(TOGETHER, id, options);
