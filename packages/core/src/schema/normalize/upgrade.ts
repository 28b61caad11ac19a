import { formatValue, isArray, isObject, setOwnProperty } from '../../util/json.ts';
import { type Defs, getTypes, InvalidSchemaError, type Node, SCHEMA_ARRAY_KEYWORDS, type TypeName } from './node.ts';

const TYPES = new Set(['null', 'boolean', 'integer', 'number', 'string', 'array', 'object']);
const NUMERIC_KEYWORD = /^(min|max|exclusiveM|multipleOf)/;
/** In draft 4, `exclusiveMinimum` and `exclusiveMaximum` are booleans that modify the adjacent bound. */
const EXCLUSIVE_BOUNDS = [
  ['exclusiveMinimum', 'minimum'],
  ['exclusiveMaximum', 'maximum'],
] as const;

/** Serializers write `null`, `[]` or `-1` for an unset keyword. */
export function isUnset(keyword: string, value: unknown): boolean {
  if (value === null) return keyword !== 'const' && keyword !== 'default';
  if (keyword === 'type' || SCHEMA_ARRAY_KEYWORDS.has(keyword)) return (value as string | unknown[]).length === 0;
  return value === -1 && /^m(in|ax)[A-Z]/.test(keyword);
}

/** Rewrites the legacy keywords of one node to their draft 2020-12 equivalents. */
export function upgradeKeywords(source: Node, path: string): Node {
  const node = { ...source };
  const dynamicRef = source.$dynamicRef ?? source.$recursiveRef;
  if (dynamicRef && source.$ref) node.allOf = [source.allOf ?? [], { $dynamicRef: dynamicRef }].flat();
  else if (dynamicRef) node.$ref = dynamicRef as string;
  // A 64-bit bound is a string in protobuf JSON, and `parseJson` also returns it as a string.
  for (const keyword in source) {
    const value = source[keyword];
    if (typeof value === 'string' && NUMERIC_KEYWORD.test(keyword) && /^-?\d+$/.test(value))
      node[keyword] = Number(value);
  }
  if (source.pattern instanceof RegExp) node.pattern = source.pattern.source;
  if (source.type !== undefined && !TYPES.has(source.type as string) && !isUnset('type', source.type))
    node.type = parseTypeNames(source.type, path);

  for (const [flag, bound] of EXCLUSIVE_BOUNDS) {
    if (typeof source[flag] !== 'boolean') continue;
    node[flag] = source[flag] ? node[bound] : undefined;
    if (source[flag]) node[bound] = undefined;
  }

  if (Array.isArray(source.items)) {
    node.prefixItems = source.items as Node[];
    node.items = source.additionalItems as Node | undefined;
  }

  if ((node.items as unknown) === false) {
    node.items = undefined;
    node.maxItems = Math.min(node.maxItems ?? Number.POSITIVE_INFINITY, node.prefixItems?.length ?? 0);
  }

  if (typeof source.required === 'boolean') node.required = undefined;
  const properties = (isObject(source.properties) ? source.properties : {}) as Defs;
  const requiredKeys = Object.keys(properties).filter((key) => (properties[key]?.required as unknown) === true);
  if (requiredKeys.length) node.required = [node.required ?? [], requiredKeys].flat();

  for (const [key, rule] of Object.entries(isObject(source.dependencies) ? source.dependencies : {})) {
    const keyword = isArray(rule) ? 'dependentRequired' : 'dependentSchemas';
    if (node[keyword] === source[keyword]) node[keyword] = { ...(source[keyword] as object) };
    setOwnProperty(node[keyword] as Node, key, rule);
  }
  return node;
}

function parseTypeNames(type: unknown, path: string): Node['type'] {
  const names = [...new Set([type].flat().map((name) => String(name).toLowerCase()))];
  const unknown = names.find((name) => !TYPES.has(name));
  if (unknown !== undefined) {
    throw new InvalidSchemaError(
      `${path}/type`,
      `${formatValue(unknown)} is not a JSON type. Use one of ${[...TYPES].join(', ')}`,
    );
  }
  return (isArray(type) ? names : names[0]) as TypeName | TypeName[];
}

/** Applies OpenAPI's `nullable: true`. */
export function makeNullable(node: Node): Node {
  if (node.$ref || node.anyOf || node.oneOf || node.allOf || node.not || node.const !== undefined) {
    const { description, ...rest } = node;
    return { anyOf: [rest, { type: 'null' }], ...(description && { description }) };
  }
  if (node.type && !getTypes(node).includes('null')) node.type = [...getTypes(node), 'null'];
  if (node.enum && !node.enum.includes(null)) node.enum = [...node.enum, null];
  return node;
}
