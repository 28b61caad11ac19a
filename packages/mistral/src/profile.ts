import { baseProfile, type ModelTable, resolveProfile } from '@toolwire/core/adapter';
import { markerFormat } from '@toolwire/families';
import { type ChatProfile, compatibleProfile } from '@toolwire/openai';

const DOCUMENT_TYPES = /^application\/pdf$/;
const MEDIA_TYPES = /^image\/(png|jpeg|gif|webp)$|^application\/pdf$/;

/** The profile of Mistral Large 4, and the default for unknown ids. */
const latestProfile: ChatProfile = {
  ...baseProfile,
  callId: /^[a-zA-Z\d]{9}$/,
  maxTools: 128,
  // Strict calls are reported to stall on Large 4.
  strictSchema: false,
  // In a request with tools, `response_format` is incompatible with a forced tool choice.
  output: 'alone',
  parallelSwitch: true,
  textCalls: [markerFormat],
  media: MEDIA_TYPES,
  urlMedia: MEDIA_TYPES,
  maxImageBytes: 20 * 2 ** 20,
  efforts: ['low', 'medium', 'high'],
  maxTemperature: 1.5,
  remedies: compatibleProfile.remedies,
  maxTokensField: 'max_tokens',
  asksForStreamUsage: false,
  optsOutOfStorage: false,
};

// Strict mode accepts the schema unchanged.
const strictOverrides: Partial<ChatProfile> = { strictSchema: latestProfile.schema };
// Cloud hosts serve these models with an older validator that rejects a user message after a tool result.
const legacyOverrides: Partial<ChatProfile> = { ...strictOverrides, efforts: [], userAfterResult: false };
const nonReasoningOverrides: Partial<ChatProfile> = { ...legacyOverrides, pastReasoning: 'none' };

const MODELS: ModelTable<ChatProfile> = [
  [/^magistral-(small|medium)-latest/i, { ...legacyOverrides, efforts: ['none', 'high'] }],
  [/^magistral/i, legacyOverrides],
  [/^mistral-5|glm-5-3/i, { efforts: ['low', 'high', 'max'] }],
  [/glm-5-2|leanstral/i, { efforts: ['none', 'high'] }],
  [
    /^(codestral|open-mi[sx]tral|mistral-(nemo|tiny|saba))|^(mistral|ministral)-.*-(24\d\d|2501)|^mistral-large$/i,
    { ...nonReasoningOverrides, media: DOCUMENT_TYPES, urlMedia: DOCUMENT_TYPES },
  ],
  [/^ministral/i, { ...nonReasoningOverrides, userAfterResult: true }],
  [/^(pixtral|devstral|voxtral|mistral-large-3)|^mistral-.*-25\d\d/i, nonReasoningOverrides],
  [/^mistral-(small|medium)/i, { ...strictOverrides, efforts: ['none', 'high'] }],
];

export const getMistralProfile = (id: string): ChatProfile => resolveProfile(latestProfile, MODELS, id);
