/** Any JSON value. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. */
export type JsonObject = { readonly [key: string]: Json };

/** The JSON Schema type of a value. Integers are `number`. */
export type JsonKind = 'null' | 'boolean' | 'number' | 'string' | 'array' | 'object';

/** Whether `value` is an object other than `null` or an array. */
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `Array.isArray`, typed so that it narrows readonly arrays. */
export const isArray: (value: unknown) => value is readonly Json[] = Array.isArray;

export const getJsonKind = (value: Json): JsonKind =>
  value === null ? 'null' : isArray(value) ? 'array' : (typeof value as JsonKind);

/** Reads an own property, ignoring inherited ones such as `toString`. */
export const getOwnProperty = <T>(object: Readonly<Record<string, T>> | undefined, key: string): T | undefined =>
  object && Object.hasOwn(object, key) ? object[key] : undefined;

/** Sets an own property. Plain assignment to `__proto__` would replace the prototype. */
export function setOwnProperty<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function mapValues<T, U>(
  object: Readonly<Record<string, T>>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  const mapped: Record<string, U> = {};
  for (const key of Object.keys(object)) setOwnProperty(mapped, key, map(object[key] as T, key));
  return mapped;
}

/** A shallow copy without the properties that are `null` or `undefined`. */
export function omitNullish<T extends object>(object: T): { [Key in keyof T]: Exclude<T[Key], null> } {
  const kept: Record<string, unknown> = {};
  for (const key of Object.keys(object)) {
    const value = (object as Record<string, unknown>)[key];
    if (value !== undefined && value !== null) setOwnProperty(kept, key, value);
  }
  return kept as { [Key in keyof T]: Exclude<T[Key], null> };
}

/** Merges `extra` into `base`: objects merge recursively, arrays are concatenated, and other values are replaced. */
export function mergeJson(base: Json | undefined, extra: Json): Json {
  if (isArray(base) && isArray(extra)) return [...base, ...extra];
  if (!isObject(base) || !isObject(extra)) return extra;
  return { ...base, ...mapValues(extra, (value, key) => mergeJson(getOwnProperty(base, key), value)) };
}

/** Deep equality of JSON values, ignoring key order. */
export function isJsonEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (isArray(a)) return isArray(b) && a.length === b.length && a.every((item, index) => isJsonEqual(item, b[index]));
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isJsonEqual(a[key], getOwnProperty(b, key)));
}

/** Appends `key` to the JSON Pointer `path`, escaping it. */
export const appendPointer = (path: string, key: string | number): string =>
  `${path}/${typeof key === 'number' || !/[~/]/.test(key) ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

/** Whether `value` has a `toJSON` method, as `Date` does. */
export const hasToJson = (value: object): boolean => typeof (value as { toJSON?: unknown }).toJSON === 'function';

/** Never throws, because `value` is often being formatted for an error message. */
function stringifySafely(value: unknown): string {
  try {
    return JSON.stringify(value) ?? String(value);
  } catch {
    return typeof value === 'bigint' ? `${value}n` : 'a value that is not plain JSON';
  }
}

/** Formats `value` for a message, truncated to `maxLength` characters. */
export function formatValue(value: unknown, maxLength = 80): string {
  const text = stringifySafely(value);
  return text.length > maxLength ? `${text.slice(0, maxLength).toWellFormed()}…` : text;
}

/** A deep copy. `structuredClone` is ten times slower on small values such as tool arguments. */
export function cloneJson(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value;
  return isArray(value) ? value.map(cloneJson) : mapValues(value, cloneJson);
}
