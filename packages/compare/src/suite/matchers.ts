import type { Json, JsonObject } from '@toolwire/core';
import { formatValue, getOwnProperty, isArray, isJsonEqual, isObject } from '@toolwire/core/internal';

export const OPERATORS = ['$oneOf', '$pattern', '$optional', '$any', '$partial', '$literal'] as const;

type Operator = (typeof OPERATORS)[number];

/** Returns the operator if `expected` is a matcher. Any other key, even `$gt`, is part of a literal value. */
export const getOperator = (expected: Json): Operator | undefined =>
  isObject(expected) ? OPERATORS.find((operator) => Object.hasOwn(expected, operator)) : undefined;

/** Compiles a `$pattern`. Flags are a prefix, as in `(?i)paris`, because YAML and JSON have no RegExp literal. */
export function compilePattern(text: string): RegExp {
  const [, flags, source = ''] = /^(?:\(\?([imsu]+)\))?(.*)$/s.exec(text) ?? [];
  return new RegExp(source, flags);
}

/** Describes the first difference between `expected` and `actual`, if any. `undefined` is an omitted value. */
export function findMismatch(expected: Json, actual: Json | undefined, path = ''): string | undefined {
  const operator = getOperator(expected);
  const operand = (operator ? (expected as JsonObject)[operator] : expected) as Json;
  const name = path || 'the arguments';
  const describeMismatch = (isMatch: boolean, description: string): string | undefined =>
    isMatch
      ? undefined
      : actual === undefined
        ? `${name} is missing`
        : `${name} is ${formatValue(actual)}, not ${description}`;

  switch (operator) {
    case '$optional':
      return actual === undefined ? undefined : findMismatch(operand, actual, path);
    case '$any':
      return describeMismatch(actual !== undefined, 'any value');
    case '$oneOf':
      return describeMismatch(
        (operand as Json[]).some((choice) => !findMismatch(choice, actual)),
        `one of ${formatValue(operand)}`,
      );
    case '$pattern':
      return describeMismatch(
        typeof actual === 'string' && compilePattern(operand as string).test(actual),
        `a match for /${operand}/`,
      );
    case '$literal':
      return describeMismatch(isJsonEqual(operand, actual), formatValue(operand));
  }
  if (isObject(operand) && isObject(actual)) return findObjectMismatch(operand, actual, path, operator === '$partial');
  if (isArray(operand) && isArray(actual) && operand.length === actual.length)
    return operand.map((item, index) => findMismatch(item, actual[index], `${path}[${index}]`)).find(Boolean);
  return describeMismatch(operand === actual, formatValue(operand));
}

function findObjectMismatch(
  expected: JsonObject,
  actual: JsonObject,
  path: string,
  isPartial: boolean,
): string | undefined {
  const prefix = path && `${path}.`;
  for (const [key, value] of Object.entries(expected)) {
    const problem = findMismatch(value, getOwnProperty(actual, key), prefix + key);
    if (problem) return problem;
  }
  const extraKey = isPartial ? undefined : Object.keys(actual).find((key) => !Object.hasOwn(expected, key));
  return extraKey === undefined ? undefined : `${prefix}${extraKey} was not expected`;
}
