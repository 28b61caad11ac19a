// Readers for the fields of a config entry. Their errors never include a header or key value, which might be a secret.
import type { Json, JsonObject, Price, Profile } from '@toolwire/core';
import { compileSchema, formatValue, isObject, mapValues, omitNullish, SECRET_NAME } from '@toolwire/core/internal';
import type { DataFile, DataPath } from '@toolwire/files';
import { PATTERN_FIELDS, PROFILE_FIELDS } from './config-schema.ts';

/** A literal header value, or the environment variable that contains it. */
export type HeaderValue = string | { readonly env: string };

const normalizeKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

export const isVariableName = (value: unknown): value is string =>
  typeof value === 'string' && /^[a-z_]\w*$/i.test(value);

/** Returns the fields of `value` under their canonical keys: `baseUrl` and `base_url` both become `baseURL`. */
export function readFields(file: DataFile, value: Json, path: DataPath, keys: readonly string[]): JsonObject {
  const allowed = keys.filter((key) => key !== '$schema').join(', ');
  if (!isObject(value)) throw file.error(path, `${formatValue(path.at(-1) ?? file.name)} must hold keys: ${allowed}.`);
  const found: Record<string, Json> = {};
  for (const [written, field] of Object.entries(value)) {
    const key = keys.find((known) => normalizeKey(known) === normalizeKey(written));
    const fix =
      normalizeKey(written) === 'apikey'
        ? 'Put the key in an environment variable, and name that in apiKeyEnv'
        : `The keys here are: ${allowed}`;
    if (!key) throw file.error([...path, written], `Unknown key ${formatValue(written)}. ${fix}.`);
    if (key in found) throw file.error([...path, written], `${key} appears twice. Remove one.`);
    found[key] = field;
  }
  return found;
}

export function readPrice(file: DataFile, value: Json, path: DataPath): Price {
  const price = readFields(file, value, path, ['input', 'output', 'cached', 'cacheWrite']);
  const parseAmount = (key: keyof Price): number => {
    const written = price[key];
    const dollars = typeof written === 'string' && /^\d+(\.\d+)?$/.test(written) ? Number(written) : written;
    if (typeof dollars === 'number' && dollars >= 0) return dollars;
    throw file.error([...path, key], `price.${key} must be a number: the dollars for a million tokens.`);
  };
  return omitNullish({
    input: parseAmount('input'),
    output: parseAmount('output'),
    cached: price.cached == null ? undefined : parseAmount('cached'),
    cacheWrite: price.cacheWrite == null ? undefined : parseAmount('cacheWrite'),
  });
}

/** Validates each field of `fields` that has a schema in `schemas`, and returns those fields. */
export function validateFields(file: DataFile, fields: JsonObject, path: DataPath, schemas: JsonObject): JsonObject {
  const present = Object.fromEntries(Object.entries(fields).filter(([key]) => key in schemas));
  return mapValues(present, (value, key) => {
    const schema = compileSchema({ type: 'object', properties: { [key]: schemas[key] as Json }, required: [key] });
    const result = schema.validate({ [key]: value });
    if ('problem' in result) throw file.error([...path, key], `${result.problem}.`);
    return (result.value as JsonObject)[key] as Json;
  });
}

export function readProfile(file: DataFile, value: Json, path: DataPath): Partial<Profile> {
  const fields = readFields(file, value, path, Object.keys(PROFILE_FIELDS));
  return mapValues(validateFields(file, fields, path, PROFILE_FIELDS), (field, key) => {
    if (typeof field !== 'string' || !PATTERN_FIELDS.includes(key)) return field;
    try {
      return new RegExp(field);
    } catch {
      throw file.error([...path, key], `profile.${key} must be a regular expression; received ${formatValue(field)}.`);
    }
  });
}

export function readHeaders(file: DataFile, value: Json, path: DataPath): Record<string, HeaderValue> {
  if (!isObject(value)) throw file.error(path, 'headers must map names to values, as in X-Team: { env: TEAM_ID }.');
  return mapValues(value, (header, name) => {
    if (isObject(header) && isVariableName(header.env) && Object.keys(header).length === 1) return { env: header.env };
    // A value such as `${TEAM_ID}` would be sent unexpanded.
    if (typeof header === 'string' && !SECRET_NAME.test(name) && !/\$[{A-Z_]/.test(header)) return header;
    const literal = SECRET_NAME.test(name) ? '' : 'a literal string or ';
    throw file.error([...path, name], `The header ${formatValue(name)} must be ${literal}{ env: <variable name> }.`);
  });
}
