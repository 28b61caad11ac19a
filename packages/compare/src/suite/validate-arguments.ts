// Detects unsatisfiable expectations, which would otherwise cost tokens and be scored as model failures.
import type { AnyTool, Json, JsonObject } from '@toolwire/core';
import {
  compileSchema,
  formatValue,
  getArgumentSchema,
  getErrorMessage,
  isArray,
  isObject,
  omitNullish,
  toJsonSchema,
} from '@toolwire/core/internal';
import type { DataPath } from '@toolwire/files';
import { compilePattern, getOperator, OPERATORS } from './matchers.ts';
import { normalizeKey, type SuiteSource } from './parse-definition.ts';
import { createSchemaView, type SchemaView } from './schema-view.ts';

const OPERAND_RULES: Readonly<Record<string, readonly [isValid: (operand: Json) => boolean, description: string]>> = {
  $oneOf: [(operand) => isArray(operand) && operand.length > 0, 'an array of at least one alternative'],
  $pattern: [(operand) => typeof operand === 'string', 'a string containing a regular expression'],
  $any: [(operand) => operand === true, 'true'],
  $partial: [(operand) => isObject(operand) && !getOperator(operand), 'an object of the keys to compare'],
};

/** Validates the matchers in `expected`, and returns the literal values that it accepts at the top level. */
function collectLiteralValues(expected: Json, source: SuiteSource, path: DataPath): Json[] {
  if (typeof expected !== 'object' || expected === null) return [expected];
  const operator = getOperator(expected);
  if (!operator) {
    const entries = Object.entries(expected).map(([key, member]) => {
      const intendedOperator = OPERATORS.find((candidate) => normalizeKey(candidate) === normalizeKey(key));
      if (intendedOperator) throw source.error([...path, key], `Unknown matcher ${key}. Use ${intendedOperator}.`);
      return [key, collectLiteralValues(member, source, [...path, key])[0]] as const;
    });
    if (entries.some(([, member]) => member === undefined)) return [];
    return [isArray(expected) ? entries.map(([, member]) => member) : Object.fromEntries(entries)] as Json[];
  }

  const nestedPath = [...path, operator];
  const operand = (expected as JsonObject)[operator] as Json;
  const [isValidOperand, description] = OPERAND_RULES[operator] ?? [];
  if (Object.keys(expected).length > 1)
    throw source.error(
      nestedPath,
      `${operator} must be the only key of its object. Nest matchers, as in { $optional: { $oneOf: [a, b] } }.`,
    );
  if (isValidOperand && !isValidOperand(operand))
    throw source.error(nestedPath, `${operator} must be ${description}; received ${formatValue(operand)}.`);
  if (operator === '$literal') return [operand];
  if (operator === '$oneOf')
    return (operand as Json[]).flatMap((choice, index) => collectLiteralValues(choice, source, [...nestedPath, index]));
  try {
    if (operator === '$pattern') compilePattern(operand as string);
  } catch (error) {
    throw source.error(nestedPath, `${getErrorMessage(error)}. Escape literal special characters with a backslash.`);
  }
  const operandValues = collectLiteralValues(operand, source, nestedPath);
  return operator === '$optional' ? operandValues : [];
}

const argumentSchemaCache = new WeakMap<AnyTool, JsonObject>();

/** Returns the tool's schema without the constraints that involve more than one argument. */
function getPerArgumentSchema(tool: AnyTool, { properties, $defs, definitions }: JsonObject): JsonObject {
  return argumentSchemaCache.getOrInsertComputed(
    tool,
    () => omitNullish({ type: 'object', properties, $defs, definitions }) as JsonObject,
  );
}

function findValueProblem(schema: JsonObject, name: string, value: Json): string | undefined {
  let compiled: ReturnType<typeof compileSchema>;
  try {
    compiled = compileSchema(schema);
  } catch {
    // A `$ref` targets a removed part of the schema, so the argument cannot be validated in isolation.
    return undefined;
  }
  const validation = compiled.validate({ [name]: value });
  if ('problem' in validation) return `${validation.problem}. Correct the value or the tool's schema`;
  const repaired = (validation.value as JsonObject)[name];
  if (!validation.repairs.length) return undefined;
  return `${name} cannot be ${formatValue(value)}. ${repaired === undefined ? 'Omit it' : `Write ${formatValue(repaired)}`}`;
}

/**
 * Throws for a key or `$pattern`, at any depth, that the schema does not allow. `name` identifies the value in errors.
 */
function validateStructure(expected: Json, view: SchemaView, name: string, source: SuiteSource, path: DataPath): void {
  const operator = getOperator(expected);
  const operand = (operator ? (expected as JsonObject)[operator] : expected) as Json;
  const nestedPath = operator ? [...path, operator] : path;
  const { schema } = view;
  if (operator === '$pattern' && schema.type && ![schema.type].flat().includes('string'))
    throw source.error(
      nestedPath,
      `$pattern matches only strings, but ${name} has the type ${schema.type}. Use $oneOf or $any.`,
    );
  if (operator === '$optional') validateStructure(operand, view, name, source, nestedPath);
  else if (isArray(operand) && operator !== '$literal')
    for (const [index, item] of operand.entries())
      validateStructure(item, operator ? view : view.getItems(), name, source, [...nestedPath, index]);
  else if (isObject(operand) && operator !== '$literal') {
    for (const [key, member] of Object.entries(operand)) {
      if (view.isClosed && !view.keys.includes(key))
        throw source.error(
          [...nestedPath, key],
          `${name} has no argument ${formatValue(key)}. Declared arguments: ${view.keys.join(', ') || 'none'}.`,
        );
      validateStructure(member, view.getProperty(key), `${name}.${key}`, source, [...nestedPath, key]);
    }
    const missingKey = operator ? undefined : view.required.find((key) => !Object.hasOwn(operand, key));
    if (missingKey)
      throw source.error(path, `${name} requires ${missingKey}. Add it, as { $any: true } to accept any value.`);
  }
}

/** Throws if no valid call to `tool` can match `expected`. */
export function validateExpectedArguments(
  expected: JsonObject,
  tool: AnyTool,
  source: SuiteSource,
  path: DataPath,
): void {
  collectLiteralValues(expected, source, path);
  const operator = getOperator(expected);
  const expectedByName = (operator === '$partial' ? expected.$partial : operator ? {} : expected) as JsonObject;
  const schema = toJsonSchema(getArgumentSchema(tool)) as JsonObject;
  for (const [name, value] of Object.entries(expectedByName)) {
    const nestedPath = operator ? [...path, operator, name] : [...path, name];
    for (const literal of collectLiteralValues(value, source, nestedPath)) {
      const problem = findValueProblem(getPerArgumentSchema(tool, schema), name, literal);
      if (problem)
        throw source.error(
          nestedPath,
          `No valid call to ${tool.name} has this value: ${problem}.${getMatcherHint(literal)}`,
        );
    }
  }
  validateStructure(expected, createSchemaView(schema), tool.name, source, path);
}

/** Returns a hint if `value` is a matcher without its `$` prefix. */
function getMatcherHint(value: Json): string {
  const [key] = isObject(value) ? Object.keys(value) : [];
  const intendedOperator = OPERATORS.find((candidate) => normalizeKey(candidate) === normalizeKey(`$${key}`));
  return intendedOperator ? ` The matcher is written ${intendedOperator}.` : '';
}
