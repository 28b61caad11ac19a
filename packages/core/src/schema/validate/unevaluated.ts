import { isArray, isObject, type Json } from '../../util/json.ts';
import { getDeclaredSchema } from '../normalize/flatten.ts';
import { type Defs, type Node, resolveRef } from '../normalize/node.ts';
import type { Subschemas } from './subschemas.ts';

/** Yields `node` and the subschemas that apply to the same `value`, except the conditional ones that it fails. */
function* getAppliedSchemas(node: Node, value: Json, subschemas: Subschemas): Generator<Node> {
  yield node;
  const isValid = (child: unknown): boolean => subschemas.getPredicate(child as Node)(value);
  const dependents = Object.entries((node.dependentSchemas ?? {}) as Defs);
  const children = [
    node.$ref && resolveRef(subschemas.defs, node.$ref),
    node.allOf,
    node.anyOf?.filter(isValid),
    node.oneOf?.filter(isValid),
    node.if && (isValid(node.if) ? [node.if, node.then] : node.else),
    dependents.filter(([key]) => isObject(value) && Object.hasOwn(value, key)).map(([, child]) => child),
  ];
  for (const child of children.flat()) if (child) yield* getAppliedSchemas(child as Node, value, subschemas);
}

/** The keys or indices of `value` that violate the `unevaluatedProperties` or `unevaluatedItems` of `node`. */
export function findInvalidUnevaluatedKeys(node: Node, value: Json, subschemas: Subschemas): string[] {
  const keyword = isArray(value) ? 'unevaluatedItems' : 'unevaluatedProperties';
  const rule = node[keyword] as Node | boolean | undefined;
  if (typeof value !== 'object' || value === null || rule === undefined || rule === true) return [];

  const remaining = new Map<string, Json>(Object.entries(value));
  for (const schema of getAppliedSchemas(node, value, subschemas)) {
    const { properties, patternProperties, prefixItems, contains } = schema;
    const restKeyword = isArray(value) ? 'items' : 'additionalProperties';
    if (restKeyword in schema || (schema !== node && keyword in schema)) return [];
    for (const key of Object.keys((isArray(value) ? prefixItems : properties) ?? {})) remaining.delete(key);
    if (!(isArray(value) ? contains : patternProperties)) continue;
    for (const [key, member] of remaining) {
      const isEvaluated = isArray(value)
        ? subschemas.getPredicate(contains as Node)(member)
        : getDeclaredSchema(schema, key);
      if (isEvaluated) remaining.delete(key);
    }
  }
  return [...remaining].filter(([, member]) => !rule || !subschemas.getPredicate(rule)(member)).map(([key]) => key);
}
