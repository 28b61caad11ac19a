import { isObject } from '@toolwire/core/internal';
import { findUnknownKey, type RuleViolations, splitWords, type UntypedJson } from './rule.ts';
import { ANNOTATIONS, checkRefs, FORMATS, hasLookaround, hasType, walkSchema } from './schema.ts';

// Rules shared by Chat Completions and Responses.

const STRUCTURE_KEYWORDS = [
  ...ANNOTATIONS,
  ...splitWords('type properties required additionalProperties items enum const anyOf $ref $defs definitions'),
];
const CONSTRAINT_KEYWORDS = splitWords(`minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems
  minLength maxLength pattern format`);

export const NON_REASONING_MODEL = /^(ft:|(\w+\.)?openai\.)?(chatgpt-|gpt-[34])/;
export const REASONING_ONLY_MODEL = /^(ft:|(\w+\.)?openai\.)?gpt-6(-astra|\.[1-3]-(sol|astra))/;

function findStrictViolation(node: UntypedJson, depth: number, keywords: readonly string[]): string | undefined {
  if (!isObject(node as unknown)) return 'a schema must be an object';
  const unsupportedKey = findUnknownKey(node, node.$ref ? ['$ref', ...ANNOTATIONS] : keywords);
  if (unsupportedKey) return `'${unsupportedKey}' is not permitted`;
  if (!(node.type || node.anyOf || node.$ref || node.enum || 'const' in node)) return "a schema must have a 'type' key";
  if (node.format && !FORMATS.includes(node.format)) return `'${node.format}' is not a valid format`;
  if (Array.isArray(node.items)) return 'tuples are not permitted';
  if (!hasType(node, 'object')) return undefined;
  if (depth >= 10) return 'there are more than 10 levels of nesting';
  if (node.additionalProperties !== false) return "'additionalProperties' is required to be supplied and to be false";
  const keys = Object.keys(node.properties ?? {});
  const required = new Set(node.required);
  const isExact = required.size === keys.length && keys.every((key) => required.has(key));
  return isExact ? undefined : "'required' must be an array of every key in properties, and no other";
}

function findSizeViolation(nodes: readonly UntypedJson[]): string | undefined {
  const getTotalLength = (values: readonly unknown[]): number => values.join('').length;
  const properties = nodes.flatMap((node) => Object.keys(node.properties ?? {}));
  const values = nodes.flatMap((node) => node.enum ?? []);
  const others = nodes.flatMap((node) => [...Object.keys(node.$defs ?? node.definitions ?? {}), node.const]);
  if (properties.length > 5_000) return 'there are more than 5000 properties';
  if (values.length > 1_000) return 'there are more than 1000 enum values';
  if (nodes.some((node) => node.enum?.length > 250 && getTotalLength(node.enum) > 15_000))
    return 'an enum of more than 250 values exceeds 15000 characters';
  return getTotalLength([...properties, ...values, ...others]) > 120_000 ? 'it exceeds 120000 characters' : undefined;
}

/** Checks the schema of a function or of a response format. */
export function* checkOpenaiSchema(owner: string, schema: UntypedJson, strict: unknown, model: string): RuleViolations {
  if (schema == null) return;
  const path = `Invalid schema for ${owner}`;
  if (schema.type !== 'object' || ['oneOf', 'anyOf', 'allOf', 'enum', 'not'].some((key) => key in schema))
    yield `${path}: it must have type 'object' and no 'oneOf', 'anyOf', 'allOf', 'enum' or 'not' at the top level.`;
  const keywords = model.startsWith('ft:') ? STRUCTURE_KEYWORDS : [...STRUCTURE_KEYWORDS, ...CONSTRAINT_KEYWORDS];
  const nodes = [...walkSchema(schema)];
  for (const [node, depth] of nodes) {
    if (hasType(node, 'array') && node.items === undefined) yield `${path}: array schema missing items.`;
    if (hasLookaround(node?.pattern)) yield `${path}: regex lookaround is not supported.`;
    const violation = strict && findStrictViolation(node, depth, keywords);
    if (violation) yield `${path}: ${violation}.`;
  }
  if (!strict) return;
  yield* checkRefs(schema, path);
  const violation = findSizeViolation(nodes.map(([node]) => node));
  if (violation) yield `${path}: ${violation}.`;
}

/** Checks the reasoning effort, and the sampling settings that are incompatible with reasoning. */
export function* checkOpenaiSettings(
  model: string,
  effort: unknown,
  { temperature, top_p }: UntypedJson,
): RuleViolations {
  const isUnsupported =
    (effort !== undefined && NON_REASONING_MODEL.test(model)) ||
    (effort === 'none' && REASONING_ONLY_MODEL.test(model)) ||
    (effort === 'minimal' && /^gpt-(5\.6|6)/.test(model));
  if (isUnsupported) yield `Unsupported value: this model does not support the reasoning effort '${effort}'.`;
  const isReasoning = effort === undefined ? /^gpt-(5\.[56]|6)/.test(model) : effort !== 'none';
  if (isReasoning && ((temperature ?? 1) !== 1 || top_p !== undefined))
    yield "Unsupported parameter: 'temperature' and 'top_p' are not supported while the model reasons.";
  if (temperature < 0 || temperature > 2) yield "Invalid 'temperature': expected a value from 0 to 2.";
}
