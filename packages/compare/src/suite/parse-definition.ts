import { formatValue, isArray, isObject, tryParseJson } from '@toolwire/core/internal';
import type { DataFile, DataPath } from '@toolwire/files';
import type { SuiteDefinition } from './definition.ts';
import { suiteSchema } from './schema.ts';

/** Maps a path in a suite to its source location, for error messages. */
export type SuiteSource = Pick<DataFile, 'getLocation' | 'error'>;

/** The JSON Schema keywords that `suiteSchema` uses. */
interface SchemaNode {
  readonly description?: string;
  readonly type?: string;
  readonly anyOf?: readonly SchemaNode[];
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly minLength?: number;
  readonly minItems?: number;
  readonly items?: SchemaNode;
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly required?: readonly string[];
}

/** Removes differences in case and word separators. */
export const normalizeKey = (key: unknown): string =>
  String(key)
    .toLowerCase()
    .replace(/[\s_-]/g, '');

function hasType({ type }: SchemaNode, value: unknown): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return !type || type === (isArray(value) ? 'array' : value === null ? 'null' : typeof value);
}

/** Returns a hint if added or missing quotes caused the wrong type. */
function getQuotingHint(schema: SchemaNode, value: unknown): string {
  if (schema.type === 'string')
    return typeof value !== 'object' && !schema.enum && value !== '' ? ' Put it in quotes.' : '';
  const unquoted = typeof value === 'string' ? tryParseJson(value) : undefined;
  return unquoted !== undefined && hasType(schema, unquoted) ? ' Remove the quotes.' : '';
}

/**
 * Validates `value` against `suiteSchema` and normalizes its keys and enum values, so that `tool_choice: Required` is
 * accepted. A generic validator can neither normalize nor report the intended branch of a union.
 */
export function parseSuiteDefinition(value: unknown, source: SuiteSource): SuiteDefinition {
  function parseValue(declaredSchema: SchemaNode, value: unknown, path: DataPath): unknown {
    const schema = declaredSchema.anyOf?.find((branch) => hasType(branch, value)) ?? declaredSchema;
    const createValueError = (): Error => {
      const key = path.at(-1) ?? 'A suite';
      const name = typeof key === 'number' ? `Item ${key + 1} of ${path.at(-2)}` : key;
      return source.error(
        path,
        `${name} must be ${(schema.enum ? declaredSchema : schema).description}; received ${formatValue(value)}.${getQuotingHint(schema, value)}`,
      );
    };
    if (schema.anyOf || !hasType(schema, value)) throw createValueError();
    if (schema.enum) {
      const enumValue = schema.enum.find((candidate) => normalizeKey(candidate) === normalizeKey(value));
      if (enumValue === undefined) throw createValueError();
      return enumValue;
    }
    const size = typeof value === 'number' ? value : (value as { length?: number } | null)?.length;
    if ((size as number) < (schema.minimum ?? schema.minLength ?? schema.minItems ?? Number.NEGATIVE_INFINITY))
      throw createValueError();
    if (schema.items && isArray(value))
      return value.map((item, index) => parseValue(schema.items as SchemaNode, item, [...path, index]));
    return schema.properties && isObject(value) ? parseFields(schema, value, path) : value;
  }

  function parseFields({ properties = {}, required = [] }: SchemaNode, object: object, path: DataPath): object {
    const keys = Object.keys(properties);
    const fields: Record<string, unknown> = {};
    for (const [rawKey, field] of Object.entries(object)) {
      const fieldPath = [...path, rawKey];
      const key = keys.includes(rawKey)
        ? rawKey
        : keys.find((candidate) => normalizeKey(candidate) === normalizeKey(rawKey));
      if (!key) throw source.error(fieldPath, `Unknown key ${formatValue(rawKey)}. Allowed keys: ${keys.join(', ')}.`);
      if (key in fields) throw source.error(fieldPath, `Duplicate key ${key}. Remove one.`);
      const schema = properties[key] as SchemaNode;
      // A key with an empty value is omitted, unless its schema accepts `null`.
      const isOmitted = field === undefined || (field === null && (schema.type || schema.anyOf));
      if (!isOmitted) fields[key] = parseValue(schema, field, fieldPath);
    }
    const missingKey = required.find((key) => !(key in fields));
    if (missingKey)
      throw source.error(path, `Missing key ${missingKey}: expected ${properties[missingKey]?.description}.`);
    return fields;
  }

  if (value == null) throw source.error([], 'The suite is empty. Add tools and cases.');
  return parseValue(suiteSchema, value, []) as SuiteDefinition;
}
