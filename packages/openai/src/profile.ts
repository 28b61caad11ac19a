import type { Effort, Profile } from '@toolwire/core';
import { baseProfile, type Dialect, type ModelTable, resolveProfile } from '@toolwire/core/adapter';
import { LOOKAROUND } from '@toolwire/core/internal';

/** The profile of a model on the Chat Completions wire, where hosts also differ in some field names. */
export interface ChatProfile extends Profile {
  readonly maxTokensField: 'max_tokens' | 'max_completion_tokens';
  /** Whether a stream reports usage only if `stream_options` requests it. */
  readonly asksForStreamUsage: boolean;
  /** Whether the host accepts `store: false`. If it is omitted, OpenAI follows the project's logging setting. */
  readonly optsOutOfStorage: boolean;
}

// Lookaround and arrays without `items` are a 400 even without strict mode.
const loose: Dialect = { badPattern: LOOKAROUND, needsItems: true };

const SHAPE = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'const',
  'anyOf',
  '$ref',
  'title',
  'description',
];

// Sources disagree on minLength, maxLength and default, so those go into the description.
const strict: Dialect = {
  keywords: [
    ...SHAPE,
    'pattern',
    'format',
    'minimum',
    'maximum',
    'exclusiveMinimum',
    'exclusiveMaximum',
    'multipleOf',
    'minItems',
    'maxItems',
  ],
  formats: ['date-time', 'time', 'date', 'duration', 'email', 'hostname', 'ipv4', 'ipv6', 'uuid'],
  badPattern: LOOKAROUND,
  bareRefs: true,
  closed: {
    optionals: false,
    recursion: true,
    maxDepth: 10,
    maxProperties: 5_000,
    maxEnumValues: 1_000,
    maxEnumLength: 15_000,
    maxLength: 120_000,
  },
};

const LOW_TO_MAX_EFFORTS: readonly Effort[] = ['low', 'medium', 'high', 'xhigh', 'max'];

/** Ollama; Groq and OpenAI; Hugging Face; OpenRouter; vLLM; llama.cpp. */
const NO_TOOL_SUPPORT =
  /does not support tools|[`'](tool calling|tools)[`'] is not supported|function calling not support|support tool use|requires --(enable-auto-tool-choice|jinja)/i;

const REMEDIES: Profile['remedies'] = [
  { when: NO_TOOL_SUPPORT, apply: 'no_native_tools' },
  { when: /tool_choice.{0,80}(not support|thinking)|(not|that) support.{0,40}tool_choice/i, apply: 'no_forcing' },
  {
    when: /(response.format|json_schema|structured outputs).{0,60}not support|not support.{0,40}(response.format|json_schema)/i,
    apply: 'no_native_output',
  },
  { when: /Invalid schema for (function|response_format)/, apply: 'no_strict' },
  { when: /encrypted.content|required (following|'reasoning') item|thought.signature/i, apply: 'no_past_reasoning' },
];

const newest: Profile = {
  ...baseProfile,
  providerAliases: ['openai', 'openai-chat', 'openai-responses', 'chatgpt', 'gpt', 'azure'],
  schema: loose,
  strictSchema: strict,
  output: 'native',
  choices: ['none', 'required', 'named', 'allowed'],
  parallelSwitch: true,
  lateSystem: true,
  endsWithUser: false,
  media: /^image\/(png|jpeg|gif|webp)$|^application\/pdf$/,
  maxFileBytes: 50 * 2 ** 20,
  efforts: LOW_TO_MAX_EFFORTS,
  sampling: 'never',
  remedies: REMEDIES,
};

const nonReasoningOverrides: Partial<Profile> = { efforts: [], sampling: 'always' };
const REASONS_BY_DEFAULT = /^gpt-(5\.[56]|6-(sol|luna)|6\.1-terra)/;
const ALWAYS_REASONS = /^gpt-6(-astra|\.[1-3]-(sol|astra))|^gpt-5\.5-pro/;

const MODELS: ModelTable<Profile> = [
  [/^gpt-(3\.5|4-turbo|4($|-\d)|4o-2024-05)/, { ...nonReasoningOverrides, output: 'none', media: /^image\// }],
  [/^(gpt-4|chatgpt-4o)/, nonReasoningOverrides],
  [/^o\d/, { efforts: ['low', 'medium', 'high'] }],
  [/^gpt-5($|-)/, { efforts: ['minimal', 'low', 'medium', 'high'] }],
  [/^gpt-5\.\d-pro/, { efforts: ['medium', 'high', 'xhigh'] }],
  [/^gpt-5\.1/, { efforts: ['none', 'low', 'medium', 'high'], sampling: 'unless_reasoning' }],
  [/^gpt-5\.[2-4]/, { efforts: ['none', 'low', 'medium', 'high', 'xhigh'], sampling: 'unless_reasoning' }],
  [/^gpt-5\.5/, { efforts: ['none', 'low', 'medium', 'high', 'xhigh'], sampling: 'effort_none' }],
  [REASONS_BY_DEFAULT, { efforts: ['none', ...LOW_TO_MAX_EFFORTS], sampling: 'effort_none' }],
];

/** Removes the prefix of a fine-tuned model (`ft:base:org::id`) or of a Bedrock id (`us.openai.base`). */
const getBaseModelId = (id: string): string => /^(?:ft:|(?:[\w-]+\.)?openai\.)([^:]+)/.exec(id)?.[1] ?? id;

function getModelProfile(id: string): Profile {
  const profile = resolveProfile(newest, MODELS, getBaseModelId(id));
  // Fine-tuned models reject every bound in strict mode.
  return id.startsWith('ft:') ? { ...profile, strictSchema: { ...strict, keywords: SHAPE } } : profile;
}

const FUNCTIONS_ONLY: Partial<Profile> = { nativeTools: [], loadsToolsLate: false };
const RESPONSES_TOOLS: Partial<Profile> = {
  nativeTools: ['text_input', 'openai_shell', 'openai_apply_patch', 'openai_computer', 'namespace'],
  hostedTools: { web_search: ['allowedDomains', 'userLocation'], code_execution: [] },
  forcesHostedTools: true,
  loadsToolsLate: true,
};
const OLDER_RESPONSES_TOOLS: ModelTable<Profile> = [
  [/^gpt-(3\.5|4-turbo|4($|-\d)|oss)/, { ...FUNCTIONS_ONLY, hostedTools: {} }],
  [/^(gpt-4|chatgpt-4o|o\d)/, FUNCTIONS_ONLY],
  [/^gpt-5($|-)/, { ...FUNCTIONS_ONLY, nativeTools: ['text_input'] }],
  [/^gpt-5\.[1-3](?!\d)/, { ...FUNCTIONS_ONLY, nativeTools: ['text_input', 'openai_shell', 'openai_apply_patch'] }],
];

export function getResponsesProfile(id: string): Profile {
  const profile = resolveProfile(
    { ...getModelProfile(id), ...RESPONSES_TOOLS },
    OLDER_RESPONSES_TOOLS,
    getBaseModelId(id),
  );
  return {
    ...profile,
    resultMedia: profile.media,
    urlMedia: profile.media,
    pastReasoning: 'signed',
    stopSequences: false,
    minTokens: 16,
    reasoningSummary: true,
    // An organization that is not verified may not request summaries.
    remedies: [{ when: /reasoning.summar/i, apply: 'no_reasoning_summary' }, ...REMEDIES],
  };
}

const CHAT = { callId: /^.{1,40}$/, maxTools: 128 };

export function getChatProfile(id: string): ChatProfile {
  const profile = getModelProfile(id);
  const baseId = getBaseModelId(id);
  return {
    ...profile,
    ...CHAT,
    nativeTools: /^(gpt-[34]|chatgpt-|o\d)/.test(baseId) ? [] : ['text_input'],
    hostedTools: {},
    efforts: profile.efforts.filter((effort) => effort !== 'max'),
    effortWithTools: REASONS_BY_DEFAULT.test(baseId) ? 'none' : baseId.startsWith('gpt-5.4') ? false : undefined,
    refusesTools: ALWAYS_REASONS.test(baseId)
      ? `does not support tools on Chat Completions. Use openai/${id}, which uses Responses.`
      : undefined,
    stopSequences: !profile.efforts.length,
    pastReasoning: 'none',
    maxTokensField: 'max_completion_tokens',
    asksForStreamUsage: true,
    optsOutOfStorage: true,
  };
}

/** What most Chat Completions hosts accept. Adapters for particular hosts start from it. */
export const compatibleProfile: ChatProfile = {
  ...baseProfile,
  ...CHAT,
  providerAliases: ['openai-compatible'],
  schema: loose,
  strictSchema: strict,
  // On servers that enforce the output with a grammar, it would prevent every call.
  output: 'alone',
  parallelSwitch: true,
  media: /^image\/|^application\/pdf$/,
  efforts: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh'],
  remedies: REMEDIES,
  maxTokensField: 'max_tokens',
  asksForStreamUsage: true,
  optsOutOfStorage: false,
};
