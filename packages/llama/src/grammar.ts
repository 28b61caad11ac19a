import type { Dialect } from '@toolwire/core/adapter';

/**
 * The keywords that llama.cpp can compile to a grammar, in its server and in Ollama. Compilation fails for large
 * `maxLength` and `maxItems` values, so those are validated locally.
 */
export const GRAMMAR_KEYWORDS: readonly string[] = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'items',
  'enum',
  'const',
  'anyOf',
  'format',
  'pattern',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minLength',
  'minItems',
];

/**
 * Matches every pattern except anchored sequences of literals and character classes, such as `^[A-Z]{3}-[0-9]+$`.
 * llama.cpp rejects some other patterns, and compiles some to grammars that allow an unescaped quote in a JSON string.
 */
const UNSUPPORTED_PATTERN =
  /^(?!\^(?:(?:[\w:/-]|\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[\w.])+-?\])(?:[*+?]|\{\d\d?(?:,\d\d?)?\})?)+\$$)/;

/** Omits annotations: a grammar is not part of the prompt, and Ollama rejects a schema that has only a description. */
export const grammarDialect: Dialect = {
  keywords: GRAMMAR_KEYWORDS,
  formats: ['date', 'time', 'date-time', 'uuid'],
  badPattern: UNSUPPORTED_PATTERN,
  needsItems: true,
};
