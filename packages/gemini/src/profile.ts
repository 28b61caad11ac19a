import type { Effort, Profile } from '@toolwire/core';
import { baseProfile, type Dialect, type ModelTable, resolveProfile } from '@toolwire/core/adapter';

/** The profile of a model served by the generateContent API. */
export interface GeminiProfile extends Profile {
  /** Whether reasoning is configured with `thinkingLevel` or, before Gemini 3, with `thinkingBudget`. */
  readonly thinking: 'level' | 'budget';
  /** Whether calls and results include ids. Without ids, they are matched by name and index. */
  readonly sendsCallIds: boolean;
  /** Whether hosted tools beside functions require `includeServerSideToolInvocations`. Vertex AI rejects it. */
  readonly reportsServerCalls: boolean;
}

/** Google's documented signature for a function call that Gemini did not generate. */
export const PLACEHOLDER_SIGNATURE = 'skip_thought_signature_validator';

/** The thinking token budget per effort, in ascending order. Every Gemini 2.5 model accepts 512 to 24,576. */
export const THINKING_BUDGETS: Readonly<Partial<Record<Effort, number>>> = {
  none: 0,
  minimal: 512,
  low: 1_024,
  medium: 8_192,
  high: 24_576,
};

// Structured output ignores all other keywords, so they are moved to `description`.
const OUTPUT_KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'prefixItems',
  'enum',
  'anyOf',
  '$ref',
  'title',
  'description',
  'format',
  'minimum',
  'maximum',
  'minItems',
  'maxItems',
  'propertyOrdering',
];

// Strict mode is a request-level setting and adds no schema restrictions.
const schema: Dialect = {
  keywords: [...OUTPUT_KEYWORDS, 'minLength', 'maxLength', 'pattern', 'default', 'uniqueItems'],
  bareRefs: true,
};

// Strict and forced calls compile all tools into one automaton. If it is too large, the error message may be generic.
const SCHEMA_COMPLEXITY_ERROR = /too many states|Request contains an invalid argument/i;

const LEVELS: readonly Effort[] = ['low', 'medium', 'high'];

const BASIC_MEDIA = /^image\/(png|jpeg|gif|webp|heic|heif)$|^(audio|video)\/|^application\/pdf$|^text\/plain$/;
/** `BASIC_MEDIA`, plus Word, PowerPoint, Excel and OpenDocument files. */
const MEDIA_WITH_OFFICE =
  /^image\/(png|jpeg|gif|webp|heic|heif)$|^(audio|video)\/|^text\/plain$|^application\/(pdf|msword|vnd\.(ms-(powerpoint|excel)|openxmlformats-officedocument\.(wordprocessingml\.(document|template)|presentationml\.presentation|spreadsheetml\.sheet)|oasis\.opendocument\.(text|presentation|spreadsheet)))$/;

/** A request is limited to 100 MB, in which inline data is base64. */
const MAX_INLINE_BYTES = 75_000_000;

const latestProfile: GeminiProfile = {
  ...baseProfile,
  providerAliases: [
    'google',
    'google-ai',
    'google-genai',
    'google-generative-ai',
    'google-vertex',
    'vertex',
    'vertexai',
  ],
  privateUrls: false,
  // Dots and colons are valid in declarations, but not in the names of calls and results.
  toolName: /^[A-Za-z_][\w-]{0,127}$/,
  maxTools: 512,
  nativeTools: ['gemini_computer_use'],
  hostedTools: { web_search: [], web_fetch: [], code_execution: [] },
  schema,
  strictSchema: schema,
  output: 'native',
  outputSchema: { keywords: OUTPUT_KEYWORDS, bareRefs: true },
  choices: ['none', 'required', 'named', 'allowed'],
  opensWithUser: true,
  errorFlag: true,
  media: MEDIA_WITH_OFFICE,
  maxImageBytes: MAX_INLINE_BYTES,
  maxFileBytes: MAX_INLINE_BYTES,
  inlineResultMedia: true,
  resultMedia: /^image\/(png|jpeg|webp)$|^application\/pdf$|^text\/plain$/,
  urlMedia: /./,
  urls: /^(https?|gs):|^files\//i,
  efforts: LEVELS,
  placeholderSignature: PLACEHOLDER_SIGNATURE,
  sampling: 'never',
  remedies: [
    { when: /thought.signature/i, apply: 'no_past_reasoning' },
    { when: /response mime type.{0,40}unsupported|JSON mode is not enabled/i, apply: 'no_native_output' },
    { when: SCHEMA_COMPLEXITY_ERROR, apply: 'no_strict' },
    { when: SCHEMA_COMPLEXITY_ERROR, apply: 'no_forcing' },
  ],
  thinking: 'level',
  sendsCallIds: true,
  reportsServerCalls: true,
};

// Some of these ids are now served by Gemini 3, so they keep the placeholder signature.
const preGemini3Overrides: Partial<GeminiProfile> = {
  output: 'alone',
  nativeTools: [],
  hostedToolsAlone: true,
  reportsServerCalls: false,
  media: BASIC_MEDIA,
  resultMedia: false,
  sampling: 'always',
  thinking: 'budget',
};

// Before Gemini 3.5, the computer tool has other actions, so it is sent as a function.
const earlyGemini3Overrides: Partial<GeminiProfile> = { sampling: 'always', nativeTools: [] };

const MODELS: ModelTable<GeminiProfile> = [
  [
    /gemini-(1\.|2\.0)/,
    // Strict calls and `allowed` without `required` need the VALIDATED mode, which these models do not support.
    {
      ...preGemini3Overrides,
      strictSchema: false,
      choices: ['none', 'required', 'named'],
      efforts: [],
      placeholderSignature: undefined,
    },
  ],
  [/gemini-2\.5-pro/, { ...preGemini3Overrides, efforts: ['minimal', ...LEVELS] }],
  [/gemini-2\.5/, { ...preGemini3Overrides, efforts: ['none', 'minimal', ...LEVELS] }],
  [/gemini-3-pro/, { ...earlyGemini3Overrides, efforts: ['low', 'high'] }],
  [/gemini-3\.1-pro/, earlyGemini3Overrides],
  [/gemini-3(\.1)?-flash/, { ...earlyGemini3Overrides, efforts: ['minimal', ...LEVELS] }],
  [/gemini-3\.5-flash/, { efforts: ['minimal', ...LEVELS], sampling: 'always' }],
  [/gemini-3\.6-flash/, { efforts: ['minimal', ...LEVELS] }],
  [/gemini-4-(hydrogen|neon)/, { efforts: [...LEVELS, 'xhigh'] }],
  [/gemini-helium/, { efforts: ['minimal', ...LEVELS, 'xhigh'] }],
  [/gemma-4/, { efforts: ['minimal', 'high'], media: BASIC_MEDIA, nativeTools: [] }],
];

const VERTEX_URL = /aiplatform\.|\/publishers\//;
/** Vertex AI v1 rejects ids on calls and results. */
const VERTEX_V1_URL = /\/v1\/(projects|publishers)\//;

export function getGeminiProfile(id: string, baseURL = ''): GeminiProfile {
  const profile = resolveProfile(latestProfile, MODELS, id);
  if (!VERTEX_URL.test(baseURL) && !VERTEX_V1_URL.test(baseURL)) return profile;
  return {
    ...profile,
    sendsCallIds: !VERTEX_V1_URL.test(baseURL),
    reportsServerCalls: false,
    hostedTools: { ...profile.hostedTools, web_search: ['blockedDomains'] },
  };
}
