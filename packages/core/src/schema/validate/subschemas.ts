import type { Json } from '../../util/json.ts';
import type { Defs, Node } from '../normalize/node.ts';

export type Predicate = (value: Json) => boolean;

/** Provides predicates for subschemas that are validated separately from their parent node. */
export interface Subschemas {
  readonly defs: Defs;
  getPredicate(node: Node): Predicate;
}
