import { type AnthropicProfile, anthropic } from '@toolwire/anthropic';
import type { Profile } from '@toolwire/core';
import { baseProfile, type Dialect, type ModelTable, resolveProfile } from '@toolwire/core/adapter';
import { FAMILIES } from '@toolwire/families';

/** The profile of a model on Bedrock. */
export interface BedrockProfile extends Profile {
  /** The field of `additionalModelRequestFields` that sets the reasoning effort. */
  readonly effortField: 'thinking' | 'reasoning_effort' | 'reasoning' | 'reasoningConfig';
  /** Where the model accepts a cache point: after any block and the tools, only after text, or nowhere. */
  readonly cachePoints: 'all' | 'text' | 'none';
  /** The block type for the text of a tool result. */
  readonly resultFormat: 'text' | 'json';
}

const IDENTIFIER = /^[\w-]{1,64}$/;
const IMAGES = /^image\/(png|jpeg|gif|webp)$/;
const IMAGES_AND_PDF = new RegExp(`${IMAGES.source}|^application/pdf$`);

const STRICT_DIALECT: Dialect = {
  keywords: [
    'type',
    'properties',
    'required',
    'additionalProperties',
    'items',
    'enum',
    'const',
    'anyOf',
    '$ref',
    'description',
    'minItems',
  ],
  maxMinItems: 1,
  closed: { optionals: true, recursion: false },
};

const REMEDIES: Profile['remedies'] = [
  { when: /support.{0,20}toolChoice|support the toolConfig\.toolChoice/i, apply: 'no_forcing' },
  // Some models reject tools only in streaming mode, which is no reason to replace native tools.
  { when: /support tool use(?! in streaming)/i, apply: 'no_native_tools' },
  { when: /support the strict field/i, apply: 'no_strict' },
  { when: /support the outputConfig/i, apply: 'no_native_output' },
  { when: /support the temperature field/i, apply: 'no_temperature' },
  { when: /support the topP field/i, apply: 'no_top_p' },
];

/** The rules of Converse itself. They override those of a model's own API. */
const CONVERSE_RULES = {
  providerAliases: ['aws', 'amazon-bedrock'],
  toolName: IDENTIFIER,
  callId: IDENTIFIER,
  createCallId: undefined,
  nativeTools: [],
  hostedTools: {},
  loadsToolsLate: false,
  parallelSwitch: false,
  opensWithUser: true,
  urlMedia: false,
  maxImageBytes: 3_750_000,
  maxImageDimension: 8_000,
} as const satisfies Partial<Profile>;

const DEFAULT_PROFILE: BedrockProfile = {
  ...baseProfile,
  choices: [],
  userAfterResult: false,
  media: IMAGES_AND_PDF,
  // Only Claude accepts a signature, and unsigned reasoning that is replayed can leak into the answer.
  pastReasoning: 'none',
  maxTemperature: 1,
  remedies: REMEDIES,
  effortField: 'reasoning_effort',
  cachePoints: 'none',
  resultFormat: 'text',
};

type ProfileOverrides = Partial<BedrockProfile>;
const nova: ProfileOverrides = {
  choices: ['required', 'named'],
  userAfterResult: true,
  errorFlag: true,
  resultMedia: IMAGES,
  cachePoints: 'text',
};
const llama: ProfileOverrides = { streamsWithTools: false };
const mistral: ProfileOverrides = {
  choices: ['required'],
  callId: /^[a-zA-Z\d]{9}$/,
  streamsWithTools: false,
  resultFormat: 'json',
  efforts: [],
};
const strictMode: ProfileOverrides = {
  strictSchema: STRICT_DIALECT,
  strictBudget: { tools: 20, optionals: Number.POSITIVE_INFINITY, unions: Number.POSITIVE_INFINITY },
  output: 'alone',
  outputSchema: STRICT_DIALECT,
};

const MODELS: ModelTable<BedrockProfile> = [
  [/nova-micro/, { ...nova, media: false, resultMedia: false }],
  [/nova-(lite|pro|premier)/, nova],
  [/nova/, { ...nova, efforts: ['none', 'low', 'medium', 'high'], effortField: 'reasoningConfig' }],
  [/llama3-2-(11|90)b/, { ...llama, media: IMAGES_AND_PDF }],
  [/llama3/, llama],
  [/llama/, { ...llama, resultMedia: IMAGES_AND_PDF }],
  [/mistral-large-3|ministral-3|magistral-small/, { ...mistral, ...strictMode }],
  [/mistral/, mistral],
  // Bedrock extracts Kimi's reasoning itself, but can leave an opening tag before the answer.
  [/kimi/, { reasoningTags: [{ open: '<think>', close: '' }] }],
  [/gpt-oss/, { choices: ['required', 'named'] }],
  [/openai\./, { efforts: ['low', 'medium', 'high'], effortField: 'reasoning' }],
];

function getClaudeProfile(id: string): BedrockProfile & AnthropicProfile {
  const profile = anthropic(id).profile as AnthropicProfile;
  return {
    ...profile,
    ...(/opus-4-[178]\b|fable/.test(id) && { strictSchema: false, output: 'none' }),
    ...CONVERSE_RULES,
    choices: profile.choices.filter((choice) => choice !== 'none'),
    remedies: [...REMEDIES, ...profile.remedies],
    effortField: 'thinking',
    cachePoints: /claude-3-(opus|sonnet|haiku|5-sonnet)/.test(id) ? 'none' : 'all',
    resultFormat: 'text',
  };
}

/** An id that names no family, such as an application inference profile, gets the rules that every model accepts. */
export function getBedrockProfile(id: string, isClaude: boolean): BedrockProfile {
  if (isClaude || id.includes('claude')) return getClaudeProfile(id);
  const familyProfile = resolveProfile<Profile>(DEFAULT_PROFILE, FAMILIES, id);
  return resolveProfile({ ...DEFAULT_PROFILE, ...familyProfile, ...CONVERSE_RULES }, MODELS, id);
}
