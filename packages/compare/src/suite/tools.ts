import { dirname, isAbsolute, join } from 'node:path';
import type { AnyTool } from '@toolwire/core';
import {
  compileSchema,
  formatValue,
  getArgumentSchema,
  getErrorMessage,
  getQualifiedName,
  isObject,
} from '@toolwire/core/internal';
import { type DataPath, extractTools, loadTools, type ToolList } from '@toolwire/files';
import type { SuiteDefinition, ToolSource } from './definition.ts';
import type { SuiteSource } from './parse-definition.ts';

/** A connection that `Suite.close` closes. */
export interface Closable {
  close(): Promise<void>;
}

/** Returns `tools`, or throws at `path` for a tool that cannot be sent to every provider. */
function validateTools({ tools, skipped }: ToolList, source: SuiteSource, path: DataPath): readonly AnyTool[] {
  if (skipped.length)
    throw source.error(
      path,
      `${formatValue(skipped[0])} is a vendor-specific built-in tool, which other providers do not support. Remove it.`,
    );
  for (const tool of tools) {
    const { name } = tool;
    if (typeof name !== 'string' || !name) throw source.error(path, 'The tool name must be a non-empty string.');
    if (tool.hosted)
      throw source.error(
        path,
        `${formatValue(name)} is a hosted tool, whose calls cannot be scored. Use its fallback, or remove it.`,
      );
    try {
      compileSchema(getArgumentSchema(tool));
    } catch (error) {
      throw source.error(path, `Tool ${formatValue(name)} has an invalid schema ${getErrorMessage(error)}.`);
    }
  }
  return tools;
}

/** Parses a tool that is defined inline in the suite. */
export function parseInlineTool(value: unknown, source: SuiteSource, path: DataPath): readonly AnyTool[] {
  const toolList = extractTools([value], (nestedPath, problem) =>
    source.error([...path, ...nestedPath.slice(1)], problem),
  );
  return validateTools(toolList, source, path);
}

/** Loads the suite's tools, keyed by qualified name. Appends each MCP server connection to `connections`. */
export async function loadSuiteTools(
  toolSources: SuiteDefinition['tools'] = [],
  file: string,
  source: SuiteSource,
  connections: Closable[],
): Promise<ReadonlyMap<string, AnyTool>> {
  const loadToolSource = async (entry: string | { readonly mcp: string }): Promise<ToolList> => {
    if (typeof entry === 'string') return loadTools(isAbsolute(entry) ? entry : join(dirname(file), entry));
    if (typeof entry.mcp !== 'string' || Object.keys(entry).length > 1)
      throw new Error('An MCP server must have the form { mcp: <command or URL> }, with no other key.');
    const { connect } = await import('@toolwire/mcp/connect');
    const server = await connect(entry.mcp, { cwd: dirname(file) });
    connections.push(server);
    return { tools: server.tools, skipped: [] };
  };

  const toolsByName = new Map<string, AnyTool>();
  for (const [index, entry] of ([toolSources].flat() as ToolSource[]).entries()) {
    const path = Array.isArray(toolSources) ? ['tools', index] : ['tools'];
    const throwWithLocation = (error: unknown): never => {
      throw source.error(path, getErrorMessage(error));
    };
    const tools =
      typeof entry === 'string' || (isObject(entry) && 'mcp' in entry)
        ? validateTools(await loadToolSource(entry as string).catch(throwWithLocation), source, path)
        : parseInlineTool(entry, source, path);
    for (const tool of tools) {
      const name = getQualifiedName(tool);
      if (toolsByName.has(name)) throw source.error(path, `Duplicate tool name ${formatValue(name)}. Rename one.`);
      toolsByName.set(name, tool);
    }
  }
  return toolsByName;
}
