import { supportsKeyword } from '../../types/dialect.ts';
import { mapValues } from '../../util/json.ts';
import { flattenNode, getAlternatives, getAnnotations, getSoleRef } from '../normalize/flatten.ts';
import { type Document, getDefName, getTypes, mapChildren, type Node, omitKeywords } from '../normalize/node.ts';
import { getReachableDefs } from '../normalize/refs.ts';
import { addRewriteNote, appendDescription, keepSupportedKeywords, type LoweringContext } from './keywords.ts';
import { formatTruncatedRefHint } from './prompt-text.ts';

/** Bounds inlining: shared references can otherwise double the schema size at every level. */
const MAX_INLINED_SUBSCHEMAS = 2_000;

/** Lowers a schema to a dialect that allows open objects. Values need no codec. */
export function lowerOpen(root: Node, context: LoweringContext): Document {
  const { dialect, defs } = context;
  const keepsRefs = supportsKeyword(dialect, '$ref');
  const expanding = new Set<unknown>();
  let inlinedCount = 0;

  const lowerNode = (node: Node, path: string): Node => {
    if (expanding.size) inlinedCount++;
    const ref = getSoleRef(node);
    if (ref && keepsRefs && !(node.allOf && supportsKeyword(dialect, 'allOf'))) return lowerRef(ref, node, path);
    const mustInline =
      (node.$ref && (!keepsRefs || dialect.bareRefs)) || (node.allOf && !supportsKeyword(dialect, 'allOf'));
    return mustInline ? inlineNode(node, ref, path) : lowerFlatNode(node, path);
  };

  const lowerRef = ($ref: string, node: Node, path: string): Node => {
    const annotations = keepSupportedKeywords(getAnnotations(node), path, context);
    return dialect.bareRefs && Object.keys(annotations).length
      ? { anyOf: [{ $ref }], ...annotations }
      : { $ref, ...annotations };
  };

  const inlineNode = (node: Node, ref: string | undefined, path: string): Node => {
    const flat = flattenNode(node, defs);
    const identity = ref ?? node;
    if (expanding.has(identity) || inlinedCount > MAX_INLINED_SUBSCHEMAS || expanding.size > 32) {
      context.notes.push({
        code: 'checked_locally',
        path,
        message: 'The subschema is recursive or too large to inline, so only toolwire enforces it.',
      });
      const truncated = { ...getAnnotations(node), ...(flat.type && { type: flat.type }) };
      return appendDescription(lowerFlatNode(truncated, path), formatTruncatedRefHint(ref && getDefName(ref)));
    }
    addRewriteNote(context, path, node.allOf ? 'allOf is merged.' : '$ref is inlined.');
    expanding.add(identity);
    const lowered = lowerFlatNode(flat, path);
    expanding.delete(identity);
    return lowered;
  };

  const lowerFlatNode = (source: Node, path: string): Node => {
    let node = source;
    if (node.const !== undefined && !supportsKeyword(dialect, 'const')) {
      addRewriteNote(context, path, 'const is sent as an enum of one value.');
      node = {
        ...omitKeywords(node, 'const'),
        enum: [node.const],
        type: node.type ?? getAlternatives({ const: node.const }, defs)[0]?.type,
      };
    }
    if (node.oneOf && !node.anyOf && !supportsKeyword(dialect, 'oneOf')) {
      addRewriteNote(context, path, 'oneOf is sent as anyOf.');
      node = { ...omitKeywords(node, 'oneOf'), anyOf: node.oneOf };
    }
    // `items` and `additionalProperties` apply only to members that `prefixItems` and `patternProperties` do not match,
    // so they must be widened when those keywords are removed.
    if (node.prefixItems && !supportsKeyword(dialect, 'prefixItems')) {
      node = { ...node, items: node.items && { anyOf: [...node.prefixItems, node.items] } };
    }
    if (node.patternProperties && !supportsKeyword(dialect, 'patternProperties'))
      node = { ...node, additionalProperties: undefined };
    if (dialect.needsItems && !node.items && getTypes(node).includes('array')) {
      addRewriteNote(context, path, 'An array without items is sent with items: {}.');
      node = { ...node, items: {} };
    }
    return mapChildren(keepSupportedKeywords(node, path, context), path, lowerNode);
  };

  const lowered = lowerFlatNode(root, '');
  if (!keepsRefs) return { root: lowered, defs: {} };
  const loweredDefs = mapValues(getReachableDefs(lowered, defs), (def, name) => lowerNode(def, `/$defs/${name}`));
  return { root: lowered, defs: getReachableDefs(lowered, loweredDefs) };
}
