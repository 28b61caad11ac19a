import type { Json } from '@toolwire/core';

/** The path of a value as keys and indexes, such as `['cases', 3, 'expect']`. */
export type DataPath = readonly (string | number)[];

/** The result of parsing JSON or YAML. */
export interface ParsedDocument {
  readonly value: Json;
  /** The digits of each unsafe integer, which `value` contains as a string. */
  readonly unsafeIntegers: ReadonlySet<string>;
  /** Returns the source offset of the value at `path`, or of its nearest ancestor if it is missing. */
  getOffset(path: DataPath): number;
}

/** Throws an error for `problem` at `offset` in the source. */
export type ThrowSyntaxError = (offset: number, problem: string) => never;

export const MAX_DEPTH = 256;
export const MAX_DEPTH_MESSAGE = `The data is nested more than ${MAX_DEPTH} levels deep.`;

export const NOT_FINITE_MESSAGE = 'A number must be finite.';

export const describeDuplicateKey = (key: string): string => `Duplicate key ${JSON.stringify(key)}. Remove one.`;
