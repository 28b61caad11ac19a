// Providers reject a body with a lone surrogate, which truncated text often has. `isWellFormed()` is constant-time for
// Latin-1 strings, so checking each string is faster than scanning the JSON text.

import type { WireMessage, WireRequest } from '../types/wire.ts';
import { hasToJson, isArray } from '../util/json.ts';

type Part = Exclude<WireMessage['content'], string>[number];

const isLeaf = (value: unknown): boolean => typeof value !== 'object' || value === null || hasToJson(value);

/** Whether every key and string in `value` is free of lone surrogates. */
export function isWellFormed(value: unknown): boolean {
  if (typeof value === 'string') return value.isWellFormed();
  if (isLeaf(value)) return true;
  if (isArray(value)) return value.every(isWellFormed);
  for (const key in value as object) {
    if (!key.isWellFormed() || !isWellFormed((value as Record<string, unknown>)[key])) return false;
  }
  return true;
}

/** Reads the common part types by field name, which is several times faster than iterating over their keys. */
function isWellFormedPart(part: Part): boolean {
  // Call ids are allocated well-formed, and the name of a result is checked on its call.
  if (part.type === 'tool_result') return isWellFormed(part.content);
  if (part.type !== 'text' && part.type !== 'tool_call') return isWellFormed(part);
  const isOwnWellFormed =
    part.type === 'text' ? part.text.isWellFormed() : part.name.isWellFormed() && isWellFormed(part.arguments);
  return isOwnWellFormed && isWellFormed(part.signature) && isWellFormed(part.native);
}

/** {@link isWellFormed} for every field of `request` except `tools`. */
export const isWellFormedRequest = (request: WireRequest): boolean =>
  isWellFormed({ ...request, tools: undefined, lateTools: undefined, messages: undefined }) &&
  request.messages.every(({ content }) =>
    typeof content === 'string' ? content.isWellFormed() : content.every(isWellFormedPart),
  );

/** Returns a copy with each lone surrogate replaced by U+FFFD. */
export function toWellFormed<T>(value: T): T;
export function toWellFormed(value: unknown): unknown {
  if (typeof value === 'string') return value.toWellFormed();
  if (isLeaf(value)) return value;
  if (isArray(value)) return value.map(toWellFormed);
  return Object.fromEntries(Object.entries(value as object).map((entry) => entry.map(toWellFormed)));
}
