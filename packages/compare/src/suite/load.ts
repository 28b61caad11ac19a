import { parse } from 'node:path';
import { ToolwireError } from '@toolwire/core';
import { formatValue } from '@toolwire/core/internal';
import { type DataPath, importModule, isModulePath, parseData, readText } from '@toolwire/files';
import { isBfcl, readBfcl } from './bfcl.ts';
import { buildCases } from './build-cases.ts';
import type { Case, Suite } from './case.ts';
import type { SuiteDefinition } from './definition.ts';
import { parseSuiteDefinition, type SuiteSource } from './parse-definition.ts';
import { type Closable, loadSuiteTools } from './tools.ts';

/**
 * Imports a suite module. Its values have no source positions, so the line of a case is that of the unique occurrence
 * of its `id` or `prompt` in `text`, if there is one.
 */
async function readModule(path: string, text: string): Promise<SuiteSource & { readonly value: unknown }> {
  const exports = await importModule(path);
  const value = exports.default ?? exports.suite;
  if (!value) throw new ToolwireError('config', `${path}: Export the suite: export default defineSuite({ … }).`);
  const getLocation = (dataPath: DataPath): string => {
    const testCase = dataPath[0] === 'cases' ? (value as SuiteDefinition).cases?.[Number(dataPath[1])] : undefined;
    const [precedingText] =
      [testCase?.id, testCase?.prompt].map((marker) => text.split(`${marker}`)).find(({ length }) => length === 2) ??
      [];
    const line = testCase && precedingText ? `:${precedingText.split('\n').length}` : '';
    return `${path}${line}${dataPath.length ? ` at ${dataPath.join('.')}` : ''}`;
  };
  return {
    value,
    getLocation,
    error: (dataPath, problem) => new ToolwireError('config', `${getLocation(dataPath)}: ${problem}`),
  };
}

/** Rejects a message that a YAML comment truncates: `prompt: Where is order #17?` parses as "Where is order". */
function rejectTruncatedMessages(text: string, path: string, cases: readonly Case[]): void {
  const contents = new Set(cases.flatMap(({ messages }) => messages.map(({ content }) => content)));
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, value = '', comment] = /^[ -]*\w+:([^#]*) (#\S.*)/.exec(line) ?? [];
    if (!comment || !contents.has(value.trim())) continue;
    const hint = 'Quote the complete string, or add a space after the # if it is a comment.';
    throw new ToolwireError('config', `${path}:${index + 1}: YAML drops ${formatValue(comment)} as a comment. ${hint}`);
  }
}

async function readSuiteFile(path: string, connections: Closable[]): Promise<Omit<Suite, 'close'>> {
  const { name } = parse(path);
  const text = await readText(path);
  if (isBfcl(text)) return { name, cases: await readBfcl(text, path) };
  const file = await (isModulePath(path) ? readModule(path, text) : parseData(text, path));
  const suite = parseSuiteDefinition(file.value, file);
  const cases = buildCases(suite, await loadSuiteTools(suite.tools, path, file, connections), file);
  if (/\.ya?ml$/i.test(path)) rejectTruncatedMessages(text, path, cases);
  return { name: suite.name ?? name, cases };
}

/**
 * Loads and validates a suite from a YAML or JSON file, a module, or a BFCL file. Several files form one suite. It runs
 * the modules and starts the MCP servers that the suite references; call `close` to stop the servers.
 */
export async function loadSuite(paths: string | readonly string[]): Promise<Suite> {
  const connections: Closable[] = [];
  const close = async (): Promise<void> =>
    void (await Promise.all(connections.splice(0).map((server) => server.close())));
  const names: string[] = [];
  const cases = new Map<string, Case>();
  try {
    for (const path of [paths].flat()) {
      const file = await readSuiteFile(path, connections);
      names.push(file.name);
      for (const testCase of file.cases) {
        const duplicate = cases.get(testCase.id);
        const problem =
          duplicate &&
          `The case at ${duplicate.getLocation()} has the same id ${formatValue(testCase.id)}. Case ids must be unique.`;
        if (problem) throw new ToolwireError('config', `${testCase.getLocation()}: ${problem}`);
        cases.set(testCase.id, testCase);
      }
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { name: names.join(', '), cases: [...cases.values()], close };
}
