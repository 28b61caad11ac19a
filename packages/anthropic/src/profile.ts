import type { Effort, Profile } from '@toolwire/core';
import { baseProfile, type Dialect, type ModelTable, resolveProfile } from '@toolwire/core/adapter';
import { LOOKAROUND } from '@toolwire/core/internal';
import { detectHost } from './host.ts';
import { COMPUTER_TOOLSET, HOSTED_TOOLS, NATIVE_TOOLS, type ToolVersions } from './tool-types.ts';

/** The profile of a Claude model. */
export interface AnthropicProfile extends Profile, ToolVersions {
  /** Whether reasoning is requested as an effort level or as a token budget. */
  readonly thinking: 'adaptive' | 'budget';
  /** The `max_tokens`, which the API requires, for a request without `maxTokens`. */
  readonly defaultMaxTokens: number;
  /** Whether the host sets the cache breakpoint automatically, or requires one on the last block. */
  readonly caching: 'automatic' | 'breakpoint';
  /** Whether the user sets the beta flags for `providerOptions`, which could conflict with ours. */
  readonly hasOwnBetas?: boolean;
}

const propertyKey = /^[\w.-]{1,64}$/;

// Schema validation rejects an unescaped `[` inside a character class, even without strict mode.
const NESTED_CLASS = /(?<!\\)\[(?:[^[\]\\]|\\.)*\[/;
const BOUNDARY_OR_BACKREFERENCE = /\\[bBk1-9]/;
const LONG_REPEAT = /\{(?:\d+,)?\d{3,},?\}/;

const strict: Dialect = {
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
    'title',
    'description',
    'default',
    'format',
    'pattern',
    'minItems',
  ],
  formats: ['date-time', 'time', 'date', 'duration', 'email', 'hostname', 'uri', 'ipv4', 'ipv6', 'uuid'],
  badPattern: new RegExp(
    [LOOKAROUND, NESTED_CLASS, BOUNDARY_OR_BACKREFERENCE, LONG_REPEAT].map(({ source }) => source).join('|'),
  ),
  maxMinItems: 1,
  propertyKey,
  // Making optional fields nullable instead would consume the union budget, which is smaller.
  closed: { optionals: true, recursion: false },
};

const REMEDIES: Profile['remedies'] = [
  { when: /tool_choice.{0,80}(not supported|forces tool use)/i, apply: 'no_forcing' },
  {
    when: /bound to a different conversation|Invalid `(signature|data)` in|latest assistant message cannot be modified/,
    apply: 'no_past_reasoning',
  },
  {
    when: /output_config(\.format|: Extra inputs)|not support.{0,20}(output.format|structured output)/i,
    apply: 'no_native_output',
  },
  {
    // An undocumented grammar size limit can reject a request that is within every published budget.
    when: /grammar is too large|too complex for compilation|too many (strict tools|optional parameters|parameters with union)|tools\.\d+\.custom(: (Invalid schema|For ')|\.strict)|not support strict/i,
    apply: 'no_strict',
  },
];

const LOW_TO_MAX_EFFORTS: readonly Effort[] = ['low', 'medium', 'high', 'xhigh', 'max'];
const IMAGES = /^image\/(png|jpeg|gif|webp)$/;

const newest: AnthropicProfile = {
  ...baseProfile,
  providerAliases: ['claude'],
  toolName: /^[\w-]{1,128}$/,
  callId: /^[\w-]+$/,
  nativeTools: NATIVE_TOOLS,
  computerTool: COMPUTER_TOOLSET,
  hostedTools: HOSTED_TOOLS,
  hostedToolYear: 2026,
  forcesHostedTools: true,
  loadsToolsLate: true,
  lateToolForm: 'inline',
  schema: { propertyKey, badPattern: NESTED_CLASS },
  strictSchema: strict,
  strictBudget: { tools: 20, optionals: 24, unions: 16 },
  output: 'native',
  outputSchema: strict,
  choices: ['none'],
  parallelSwitch: true,
  // Some models accept a later system message, but only between a user turn and an assistant turn.
  lateSystem: false,
  opensWithUser: true,
  errorFlag: true,
  media: new RegExp(`${IMAGES.source}|^application/pdf$`),
  maxImageDimension: 8_000,
  // The base64 text of a file must fit in a request of 128 MB.
  maxFileBytes: 96_000_000,
  efforts: LOW_TO_MAX_EFFORTS,
  pastReasoning: 'signed',
  signsPrefix: true,
  sampling: 'never',
  maxTemperature: 1,
  remedies: REMEDIES,
  thinking: 'adaptive',
  defaultMaxTokens: 64_000,
  caching: 'automatic',
};

// Each generation overrides the profile of its successor.
type ProfileOverrides = Partial<AnthropicProfile>;
const forcible: ProfileOverrides = { choices: ['none', 'required', 'named'], efforts: ['none', ...LOW_TO_MAX_EFFORTS] };
const claude48: ProfileOverrides = {
  ...forcible,
  signsPrefix: false,
  nativeTools: [...NATIVE_TOOLS, 'computer_20251124'],
};
const claude47: ProfileOverrides = {
  ...claude48,
  nativeTools: NATIVE_TOOLS,
  computerTool: 'computer_20251124',
  lateToolForm: 'reference',
};
const claude46: ProfileOverrides = {
  ...claude47,
  efforts: ['none', 'low', 'medium', 'high', 'max'],
  sampling: 'unless_reasoning',
  oneSampler: true,
};
const claude45: ProfileOverrides = {
  ...claude46,
  thinking: 'budget',
  efforts: ['none', 'minimal', 'low', 'medium', 'high'],
  forcesWhileReasoning: false,
  reasoningOpensTurn: true,
  minReasoningTokens: 1_025,
  computerTool: 'computer_20250124',
  hostedToolYear: 2025,
};
const claude41: ProfileOverrides = { ...claude45, loadsToolsLate: false };
const claude4: ProfileOverrides = { ...claude41, strictSchema: false, output: 'none' };
const claude37: ProfileOverrides = { ...claude4, nativeTools: [], hostedTools: {} };
const claude35: ProfileOverrides = {
  ...claude37,
  efforts: [],
  pastReasoning: 'none',
  oneSampler: false,
  minReasoningTokens: 0,
  defaultMaxTokens: 8_192,
};

const MODELS: ModelTable<AnthropicProfile> = [
  [/claude-3-(opus|sonnet|haiku)/, { ...claude35, media: IMAGES, defaultMaxTokens: 4_096 }],
  [/claude-3-5-/, claude35],
  [/opus-4-1\b/, { ...claude41, defaultMaxTokens: 32_000 }],
  [/opus-4(-0)?\b(?!-\d\d?\b)|claude-4-opus/, { ...claude4, defaultMaxTokens: 32_000 }],
  [/sonnet-4(-0)?\b(?!-\d\d?\b)|claude-4-sonnet/, claude4],
  [/claude-3-7-/, claude37],
  [/(opus|sonnet|haiku)-4-5\b/, claude45],
  [/(opus|sonnet)-4-6\b/, claude46],
  [/opus-4-7\b/, claude47],
  [/sonnet-5(-0)?\b(?!-\d\d?\b)/, { ...claude48, lateToolForm: 'reference' }],
  [/opus-4-8\b|opus-5(-0)?\b(?!-\d\d?\b)/, claude48],
  [/(fable|mythos)-5(-0)?\b(?!-\d\d?\b)/, { ...claude48, efforts: LOW_TO_MAX_EFFORTS }],
  [/haiku-5-5\b/, forcible],
];

/** The limits on an image apply to its base64 text. */
const MAX_IMAGE_BYTES = 0.75 * 10 * 2 ** 20;
const MAX_CLOUD_IMAGE_BYTES = MAX_IMAGE_BYTES / 2;

export function getAnthropicProfile(id: string, host = detectHost(id)): AnthropicProfile {
  const profile = resolveProfile(newest, MODELS, id.toLowerCase().replaceAll('.', '-'));
  const onCloud = host !== 'anthropic';
  return {
    ...profile,
    resultMedia: profile.media,
    nativeTools: profile.nativeTools.length ? [...profile.nativeTools, profile.computerTool] : [],
    // Of the hosted tools, Vertex has the basic web search, and Bedrock has none.
    ...(onCloud && {
      hostedTools: host === 'vertex' ? { web_search: profile.hostedTools.web_search } : {},
      hostedToolYear: 2025,
      lateToolForm: 'reference',
    }),
    // Bedrock and Vertex do not fetch URLs, and support new features later. An explicit breakpoint works on every host.
    urlMedia: !onCloud && profile.media,
    maxImageBytes: onCloud ? MAX_CLOUD_IMAGE_BYTES : MAX_IMAGE_BYTES,
    caching: onCloud ? 'breakpoint' : 'automatic',
  };
}
