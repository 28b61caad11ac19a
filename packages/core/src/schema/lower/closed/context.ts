import type { ClosedRules } from '../../../types/dialect.ts';
import type { Alternative } from '../../normalize/flatten.ts';
import { getLiterals, isAny, type Node } from '../../normalize/node.ts';
import type { Validator } from '../../validate/index.ts';
import type { Memo } from '../../validate/memo.ts';
import type { Codec } from '../codec.ts';
import type { LoweringContext } from '../keywords.ts';

/** A lowered node, with a codec if its wire values differ from its source values. */
export interface Lowered {
  readonly node: Node;
  readonly codec?: Codec;
}

/** The location of a node. `depth` is the number of enclosing objects in the lowered schema. */
export interface SchemaLocation {
  readonly path: string;
  readonly depth: number;
}

/** The state shared by the lowering passes of a closed dialect. */
export interface ClosedLoweringContext extends LoweringContext {
  readonly rules: ClosedRules;
  readonly validator: Validator;
  /** Validates against lowered nodes. Usable only after lowering has completed. */
  readonly wireValidator: Validator;
  readonly memo: Memo;
  lowerNode(node: Node, location: SchemaLocation): Lowered;
  lowerAlternative(alternative: Alternative, location: SchemaLocation): Lowered;
}

/** The dialect cannot express the schema. The message is a clause that follows "because". */
export class UnsupportedSchemaError extends Error {}

/** How a value is encoded on the wire. */
export type WireRepresentation = 'scalar' | 'list' | 'object' | 'tuple' | 'entries' | 'text';

export function getWireRepresentation(
  { node, type }: Alternative,
  { depth }: SchemaLocation,
  rules: ClosedRules,
): WireRepresentation {
  if (type !== undefined && type !== 'object' && type !== 'array') return 'scalar';
  // One nesting level is reserved for branch wrappers and omission markers.
  if (!type || getLiterals(node) || depth + 2 > (rules.maxDepth ?? 32)) return 'text';
  if (type === 'array') return node.prefixItems && !getUniformItemSchema(node) ? 'tuple' : 'list';
  if (Object.keys(node.properties ?? {}).length || (node.additionalProperties === false && !node.patternProperties))
    return 'object';
  const extras = getExtraKeysSchema(node);
  return extras && !isAny(extras) ? 'entries' : 'text';
}

/** The schema of the undeclared keys that an object explicitly allows. */
export function getExtraKeysSchema({
  patternProperties = {},
  additionalProperties,
  unevaluatedProperties,
}: Node): Node | undefined {
  const additional = additionalProperties ?? (unevaluatedProperties as Node | boolean | undefined);
  const anyOf = [...Object.values(patternProperties), ...(additional ? [additional === true ? {} : additional] : [])];
  return anyOf.length > 1 ? { anyOf } : anyOf[0];
}

/** The schema shared by all items of a tuple, or `undefined` if they differ. */
export function getUniformItemSchema({ prefixItems = [], items }: Node): Node | undefined {
  const itemSchemas = items ? [...prefixItems, items] : prefixItems;
  return new Set(itemSchemas.map((item) => JSON.stringify(item))).size === 1 ? itemSchemas[0] : undefined;
}

export const createClosedObject = (properties: Record<string, Node>, required = Object.keys(properties)): Node => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
