import { isObject } from '@toolwire/core/internal';
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { type RuleViolations, splitWords, type UntypedJson } from './rule.ts';

const SCHEMA_MAP_KEYWORDS = splitWords('properties patternProperties dependentSchemas $defs definitions');
const SUBSCHEMA_KEYWORDS = splitWords(
  'items prefixItems additionalProperties anyOf oneOf allOf not if then else contains propertyNames',
);

/** Yields a schema and all its subschemas, each with its object nesting depth. `$ref` is not followed. */
export function* walkSchema(node: UntypedJson, depth = 0): Generator<[node: UntypedJson, depth: number]> {
  yield [node, depth];
  if (!isObject(node)) return;
  for (const key of SCHEMA_MAP_KEYWORDS)
    for (const child of Object.values(node[key] ?? {}))
      yield* walkSchema(child, key === 'properties' ? depth + 1 : depth);
  for (const key of SUBSCHEMA_KEYWORDS) {
    if (node[key] === undefined || (key === 'additionalProperties' && !isObject(node[key]))) continue;
    for (const child of [node[key]].flat()) yield* walkSchema(child, depth);
  }
}

export const hasType = (node: UntypedJson, type: string): boolean => [node?.type].flat().includes(type);

/** Resolves a local `$ref`. Returns undefined if the target does not exist. */
function resolveRef(root: UntypedJson, ref: string): UntypedJson {
  if (!/^#(\/|$)/.test(ref)) return undefined;
  const segments = decodeURIComponent(ref).split('/').slice(1);
  return segments.reduce((node, segment) => node?.[segment.replaceAll('~1', '/').replaceAll('~0', '~')], root);
}

export function* checkRefs(root: UntypedJson, path: string): RuleViolations {
  for (const [node] of walkSchema(root))
    if (node?.$ref !== undefined && resolveRef(root, node.$ref) === undefined)
      yield `${path}: reference to undefined schema at ${node.$ref}`;
}

/** Whether the graph formed by `getChildren` and `$ref` edges contains a cycle. */
export function hasCycle(root: UntypedJson, getChildren: (node: UntypedJson) => readonly UntypedJson[]): boolean {
  const inProgress = new Set<UntypedJson>();
  const visited = new Set<UntypedJson>();
  const visitNode = (node: UntypedJson): boolean => {
    if (!isObject(node) || visited.has(node)) return false;
    if (inProgress.has(node)) return true;
    inProgress.add(node);
    const isCyclic = [...getChildren(node), typeof node.$ref === 'string' && resolveRef(root, node.$ref)].some(
      visitNode,
    );
    visited.add(node);
    return isCyclic;
  };
  return [...walkSchema(root)].some(([node]) => visitNode(node));
}

const DRAFTS = { 'draft 7': Ajv, 'draft 2020-12': Ajv2020 };
const validators: Partial<Record<keyof typeof DRAFTS, Ajv>> = {};

/** Validates a schema against the meta-schema of `draft`, ignoring its `$schema` keyword. */
export function* checkMetaSchema(
  { $schema: _, ...schema }: UntypedJson,
  draft: keyof typeof DRAFTS,
  path: string,
): RuleViolations {
  validators[draft] ??= new DRAFTS[draft]({ strict: false, validateFormats: false });
  const ajv = validators[draft];
  if (!ajv.validateSchema(schema)) yield `${path}: JSON schema is invalid under ${draft}: ${ajv.errorsText()}`;
}

/** Replaces escapes and character classes, in which metacharacters are literal, with `_`. */
const maskLiterals = (pattern: string): string => pattern.replace(/\\.|\[(\\.|[^\]\\])*\]/gs, '_');

export const hasLookaround = (pattern: unknown): boolean =>
  typeof pattern === 'string' && /\(\?<?[=!]/.test(maskLiterals(pattern));

export const FORMATS = splitWords('date-time time date duration email hostname ipv4 ipv6 uuid');
export const ANNOTATIONS = splitWords('title description examples $comment readOnly writeOnly $schema');
