import type { CompiledSchema } from '../schema/compiled.ts';
import { type Codec, DecodeError, decodeValue } from '../schema/lower/codec.ts';
import type { Note } from '../types/reply.ts';
import { isObject, type Json, type JsonObject } from '../util/json.ts';
import { findLimitViolation } from '../util/json-parse.ts';
import type { ParsedArguments } from '../wire/parse-arguments.ts';
import { createUnparsedArguments, parseArguments } from '../wire/parse-arguments.ts';

/** Decodes the model's arguments from the wire representation, and validates them against the source schema. */
export function restoreArguments(
  rawArguments: Json,
  tool: { readonly schema: CompiledSchema; readonly codec?: Codec },
  path: string,
  notes: Note[],
): ParsedArguments {
  const repairNotes: Note[] = [];
  const noteRepair = (description: string, subpath = ''): void =>
    void repairNotes.push({ code: 'arguments_repaired', path: path + subpath, message: `${description}.` });
  const parsed = parseArguments(rawArguments, noteRepair);
  if (parsed.problem) return parsed;

  let value: Json;
  try {
    value = decodeValue(tool.codec, parsed.value, false);
  } catch (error) {
    if (error instanceof DecodeError) return createUnparsedArguments(error.message, JSON.stringify(parsed.value));
    throw error;
  }
  // A codec parses nested JSON text, which can exceed the limits too.
  const violation =
    tool.codec && (findLimitViolation(value, 0) ?? (isObject(value) ? undefined : 'they must be a JSON object'));
  if (violation) return createUnparsedArguments(violation, JSON.stringify(parsed.value));

  const validation = tool.schema.validate(value);
  if ('problem' in validation) return { value: value as JsonObject, problem: validation.problem };
  const original = repairNotes.length ? rawArguments : value;
  for (const [subpath, description] of validation.repairs) noteRepair(description, subpath);
  for (const note of repairNotes) notes.push(note === repairNotes[0] ? { ...note, written: original } : note);
  return { value: validation.value as JsonObject };
}
