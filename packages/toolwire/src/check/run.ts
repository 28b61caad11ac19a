import type { Model } from '@toolwire/core';
import { escapeMultilineText, loadTools, type ToolList } from '@toolwire/files';
import { type Config, loadConfig } from '../config.ts';
import { buildReport, formatReport } from './report.ts';

export interface CheckOptions {
  readonly mcp?: string;
  readonly model?: readonly string[];
  readonly config?: string;
  readonly strict?: boolean;
  readonly json?: boolean;
}

/** A current model of each provider. */
const DEFAULT_MODELS = new Map([
  ['openai', 'openai/gpt-6.2-sol'],
  ['anthropic', 'anthropic/claude-sonnet-5-6'],
  ['gemini', 'gemini/gemini-4-hydrogen'],
  ['mistral', 'mistral/mistral-medium-latest'],
  ['ollama', 'ollama/llama3.3'],
]);

/** Prints the report and returns whether every tool can be sent. `source` is a file path, or with `mcp` a server. */
export async function runCheck(source: string, options: CheckOptions): Promise<boolean> {
  const config = await loadConfig(options.config);
  const models = resolveModels(
    options.model ?? (config.names.length ? config.names : [...DEFAULT_MODELS.keys()]),
    config,
  );
  const tools = await (options.mcp === undefined ? loadTools(source) : listServerTools(source));
  const report = buildReport(tools, models, options.strict === true);
  process.stdout.write(
    `${options.json ? escapeMultilineText(JSON.stringify(report, null, 2)) : formatReport(report)}\n`,
  );
  return report.ok;
}

/** Resolves `names` to one model per column. A fallback is expanded to its members. */
function resolveModels(names: readonly string[], config: Config): Map<string, Model> {
  const models = new Map<string, Model>();
  const seen = new Set<string>();
  const add = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    const isNamed = config.names.includes(name);
    const members = isNamed ? config.entries[name]?.fallback : undefined;
    if (members) members.forEach(add);
    else models.set(name, config.model(isNamed ? name : (DEFAULT_MODELS.get(name.toLowerCase()) ?? name)));
  };
  names.forEach(add);
  return models;
}

async function listServerTools(commandOrUrl: string): Promise<ToolList> {
  const { connect } = await import('@toolwire/mcp/connect');
  // A malformed tool is checked too, so that it is reported as a failure.
  const invalidTools: ToolList['tools'][number][] = [];
  const server = await connect(commandOrUrl, { onInvalidTool: (_, tool) => invalidTools.push(tool) });
  await server.close();
  return { tools: [...server.tools, ...invalidTools], skipped: [] };
}
