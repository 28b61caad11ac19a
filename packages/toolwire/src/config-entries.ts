import type { Json, ModelDefaults, Price, Profile } from '@toolwire/core';
import { isArray, isObject, omitNullish } from '@toolwire/core/internal';
import type { DataFile, DataPath } from '@toolwire/files';
import {
  type HeaderValue,
  isVariableName,
  readFields,
  readHeaders,
  readPrice,
  readProfile,
  validateFields,
} from './config-fields.ts';
import { DEFAULT_FIELDS, MODEL_FIELDS } from './config-schema.ts';

/** A model, its endpoint and its default settings. */
export interface ModelEntry extends ModelDefaults {
  /** A spec, such as `anthropic/claude-sonnet-5-6`. */
  readonly model: string;
  readonly baseURL?: string;
  /** The environment variable that contains the API key. There is no fallback to another variable. */
  readonly apiKeyEnv?: string;
  readonly price?: Price;
  /** The AWS region of a Bedrock model. */
  readonly region?: string;
  readonly headers?: Readonly<Record<string, HeaderValue>>;
  readonly profile?: Partial<Profile>;
  /** Whether `serve` omits the hosted tools that the model lacks, instead of responding with 400. */
  readonly omitHostedTools?: boolean;
  readonly fallback?: undefined;
}

/** A config file entry: a model, or a fallback list of names and specs. */
export type ConfigEntry =
  | ModelEntry
  | ({ readonly fallback: readonly string[] } & {
      readonly [Key in Exclude<keyof ModelEntry, 'fallback'>]?: undefined;
    });

const MAX_ENTRIES = 1000;
const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

/** Validates a config file. Error messages never include a value, which might be an API key. */
export function readEntries(file: DataFile): Record<string, ConfigEntry> {
  const { models } = readFields(file, file.value ?? {}, [], ['models', '$schema']);
  const named = models ?? {};
  if (!isObject(named))
    throw file.error(['models'], 'models must map names to entries, as in fast: { model: <spec> }.');
  const entries = Object.entries(named);
  if (entries.length > MAX_ENTRIES) throw file.error(['models'], `A config may name up to ${MAX_ENTRIES} models.`);
  return Object.fromEntries(entries.map(([name, entry]) => [name, readEntry(file, entry, ['models', name])]));
}

function readEntry(file: DataFile, value: Json, path: DataPath): ConfigEntry {
  if (isText(value)) throw file.error(path, `Write the entry as ${path.at(-1)}: { model: <spec> }.`);
  const entry = readFields(file, value, path, [...Object.keys(MODEL_FIELDS), 'fallback']);
  const { model, baseURL, apiKeyEnv, price, region, headers, profile, omitHostedTools, fallback } = entry;
  const createConfigError = (key: string, problem: string) => file.error([...path, key], `${key} ${problem}.`);

  if (fallback !== undefined) {
    const other = Object.keys(entry).find((key) => key !== 'fallback');
    if (other)
      throw createConfigError(other, 'cannot stand beside fallback. Move it to an entry of its own, and list that');
    if (isArray(fallback) && fallback.length && fallback.every(isText)) return { fallback };
    throw createConfigError('fallback', 'must be an array of names, as in [first, second]');
  }
  if (!isText(model)) throw createConfigError('model', 'must be a spec, as in model: anthropic/claude-sonnet-5-6');
  // An empty value in either field would send an API key to an unintended endpoint.
  if (baseURL !== undefined && !isText(baseURL)) throw createConfigError('baseURL', 'must be a URL, or be left out');
  if (apiKeyEnv !== undefined && !isVariableName(apiKeyEnv))
    throw createConfigError('apiKeyEnv', 'must be the bare name of an environment variable, such as MY_API_KEY');
  if (region !== undefined && !isText(region)) throw createConfigError('region', 'must be a string, such as us-east-1');
  if (omitHostedTools !== undefined && typeof omitHostedTools !== 'boolean')
    throw createConfigError('omitHostedTools', 'must be true or false');
  return omitNullish({
    model,
    omitHostedTools,
    baseURL,
    apiKeyEnv,
    price: price == null ? undefined : readPrice(file, price, [...path, 'price']),
    region,
    headers: headers == null ? undefined : readHeaders(file, headers, [...path, 'headers']),
    profile: profile == null ? undefined : readProfile(file, profile, [...path, 'profile']),
    ...validateFields(file, entry, path, DEFAULT_FIELDS),
  });
}
