import { toJsonSchema } from '../schema/compiled.ts';
import { createInvalidRequestError, ToolwireError } from '../types/errors.ts';
import type { AnyTool } from '../types/tool.ts';
import { getQualifiedName } from '../types/tool-lookup.ts';
import { formatValue, isObject } from '../util/json.ts';
import { LIMITS } from '../util/limits.ts';
import { validateTool } from '../validation/tool.ts';
import { extractTerms } from './terms.ts';

/** A lexical index of tools. */
export interface ToolIndex<T extends AnyTool = AnyTool> {
  /** Returns at most `limit` tools that share a term with `query`, the most relevant first. Default 5. */
  search(query: string, limit?: number): T[];
}

/** The BM25F weights of a tool's name, description and parameters. */
const FIELD_WEIGHTS = [3, 1, 0.6];
/** BM25's `k1` and `b`. */
const SATURATION = 1.5;
const LENGTH_NORMALIZATION = 0.6;

export function validateCatalog(catalog: readonly AnyTool[]): void {
  if (!Array.isArray(catalog as unknown))
    throw new ToolwireError('invalid_tool', `catalog must be an array of tools; received ${formatValue(catalog)}.`);
  catalog.forEach(validateTool);
}

/** Indexes the names, descriptions and parameters of `tools` with BM25F. It needs no network and no model. */
export function createToolIndex<T extends AnyTool>(catalog: readonly T[]): ToolIndex<T> {
  validateCatalog(catalog);
  const tools = [...catalog];
  const postings = buildPostings(tools);
  const indexByName = new Map(tools.map((tool, index) => [getQualifiedName(tool), index]));
  return {
    search(query, limit = 5) {
      if (typeof query !== 'string')
        throw createInvalidRequestError(`query must be a string; received ${formatValue(query)}.`);
      const scores = new Float32Array(tools.length);
      for (const term of new Set(extractTerms(query))) {
        const entries = postings.get(term) ?? [];
        const rarity = Math.log(1 + (tools.length - entries.length / 2 + 0.5) / (entries.length / 2 + 0.5));
        for (let offset = 0; offset < entries.length; offset += 2)
          (scores[entries[offset] as number] as number) += rarity * (entries[offset + 1] as number);
      }
      const exactMatch = indexByName.get(query.trim());
      if (exactMatch !== undefined) scores[exactMatch] = Number.POSITIVE_INFINITY;
      return selectTop(scores, limit).map((index) => tools[index] as T);
    },
  };
}

/** For each term, a flat array of pairs: the index of a tool, and the saturated weight of the term in it. */
function buildPostings(tools: readonly AnyTool[]): Map<string, number[]> {
  const stems = new Map<string, string>();
  const documents = tools.map((tool) =>
    [getQualifiedName(tool), tool.description ?? '', describeParameters(tool)].map((text) => extractTerms(text, stems)),
  );
  const averageLengths = FIELD_WEIGHTS.map(
    (_, field) => documents.reduce((sum, fields) => sum + (fields[field]?.length ?? 0), 0) / documents.length,
  );
  const postings = new Map<string, number[]>();
  for (const [index, fields] of documents.entries()) {
    const frequencies = new Map<string, number>();
    for (const [field, terms] of fields.entries()) {
      const relativeLength = terms.length / (averageLengths[field] as number);
      const weight =
        (FIELD_WEIGHTS[field] as number) / (1 - LENGTH_NORMALIZATION + LENGTH_NORMALIZATION * relativeLength);
      for (const term of terms) frequencies.set(term, (frequencies.get(term) ?? 0) + weight);
    }
    for (const [term, frequency] of frequencies)
      postings.getOrInsert(term, []).push(index, frequency / (frequency + SATURATION));
  }
  return postings;
}

/** The property names, descriptions and enum values of a tool's schema. */
function describeParameters({ parameters }: AnyTool): string {
  const texts: unknown[] = [];
  const visited = new Set<unknown>();
  const visitNode = (node: unknown, depth: number): void => {
    if (typeof node !== 'object' || !node || depth > LIMITS.schemaDepth || visited.has(node)) return;
    visited.add(node);
    if (isObject(node))
      texts.push(node.description, node.enum, isObject(node.properties) && Object.keys(node.properties));
    for (const child of Object.values(node)) visitNode(child, depth + 1);
  };
  try {
    visitNode(toJsonSchema(parameters), 0);
  } catch {
    // The tool can still be found by its name, and loading it reports the schema error.
  }
  return texts
    .flat()
    .filter((text) => typeof text === 'string')
    .join(' ');
}

/** The indices of the `limit` highest positive scores. Ties keep the order of the catalog. */
function selectTop(scores: Float32Array, limit: number): number[] {
  const top: number[] = [];
  let threshold = 0;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] as number;
    if (score <= threshold) continue;
    top.splice(top.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, index);
    if (top.length > limit) top.pop();
    if (top.length >= limit) threshold = scores[top.at(-1) as number] ?? Number.POSITIVE_INFINITY;
  }
  return top;
}
