import { type Dialect, type ModelTable, resolveProfile } from '@toolwire/core/adapter';
import { FAMILIES, TEMPLATES } from '@toolwire/families';
import { type ChatProfile, compatibleProfile } from '@toolwire/openai';
import { GRAMMAR_KEYWORDS, grammarDialect } from './grammar.ts';

const NONE_TO_HIGH_EFFORTS: ChatProfile['efforts'] = ['none', 'low', 'medium', 'high'];

/** Merges the overrides of the model family into the host profile. */
const resolveHostProfile = (host: Partial<ChatProfile>, id: string): ChatProfile =>
  resolveProfile<ChatProfile>({ ...compatibleProfile, media: /^image\//, ...host }, FAMILIES, id);

const resolveTemplateProfile = (host: Partial<ChatProfile>, id: string): ChatProfile =>
  resolveProfile<ChatProfile>(resolveHostProfile(host, id), TEMPLATES, id);

/** A tool schema is both included in the prompt and compiled to a grammar. */
const toolGrammarDialect: Dialect = {
  ...grammarDialect,
  keywords: [...GRAMMAR_KEYWORDS, '$ref', 'title', 'description', 'default'],
  bareRefs: true,
};

const LLAMACPP: Partial<ChatProfile> = {
  // Every call is constrained by a grammar, regardless of `strict`.
  schema: toolGrammarDialect,
  strictSchema: toolGrammarDialect,
  // A named choice is silently treated as 'auto'. With 'none', tools remain in the prompt and calls are returned as
  // text.
  choices: ['required'],
  dropsUnsupportedTools: true,
  efforts: NONE_TO_HIGH_EFFORTS,
  maxTools: Number.POSITIVE_INFINITY,
};

export const getLlamacppProfile = (id: string): ChatProfile => resolveTemplateProfile(LLAMACPP, id);

const VLLM: Partial<ChatProfile> = {
  strictSchema: compatibleProfile.schema,
  // With 'none', tools remain in the prompt and calls are returned as text.
  choices: ['required', 'named'],
  efforts: NONE_TO_HIGH_EFFORTS,
  maxTools: Number.POSITIVE_INFINITY,
};

export const getVllmProfile = (id: string): ChatProfile => resolveTemplateProfile(VLLM, id);

const FETCH_OPTIONS = ['allowedDomains', 'blockedDomains', 'maxUses'];

const OPENROUTER: Partial<ChatProfile> = {
  media: compatibleProfile.media,
  hostedTools: {
    web_search: ['allowedDomains', 'blockedDomains', 'maxUses', 'userLocation'],
    web_fetch: FETCH_OPTIONS,
  },
  callId: /^.{1,256}$/,
  maxTools: Number.POSITIVE_INFINITY,
};

/** OpenRouter forwards call ids and tools to the vendor, whose limits then apply. */
const OPENROUTER_VENDORS: ModelTable<ChatProfile> = [
  [/^~?openai\/|^openrouter\//, { callId: compatibleProfile.callId, maxTools: compatibleProfile.maxTools }],
  // Google's own search, which OpenRouter uses for these models, has no domain filters.
  [/^~?google\/gemini/, { hostedTools: { web_search: ['maxUses', 'userLocation'], web_fetch: FETCH_OPTIONS } }],
  [/^~?anthropic\//, { callId: /^[\w-]{1,64}$/ }],
];

/** Many of OpenRouter's upstream hosts apply the model's chat template. */
export const getOpenrouterProfile = (id: string): ChatProfile =>
  resolveProfile(resolveTemplateProfile(OPENROUTER, id), OPENROUTER_VENDORS, id);

/** Groq validates arguments after generation and does not use constrained decoding. */
const GROQ: Partial<ChatProfile> = {
  strictSchema: false,
  efforts: ['low', 'medium', 'high'],
  // The limit is 4 MiB of base64.
  maxImageBytes: 3 * 2 ** 20,
};

const GROQ_MODELS: ModelTable<ChatProfile> = [
  [/gpt-oss/i, { hostedTools: { web_search: [], code_execution: [] } }],
  // These can only enable or disable reasoning.
  [/qwen3(\.[0-7])?-/i, { efforts: ['none', 'medium'] }],
  [/qwen[3-9]/i, { efforts: NONE_TO_HIGH_EFFORTS }],
];

export const getGroqProfile = (id: string): ChatProfile =>
  resolveProfile(resolveHostProfile(GROQ, id), GROQ_MODELS, id);

export const getTogetherProfile = (id: string): ChatProfile =>
  resolveHostProfile({ strictSchema: false, efforts: NONE_TO_HIGH_EFFORTS, parallelSwitch: false }, id);
