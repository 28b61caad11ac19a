// Gemini parses requests with the protobuf JSON mapping, which allows several encodings of the same message.
import { requireArrayField } from '@toolwire/core/adapter';
import { convertOpenApiSchema, isObject, normalizeFields } from '@toolwire/core/internal';

export { convertOpenApiSchema, normalizeFields };

/** Normalizes each message of a repeated field. A single object is treated as an array of one. */
export const readRepeatedField = <T extends object>(value: readonly T[] | undefined, name: string): T[] =>
  (isObject(value) ? [value as unknown as T] : requireArrayField(value, name, [])).map((member) =>
    normalizeFields(member, `each element of ${name}`),
  );
