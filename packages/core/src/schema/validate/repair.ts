import {
  appendPointer,
  formatValue,
  isArray,
  isObject,
  type Json,
  type JsonObject,
  setOwnProperty,
} from '../../util/json.ts';
import { isUnsafeInteger } from '../../util/json-losses.ts';
import { findJsonProblem, toExactNumber, tryInspectJson } from '../../util/json-parse.ts';
import { LIMITS } from '../../util/limits.ts';
import { getAlternatives, getPropertySchema, matchesShallowly } from '../normalize/flatten.ts';
import { getLiterals, hasType, isAny, type Node } from '../normalize/node.ts';
import type { Validator } from './index.ts';

/** A repaired value, with the path and description of each repair. */
export interface RepairResult {
  readonly value: Json;
  readonly repairs: readonly (readonly [path: string, description: string])[];
}

/** Applies the repairs that are unambiguous under the schema. The result may still be invalid. */
export function repairValue(root: Node, rootValue: Json, validator: Validator): RepairResult {
  const alternativeCache = new Map<Node, Node[]>();
  const getAlternativeNodes = (node: Node): Node[] =>
    alternativeCache.getOrInsertComputed(node, () =>
      getAlternatives(node, validator.defs).map((alternative) => alternative.node),
    );
  // Bounds backtracking: overlapping recursive unions could otherwise take exponential time.
  let remainingAttempts: number = LIMITS.schemaBranches;

  const repairNode = (node: Node, value: Json, path: string, depth: number): RepairResult => {
    const unchanged = { value, repairs: [] };
    if (isAny(node) || depth > LIMITS.argumentDepth || validator.accepts(node, value)) return unchanged;
    const alternatives = getAlternativeNodes(node);
    const matching = alternatives.filter((alternative) => matchesShallowly(alternative, value, validator.defs));
    const candidates = typeof value === 'object' && matching.length ? matching : alternatives;
    if (typeof value === 'object' && candidates.length > 1 && --remainingAttempts < 0) return unchanged;

    const results = candidates
      .map((alternative) => repairAlternative(alternative, value, path, depth))
      .filter((result) => result !== undefined);
    if (candidates.length === 1) return results[0] ?? unchanged;
    const valid = results.filter((result) => validator.accepts(node, result.value));
    const isUnambiguous = valid.length === 1 || new Set(valid.map((result) => JSON.stringify(result.value))).size === 1;
    return isUnambiguous ? (valid[0] as RepairResult) : unchanged;
  };

  const repairAlternative = (alternative: Node, value: Json, path: string, depth: number): RepairResult | undefined => {
    if (typeof value === 'string')
      return alternative.type === 'string'
        ? repairEnumCase(alternative, value, path)
        : parseStringValue(alternative, value, path, depth);
    if (isObject(value) && alternative.type === 'object') return repairObject(alternative, value, path, depth);
    if (!isArray(value) || alternative.type !== 'array') return undefined;
    const items = value.map((item, index) =>
      repairNode(
        alternative.prefixItems?.[index] ?? alternative.items ?? {},
        item,
        appendPointer(path, index),
        depth + 1,
      ),
    );
    return { value: items.map((item) => item.value), repairs: items.flatMap((item) => item.repairs) };
  };

  const repairObject = (alternative: Node, object: JsonObject, path: string, depth: number): RepairResult => {
    const value: Record<string, Json> = {};
    const repairs: RepairResult['repairs'][] = [];
    const required = new Set(alternative.required);
    for (const [key, member] of Object.entries(object)) {
      const child = getPropertySchema(alternative, key);
      const isOptionalNull = member === null && Object.hasOwn(alternative.properties ?? {}, key) && !required.has(key);
      if (isOptionalNull && !validator.accepts(child, null)) {
        repairs.push([[appendPointer(path, key), 'Read null as an omitted property']]);
        continue;
      }
      const repaired = repairNode(child, member, appendPointer(path, key), depth + 1);
      setOwnProperty(value, key, repaired.value);
      repairs.push(repaired.repairs);
    }
    return { value, repairs: repairs.flat() };
  };

  const parseStringValue = (alternative: Node, text: string, path: string, depth: number): RepairResult | undefined => {
    const inspected = tryInspectJson(text);
    if (!inspected || findJsonProblem(inspected, depth)) return undefined;
    const parsed = isUnsafeInteger(text) ? toExactNumber(text) : inspected.value;
    if (parsed === undefined || typeof alternative.type !== 'string' || !hasType(parsed, alternative.type))
      return undefined;
    const inner = repairAlternative(alternative, parsed, path, depth) ?? { value: parsed, repairs: [] };
    return {
      value: inner.value,
      repairs: [[path, `Read the text ${formatValue(text)} as ${alternative.type}`], ...inner.repairs],
    };
  };

  return repairNode(root, rootValue, '', 0);
}

/** Even constrained decoding may change the letter case of an enum value. */
function repairEnumCase(alternative: Node, text: string, path: string): RepairResult | undefined {
  const matches = getLiterals(alternative)?.filter(
    (value) => typeof value === 'string' && value.toLowerCase() === text.toLowerCase(),
  );
  if (matches?.length !== 1) return undefined;
  return { value: matches[0] as Json, repairs: [[path, `Read ${formatValue(text)} as ${formatValue(matches[0])}`]] };
}
