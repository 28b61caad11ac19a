import { getJsonKind, getOwnProperty, isArray, isObject, type Json } from '../../util/json.ts';
import { LIMITS } from '../../util/limits.ts';
import { mergeNodes } from './merge.ts';
import {
  CONSTRAINTS,
  type Defs,
  filterKeywords,
  getLiterals,
  getTypes,
  hasType,
  InvalidSchemaError,
  isAny,
  isNever,
  KEYWORDS_BY_TYPE,
  type Node,
  omitKeywords,
  resolveRef,
  type TypeName,
} from './node.ts';
import { toRegExp } from './pattern.ts';

// The schemas returned here may accept more values than their input, never fewer. Calls are validated against the
// original.

/** Inlines the `$ref` and `allOf` of `node`. */
export function flattenNode(node: Node, defs: Defs): Node {
  if (!node.$ref && !node.allOf) return node;
  const members = [...(node.$ref ? [resolveRef(defs, node.$ref)] : []), ...(node.allOf ?? [])];
  return mergeNodes([omitKeywords(node, '$ref', 'allOf'), ...members.map((member) => flattenNode(member, defs))]);
}

/** The `$ref` of a node that has no other constraint. Schema generators often wrap it in `allOf`. */
export function getSoleRef(node: Node): string | undefined {
  if (node.$ref) return isAny(omitKeywords(node, '$ref')) ? node.$ref : undefined;
  return node.allOf?.length === 1 && isAny(omitKeywords(node, 'allOf')) ? getSoleRef(node.allOf[0] as Node) : undefined;
}

export const getAnnotations = (node: Node): Node => filterKeywords(node, (keyword) => !CONSTRAINTS.has(keyword));
export const getConstraints = (node: Node): Node => filterKeywords(node, (keyword) => CONSTRAINTS.has(keyword));

/** One alternative of a schema: a flattened node with one type, or with none if it accepts every type. */
export interface Alternative {
  readonly node: Node;
  readonly type: TypeName | undefined;
  /** The reference to an equivalent definition, if there is one. */
  readonly ref?: string;
}

/**
 * Splits `node` by its unions and `type` arrays. The annotations of a split node are not copied to the alternatives.
 */
export function getAlternatives(node: Node, defs: Defs): Alternative[] {
  const flat = flattenNode(node, defs);
  const branches = flat.anyOf ?? flat.oneOf;
  if (isNever(flat)) return [];
  if (!branches || branches.every(createConstraintBranchTest(flat))) {
    const split = splitByType(flat);
    return split.length === 1 ? [{ ...(split[0] as Alternative), ref: getSoleRef(node) }] : split;
  }
  const shared = omitKeywords(getConstraints(flat), 'anyOf', 'oneOf');
  const found = branches.flatMap((branch) =>
    getAlternatives(isAny(shared) ? branch : mergeNodes([flattenNode(branch, defs), shared]), defs),
  );
  if (found.length > LIMITS.schemaBranches)
    throw new InvalidSchemaError('', `its unions expand to more than ${LIMITS.schemaBranches} alternatives`);
  return found;
}

/**
 * A branch with only `required` or `not` ("`name` or `id` is required") constrains its parent and is not an
 * alternative.
 */
const createConstraintBranchTest =
  (parent: Node) =>
  (branch: Node): boolean =>
    parent.properties !== undefined &&
    Object.keys(branch).every((keyword) => ['required', 'not'].includes(keyword) || !CONSTRAINTS.has(keyword));

function splitByType(node: Node): Alternative[] {
  const literals = getLiterals(node);
  const implied = literals
    ? literals.map(getJsonKind)
    : (['object', 'array'] as const).filter((kind) => KEYWORDS_BY_TYPE[kind].some((keyword) => keyword in node));
  const types = node.type ? getTypes(node) : [...new Set(implied)];
  if (types.length < 2) return [{ node: types[0] ? { ...node, type: types[0] } : node, type: types[0] }];

  return types.flatMap((type) => {
    const kind = type === 'integer' ? 'number' : type;
    const otherTypeKeywords = Object.entries(KEYWORDS_BY_TYPE).flatMap(([other, keywords]) =>
      other === kind ? [] : keywords,
    );
    const part: Node = { ...omitKeywords(getConstraints(node), ...otherTypeKeywords, 'const', 'enum'), type };
    const typeLiterals = literals?.filter((value) => hasType(value, type));
    if (typeLiterals && type !== 'null') part.enum = typeLiterals;
    return typeLiterals?.length === 0 ? [] : [{ node: part, type }];
  });
}

/** Merges a union into one object schema that accepts every branch. Providers reject unions at the root. */
export function mergeUnionBranches(node: Node, defs: Defs): Node {
  const alternatives = getAlternatives(node, defs)
    .filter(({ type }) => type === 'object' || !type)
    .map((alternative) => alternative.node);
  const variants = new Map<string, Map<string, Node>>();
  for (const [key, child] of alternatives.flatMap((alternative) => Object.entries(alternative.properties ?? {}))) {
    variants.getOrInsertComputed(key, () => new Map()).set(JSON.stringify(child), child);
  }
  const properties = [...variants].map(([key, found]): [string, Node] => {
    const anyOf = [...found.values()];
    return [key, anyOf.length > 1 ? { anyOf } : (anyOf[0] as Node)];
  });
  const required = alternatives[0]?.required?.filter((key) =>
    alternatives.every((alternative) => alternative.required?.includes(key)),
  );
  const merged: Node = { ...omitKeywords(node, 'anyOf', 'oneOf'), properties: Object.fromEntries(properties) };
  if (required?.length) merged.required = required;
  if (alternatives.some((alternative) => alternative.additionalProperties || alternative.patternProperties))
    merged.additionalProperties ??= true;
  return merged;
}

/** The schema for `key` from `properties` or `patternProperties`. */
export const getDeclaredSchema = ({ properties, patternProperties = {} }: Node, key: string): Node | undefined =>
  getOwnProperty(properties, key) ??
  Object.entries(patternProperties).find(([pattern]) => toRegExp(pattern).test(key))?.[1];

/** The schema for `key`, falling back to `additionalProperties`. */
export const getPropertySchema = (node: Node, key: string): Node =>
  getDeclaredSchema(node, key) ?? (typeof node.additionalProperties === 'object' ? node.additionalProperties : {});

/** Whether `value` matches the flattened `node` at the top level: type, required keys and discriminator values. */
export function matchesShallowly(node: Node, value: Json, defs: Defs): boolean {
  if (node.type && !getTypes(node).some((type) => hasType(value, type))) return false;
  if (isArray(value)) return true;
  if (!isObject(value)) return getLiterals(node)?.includes(value) ?? true;
  if (node.required?.some((key) => !Object.hasOwn(value, key))) return false;
  return Object.entries(node.properties ?? {}).every(([key, child]) => {
    const member = getOwnProperty(value, key);
    return (
      member === undefined ||
      typeof member === 'object' ||
      (getLiterals(flattenNode(child, defs))?.includes(member) ?? true)
    );
  });
}
