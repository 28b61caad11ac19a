import { getOwnProperty, isObject, type Json } from '../../util/json.ts';
import { getConstraints } from '../normalize/flatten.ts';
import { FLAGGED_PATTERN, REFINE } from '../normalize/index.ts';
import { mapChildren, type Node, omitKeywords, resolveRef } from '../normalize/node.ts';
import { toRegExp } from '../normalize/pattern.ts';
import { BoundedRegExp } from '../pattern/bounded-regexp.ts';
import type { Predicate, Subschemas } from './subschemas.ts';
import { findInvalidUnevaluatedKeys } from './unevaluated.ts';

/** TypeBox takes time quadratic in the number of properties and branches, which matters above this count. */
const MAX_MEMBER_COUNT = 256;

/**
 * Converts the constraints of `node` to a TypeBox schema. Keywords that TypeBox validates incorrectly, or in more than
 * linear time, become refinements.
 */
export function toTypeboxSchema(node: Node, subschemas: Subschemas): Node {
  const omitted = ['$ref', 'uniqueItems', 'unevaluatedProperties', 'unevaluatedItems'];
  const refinements: unknown[] = [];
  const addRefinement = (check: Predicate, error = ''): void => void refinements.push({ check, error: () => error });

  if (node.$ref) addRefinement(subschemas.getPredicate(resolveRef(subschemas.defs, node.$ref)));
  if (node.uniqueItems) addRefinement(hasUniqueItems, 'must not have duplicate items');
  if (node.patternProperties || Object.keys(node.properties ?? {}).length > MAX_MEMBER_COUNT) {
    addRefinement(createPropertiesPredicate(node, subschemas));
    omitted.push('properties', 'patternProperties', 'additionalProperties');
  }
  // TypeBox does not know which keys and items a refinement has evaluated.
  if ('unevaluatedProperties' in node || 'unevaluatedItems' in node)
    addRefinement((value) => !findInvalidUnevaluatedKeys(node, value, subschemas).length);
  refinements.push(...((node[REFINE] as unknown[] | undefined) ?? []));

  const copy = mapChildren(omitKeywords(getConstraints(node), ...omitted), '', (child) =>
    toTypeboxSchema(child, subschemas),
  );
  if (refinements.length) copy[REFINE] = refinements;
  if (copy.allOf) copy.allOf = groupBranches('allOf', copy.allOf);
  if (copy.anyOf) copy.anyOf = groupBranches('anyOf', copy.anyOf);
  if (typeof node.pattern === 'string') {
    const flagged = Reflect.get(node, FLAGGED_PATTERN) as RegExp | undefined;
    copy.pattern = flagged ? new BoundedRegExp(flagged, flagged.flags.replace(/[gy]/g, '')) : toRegExp(node.pattern);
  }
  return copy;
}

/** Splits a long array of branches into nested groups with the same meaning. */
function groupBranches(keyword: 'allOf' | 'anyOf', branches: Node[]): Node[] {
  if (branches.length <= MAX_MEMBER_COUNT) return branches;
  const groups = Map.groupBy(branches, (_, index) => Math.floor(index / MAX_MEMBER_COUNT));
  return Array.from(groups.values(), (group) => ({ [keyword]: group }));
}

const sortObjectKeys = (_: string, value: Json): Json =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** TypeBox compares item hashes, which collide for some distinct items. */
const hasUniqueItems: Predicate = (value) =>
  !Array.isArray(value) || new Set(value.map((item) => JSON.stringify(item, sortObjectKeys))).size === value.length;

/** Checks the members of an object. TypeBox would run `patternProperties` on the native engine, in Unicode mode only. */
function createPropertiesPredicate(
  { properties, patternProperties = {}, additionalProperties: rest }: Node,
  { getPredicate }: Subschemas,
): Predicate {
  const rules = Object.entries(patternProperties).map(([key, child]) => [toRegExp(key), getPredicate(child)] as const);
  const isValidAdditional: Predicate = typeof rest === 'object' ? getPredicate(rest) : () => rest !== false;
  return (value) =>
    !isObject(value) ||
    Object.entries(value).every(([key, member]) => {
      const declared = getOwnProperty(properties, key);
      const tests = rules.filter(([pattern]) => pattern.test(key)).map(([, test]) => test);
      if (declared) tests.push(getPredicate(declared));
      return tests.length ? tests.every((test) => test(member)) : isValidAdditional(member);
    });
}
