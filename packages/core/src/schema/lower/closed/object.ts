import {
  appendPointer,
  formatValue,
  getOwnProperty,
  isArray,
  isObject,
  type Json,
  setOwnProperty,
} from '../../../util/json.ts';
import { flattenNode, getAlternatives, getPropertySchema } from '../../normalize/flatten.ts';
import { getTypes, type Node, omitKeywords } from '../../normalize/node.ts';
import {
  type Codec,
  composeCodecs,
  createEntriesCodec,
  DecodeError,
  decodeValue,
  encodeValue,
  findUnusedKey,
  setUniqueProperty,
} from '../codec.ts';
import { addRewriteNote, appendDescription, keepSupportedKeywords } from '../keywords.ts';
import { EXTRAS_HINT, EXTRAS_KEY, formatOmitHint, formatTupleKey, OMIT_KEY, TUPLE_REST_KEY } from '../prompt-text.ts';
import {
  type ClosedLoweringContext,
  createClosedObject,
  getExtraKeysSchema,
  type Lowered,
  type SchemaLocation,
} from './context.ts';

interface Field extends Lowered {
  /** The wire value that encodes an omitted property, in dialects that require every key. */
  readonly absent?: null | Readonly<Record<string, true>>;
}

/** Object-level constraints that no closed dialect supports. */
const UNSUPPORTED_OBJECT_KEYWORDS = ['anyOf', 'oneOf', 'patternProperties', 'propertyNames'];

/** Lowers an object with declared properties. Explicitly allowed extra keys are encoded in one additional property. */
export function lowerObject(node: Node, location: SchemaLocation, context: ClosedLoweringContext): Lowered {
  const required = new Set(node.required);
  const fields = new Map<string, Field>();
  for (const key of new Set([...Object.keys(node.properties ?? {}), ...required])) {
    const child = getPropertySchema(node, key);
    const childLocation = { path: appendPointer(`${location.path}/properties`, key), depth: location.depth + 1 };
    if (!required.has(key) && !getAlternatives(child, context.defs).length) continue;
    const lowered = context.lowerNode(child, childLocation);
    fields.set(
      key,
      required.has(key) || context.rules.optionals ? lowered : toRequiredField(child, lowered, childLocation, context),
    );
  }

  const properties = Object.fromEntries([...fields].map(([key, field]) => [key, field.node]));
  const wireRequired = [...fields.keys()].filter((key) => required.has(key) || !context.rules.optionals);
  let extras: { key: string; codec: Codec } | undefined;
  const extraKeysSchema = getExtraKeysSchema(node);
  if (extraKeysSchema) {
    const entries = lowerEntries(extraKeysSchema, { path: location.path, depth: location.depth + 1 }, context);
    extras = { key: findUnusedKey(EXTRAS_KEY, (key) => fields.has(key)), codec: entries.codec };
    properties[extras.key] = appendDescription(entries.node, EXTRAS_HINT);
    wireRequired.push(extras.key);
  } else if (node.additionalProperties !== false)
    addRewriteNote(context, location.path, 'The object is closed to undeclared keys.');

  const rest = keepSupportedKeywords(
    omitKeywords(node, 'properties', 'required', 'additionalProperties'),
    location.path,
    context,
    UNSUPPORTED_OBJECT_KEYWORDS,
  );
  const needsCodec = extras || [...fields.values()].some((field) => field.codec || field.absent !== undefined);
  return {
    node: { ...rest, ...createClosedObject(properties, wireRequired) },
    codec: needsCodec ? createObjectCodec(fields, extras) : undefined,
  };
}

/**
 * Makes an optional property required. Omission is encoded as `null`, or as a marker object if `null` is a distinct
 * value.
 */
function toRequiredField(
  source: Node,
  { node, codec }: Lowered,
  { path }: SchemaLocation,
  context: ClosedLoweringContext,
): Field {
  const alternatives = getAlternatives(source, context.defs);
  const acceptsNull = alternatives.some(({ type }) => type === 'null') && alternatives.every(({ type }) => type);
  if (!acceptsNull || flattenNode(source, context.defs).default === null) {
    addRewriteNote(context, path, 'Optional: null encodes an omitted property.');
    return { node: acceptsNull ? node : addUnionBranch(node, { type: 'null' }), codec, absent: null };
  }
  const key = findUnusedKey(OMIT_KEY, (name) =>
    alternatives.some((alternative) => getOwnProperty(alternative.node.properties, name) !== undefined),
  );
  const marker = createClosedObject({ [key]: { type: 'boolean', enum: [true] } });
  addRewriteNote(context, path, `Optional and nullable: {"${key}":true} encodes an omitted property.`);
  return { node: appendDescription(addUnionBranch(node, marker), formatOmitHint(key)), codec, absent: { [key]: true } };
}

function addUnionBranch(node: Node, other: Node): Node {
  if (node.anyOf) return { ...node, anyOf: [...node.anyOf, other] };
  const isScalar = node.type && !node.properties && !node.items && node.const === undefined;
  if (other.type === 'null' && isScalar)
    return { ...node, type: [...getTypes(node), 'null'], ...(node.enum && { enum: [...node.enum, null] }) };
  const { description, ...rest } = node;
  return { anyOf: [rest, other], ...(description && { description }) };
}

function isAbsent({ absent }: Field, value: Json): boolean {
  if (!absent) return absent === value;
  return isObject(value) && Object.keys(absent).every((key) => Object.hasOwn(value, key));
}

function createObjectCodec(
  fields: ReadonlyMap<string, Field>,
  extras: { key: string; codec: Codec } | undefined,
): Codec {
  return {
    encode(value) {
      if (!isObject(value)) return value;
      const wire: Record<string, Json> = {};
      for (const [key, field] of fields) {
        const member = getOwnProperty(value, key);
        if (member !== undefined) setOwnProperty(wire, key, encodeValue(field.codec, member));
        else if (field.absent !== undefined) setOwnProperty(wire, key, field.absent);
      }
      const extraProperties = extras ? {} : wire;
      for (const key of Object.keys(value))
        if (!fields.has(key) && value[key] !== undefined) setOwnProperty(extraProperties, key, value[key]);
      if (extras) wire[extras.key] = extras.codec.encode(extraProperties);
      return wire;
    },
    decode(wire, preview) {
      if (!isObject(wire)) return wire;
      const value: Record<string, Json> = {};
      for (const key of Object.keys(wire)) {
        const field = fields.get(key);
        const member = wire[key] as Json;
        const extraProperties = key === extras?.key ? extras.codec.decode(member, preview) : undefined;
        if (isObject(extraProperties))
          for (const [other, item] of Object.entries(extraProperties)) setUniqueProperty(value, other, item, preview);
        else if (!field || !isAbsent(field, member))
          setUniqueProperty(value, key, decodeValue(field?.codec, member, preview), preview);
      }
      return value;
    },
  };
}

/** Lowers a map with values of schema `member` to an array of `{ key, value }` entries. */
export function lowerEntries(
  member: Node,
  { path, depth }: SchemaLocation,
  context: ClosedLoweringContext,
): Required<Lowered> {
  addRewriteNote(context, path, 'A map is encoded as an array of entries.');
  const value = context.lowerNode(member, { path: `${path}/additionalProperties`, depth: depth + 1 });
  return {
    node: { type: 'array', items: createClosedObject({ key: { type: 'string' }, value: value.node }) },
    codec: createEntriesCodec(value.codec),
  };
}

/** Lowers a tuple to an object with one key per index. */
export function lowerTuple(node: Node, location: SchemaLocation, context: ClosedLoweringContext): Lowered {
  const { prefixItems = [], items, minItems = 0 } = node;
  const keys = prefixItems.map((_, index) => formatTupleKey(index));
  const properties = Object.fromEntries(keys.map((key, index) => [key, prefixItems[index] as Node]));
  const hasRest = items !== undefined || minItems > keys.length;
  if (hasRest) properties[TUPLE_REST_KEY] = { type: 'array', items: items ?? {} };
  addRewriteNote(context, location.path, 'A tuple is encoded as an object.');

  const objectNode = createClosedObject(properties, [...keys.slice(0, minItems), ...(hasRest ? [TUPLE_REST_KEY] : [])]);
  const rest = keepSupportedKeywords(omitKeywords(node, 'prefixItems', 'items'), location.path, context, [
    'minItems',
    'maxItems',
  ]);
  const lowered = lowerObject({ ...rest, ...objectNode }, location, context);
  const tupleCodec: Codec = {
    encode(array) {
      if (!isArray(array)) return array;
      const head = Object.fromEntries(array.slice(0, keys.length).map((item, index) => [keys[index], item]));
      return hasRest ? { ...head, [TUPLE_REST_KEY]: array.slice(keys.length) } : head;
    },
    decode(object, preview) {
      if (!isObject(object)) return object;
      const unknownKey = Object.keys(object).find((key) => !getOwnProperty(properties, key));
      if (!preview && unknownKey !== undefined)
        throw new DecodeError(`${formatValue(unknownKey)} is not one of ${Object.keys(properties).join(', ')}`);
      const restItems = object[TUPLE_REST_KEY] ?? [];
      if (!preview && !isArray(restItems)) throw new DecodeError(`${TUPLE_REST_KEY} must be a list`);
      const elements = [...keys.map((key) => object[key]), ...(isArray(restItems) ? restItems : [])];
      const presentElements = elements.filter((item) => item !== undefined);
      const missingIndex = elements.indexOf(undefined);
      if (!preview && missingIndex >= 0 && missingIndex < presentElements.length)
        throw new DecodeError(`${keys[missingIndex]} is needed when later items are given`);
      return presentElements;
    },
  };
  return { node: lowered.node, codec: composeCodecs(tupleCodec, lowered.codec) };
}
