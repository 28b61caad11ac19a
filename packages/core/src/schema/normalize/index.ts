import type { Note } from '../../types/reply.ts';
import {
  appendPointer,
  formatValue,
  isArray,
  isObject,
  type Json,
  mapValues,
  setOwnProperty,
} from '../../util/json.ts';
import { DefinitionTable } from './definitions.ts';
import {
  CONSTRAINTS,
  type Defs,
  type Document,
  InvalidSchemaError,
  type Node,
  SCHEMA_ARRAY_KEYWORDS,
  SCHEMA_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
} from './node.ts';
import { toRegExp } from './pattern.ts';
import { validateBranchCount } from './refs.ts';
import { enterSchema, getScopeKey, RefResolver, type Scope } from './resources.ts';
import { isUnset, makeNullable, upgradeKeywords } from './upgrade.ts';

/** The non-enumerable key under which TypeBox stores refinements. */
export const REFINE = '~refine';

/** The key that stores the original `RegExp` of a `pattern`, whose flags JSON Schema cannot express. */
export const FLAGGED_PATTERN = Symbol();

const CONSUMED_KEYWORDS = new Set([
  '$schema',
  '$id',
  '$anchor',
  '$dynamicAnchor',
  '$recursiveAnchor',
  '$defs',
  'definitions',
  'nullable',
  'additionalItems',
  'dependencies',
  '$dynamicRef',
  '$recursiveRef',
  'id',
]);
const BOOLEAN_SCHEMA_KEYWORDS = new Set(['additionalProperties', 'unevaluatedProperties', 'unevaluatedItems']);

const isString = (value: unknown): boolean => typeof value === 'string';
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';
const isStringArray = (value: unknown): boolean => isArray(value) && value.every(isString);
const createCheckEntries = (keywords: string, test: (value: unknown) => boolean) =>
  keywords.split(' ').map((keyword) => [keyword, test] as const);

/** A malformed constraint is an error, because ignoring it would accept calls that the schema should reject. */
const CONSTRAINT_CHECKS = new Map([
  ...createCheckEntries('minimum maximum exclusiveMinimum exclusiveMaximum', Number.isFinite),
  ...createCheckEntries(
    'minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties',
    isCount,
  ),
  ...createCheckEntries('multipleOf', (value) => typeof value === 'number' && value > 0),
  ...createCheckEntries('pattern format $ref', isString),
  ...createCheckEntries('uniqueItems', isBoolean),
  ...createCheckEntries('required', isStringArray),
  ...createCheckEntries('dependentRequired', (value) => isObject(value) && Object.values(value).every(isStringArray)),
  ...createCheckEntries('enum prefixItems anyOf oneOf allOf', (value) => isArray(value) && value.length > 0),
  ...createCheckEntries('properties patternProperties dependentSchemas', isObject),
]);

/** A malformed annotation does not affect validation, so it is omitted. */
const ANNOTATION_CHECKS = new Map([
  ...createCheckEntries('title description $comment contentEncoding contentMediaType', isString),
  ...createCheckEntries('readOnly writeOnly deprecated', isBoolean),
  ...createCheckEntries('examples', isArray),
]);

/** Copies a schema of draft 4 to 2020-12, optionally with OpenAPI extensions, into normal form. */
export function normalizeSchema(schema: object): Document & { readonly notes: readonly Note[] } {
  const resolver = new RefResolver(schema as Node);
  const definitions = new DefinitionTable();
  const notes: Note[] = [];

  const copyNode = (source: unknown, path: string, outerScope: Scope): Node => {
    if (typeof source === 'boolean') return source ? {} : { not: {} };
    if (!isObject(source)) {
      // Published tools contain this mistake, and throwing would make every tool of their server unusable.
      notes.push({
        code: 'schema_rewritten',
        path,
        message: `${formatValue(source)} is not a schema, so any value is accepted here.`,
      });
      return { description: formatValue(source, 400) };
    }
    const scope = enterSchema(outerScope, source);
    const node: Node = {};
    for (const [keyword, value] of Object.entries(upgradeKeywords(source as Node, path))) {
      if (
        value === undefined ||
        CONSUMED_KEYWORDS.has(keyword) ||
        keyword[0] === '~' ||
        ANNOTATION_CHECKS.get(keyword)?.(value) === false
      )
        continue;
      if (isUnset(keyword, value)) continue;
      const keywordPath = appendPointer(path, keyword);
      if (CONSTRAINT_CHECKS.get(keyword)?.(value) === false)
        throw new InvalidSchemaError(keywordPath, `${formatValue(value)} is not a valid ${keyword}`);
      if (keyword === '$ref')
        node.$ref = definitions.registerTarget(resolver.resolveRef(value as string, !source.$ref, scope, keywordPath));
      else setOwnProperty(node, keyword, copyKeyword(keyword, value, keywordPath, scope));
    }
    if (node.pattern) toRegExp(node.pattern as string, path);
    if (node.patternProperties) for (const pattern of Object.keys(node.patternProperties)) toRegExp(pattern, path);
    // Non-enumerable, so that the validator reads them but they are never serialized.
    if (REFINE in source) Object.defineProperty(node, REFINE, { value: source[REFINE] });
    if ((source.pattern as unknown) instanceof RegExp)
      Object.defineProperty(node, FLAGGED_PATTERN, { value: source.pattern });
    return source.nullable === true ? makeNullable(node) : node;
  };

  const copyKeyword = (keyword: string, value: unknown, path: string, scope: Scope): unknown => {
    if (keyword === 'required') return [...new Set(value as string[])];
    if (SCHEMA_KEYWORDS.has(keyword))
      return BOOLEAN_SCHEMA_KEYWORDS.has(keyword) && isBoolean(value) ? value : copyNode(value, path, scope);
    if (SCHEMA_ARRAY_KEYWORDS.has(keyword))
      return (value as unknown[]).map((child, index) => copyNode(child, appendPointer(path, index), scope));
    if (SCHEMA_MAP_KEYWORDS.has(keyword))
      return mapValues(value as Defs, (child, key) => copyNode(child, appendPointer(path, key), scope));
    const plain = typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
    return keyword === 'enum' ? [...new Set(plain as Json[])] : plain;
  };

  rejectBarePropertyMap(schema as Node);
  const root = copyNode(schema, '', resolver.rootScope);
  const defs = definitions.createDefs(({ schema: source, scope, name }) =>
    source === schema && getScopeKey(scope) === getScopeKey(resolver.rootScope)
      ? root
      : copyNode(source, `/$defs/${name}`, scope),
  );
  validateBranchCount({ root, defs });
  return { root, defs, notes };
}

/** As JSON Schema, `{ city: { type: 'string' } }` has one unknown keyword and accepts any value. */
function rejectBarePropertyMap(root: Node): void {
  if (typeof root.type === 'string' || root.properties || root.$ref) return;
  for (const [key, value] of Object.entries(root)) {
    if (CONSTRAINTS.has(key) || /^(default$|\$|x-)/.test(key) || !isObject(value)) continue;
    if (typeof value.type === 'string' || value.anyOf || value.enum)
      throw new InvalidSchemaError(
        '',
        `${formatValue(key)} is not a JSON Schema keyword. Declare the fields in { type: 'object', properties }`,
      );
  }
}
