import { getErrorMessage } from '../types/errors.ts';
import type { ContentPart, ToolResult } from '../types/messages.ts';
import { isContentPartArray } from '../validation/messages.ts';
import { redactErrorMessage } from './error-redaction.ts';

const PART_KEYS = new Set(['type', 'text', 'mediaType', 'data', 'url', 'name']);

/**
 * Converts a handler's return value to result content. It never throws, because the model must learn that the call ran.
 */
export function toResultContent(value: unknown): ToolResult['content'] {
  if (typeof value === 'string') return value;
  if (value === undefined) return '';
  try {
    const parts = Array.isArray(value) ? value : [value];
    // An object with other keys is data, even if its `type` is "text" or "file", and is serialized as JSON.
    const isParts =
      parts.length > 0 &&
      isContentPartArray(parts) &&
      parts.every((part) => Object.keys(part).every((key) => PART_KEYS.has(key)));
    return isParts ? (parts as ContentPart[]) : serializeResult(value);
  } catch (error) {
    return `The tool ran, but its result could not be written as JSON: ${getErrorMessage(error)}`;
  }
}

function serializeResult(value: unknown): string {
  const ancestors: unknown[] = [];
  const sources: unknown[] = [];
  const text = JSON.stringify(value, function (this: unknown, _, member: unknown) {
    if (typeof member === 'bigint' || (typeof member === 'number' && !Number.isFinite(member))) return String(member);
    if (typeof member !== 'object' || member === null) return member;
    sources.length = ancestors.length = ancestors.lastIndexOf(this) + 1;
    if (sources.includes(member)) return '[Circular]';
    const serializable = toSerializable(member);
    sources.push(member);
    ancestors.push(serializable);
    return serializable;
  });
  return text ?? String(value);
}

/** Converts values that `JSON.stringify` would serialize as `{}`, or as an object with a key for every byte. */
function toSerializable(value: object): unknown {
  if (value instanceof Map)
    return [...value.keys()].every((key) => typeof key === 'string') ? Object.fromEntries(value) : [...value];
  if (value instanceof Set) return [...value];
  if (value instanceof Error) return { ...value, name: value.name, message: redactErrorMessage(value.message) };
  if (value instanceof RegExp) return String(value);
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  // The fields of a Node stream are its internal state, not its data.
  if (Symbol.asyncIterator in value && !Array.isArray(value)) return `[${value.constructor?.name || 'AsyncIterable'}]`;
  // An unread `Response` or promise must not look like an empty result.
  return Symbol.toStringTag in value && !Object.keys(value).length ? `[${value[Symbol.toStringTag]}]` : value;
}

export const prependText = (text: string, { content, ...result }: ToolResult): ToolResult => ({
  ...result,
  content: typeof content === 'string' ? `${text}\n${content}` : [{ type: 'text', text }, ...content],
});
