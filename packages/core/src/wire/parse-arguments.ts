import type { Json, JsonObject } from '../util/json.ts';
import { isObject } from '../util/json.ts';
import { getJsonLosses, type InspectedJson } from '../util/json-losses.ts';
import { escapeJsonControlCharacters, findJsonProblem, tryInspectJson } from '../util/json-parse.ts';

/**
 * The parsed arguments of a call. If `problem` is set, the call must not be executed; `problem` is sent to the model.
 */
export interface ParsedArguments {
  readonly value: JsonObject;
  readonly problem?: string;
  /** The original argument text, if `value` does not represent it. */
  readonly raw?: string;
}

export const createUnparsedArguments = (problem: string, raw?: string): ParsedArguments => ({
  value: {},
  problem,
  raw,
});

/** Parses `input` as an arguments object, calling `onRepair` for each repair. Truncated JSON is never completed. */
export function parseArguments(input: Json, onRepair: (description: string) => void): ParsedArguments {
  const raw = typeof input === 'string' ? input : undefined;
  const parsed =
    raw === undefined
      ? { value: input, losses: isObject(input) ? getJsonLosses(input) : [] }
      : parseText(raw, onRepair);
  if (!parsed) return createUnparsedArguments('they are not valid JSON', raw);
  const problem = findJsonProblem(parsed, 0);
  if (problem) return createUnparsedArguments(problem, raw);
  for (const { description } of parsed.losses) onRepair(`Rounded, because ${description}`);
  const value = parsed.value ?? {};
  return isObject(value) ? { value } : createUnparsedArguments('they must be a JSON object', JSON.stringify(value));
}

function parseText(text: string, onRepair: (description: string) => void): InspectedJson | undefined {
  let parsed = tryInspectJson(text.trim() ? text : '{}');
  if (!parsed) {
    parsed = tryInspectJson(escapeJsonControlCharacters(text));
    if (parsed) onRepair('Escaped raw control characters in a string');
  }
  const inner = typeof parsed?.value === 'string' ? tryInspectJson(parsed.value) : undefined;
  if (!isObject(inner?.value)) return parsed;
  onRepair('Read arguments that were encoded twice');
  return inner;
}
