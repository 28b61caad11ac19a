// Reads the single-turn files of the Berkeley Function Calling Leaderboard: JSON Lines with the extension `.json`.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Json, type JsonObject, type Message, ToolwireError } from '@toolwire/core';
import { formatValue, getOwnProperty, isArray, isObject, mapValues, tryParseJson } from '@toolwire/core/internal';
import { readText } from '@toolwire/files';
import type { BfclCall, BfclExpectation, Case } from './case.ts';

type Row = readonly [row: JsonObject, location: string];

const JSON_TYPES: Readonly<Record<string, string>> = { dict: 'object', float: 'number', tuple: 'array', any: 'string' };

const createConfigError = (location: string, problem: string): Error =>
  new ToolwireError('config', `${location}: ${problem}`);

/** Whether the first line of `text` is a BFCL case. */
export function isBfcl(text: string): boolean {
  const firstRow = tryParseJson(/\S.*/.exec(text)?.[0] ?? '');
  return isObject(firstRow) && 'id' in firstRow && 'question' in firstRow;
}

function parseRows(text: string, path: string): Row[] {
  return text.split(/\r\n?|\n/).flatMap((line, index): Row[] => {
    if (!line.trim()) return [];
    const row = tryParseJson(line);
    if (isObject(row) && typeof row.id === 'string') return [[row, `${path}:${index + 1}`]];
    throw createConfigError(`${path}:${index + 1}`, 'Each line of a BFCL file must be one JSON object with an id.');
  });
}

function toJsonSchema(schema: Json): Json {
  if (!isObject(schema)) return schema;
  return mapValues(schema, (value, keyword) => {
    if (keyword === 'type') return getOwnProperty(JSON_TYPES, String(value)) ?? value;
    if (keyword === 'items' || keyword === 'additionalProperties') return toJsonSchema(value);
    return keyword === 'properties' && isObject(value) ? mapValues(value, toJsonSchema) : value;
  });
}

function parseCalls([{ ground_truth: groundTruth }, location]: Row): BfclCall[] {
  const createFormatError = createConfigError.bind(
    null,
    location,
    'ground_truth must be an array of { function: { parameter: [values] } }.',
  );
  if (!isArray(groundTruth)) throw createFormatError();
  return groundTruth.map((call) => {
    const [tool, accepted] = (isObject(call) && Object.entries(call)[0]) || [];
    if (!tool || !isObject(accepted) || !Object.values(accepted).every(isArray)) throw createFormatError();
    return { tool, arguments: accepted as BfclCall['arguments'] };
  });
}

/**
 * Parses the cases of a BFCL file. The ground truth is in the adjacent `possible_answer/` directory, under the same
 * name.
 */
export async function readBfcl(text: string, path: string): Promise<Case[]> {
  const answerPath = join(dirname(path), 'possible_answer', basename(path));
  const answerRows = existsSync(answerPath) ? parseRows(await readText(answerPath), answerPath) : [];
  const answersById = new Map(answerRows.map((row) => [row[0].id, row]));

  function getExpectedCalls(id: string, location: string): BfclExpectation['calls'] {
    if (id.includes('relevance')) return id.includes('irrelevance') ? [] : 'any';
    const answer = answersById.get(id);
    if (answer) return parseCalls(answer);
    throw createConfigError(location, `No ground truth for the case ${formatValue(id)} in ${answerPath}.`);
  }

  return parseRows(text, path).map(([{ id: rawId, question, function: rawFunctions }, location]): Case => {
    const id = String(rawId);
    if (/(^|_)java(script)?_/.test(id) || !isArray(question) || question.length !== 1 || !isArray(rawFunctions))
      throw createConfigError(
        location,
        "Only BFCL's single-turn Python and live cases are supported. Remove this case.",
      );
    if (!rawFunctions.every((entry) => isObject(entry) && isObject(entry.parameters)))
      throw createConfigError(location, 'Each function must be { name, description, parameters }.');
    const functions = rawFunctions as readonly { name: string; description: string; parameters: JsonObject }[];
    return {
      id,
      messages: question[0] as unknown as Message[],
      tools: functions.map(({ name, description, parameters }) => ({
        name,
        description,
        parameters: toJsonSchema(parameters) as JsonObject,
      })),
      settings: {},
      expect: {
        rules: 'bfcl',
        calls: getExpectedCalls(id, location),
        parameters: Object.fromEntries(functions.map(({ name, parameters }) => [name, parameters])),
      },
      getLocation: () => location,
    };
  });
}
