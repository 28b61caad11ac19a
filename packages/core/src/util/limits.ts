const MIB = 1024 * 1024;

/** Input that exceeds a limit is rejected. String sizes are in UTF-16 code units; `responseSize` is in bytes. */
export const LIMITS = {
  /** Values in one schema, counting every keyword and array element. */
  schemaSize: 200_000,
  /** Levels of JSON nesting in one schema. */
  schemaDepth: 128,
  /** Subschemas that apply to a single value through references and combinators. */
  schemaBranches: 10_000,
  argumentSize: 16 * MIB,
  argumentDepth: 128,
  eventSize: 32 * MIB,
  responseSize: 256 * MIB,
} as const;
