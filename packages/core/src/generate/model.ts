import { createConnection } from '../http/connection.ts';
import { ToolwireError } from '../types/errors.ts';
import type { Model, ModelDefaults, ModelOptions, Provider } from '../types/model.ts';
import { getFallbackChain } from '../types/model.ts';
import type { Profile } from '../types/profile.ts';
import { formatValue, mapValues } from '../util/json.ts';
import { type OptionSpec, validateOptions } from '../validation/options.ts';
import { validateSettings } from '../validation/request.ts';
import { bindWire } from '../wire/bind.ts';

const MODEL_OPTIONS: OptionSpec<ModelOptions> = {
  apiKey: 0,
  baseURL: 0,
  fetch: 'function',
  client: 'object',
  headers: 'object',
  profile: 'object',
  defaults: 'object',
};

const DEFAULT_SETTINGS: OptionSpec<ModelDefaults> = {
  reasoning: 0,
  maxTokens: 0,
  temperature: 0,
  topP: 0,
  stopSequences: 'object',
  providerOptions: 'object',
};

/** Overriding one of these fields with `undefined` removes it from the profile. */
const OPTIONAL_PROFILE_FIELDS: OptionSpec<{
  [Field in keyof Profile as undefined extends Profile[Field] ? Field : never]-?: 0;
}> = {
  issuer: 0,
  createCallId: 0,
  providerAliases: 0,
  maxImageBytes: 0,
  maxImageDimension: 0,
  maxFileBytes: 0,
  refusesTools: 0,
  restatesTools: 0,
  promptedTools: 0,
  dropsUnsupportedTools: 0,
  strictBudget: 0,
  outputSchema: 0,
  inlineResultMedia: 0,
  effortWithTools: 0,
  reasoningSummary: 0,
  placeholderSignature: 0,
  oneSampler: 0,
  minReasoningTokens: 0,
};

const getTypeTag = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

function applyProfileOverrides<P extends Profile>(defaults: P, overrides: Partial<P>): P {
  const profile: Record<string, unknown> = { ...(defaults as object) };
  validateOptions('config', 'profile', overrides, {
    ...mapValues(profile, () => 0 as const),
    ...OPTIONAL_PROFILE_FIELDS,
  });
  for (const [name, value] of Object.entries(overrides)) {
    if (value === undefined && !(name in OPTIONAL_PROFILE_FIELDS)) continue;
    const current = profile[name];
    // Several fields are either `false` or an object, so only truthy values are compared by type.
    if (current && (value || Array.isArray(current)) && getTypeTag(value) !== getTypeTag(current))
      throw new ToolwireError(
        'config',
        `profile.${name} must be of type ${getTypeTag(current)}; received ${getTypeTag(value)}.`,
      );
    profile[name] = value;
  }
  return profile as P;
}

/** Creates a model. An adapter's factory function calls this with its `provider`. */
export function createModel<P extends Profile, Client>(
  provider: Provider<P, Client>,
  id: string,
  options: ModelOptions<P, Client> = {},
): Model {
  if (typeof id !== 'string' || !id.trim())
    throw new ToolwireError(
      'config',
      `The model id for provider "${provider.name}" must be a non-empty string; received ${formatValue(id)}.`,
    );
  validateOptions('config', 'the model options', options, MODEL_OPTIONS);
  const { defaults } = options;
  if (defaults) {
    validateOptions('config', 'defaults', defaults, DEFAULT_SETTINGS);
    validateSettings(defaults);
  }
  if (options.client && !provider.transport) {
    throw new ToolwireError(
      'config',
      `Provider "${provider.name}" does not support the client option. Pass apiKey, baseURL or fetch instead.`,
    );
  }
  const connection = createConnection(
    provider,
    options,
    options.client ? provider.transport?.(options.client) : undefined,
  );
  const profile = applyProfileOverrides(provider.profile(id), options.profile ?? {});
  // Third-party hosts implement the same wires, and the original provider rejects their signatures.
  const issuer =
    profile.issuer ?? (connection.customHost ? `${provider.name}@${connection.customHost}` : provider.name);
  return {
    provider: provider.name,
    id,
    issuer,
    profile,
    connection,
    defaults,
    wire: bindWire(provider.wire, issuer, id),
  };
}

/**
 * Returns a model that tries `models` in order, and falls back after a rate limit, an outage or a timeout.
 * `reply.message.origin` identifies the model that replied.
 */
export function fallback(models: readonly Model[]): Model {
  const isChain = Array.isArray(models) && models.every((model) => model?.connection);
  const [first, ...fallbacks] = isChain ? models.flatMap(getFallbackChain) : [];
  if (!first)
    throw new ToolwireError(
      'config',
      "fallback requires a non-empty array of models, as in fallback([model('…'), model('…')]).",
    );
  return { ...first, fallbacks };
}
