import type { AnyTool, Json, JsonObject } from '@toolwire/core';
import { getArgumentSchema, getOwnProperty, isArray, isObject, toJsonSchema } from '@toolwire/core/internal';
import { findMismatch, getOperator } from './matchers.ts';
import { createSchemaView, type SchemaView } from './schema-view.ts';

/**
 * Widens `expected` so that an omitted optional argument and its schema `default` are equivalent. The schema declares
 * them equivalent, and models differ in which one they send.
 */
export const allowDefaultValues = (expected: JsonObject, tool: AnyTool): JsonObject =>
  widenValue(expected, createSchemaView(toJsonSchema(getArgumentSchema(tool)) as JsonObject)) as JsonObject;

function widenValue(expected: Json, view: SchemaView): Json {
  if (isArray(expected)) return expected.map((item) => widenValue(item, view.getItems()));
  if (!isObject(expected)) return expected;
  switch (getOperator(expected)) {
    case undefined:
      return widenProperties(expected, view, view.keys);
    case '$partial':
      return { $partial: widenProperties(expected.$partial as JsonObject, view, []) };
    case '$optional':
      return { $optional: widenValue(expected.$optional as Json, view) };
    case '$oneOf':
      return { $oneOf: (expected.$oneOf as Json[]).map((choice) => widenValue(choice, view)) };
    default:
      return expected;
  }
}

/** `declaredKeys` are the properties that a call must omit unless `expected` lists them. */
function widenProperties(expected: JsonObject, view: SchemaView, declaredKeys: readonly string[]): JsonObject {
  const entries = [...new Set([...Object.keys(expected), ...declaredKeys])].map((key) => {
    const propertyView = view.getProperty(key);
    const original = getOwnProperty(expected, key);
    const matcher = original === undefined ? undefined : widenValue(original, propertyView);
    const defaultValue = view.required.includes(key) ? undefined : propertyView.schema.default;
    return [key, defaultValue === undefined ? matcher : allowDefaultValue(matcher, defaultValue)];
  });
  return Object.fromEntries(entries.filter(([, matcher]) => matcher !== undefined));
}

function allowDefaultValue(matcher: Json | undefined, defaultValue: Json): Json {
  const defaultMatcher = typeof defaultValue === 'object' && defaultValue ? { $literal: defaultValue } : defaultValue;
  if (matcher === undefined) return { $optional: defaultMatcher };
  const [acceptsOmission, acceptsDefault] = [!findMismatch(matcher, undefined), !findMismatch(matcher, defaultValue)];
  // `$any` requires the argument to be present.
  if (acceptsOmission === acceptsDefault || getOperator(matcher) === '$any') return matcher;
  return acceptsDefault ? { $optional: matcher } : { $oneOf: [matcher, defaultMatcher] };
}
