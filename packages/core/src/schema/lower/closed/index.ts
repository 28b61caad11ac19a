import type { ClosedRules } from '../../../types/dialect.ts';
import { type Alternative, flattenNode, getAlternatives, getAnnotations, getSoleRef } from '../../normalize/flatten.ts';
import {
  type Defs,
  type Document,
  getDefName,
  getLiterals,
  hasType,
  isAny,
  KEYWORDS_BY_TYPE,
  type Node,
  omitKeywords,
  resolveRef,
  walkDocument,
} from '../../normalize/node.ts';
import { createValidator, type Validator } from '../../validate/index.ts';
import { createMemo } from '../../validate/memo.ts';
import {
  type Codec,
  composeCodecs,
  createArrayCodec,
  createWrapperCodec,
  decodeValue,
  encodeValue,
  jsonTextCodec,
} from '../codec.ts';
import {
  addRewriteNote,
  appendDescription,
  keepSupportedKeywords,
  type LoweringContext,
  serializeSchema,
} from '../keywords.ts';
import { ANY_JSON_HINT, formatJsonTextHint, MAP_HINT, ROOT_UNION_KEY } from '../prompt-text.ts';
import {
  type ClosedLoweringContext,
  createClosedObject,
  getExtraKeysSchema,
  getUniformItemSchema,
  getWireRepresentation,
  type Lowered,
  type SchemaLocation,
  UnsupportedSchemaError,
} from './context.ts';
import { lowerEntries, lowerObject, lowerTuple } from './object.ts';
import { lowerUnion } from './union.ts';

/** Merging recursive schemas may not terminate. This bound is far above any provider's limit. */
const MAX_NODE_COUNT = 50_000;
const MAX_REF_DEPTH = 200;

/** Lowers a schema to a dialect that requires closed objects and a `type` on every value. */
export function lowerClosed(
  root: Node,
  context: LoweringContext,
  rules: ClosedRules,
  validator: Validator,
): Document & { codec?: Codec } {
  const { dialect, defs } = context;
  const lowered = new Map<string, Lowered | undefined>();
  const wireDefs: Defs = {};
  let enumValueCount = 0;
  let nodeCount = 0;
  let refDepth = 0;

  const lowerNode = (node: Node, location: SchemaLocation): Lowered => {
    if (++nodeCount > MAX_NODE_COUNT)
      throw new UnsupportedSchemaError(`it expands to more than ${MAX_NODE_COUNT} subschemas`);
    const ref = getSoleRef(node);
    if (ref) return addAnnotations(lowerRef(ref), node, location);
    const flat = flattenNode(node, defs);
    const alternatives = getAlternatives(flat, defs);
    const [first] = alternatives;
    if (!first || alternatives.some(({ type }) => !type)) return lowerToJsonText(flat, location);
    if (alternatives.length > 1)
      return addAnnotations(lowerUnion(alternatives, location, closedContext), flat, location);
    return first.ref
      ? addAnnotations(lowerRef(first.ref), flat, location)
      : lowerInlineAlternative({ ...first, node: { ...first.node, ...getAnnotations(flat) } }, location);
  };

  const addAnnotations = ({ node, codec }: Lowered, source: Node, { path }: SchemaLocation): Lowered => {
    const annotations = keepSupportedKeywords(
      getAnnotations(source),
      path,
      context,
      codec ? ['default', 'examples'] : [],
    );
    const mustWrap = node.$ref && dialect.bareRefs && Object.keys(annotations).length;
    return { node: { ...(mustWrap ? { anyOf: [node] } : node), ...annotations }, codec };
  };

  const lowerRef = ($ref: string): Lowered => {
    if (!lowered.has($ref)) {
      if (++refDepth > MAX_REF_DEPTH)
        throw new UnsupportedSchemaError(`$ref nesting exceeds the maximum depth of ${MAX_REF_DEPTH}`);
      lowered.set($ref, undefined);
      lowered.set($ref, lowerNode(resolveRef(defs, $ref), { path: $ref.slice(1), depth: 0 }));
      refDepth--;
    }
    const definition = lowered.get($ref);
    if (definition) return { node: { $ref }, codec: definition.codec };
    if (!rules.recursion) throw new UnsupportedSchemaError('it is recursive');
    const codec: Codec = {
      encode: (value) => encodeValue(lowered.get($ref)?.codec, value),
      decode: (value, preview) => decodeValue(lowered.get($ref)?.codec, value, preview),
    };
    return { node: { $ref }, codec };
  };

  const lowerInlineAlternative = (alternative: Alternative, location: SchemaLocation): Lowered => {
    const representation = getWireRepresentation(alternative, location, rules);
    if (representation === 'text') return lowerToJsonText(alternative.node, location);
    const kind = alternative.type === 'integer' ? 'number' : alternative.type;
    const node = omitKeywords(
      alternative.node,
      ...Object.entries(KEYWORDS_BY_TYPE).flatMap(([other, keywords]) => (other === kind ? [] : keywords)),
    );
    if (representation === 'scalar')
      return {
        node: keepSupportedKeywords(
          node,
          location.path,
          context,
          reserveEnumValues(alternative) ? [] : ['enum', 'const'],
        ),
      };
    if (representation === 'object') return lowerObject(node, location, closedContext);
    if (representation === 'tuple') return lowerTuple(node, location, closedContext);
    if (representation === 'list') {
      const item = lowerNode(getUniformItemSchema(node) ?? {}, { ...location, path: `${location.path}/items` });
      const rest = keepSupportedKeywords(
        omitKeywords(node, 'items', 'prefixItems'),
        location.path,
        context,
        item.codec ? ['default', 'examples'] : [],
      );
      return { node: { ...rest, items: item.node }, codec: createArrayCodec(item.codec) };
    }
    const entries = lowerEntries(getExtraKeysSchema(node) as Node, location, closedContext);
    const rest = keepSupportedKeywords(
      omitKeywords(node, 'properties', 'additionalProperties'),
      location.path,
      context,
      ['required', 'default', 'examples'],
    );
    return {
      node: appendDescription({ ...rest, ...entries.node }, MAP_HINT),
      codec: entries.codec,
    };
  };

  const reserveEnumValues = ({ node, type }: Alternative): boolean => {
    const literals = getLiterals(node) ?? [];
    if (!type || !literals.every((value) => hasType(value, type))) return false;
    // Count one extra value for the `null` that is added to an optional enum.
    const total = enumValueCount + (literals.length && literals.length + 1);
    if (
      total > (rules.maxEnumValues ?? total) ||
      literals.join('').length > (rules.maxEnumLength ?? Number.POSITIVE_INFINITY)
    )
      return false;
    enumValueCount = total;
    return true;
  };

  const lowerToJsonText = (node: Node, { path }: SchemaLocation): Lowered => {
    addRewriteNote(context, path, 'A free-form value is encoded as JSON text.');
    const { description, ...constraints } = node;
    const hint = isAny(constraints) ? ANY_JSON_HINT : formatJsonTextHint(serializeSchema(constraints, context));
    return { node: appendDescription({ type: 'string', description }, hint), codec: jsonTextCodec };
  };

  const lowerRoot = (): Lowered => {
    if (!root.anyOf && !root.oneOf) return lowerObject(root, { path: '', depth: 0 }, closedContext);
    addRewriteNote(context, '', `The root union is wrapped in the property "${ROOT_UNION_KEY}".`);
    const union = lowerNode(root, { path: '', depth: 1 });
    return {
      node: createClosedObject({ [ROOT_UNION_KEY]: union.node }),
      codec: composeCodecs(union.codec, createWrapperCodec(ROOT_UNION_KEY)),
    };
  };

  const closedContext: ClosedLoweringContext = {
    ...context,
    rules,
    validator,
    wireValidator: createValidator(wireDefs),
    memo: createMemo(),
    lowerNode,
    lowerAlternative: (alternative, location) =>
      alternative.ref ? lowerRef(alternative.ref) : lowerInlineAlternative(alternative, location),
  };
  const loweredRoot = lowerRoot();
  for (const [ref, def] of lowered) wireDefs[getDefName(ref)] = def?.node ?? {};
  validateSize({ root: loweredRoot.node, defs: wireDefs }, rules);
  return { root: loweredRoot.node, defs: wireDefs, codec: loweredRoot.codec };
}

function validateSize(document: Document, { maxProperties, maxLength, maxEnumValues }: ClosedRules): void {
  let propertyCount = 0;
  let enumValueCount = 0;
  let length = Object.keys(document.defs).join('').length;
  walkDocument(document, (node) => {
    const keys = Object.keys(node.properties ?? {});
    propertyCount += keys.length;
    enumValueCount += node.enum?.length ?? 0;
    length += keys.join('').length + (getLiterals(node)?.join('').length ?? 0);
  });
  if (propertyCount > (maxProperties ?? propertyCount))
    throw new UnsupportedSchemaError(`it has more than ${maxProperties} properties`);
  if (enumValueCount > (maxEnumValues ?? enumValueCount))
    throw new UnsupportedSchemaError(`it has more than ${maxEnumValues} enum values`);
  if (length > (maxLength ?? length))
    throw new UnsupportedSchemaError(`its keys and enum values exceed ${maxLength} characters`);
}
