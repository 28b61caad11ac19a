// The protobuf JSON mapping allows several encodings of the same message.
import { formatValue, isArray, isObject, type Json, type JsonObject, setOwnProperty } from './json.ts';

/** Converts the top-level keys of `message` from snake_case to camelCase and omits null values. */
export function normalizeFields<T extends object>(message: T | null | undefined, name: string): T {
  const fields: Record<string, Json> = {};
  if (message === undefined || message === null) return fields as T;
  if (!isObject(message)) throw new Error(`${name} must be an object; received ${formatValue(message)}`);
  for (const [key, value] of Object.entries(message)) {
    const camelCaseKey = key.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    if (value !== null && value !== undefined) setOwnProperty(fields, camelCaseKey, value);
  }
  return fields as T;
}

const COUNT_KEYWORD = /^m(in|ax)(Items|Length|Properties)$/;
const SUBSCHEMA_KEYWORD = /^(items|prefixItems|additionalProperties|anyOf|oneOf|allOf)$/;

/** Converts an OpenAPI-style schema in that mapping to JSON Schema. Normalization handles `nullable`. */
export function convertOpenApiSchema(source: Json): Json {
  if (isArray(source)) return source.map(convertOpenApiSchema);
  if (!isObject(source)) return source;
  const { type, format, ref, defs, ...rest } = normalizeFields(source, 'a schema');
  const schema: Record<string, Json> = {};
  if (type && type !== 'TYPE_UNSPECIFIED') schema.type = typeof type === 'string' ? type.toLowerCase() : type;
  if (format && format !== 'enum') schema.format = format;
  if (typeof ref === 'string') schema.$ref = ref.replace('#/defs/', '#/$defs/');
  if (isObject(defs)) schema.$defs = convertSchemaMap(defs);
  for (const [keyword, value] of Object.entries(rest))
    setOwnProperty(schema, keyword, convertKeywordValue(keyword, value, schema.type));
  // For these keywords, null is a value and must be preserved.
  for (const keyword of ['default', 'const']) if (source[keyword] === null) schema[keyword] = null;
  return schema;
}

const convertSchemaMap = (schemas: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(schemas).map(([key, schema]) => [key, convertOpenApiSchema(schema)]));

/** The protobuf JSON mapping encodes int64 counts and all enum members as strings. */
function convertKeywordValue(keyword: string, value: Json, type: Json | undefined): Json {
  if (COUNT_KEYWORD.test(keyword)) return parseNumericString(value);
  if (keyword === 'enum' && isArray(value) && (type === 'integer' || type === 'number'))
    return value.map(parseNumericString);
  if ((keyword === 'properties' || keyword === '$defs') && isObject(value)) return convertSchemaMap(value);
  return SUBSCHEMA_KEYWORD.test(keyword) ? convertOpenApiSchema(value) : value;
}

const parseNumericString = (value: Json): Json =>
  typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? +value : value;
