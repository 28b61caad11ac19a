import type { Json, JsonObject } from '@toolwire/core';
import { getOwnProperty, isArray, isObject } from '@toolwire/core/internal';

/** Keywords with which a schema can allow keys that are not in its `properties`. */
const EXTENSION_KEYWORDS =
  'additionalProperties unevaluatedProperties patternProperties $ref allOf anyOf oneOf if'.split(' ');

/** The direct constraints of a schema on one value. It is empty for a union or another composite schema. */
export interface SchemaView {
  readonly schema: JsonObject;
  /** An object's declared keys. */
  readonly keys: readonly string[];
  /** Whether the schema allows only `keys`. */
  readonly isClosed: boolean;
  readonly required: readonly string[];
  getProperty(key: string): SchemaView;
  getItems(): SchemaView;
}

/** Returns the target of a local `$ref`, or the non-null branch of a nullable `anyOf`. */
function getRefTarget({ $ref, anyOf }: JsonObject, root: JsonObject): Json | undefined {
  const [, group = '', name = ''] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String($ref)) ?? [];
  const definitions = root[group];
  if (isObject(definitions)) return getOwnProperty(definitions, name);
  const branches = isArray(anyOf) ? anyOf.filter((branch) => !isObject(branch) || branch.type !== 'null') : [];
  return branches.length === 1 ? branches[0] : undefined;
}

function resolveRefs(schema: JsonObject, root: JsonObject, visited = new Set<Json>()): JsonObject {
  // Do not resolve a schema with its own `properties`: they would have to be merged with those of the target.
  const target = schema.properties ? undefined : getRefTarget(schema, root);
  if (!isObject(target) || visited.has(target)) return schema;
  const { [schema.$ref ? '$ref' : 'anyOf']: _, ...siblingKeywords } = schema;
  return { ...resolveRefs(target, root, visited.add(target)), ...siblingKeywords };
}

export function createSchemaView(root: JsonObject, subschema: Json = root): SchemaView {
  const schema = isObject(subschema) ? resolveRefs(subschema, root) : {};
  const properties = isObject(schema.properties) ? schema.properties : {};
  const keys = Object.keys(properties);
  // Empty `properties` mean no arguments at the root, but commonly a free-form object in a subschema.
  const declaresKeys = subschema === root ? Boolean(schema.properties) : keys.length > 0;
  return {
    schema,
    keys,
    isClosed: declaresKeys && !EXTENSION_KEYWORDS.some((keyword) => schema[keyword]),
    required: isArray(schema.required) ? schema.required.map(String) : [],
    getProperty: (key) => createSchemaView(root, getOwnProperty(properties, key) ?? {}),
    getItems: () => createSchemaView(root, schema.prefixItems ? {} : (schema.items ?? {})),
  };
}
