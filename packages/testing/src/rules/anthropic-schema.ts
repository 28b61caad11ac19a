import { isObject } from '@toolwire/core/internal';
import { checkPattern, findUnknownKey, type RuleViolations, splitWords, type UntypedJson } from './rule.ts';
import {
  ANNOTATIONS,
  checkMetaSchema,
  checkRefs,
  FORMATS,
  hasCycle,
  hasLookaround,
  hasType,
  walkSchema,
} from './schema.ts';

const UNION_SIBLING_KEYWORDS = [...ANNOTATIONS, ...splitWords('anyOf default $defs definitions')];
const KEYWORDS = [
  ...UNION_SIBLING_KEYWORDS,
  ...splitWords('type properties required additionalProperties items enum const allOf $ref format pattern minItems'),
];

function findStrictViolation(node: UntypedJson): string | undefined {
  if (!isObject(node as unknown)) return 'a schema must be an object';
  const unsupportedKey = findUnknownKey(node, node.anyOf ? UNION_SIBLING_KEYWORDS : KEYWORDS);
  if (unsupportedKey) return `property '${unsupportedKey}' is not supported`;
  if (hasType(node, 'object') && node.additionalProperties !== false)
    return "For 'object' type, 'additionalProperties' must be explicitly set to false";
  if (node.minItems > 1) return "'minItems' other than 0 or 1 is not supported";
  if (node.format && ![...FORMATS, 'uri'].includes(node.format)) return `format '${node.format}' is not supported`;
  if ([...(node.enum ?? []), node.const].some((value) => typeof value === 'object' && value !== null))
    return 'enum and const take only scalars';
  const escapes: string[] = node.pattern?.match(/\\./gs) ?? [];
  const isIrregular = hasLookaround(node.pattern) || escapes.some((escaped) => /[1-9bB]/.test(escaped));
  return isIrregular ? `the pattern ${node.pattern} is not supported` : undefined;
}

const getSubschemas = (node: UntypedJson): UntypedJson[] => [
  ...Object.values(node.properties ?? {}),
  ...(node.anyOf ?? []),
  ...(node.allOf ?? []),
  node.items,
];

/** Checks the tool and output schemas. The limits apply to the total over all strict schemas of a request. */
export function* checkAnthropicSchemas(tools: readonly UntypedJson[], output: UntypedJson): RuleViolations {
  const strict: [path: string, schema: UntypedJson][] = [];
  for (const [index, { input_schema: schema, strict: isStrict }] of tools.entries()) {
    const path = `tools.${index}.custom.input_schema`;
    if (schema?.type !== 'object') yield `${path}.type: Field required, and it must be 'object'`;
    if (schema.oneOf || schema.allOf || schema.anyOf)
      yield `${path}: does not support oneOf, allOf, or anyOf at the top level`;
    for (const key of Object.keys(schema.properties ?? {}))
      yield* checkPattern(key, /^[\w.-]{1,64}$/, `${path}.properties`);
    yield* checkMetaSchema(schema, 'draft 2020-12', path);
    if (isStrict) strict.push([path, schema]);
  }
  if (strict.length > 20) yield `Too many strict tools (${strict.length}). The maximum is 20.`;
  if (output) strict.push(['output_config.format.schema', output]);

  let optionalCount = 0;
  let unionCount = 0;
  for (const [path, schema] of strict) {
    for (const [node] of walkSchema(schema)) {
      const violation = findStrictViolation(node);
      if (violation) yield `${path}: ${violation}`;
      const required = new Set(node.required);
      for (const [key, child] of Object.entries<UntypedJson>(node.properties ?? {})) {
        if (!required.has(key)) optionalCount++;
        if (child.anyOf || Array.isArray(child.type)) unionCount++;
      }
    }
    yield* checkRefs(schema, path);
    if (hasCycle(schema, getSubschemas))
      yield `${path}: Invalid schema: Circular reference detected in schema definitions`;
  }
  if (optionalCount > 24) yield `Schemas contains too many optional parameters (${optionalCount}). The limit is 24.`;
  if (unionCount > 16) yield `Schemas contains too many parameters with union types (${unionCount}). The limit is 16.`;
}
