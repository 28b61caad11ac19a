import { LIMITS } from '../../util/limits.ts';
import { type Defs, getTypes, InvalidSchemaError, isAny, type Node, omitKeywords, type TypeName } from './node.ts';

/** More schemas than this for one property form one `allOf`, because flattening nested pairs takes quadratic time. */
const MAX_NESTED_PAIRS = 32;

const NEVER: Node = { not: {} };
const intersectNodes = (a: Node, b: Node): Node => (a === b || isAny(b) ? a : isAny(a) ? b : { allOf: [a, b] });

/**
 * Merges the constraints of `nodes` into a node that accepts at least the values that all of them accept. Numeric bounds
 * take the stricter value; in other conflicts the earlier node has precedence.
 */
export function mergeNodes(nodes: readonly Node[]): Node {
  let firstIndex = 0;
  const merged = nodes.reduce((a, b, index) => {
    const pair = mergePair(a, b);
    if (pair === NEVER) firstIndex = index + 1;
    return pair;
  });
  // These two keywords grow with every node, so merging them pairwise would take quadratic time.
  const sources = nodes.slice(firstIndex);
  const requiredLists = sources.flatMap(({ required }) => (required ? [required] : []));
  const propertyMaps = sources.flatMap(({ properties }) => (properties ? [properties] : []));
  if (requiredLists.length > 1) merged.required = [...new Set(requiredLists.flat())];
  if (propertyMaps.length > 1) merged.properties = mergeProperties(propertyMaps);
  return merged;
}

function mergeProperties(propertyMaps: readonly Defs[]): Defs {
  const schemasByKey = new Map<string, Node[]>();
  for (const [index, properties] of propertyMaps.entries())
    for (const [key, child] of Object.entries(properties)) schemasByKey.getOrInsert(key, index ? [{}] : []).push(child);
  const intersectAll = (allOf: Node[]): Node =>
    allOf.length > MAX_NESTED_PAIRS ? { allOf } : allOf.reduce(intersectNodes);
  return Object.fromEntries(schemasByKey.entries().map(([key, schemas]) => [key, intersectAll(schemas)]));
}

/** Merges every keyword except `required` and `properties`. */
function mergePair(a: Node, b: Node): Node {
  const merged: Node = { ...b, ...a };
  if (a.type && b.type) {
    const getCompatibleTypes = (x: Node, y: Node): TypeName[] =>
      getTypes(x).filter(
        (type) => getTypes(y).includes(type) || (type === 'integer' && getTypes(y).includes('number')),
      );
    const types = [...new Set([...getCompatibleTypes(a, b), ...getCompatibleTypes(b, a)])];
    if (!types.length) return NEVER;
    merged.type = types.length > 1 ? types : types[0];
  }
  if (a.enum && b.enum) {
    const inB = new Set(b.enum);
    merged.enum = a.enum.filter((value) => inB.has(value) || typeof value === 'object');
    if (!merged.enum.length) return NEVER;
  }
  if (a.items && b.items) merged.items = intersectNodes(a.items, b.items);
  for (const [keyword, value] of Object.entries(b)) {
    if (typeof value !== 'number' || typeof a[keyword] !== 'number') continue;
    if (/^min|Minimum$/.test(keyword)) merged[keyword] = Math.max(value, a[keyword]);
    if (/^max|Maximum$/.test(keyword)) merged[keyword] = Math.min(value, a[keyword]);
  }
  const [unionA, unionB] = [a.anyOf ?? a.oneOf, b.anyOf ?? b.oneOf];
  if (!unionA || !unionB) return merged;
  if (unionA.length * unionB.length > LIMITS.schemaBranches)
    throw new InvalidSchemaError('', `its unions expand to more than ${LIMITS.schemaBranches} alternatives`);
  return { ...omitKeywords(merged, 'oneOf'), anyOf: unionA.flatMap((x) => unionB.map((y) => intersectNodes(x, y))) };
}
