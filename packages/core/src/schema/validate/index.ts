import { Check, Compile } from 'typebox/schema';
import { isArray, isObject, type Json, mapValues } from '../../util/json.ts';
import { type Defs, type Document, type Node, walkDocument, walkSchema } from '../normalize/node.ts';
import { getReachableDefs } from '../normalize/refs.ts';
import { createMemo } from './memo.ts';
import type { Predicate, Subschemas } from './subschemas.ts';
import { toTypeboxSchema } from './typebox-schema.ts';

/** Validates values against any node of one document. */
export interface Validator extends Subschemas {
  /** Throws `UndecidedPatternError` if a pattern exceeds its step limit. */
  accepts(node: Node, value: Json): boolean;
}

/** TypeBox compiles an array into nested expressions, which overflow the stack at about 2,000 elements. */
const MAX_COMPILED_SIZE = 1000;

/** Creates the predicate of each node on first use. */
function cacheByNode(createPredicate: (node: Node) => Predicate): (node: Node) => Predicate {
  const predicates = new WeakMap<Node, Predicate>();
  return (node) => predicates.getOrInsertComputed(node, createPredicate);
}

export function createValidator(defs: Defs): Validator {
  const memo = createMemo();
  const getCompiledPredicate = cacheByNode((node) => compilePredicate(toTypeboxSchema(node, validator)));
  const getRootPredicate = cacheByNode((node) => {
    const test = getCompiledPredicate(node);
    const needsCopy = hasInheritedKeyName({ root: node, defs: getReachableDefs(node, defs) });
    return needsCopy ? (value) => test(removePrototypes(value)) : test;
  });
  const validator: Validator = {
    defs,
    accepts: (node, value) => getRootPredicate(node)(value),
    // Compiled on the first call, because a definition may be recursive.
    getPredicate: cacheByNode((node) => memo((value) => getCompiledPredicate(node)(value))),
  };
  return validator;
}

function compilePredicate(schema: Node): Predicate {
  let size = 0;
  walkSchema(schema, (node) => {
    size += 1 + (node.enum?.length ?? 0) + (node.required?.length ?? 0);
  });
  if (size > MAX_COMPILED_SIZE) return (value) => Check(schema, value);
  const validator = Compile(schema);
  return (value) => validator.Check(value);
}

/** TypeBox treats inherited keys as present, which matters only if the schema names a key of `Object.prototype`. */
function hasInheritedKeyName(document: Document): boolean {
  let found = false;
  walkDocument(document, (node) => {
    const dependent = Object.entries({
      ...(node.dependentRequired as object),
      ...(node.dependentSchemas as object),
    }).flat(2);
    const keys = [...Object.keys(node.properties ?? {}), ...(node.required ?? []), ...dependent];
    found ||= keys.some((key) => typeof key === 'string' && key in Object.prototype);
  });
  return found;
}

export function removePrototypes(value: Json): Json {
  if (isArray(value)) return value.map(removePrototypes);
  return isObject(value) ? Object.setPrototypeOf(mapValues(value, removePrototypes), null) : value;
}
