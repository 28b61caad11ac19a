import { type Dialect, supportsKeyword } from '../../types/dialect.ts';
import type { Note } from '../../types/reply.ts';
import { setOwnProperty } from '../../util/json.ts';
import { attachDefs, CONSTRAINTS, type Defs, type Node } from '../normalize/node.ts';
import { getReachableDefs } from '../normalize/refs.ts';

/** The state shared by the lowering passes of one schema. */
export interface LoweringContext {
  readonly dialect: Dialect;
  readonly defs: Defs;
  /** Paths are relative to the schema. */
  readonly notes: Note[];
  /**
   * The remaining characters for definitions serialized into descriptions. Shared references would otherwise multiply
   * them.
   */
  quota: number;
}

/** Annotations that are copied into the description if unsupported. Other unsupported annotations are dropped. */
const DESCRIBED_ANNOTATIONS = new Set([
  'default',
  'examples',
  'example',
  'deprecated',
  'contentEncoding',
  'contentMediaType',
]);

export function addRewriteNote(context: LoweringContext, path: string, message: string): void {
  context.notes.push({ code: 'schema_rewritten', path, message });
}

export function appendDescription(node: Node, sentence: string): Node {
  return { ...node, description: node.description ? `${node.description}\n${sentence}` : sentence };
}

/** Serializes `node` for a description, including its reachable definitions while `context.quota` is positive. */
export function serializeSchema(node: Node, context: LoweringContext): string {
  const withoutDefs = JSON.stringify(node);
  if (context.quota <= 0 || !withoutDefs.includes('"$ref"')) return withoutDefs;
  const withDefs = JSON.stringify(attachDefs(node, getReachableDefs(node, context.defs)));
  context.quota -= withDefs.length;
  return context.quota > 0 ? withDefs : withoutDefs;
}

function isKeywordAccepted(dialect: Dialect, keyword: string, value: unknown): boolean {
  if (!supportsKeyword(dialect, keyword)) return false;
  if (keyword === 'format') return dialect.formats?.includes(value as string) ?? true;
  if (keyword === 'pattern') return !dialect.badPattern?.test(value as string);
  return keyword !== 'minItems' || (value as number) <= (dialect.maxMinItems ?? Number.POSITIVE_INFINITY);
}

/**
 * Constraints that would only cost tokens in a description, such as the ±2^53 bounds that Zod adds to every integer.
 */
const isImplicitConstraint = (keyword: string, value: unknown): boolean =>
  (/^m..imum$/.test(keyword) && Math.abs(value as number) === Number.MAX_SAFE_INTEGER) ||
  (keyword === 'additionalProperties' && value === false);

/** Keeps the keywords that the dialect supports, except `excluded`, and serializes the others into the description. */
export function keepSupportedKeywords(
  node: Node,
  path: string,
  context: LoweringContext,
  excluded: readonly string[] = [],
): Node {
  const kept: Node = {};
  const restated: Node = {};
  const removed: string[] = [];
  for (const [keyword, value] of Object.entries(node)) {
    if (value === undefined) continue;
    if (!excluded.includes(keyword) && isKeywordAccepted(context.dialect, keyword, value))
      setOwnProperty(kept, keyword, value);
    else {
      removed.push(keyword);
      if ((CONSTRAINTS.has(keyword) || DESCRIBED_ANNOTATIONS.has(keyword)) && !isImplicitConstraint(keyword, value))
        restated[keyword] = value;
    }
  }
  if (!removed.length) return kept;

  const constraints = removed.filter((keyword) => CONSTRAINTS.has(keyword));
  const annotations = removed.filter((keyword) => !CONSTRAINTS.has(keyword));
  if (constraints.length)
    context.notes.push({ code: 'checked_locally', path, message: `Only toolwire enforces ${constraints.join(', ')}.` });
  if (annotations.length) addRewriteNote(context, path, `Not sent as a keyword: ${annotations.join(', ')}.`);
  return Object.keys(restated).length ? appendDescription(kept, serializeSchema(restated, context)) : kept;
}
