import { Errors } from 'typebox/schema';
import { appendPointer, formatValue, getOwnProperty, isArray, isObject, type Json } from '../../util/json.ts';
import { isUnsafeInteger } from '../../util/json-losses.ts';
import { findJsonProblem, tryInspectJson } from '../../util/json-parse.ts';
import {
  flattenNode,
  getAlternatives,
  getDeclaredSchema,
  getPropertySchema,
  matchesShallowly,
} from '../normalize/flatten.ts';
import { REFINE } from '../normalize/index.ts';
import {
  getLiterals,
  hasType,
  type Node,
  omitKeywords,
  resolveRef,
  SCHEMA_ARRAY_KEYWORDS,
  SCHEMA_KEYWORDS,
} from '../normalize/node.ts';
import { removePrototypes, type Validator } from './index.ts';
import { toTypeboxSchema } from './typebox-schema.ts';
import { findInvalidUnevaluatedKeys } from './unevaluated.ts';

const MAX_PROBLEM_COUNT = 8;

/**
 * Lists the invalid fields of `rootValue` and what was expected. The text is sent to the model. TypeBox validates one
 * level at a time: given the full schema it reports every branch of every union, which obscures the cause and takes
 * exponential time.
 */
export function formatValidationErrors(root: Node, rootValue: Json, validator: Validator): string {
  const problems = new Set<string>();
  const { defs } = validator;
  const reportProblem = (path: string, problem: string): void =>
    void problems.add(`${path.slice(1) || 'the value'} ${problem}`);

  const visitNode = (node: Node, value: Json, path: string): void => {
    if (problems.size >= MAX_PROBLEM_COUNT || validator.accepts(node, value)) return;
    const previousCount = problems.size;
    for (const [problemPath, problem] of findShallowProblems(node, value, path, validator))
      reportProblem(problemPath, problem);
    if (isObject(value))
      for (const key of Object.keys(value))
        visitChild(getPropertySchema(node, key), value[key] as Json, appendPointer(path, key));
    if (isArray(value))
      for (const [index, item] of value.entries())
        visitChild(node.prefixItems?.[index] ?? node.items, item, appendPointer(path, index));
    for (const member of [...(node.$ref ? [resolveRef(defs, node.$ref)] : []), ...(node.allOf ?? [])])
      visitNode(member, value, path);
    visitChild(
      (node.if && validator.accepts(node.if as Node, value) ? node.then : node.else) as Node | undefined,
      value,
      path,
    );
    // The keys of a failed subschema are unevaluated too, so they are reported only if there is no other cause.
    if (problems.size === previousCount && hasValidBranch(node, value))
      for (const key of findInvalidUnevaluatedKeys(node, value, validator)) {
        const rule = node[isArray(value) ? 'unevaluatedItems' : 'unevaluatedProperties'];
        reportProblem(appendPointer(path, key), rule ? `must satisfy ${formatValue(rule, 400)}` : 'is not allowed');
      }
    if (problems.size === previousCount) visitUnion(node, value, path);
  };

  const visitChild = (node: Node | undefined, value: Json, path: string): void => {
    if (node && (Object.keys(node).length || REFINE in node)) visitNode(node, value, path);
  };

  const hasValidBranch = ({ anyOf, oneOf }: Node, value: Json): boolean =>
    (anyOf ?? oneOf)?.some((branch) => validator.accepts(branch, value)) ?? true;

  const visitUnion = (node: Node, value: Json, path: string): void => {
    const branches = node.anyOf ?? node.oneOf;
    if (!branches || hasValidBranch(node, value)) {
      const rules = Object.entries(node).filter(([keyword]) =>
        /^(oneOf|not|contains|propertyNames|dependent|unevaluated)/.test(keyword),
      );
      if (rules.length || !problems.size)
        reportProblem(path, `must satisfy ${formatValue(rules.length ? Object.fromEntries(rules) : node, 400)}`);
      return;
    }
    const sameType = branches.filter((branch) =>
      getAlternatives(branch, defs).some(({ type }) => !type || hasType(value, type)),
    );
    const candidates =
      sameType.length > 1
        ? sameType.filter((branch) => matchesShallowly(flattenNode(branch, defs), value, defs))
        : sameType;
    if (candidates.length === 1) visitNode(candidates[0] as Node, value, path);
    else
      reportProblem(
        path,
        `must be one of: ${[...new Set(branches.map((branch) => summarizeBranch(branch, defs)))].join('; ')}${formatReceived(value)}`,
      );
  };

  visitNode(root, rootValue, '');
  return [...problems].slice(0, MAX_PROBLEM_COUNT).join('. ');
}

function* findShallowProblems(
  node: Node,
  value: Json,
  path: string,
  validator: Validator,
): Generator<[path: string, problem: string]> {
  const shallowNode = omitKeywords(
    node,
    '$ref',
    'properties',
    'patternProperties',
    'dependentSchemas',
    'minContains',
    'maxContains',
    ...SCHEMA_KEYWORDS,
    ...SCHEMA_ARRAY_KEYWORDS,
  );
  if (REFINE in node) shallowNode[REFINE] = node[REFINE];

  for (const error of Errors(toTypeboxSchema(shallowNode, validator), removePrototypes(value))[1]) {
    if (error.keyword === 'required')
      for (const key of error.params.requiredProperties) yield [appendPointer(path, key), 'is required'];
    else if (error.keyword === 'enum' || error.keyword === 'const')
      yield [path, `must be one of ${formatValue(getLiterals(node), 400)}${formatReceived(value)}`];
    else yield [path, error.message + formatReceived(value)];
  }
  if (isObject(value)) yield* findKeyProblems(node, Object.keys(value), path, validator);
}

function* findKeyProblems(
  node: Node,
  keys: readonly string[],
  path: string,
  validator: Validator,
): Generator<[path: string, problem: string]> {
  const { properties = {}, additionalProperties, propertyNames } = node;
  const allowedKeys = formatValue(Object.keys(properties), 400);
  const nameRule = formatValue(propertyNames, 400);
  for (const key of keys) {
    if (additionalProperties === false && !getDeclaredSchema(node, key))
      yield [appendPointer(path, key), `is not allowed; the keys are ${allowedKeys}`];
    else if (propertyNames && !validator.accepts(propertyNames as Node, key))
      yield [appendPointer(path, key), `is not allowed; a key must satisfy ${nameRule}`];
  }
}

function formatReceived(value: Json): string {
  if (typeof value !== 'string') return ` (got ${formatValue(value)})`;
  if (isUnsafeInteger(value)) return ` (got ${value}, which is too large to hold exactly as a number)`;
  const inspected = tryInspectJson(value);
  const problem = inspected && findJsonProblem(inspected, 0);
  return ` (got ${formatValue(value)}${problem ? `; as JSON text, ${problem}` : ''})`;
}

/** A short description that distinguishes `branch` from the other branches of its union. It is sent to the model. */
export function summarizeBranch(branch: Node, defs: Validator['defs']): string {
  const describeAlternative = ({ node, type }: { node: Node; type?: string }): string => {
    const literals = getLiterals(node);
    if (literals) return literals.map((value) => formatValue(value)).join(' or ');
    const keys = node.required?.map((key) => {
      const tag = getLiterals(flattenNode(getOwnProperty(node.properties, key) ?? {}, defs));
      return tag?.length === 1 ? `${key} = ${formatValue(tag[0])}` : key;
    });
    return keys?.length ? `an object with ${keys.join(', ')}` : (type ?? formatValue(node));
  };
  return getAlternatives(branch, defs).map(describeAlternative).join(' or ');
}
