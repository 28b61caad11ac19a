import type { JsonObject } from '@toolwire/core';

const createObjectSchema = (properties: JsonObject, ...required: string[]): JsonObject => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

const assignSchema = (keys: readonly string[], schema: JsonObject): JsonObject =>
  Object.fromEntries(keys.map((key) => [key, schema]));

const EFFORT = { enum: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] };
const PATTERN = { type: 'string', description: 'A regular expression' };
const STRINGS = { type: 'array', items: { type: 'string' } };
const AMOUNT = { type: 'number', minimum: 0 };
const VARIABLE = { type: 'string', pattern: '^[A-Za-z_]\\w*$', description: 'The name of an environment variable' };

const REQUIRED_PATTERN_FIELDS = ['toolName', 'callId', 'urls'];
const OPTIONAL_PATTERN_FIELDS = ['media', 'resultMedia', 'urlMedia', 'privateUrls'];

/** The profile fields that are a `RegExp` in code and a string in a file. */
export const PATTERN_FIELDS: readonly string[] = [...REQUIRED_PATTERN_FIELDS, ...OPTIONAL_PATTERN_FIELDS];

/** The profile fields that a file can represent. The others contain functions or schema dialects. */
export const PROFILE_FIELDS: JsonObject = {
  ...assignSchema(
    `promptedTools restatesTools hostedToolsAlone forcesHostedTools loadsToolsLate streamsWithTools forcesWhileReasoning
    parallelSwitch lateSystem opensWithUser endsWithUser userAfterResult parallelHistory errorFlag inlineResultMedia
    reasoningSummary signsPrefix reasoningOpensTurn oneSampler stopSequences asksForStreamUsage optsOutOfStorage`.split(
      /\s+/,
    ),
    { type: 'boolean' },
  ),
  ...assignSchema(
    'maxTools maxImageBytes maxImageDimension maxFileBytes maxTemperature minTokens minReasoningTokens'.split(' '),
    AMOUNT,
  ),
  ...assignSchema(REQUIRED_PATTERN_FIELDS, PATTERN),
  ...assignSchema(OPTIONAL_PATTERN_FIELDS, { anyOf: [PATTERN, { const: false }] }),
  issuer: { type: 'string' },
  placeholderSignature: { type: 'string' },
  nativeTools: STRINGS,
  hostedTools: { type: 'object', additionalProperties: STRINGS },
  strictSchema: { const: false },
  output: { enum: ['native', 'alone', 'none'] },
  choices: { type: 'array', items: { enum: ['none', 'required', 'named', 'allowed'] } },
  forceWith: { enum: ['grammar', 'instruction'] },
  efforts: { type: 'array', items: EFFORT },
  effortWithTools: { enum: [...EFFORT.enum, false] },
  pastReasoning: { enum: ['all', 'signed', 'none'] },
  sampling: { enum: ['always', 'unless_reasoning', 'effort_none', 'never'] },
  maxTokensField: { enum: ['max_tokens', 'max_completion_tokens'] },
};

/** The keys of an entry that become the model's `defaults`. */
export const DEFAULT_FIELDS: JsonObject = {
  reasoning: EFFORT,
  maxTokens: { type: 'integer', minimum: 1 },
  temperature: AMOUNT,
  topP: AMOUNT,
  stopSequences: STRINGS,
  providerOptions: {
    type: 'object',
    additionalProperties: { type: 'object' },
    description: 'Fields for the request body, keyed by provider',
  },
};

/** The keys of an entry that defines one model. */
export const MODEL_FIELDS: JsonObject = {
  model: { type: 'string', pattern: '/', description: 'A spec: provider/model-id' },
  baseURL: { type: 'string', description: "The server, if not the provider's own" },
  apiKeyEnv: VARIABLE,
  price: {
    ...createObjectSchema(assignSchema(['input', 'output', 'cached', 'cacheWrite'], AMOUNT), 'input', 'output'),
    description: 'US dollars per million tokens',
  },
  region: { type: 'string', description: 'The AWS region of a Bedrock model' },
  omitHostedTools: { type: 'boolean', description: 'Whether the gateway omits the hosted tools that the model lacks' },
  headers: {
    type: 'object',
    additionalProperties: { anyOf: [{ type: 'string' }, createObjectSchema({ env: VARIABLE }, 'env')] },
  },
  profile: createObjectSchema(PROFILE_FIELDS),
  ...DEFAULT_FIELDS,
};

/** The JSON Schema of a config file. */
export const configSchema: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'toolwire config',
  ...createObjectSchema({
    $schema: { type: 'string' },
    models: {
      type: 'object',
      additionalProperties: {
        anyOf: [
          createObjectSchema(MODEL_FIELDS, 'model'),
          createObjectSchema(
            { fallback: { ...STRINGS, minItems: 1, description: 'Names or specs to try in order' } },
            'fallback',
          ),
        ],
      },
    },
  }),
};
