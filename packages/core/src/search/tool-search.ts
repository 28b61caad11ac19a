import { ToolwireError } from '../types/errors.ts';
import { getText, type ToolResult } from '../types/messages.ts';
import type { AnyTool, Tool } from '../types/tool.ts';
import { getQualifiedName } from '../types/tool-lookup.ts';
import { formatValue, isArray, isObject } from '../util/json.ts';
import { tryParseJson } from '../util/json-parse.ts';
import { validateOptions } from '../validation/options.ts';
import { validateMinimum } from '../validation/request.ts';
import { createToolIndex, type ToolIndex, validateCatalog } from './tool-index.ts';

export interface ToolSearchOptions<T extends AnyTool, Name extends string> {
  /** Default `tool_search`. */
  readonly name?: Name;
  /** Replaces the default description. Say what kinds of tool the catalog has. */
  readonly description?: string;
  /** The maximum number of tools that one search loads. Default 5. */
  readonly limit?: number;
  /** Replaces the lexical ranking. It must return tools of the catalog. */
  search?(query: string, limit: number): readonly T[] | Promise<readonly T[]>;
}

const PARAMETERS = {
  type: 'object',
  properties: { query: { type: 'string', description: 'What the tool should do, or its exact name' } },
  required: ['query'],
} as const;

const DESCRIPTION =
  'Searches a large catalog of further tools, and loads the matches so that you can call them. Use it whenever no loaded tool fits the task.';

/** The search tool. The union with `T` makes calls to loaded tools part of the inferred types. */
export type ToolSearch<T extends AnyTool, Name extends string> =
  Tool<Name, typeof PARAMETERS, Promise<{ loadedTools: string[] }>> | T;

/** Returns one tool through which the model finds and loads the tools of `catalog`. */
export function createToolSearch<T extends AnyTool, const Name extends string = 'tool_search'>(
  catalog: readonly T[],
  options: ToolSearchOptions<NoInfer<T>, Name> = {},
): ToolSearch<NoInfer<T>, NoInfer<Name>> {
  validateOptions('invalid_tool', 'the options of createToolSearch', options, {
    name: 0,
    description: 0,
    limit: 0,
    search: 'function',
  });
  validateMinimum(1, 'limit', options.limit);
  const { name = 'tool_search' as Name, description = DESCRIPTION, limit = 5 } = options;
  const toolsByName = indexByName(catalog);
  let index: ToolIndex<T> | undefined;
  const searchCatalog = (query: string): readonly T[] | Promise<readonly T[]> => {
    if (options.search) return options.search(query, limit);
    index ??= createToolIndex([...toolsByName.values()]);
    return index.search(query, limit);
  };
  const getCatalogName = (tool: T): string => {
    const qualifiedName = getQualifiedName(tool);
    if (toolsByName.has(qualifiedName)) return qualifiedName;
    throw new Error(`search returned ${formatValue(qualifiedName)}, which is not in the catalog.`);
  };
  return {
    name,
    description,
    parameters: PARAMETERS,
    catalog: { findTool: (qualifiedName) => toolsByName.get(qualifiedName), readResult },
    execute: async ({ query }: { query: string }) => ({
      loadedTools: (await searchCatalog(query)).slice(0, limit).map(getCatalogName),
    }),
  };
}

function indexByName<T extends AnyTool>(catalog: readonly T[]): Map<string, T> {
  validateCatalog(catalog);
  const toolsByName = new Map<string, T>();
  for (const tool of catalog) {
    const name = getQualifiedName(tool);
    if (tool.hosted || tool.catalog)
      throw new ToolwireError('invalid_tool', `${formatValue(name)} cannot be in a catalog. Put it in tools.`);
    if (toolsByName.has(name))
      throw new ToolwireError(
        'invalid_tool',
        `Two tools of the catalog are named ${formatValue(name)}. Give each a namespace.`,
      );
    toolsByName.set(name, tool);
  }
  return toolsByName;
}

/** The names are read from the content, which survives every library that stores a history. */
function readResult({ content }: ToolResult): string[] {
  const value = tryParseJson(getText(content));
  return isObject(value) && isArray(value.loadedTools) ? value.loadedTools.map(String) : [];
}
