import { LIMITS } from '../../util/limits.ts';
import { type Defs, type Document, getDefName, InvalidSchemaError, type Node, resolveRef, walkSchema } from './node.ts';

/** Throws if references form a cycle that consumes no input, or if too many subschemas apply to one value. */
export function validateBranchCount({ defs }: Document): void {
  const counts = new Map<string, number>();

  const countBranches = (node: Node, path: string, depth: number): number => {
    if (depth > LIMITS.schemaDepth)
      throw new InvalidSchemaError(
        path,
        `$ref is circular, or chains through more than ${LIMITS.schemaDepth} subschemas, without an intervening property or item`,
      );
    const { $ref, anyOf = [], oneOf = [], allOf = [], dependentSchemas = {} } = node;
    const inPlaceSchemas = [
      ...anyOf,
      ...oneOf,
      ...allOf,
      node.not,
      node.if,
      node.then,
      node.else,
      ...Object.values(dependentSchemas as Defs),
    ];
    let total = 1;
    for (const child of inPlaceSchemas) if (child) total += countBranches(child as Node, path, depth + 1);
    if ($ref) {
      if (!counts.has($ref)) counts.set($ref, countBranches(resolveRef(defs, $ref), $ref.slice(1), depth + 1));
      total += counts.get($ref) as number;
    }
    if (total > LIMITS.schemaBranches)
      throw new InvalidSchemaError(path, `more than ${LIMITS.schemaBranches} subschemas apply to one value`);
    return total;
  };
  for (const [name, def] of Object.entries(defs)) countBranches(def, `/$defs/${name}`, 0);
}

/** The definitions that `node` references, directly or transitively. */
export function getReachableDefs(node: Node, defs: Defs): Defs {
  const reachable = new Map<string, Node>();
  const collectRef = ({ $ref }: Node): void => void ($ref && reachable.set(getDefName($ref), resolveRef(defs, $ref)));
  walkSchema(node, collectRef);
  // A `Map` iterator also yields entries that are added during iteration.
  for (const def of reachable.values()) walkSchema(def, collectRef);
  return Object.fromEntries(reachable);
}
