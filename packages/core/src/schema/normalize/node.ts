import {
  appendPointer,
  getJsonKind,
  isArray,
  type Json,
  type JsonKind,
  mapValues,
  setOwnProperty,
} from '../../util/json.ts';

export type TypeName = JsonKind | 'integer';

/** A subschema in normal form: draft 2020-12, with every reference pointing into the root's `$defs`. */
export interface Node {
  [keyword: string]: unknown;
  $ref?: string;
  type?: TypeName | TypeName[];
  description?: string;
  default?: Json;
  enum?: Json[];
  const?: Json;
  properties?: Record<string, Node>;
  patternProperties?: Record<string, Node>;
  additionalProperties?: Node | boolean;
  required?: string[];
  items?: Node;
  prefixItems?: Node[];
  minItems?: number;
  maxItems?: number;
  anyOf?: Node[];
  oneOf?: Node[];
  allOf?: Node[];
  not?: Node;
}

/** Definitions by name. */
export type Defs = Record<string, Node>;

/** A complete schema in normal form. */
export interface Document {
  readonly root: Node;
  readonly defs: Defs;
}

/** Keywords whose value is a subschema. The next two sets are for arrays and maps of subschemas. */
export const SCHEMA_KEYWORDS = new Set([
  'items',
  'contains',
  'additionalProperties',
  'propertyNames',
  'unevaluatedProperties',
  'unevaluatedItems',
  'not',
  'if',
  'then',
  'else',
]);
export const SCHEMA_ARRAY_KEYWORDS = new Set(['prefixItems', 'anyOf', 'oneOf', 'allOf']);
export const SCHEMA_MAP_KEYWORDS = new Set(['properties', 'patternProperties', 'dependentSchemas']);

/** Keywords that constrain values of only one type. */
export const KEYWORDS_BY_TYPE: Readonly<Record<'string' | 'number' | 'array' | 'object', readonly string[]>> = {
  object: [
    'properties',
    'patternProperties',
    'additionalProperties',
    'required',
    'propertyNames',
    'minProperties',
    'maxProperties',
    'dependentRequired',
    'dependentSchemas',
    'unevaluatedProperties',
  ],
  array: [
    'items',
    'prefixItems',
    'minItems',
    'maxItems',
    'uniqueItems',
    'contains',
    'minContains',
    'maxContains',
    'unevaluatedItems',
  ],
  string: ['minLength', 'maxLength', 'pattern', 'format'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
};

/** Every keyword that can make a value invalid. */
export const CONSTRAINTS = new Set([
  '$ref',
  'type',
  'enum',
  'const',
  ...SCHEMA_KEYWORDS,
  ...SCHEMA_ARRAY_KEYWORDS,
  ...Object.values(KEYWORDS_BY_TYPE).flat(),
]);

const DEFS_PREFIX = '#/$defs/';
export const formatRef = (name: string): string => DEFS_PREFIX + name;
export const getDefName = (ref: string): string => ref.slice(DEFS_PREFIX.length);
export const resolveRef = (defs: Defs, ref: string): Node => defs[getDefName(ref)] as Node;

/** Combines `root` and `defs` into one schema. */
export const attachDefs = (root: Node, defs: Defs): Node =>
  Object.keys(defs).length ? { ...root, $defs: defs } : root;

export const getTypes = ({ type }: Node): readonly TypeName[] =>
  type === undefined ? [] : typeof type === 'string' ? [type] : type;

/** The values that `const` or `enum` allows. */
export const getLiterals = (node: Node): readonly Json[] | undefined =>
  node.const === undefined ? node.enum : [node.const];

export const hasType = (value: Json, type: TypeName): boolean =>
  type === 'integer' ? Number.isInteger(value) : getJsonKind(value) === type;

/** Whether `node` accepts every value. */
export const isAny = (node: Node): boolean => !Object.keys(node).some((keyword) => CONSTRAINTS.has(keyword));

export const isNever = (node: Node): boolean => node.not !== undefined && isAny(node.not);

/** A copy of `node` with the keywords for which `test` returns true. */
export function filterKeywords(node: Node, test: (keyword: string) => boolean): Node {
  const kept: Node = {};
  for (const keyword of Object.keys(node)) if (test(keyword)) setOwnProperty(kept, keyword, node[keyword]);
  return kept;
}

export const omitKeywords = (node: Node, ...keywords: readonly string[]): Node =>
  filterKeywords(node, (keyword) => !keywords.includes(keyword));

/** A copy of `node` with `map` applied to each direct subschema. */
export function mapChildren(node: Node, path: string, map: (child: Node, path: string, keyword: string) => Node): Node {
  return mapValues(node, (value, keyword) => {
    if (typeof value !== 'object' || value === null) return value;
    const keywordPath = `${path}/${keyword}`;
    if (SCHEMA_KEYWORDS.has(keyword)) return map(value as Node, keywordPath, keyword);
    if (SCHEMA_ARRAY_KEYWORDS.has(keyword) && isArray(value))
      return (value as Node[]).map((child, index) => map(child, `${keywordPath}/${index}`, keyword));
    return SCHEMA_MAP_KEYWORDS.has(keyword)
      ? mapValues(value as Defs, (child, key) => map(child, appendPointer(keywordPath, key), keyword))
      : value;
  });
}

/** Visits `node` and all its subschemas, without following references. */
export function walkSchema(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const keyword in node) {
    const value = node[keyword];
    if (typeof value !== 'object' || value === null) continue;
    if (SCHEMA_KEYWORDS.has(keyword)) walkSchema(value as Node, visit);
    else if (SCHEMA_ARRAY_KEYWORDS.has(keyword) || SCHEMA_MAP_KEYWORDS.has(keyword))
      for (const child of Object.values(value)) walkSchema(child, visit);
  }
}

export function walkDocument({ root, defs }: Document, visit: (node: Node) => void): void {
  for (const node of [root, ...Object.values(defs)]) walkSchema(node, visit);
}

/** An error in the source schema. The caller adds the tool name. */
export class InvalidSchemaError extends Error {
  constructor(path: string, problem: string) {
    super(`at #${path}: ${problem}`);
  }
}
