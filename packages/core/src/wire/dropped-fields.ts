import type { ImportNote } from '../types/wire.ts';
import { appendPointer, formatValue, getOwnProperty, isObject, type Json, type JsonObject } from '../util/json.ts';

/**
 * Which fields of a value, or of each array element, an import preserves: all (`true`), none (`false`), or those in a
 * table, where `*` matches any other field. A string is the note message for a lossy import.
 */
export type FieldSpec = boolean | string | FieldTable | ((value: never) => boolean | string | FieldTable);
type FieldTable = { readonly [field: string]: FieldSpec };

/** SDKs serialize every known field, most with an empty or false value that has no effect. */
const isEmptyValue = (value: Json | undefined): boolean =>
  typeof value === 'object' ? !Object.keys(value ?? {}).length : !value && value !== 0;

/** Returns one note per kind of field that the import drops, with the path of its first occurrence. */
export function findDroppedFields(
  body: JsonObject,
  rootSpec: FieldSpec,
  normalizeKey?: (field: string) => string,
): ImportNote[] {
  const notes = new Map<string, ImportNote>();
  // Most requests drop no fields, so the pointer string is built only when a note is created.
  const segments: (string | number)[] = [];

  const visitValue = (value: Json | undefined, spec: FieldSpec, field: string, parent: string): void => {
    if (Array.isArray(value) && typeof spec !== 'boolean') {
      for (let index = 0; index < value.length; index++) {
        segments.push(index);
        visitValue(value[index], spec, field, parent);
        segments.pop();
      }
      return;
    }
    const rule = typeof spec === 'function' ? (value ?? null) === null || spec(value as never) : spec;
    if (typeof rule === 'object') {
      if (!isObject(value)) return;
      for (const key in value) {
        const name = normalizeKey ? normalizeKey(key) : key;
        const childSpec = getOwnProperty(rule, name) ?? rule['*'] ?? false;
        if (childSpec === true) continue;
        segments.push(key);
        visitValue(value[key], childSpec, name, field);
        segments.pop();
      }
    } else if (rule !== true && !isEmptyValue(value)) {
      const message = rule || `The field ${formatValue(field)} in ${parent} is omitted.`;
      if (!notes.has(message))
        notes.set(message, { code: 'field_dropped', path: segments.reduce(appendPointer, ''), message, field });
    }
  };

  visitValue(body, rootSpec, 'the body', '');
  return [...notes.values()];
}
