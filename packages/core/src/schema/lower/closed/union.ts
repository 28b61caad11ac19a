import { getJsonKind, getOwnProperty, isObject, type Json, type JsonKind } from '../../../util/json.ts';
import { type Alternative, flattenNode, getAlternatives, matchesShallowly } from '../../normalize/flatten.ts';
import { getLiterals, type Node, type TypeName } from '../../normalize/node.ts';
import { runWithPatternBudget, UndecidedPatternError } from '../../pattern/bounded-regexp.ts';
import { type Codec, composeCodecs, createWrapperCodec, decodeValue, encodeValue, findUnusedKey } from '../codec.ts';
import { addRewriteNote } from '../keywords.ts';
import { EXTRAS_KEY, formatBranchKey } from '../prompt-text.ts';
import {
  type ClosedLoweringContext,
  createClosedObject,
  getExtraKeysSchema,
  getWireRepresentation,
  type Lowered,
  type SchemaLocation,
  type WireRepresentation,
} from './context.ts';

interface Branch extends Alternative {
  readonly representation: WireRepresentation;
  /** The wrapper key, set if the wire values of this branch are ambiguous with those of another. */
  wrapper?: string;
}

/** Representations that preserve the JSON type come first, so that the re-encoded branch is the one that is wrapped. */
const REPRESENTATION_PRIORITY: readonly WireRepresentation[] = ['scalar', 'object', 'list', 'tuple', 'entries', 'text'];
const JSON_KIND_BY_REPRESENTATION: Readonly<Partial<Record<WireRepresentation, JsonKind>>> = {
  object: 'object',
  tuple: 'object',
  list: 'array',
  entries: 'array',
  text: 'string',
};
const getWireKind = ({ representation, type }: Branch): TypeName | undefined =>
  JSON_KIND_BY_REPRESENTATION[representation] ?? (type === 'integer' ? 'number' : type);

/** Lowers a union so that each wire value decodes through exactly one branch. */
export function lowerUnion(
  alternatives: readonly Alternative[],
  location: SchemaLocation,
  context: ClosedLoweringContext,
): Lowered {
  // A wrapper adds a nesting level. Reserve it now: whether a branch needs one depends on its representation.
  const innerLocation = {
    ...location,
    depth: location.depth + (alternatives.filter(({ type }) => type !== 'null').length > 1 ? 1 : 0),
  };
  const branches: Branch[] = alternatives.map((alternative) => ({
    ...alternative,
    representation: getWireRepresentation(
      alternative,
      alternative.ref ? { ...location, depth: 0 } : innerLocation,
      context.rules,
    ),
  }));
  const unwrapped: Branch[] = [];
  for (const branch of branches.toSorted(
    (a, b) => REPRESENTATION_PRIORITY.indexOf(a.representation) - REPRESENTATION_PRIORITY.indexOf(b.representation),
  )) {
    if (branch.representation === 'scalar' || !unwrapped.some((other) => areAmbiguous(branch, other, context)))
      unwrapped.push(branch);
    else {
      const isTaken = (key: string): boolean =>
        alternatives.some(({ node }) => getOwnProperty(node.properties, key) !== undefined);
      branch.wrapper = findUnusedKey(formatBranchKey(branches.indexOf(branch)), isTaken);
      addRewriteNote(
        context,
        location.path,
        `One branch is wrapped in ${branch.wrapper}, to distinguish it from the others.`,
      );
    }
  }

  const lowered = branches.map((branch, index): Lowered => {
    const inner = context.lowerAlternative(branch, {
      path: `${location.path}/anyOf/${index}`,
      depth: innerLocation.depth,
    });
    if (!branch.wrapper) return inner;
    return {
      node: createClosedObject({ [branch.wrapper]: inner.node }),
      codec: composeCodecs(inner.codec, createWrapperCodec(branch.wrapper)),
    };
  });
  const anyOf = lowered.map(({ node }) => node);
  return {
    node: toTypeArray(anyOf) ?? { anyOf },
    codec: lowered.some(({ codec }) => codec) ? createUnionCodec(branches, lowered, context) : undefined,
  };
}

/** Collapses branches that have only a `type` into one `type` array. */
function toTypeArray(anyOf: readonly Node[]): Node | undefined {
  if (!anyOf.every((node) => typeof node.type === 'string' && Object.keys(node).length === 1)) return undefined;
  return { type: [...new Set(anyOf.map((node) => node.type as TypeName))] };
}

/** Whether one wire value could decode through both branches with different results. */
function areAmbiguous(a: Branch, b: Branch, context: ClosedLoweringContext): boolean {
  if (getWireKind(a) !== getWireKind(b)) return false;
  if (a.representation !== b.representation) return true;
  if (a.representation === 'object')
    return !hasDiscriminator(a.node, b.node, context) && !hasDiscriminator(b.node, a.node, context);
  const hasScalarItems = ({ node }: Branch): boolean =>
    getAlternatives(node.items ?? {}, context.defs).every(({ type }) => type && type !== 'object' && type !== 'array');
  return a.representation !== 'text' && !(a.representation === 'list' && hasScalarItems(a) && hasScalarItems(b));
}

/** Whether `a` requires a key that `b` does not declare, or a discriminator value that `b` does not allow. */
function hasDiscriminator(a: Node, b: Node, { defs }: ClosedLoweringContext): boolean {
  return (a.required ?? []).some((key) => {
    const schemaB = getOwnProperty(b.properties, key);
    if (!schemaB) return !b.required?.includes(key) && !key.startsWith(EXTRAS_KEY);
    const [literalsA, literalsB] = [getOwnProperty(a.properties, key) ?? {}, schemaB].map((child) =>
      getLiterals(flattenNode(child, defs)),
    );
    return (
      literalsB !== undefined &&
      (literalsA?.every((tag) => typeof tag !== 'object' && !literalsB.includes(tag)) ?? false)
    );
  });
}

function createUnionCodec(
  branches: readonly Branch[],
  lowered: readonly Lowered[],
  { defs, validator, wireValidator, memo }: ClosedLoweringContext,
): Codec {
  const getLowered = (branch: Branch): Lowered => lowered[branches.indexOf(branch)] as Lowered;
  const getCodec = (branch: Branch | undefined): Codec | undefined => branch && getLowered(branch).codec;
  /** Whether the branch declares every key of the wire value. */
  const declaresAllKeys = ({ node, representation }: Branch, value: Json): boolean =>
    representation !== 'object' ||
    Object.keys(value as object).every(
      (key) =>
        getOwnProperty(node.properties, key) ||
        node.required?.includes(key) ||
        (key.startsWith(EXTRAS_KEY) && getExtraKeysSchema(node)),
    );
  /** Filters `candidates` by each test in order until one remains. A test that rejects all of them is skipped. */
  const selectBranch = (candidates: readonly Branch[], ...tests: ((branch: Branch) => boolean)[]): Branch | undefined =>
    tests.reduce((remaining, test) => {
      const passed = remaining.length > 1 ? remaining.filter(test) : remaining;
      return passed.length ? passed : remaining;
    }, candidates)[0];

  return {
    encode: memo((value) => {
      const candidates = branches.filter(({ node }) => matchesShallowly(node, value, defs));
      // A source branch may accept extra keys that its closed form cannot encode.
      const canEncode = (branch: Branch): boolean =>
        wireValidator.accepts(getLowered(branch).node, encodeValue(getLowered(branch).codec, value));
      const branch = runWithPatternBudget(() =>
        selectBranch(candidates, ({ node }) => validator.accepts(node, value), canEncode),
      );
      // A call in the history must be encoded even if its validity is undecided.
      return encodeValue(getCodec(branch instanceof UndecidedPatternError ? candidates[0] : branch), value);
    }),
    decode(value, preview) {
      const wrapped = isObject(value)
        ? branches.find(({ wrapper }) => wrapper && Object.hasOwn(value, wrapper))
        : undefined;
      const sameKind = branches.filter((branch) => !branch.wrapper && getWireKind(branch) === getJsonKind(value));
      const branch =
        wrapped ??
        selectBranch(
          sameKind,
          ({ node }) => matchesShallowly(node, value, defs),
          (alternative) => declaresAllKeys(alternative, value),
        );
      return decodeValue(getCodec(branch), value, preview);
    },
  };
}
