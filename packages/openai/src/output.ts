import type { JsonObject } from '@toolwire/core';
import { createAnyObjectOutput, getText, type WireRequest } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';

/** Converts a response format to an output schema. JSON mode accepts any object, and strict mode is opt-in. */
export function importOutput(
  type: string | undefined,
  { schema, strict }: { schema?: JsonObject; strict?: boolean } = {},
): JsonObject | undefined {
  if (type === 'json_object' || (type === 'json_schema' && !schema)) return createAnyObjectOutput();
  return strict || !isObject(schema) ? schema : { ...schema, '~strict': false };
}

/** Every schema is sent under this name. */
export const OUTPUT_NAME = 'output';

/** The imported fields of a response format. */
export const IMPORTED_FORMAT_FIELDS: Readonly<Record<string, true | ((name: string) => boolean)>> = {
  type: true,
  schema: true,
  strict: true,
  name: (name) => name === OUTPUT_NAME,
};

/** OpenAI rejects JSON mode unless a message contains "json". In that case the equivalent schema is sent instead. */
export const usesJsonMode = ({ output, messages }: WireRequest, system = ''): boolean =>
  output?.anyObject === true &&
  (/json/i.test(system) || messages.some(({ content }) => /json/i.test(getText(content, ' '))));
