import { type Model, type ModelOptions, ToolwireError } from '@toolwire/core';
import { formatValue, mapValues, omitNullish } from '@toolwire/core/internal';
import type { ModelEntry } from './config-entries.ts';
import { model } from './model.ts';

const readVariable = (variable: string): string | undefined => process.env[variable]?.trim() || undefined;

/** Some secrets are valid variable names, so an error includes only a name that has the usual form. */
const formatVariable = (variable: string, key: string): string =>
  /^[A-Z\d_]+$/.test(variable) ? variable : `the variable that its ${key} names`;

/** Creates the model of the config entry `name`. */
export function createEntryModel(name: string, entry: ModelEntry): Model {
  const {
    model: spec,
    baseURL,
    region,
    profile,
    price,
    apiKeyEnv: _,
    omitHostedTools: __,
    headers = {},
    ...defaults
  } = entry;
  const options = omitNullish({
    baseURL,
    region,
    profile,
    apiKey: createKeyReader(name, entry),
    headers: mapValues(headers, (value) => (typeof value === 'string' ? value : (readVariable(value.env) ?? ''))),
    defaults: Object.keys(defaults).length ? defaults : undefined,
  });
  const created = model(spec, options);
  const otherProvider = Object.keys(defaults.providerOptions ?? {}).find((key) => key !== created.provider);
  if (otherProvider === undefined) return price ? { ...created, price } : created;
  throw new ToolwireError(
    'config',
    `providerOptions has the key ${formatValue(otherProvider)}. Put its fields under ${created.provider}, the provider of this entry.`,
  );
}

/** An unset variable fails the first request instead of `loadConfig`, since a program may not use every entry. */
function createKeyReader(name: string, { apiKeyEnv, headers = {} }: ModelEntry): ModelOptions['apiKey'] {
  for (const [header, value] of Object.entries(headers)) {
    if (typeof value === 'string' || readVariable(value.env)) continue;
    const message = `No value for the header ${header} of the model ${formatValue(name)}. Set ${formatVariable(value.env, 'env')} before the config is loaded.`;
    return () => Promise.reject(new ToolwireError('auth', message));
  }
  if (apiKeyEnv === undefined) return undefined;
  return () => {
    const key = readVariable(apiKeyEnv);
    if (key) return key;
    const variable = formatVariable(apiKeyEnv, 'apiKeyEnv');
    throw new ToolwireError('auth', `No API key for the model ${formatValue(name)}. Set ${variable}.`);
  };
}
