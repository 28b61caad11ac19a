import type { AnyTool, Message, ToolChoice } from '@toolwire/core';
import { getText } from '@toolwire/core/adapter';
import { formatValue, getQualifiedName, omitNullish } from '@toolwire/core/internal';
import type { DataPath } from '@toolwire/files';
import type { Case, ExpectedCall } from './case.ts';
import { allowDefaultValues } from './defaults.ts';
import type { CallDefinition, CaseDefinition, SuiteDefinition } from './definition.ts';
import type { SuiteSource } from './parse-definition.ts';
import { parseInlineTool } from './tools.ts';
import { validateExpectedArguments } from './validate-arguments.ts';

const MAX_ID_LENGTH = 60;

/** Converts `call` to plain JSON, which can be hashed and displayed. A `RegExp` becomes a `$pattern`. */
const normalizeCall = (call: CallDefinition): ExpectedCall =>
  JSON.parse(
    JSON.stringify(call, (_, value) => {
      if (!(value instanceof RegExp)) return value;
      const flags = value.flags.replace(/[^imsu]/g, '');
      return { $pattern: `${flags && `(?${flags})`}${value.source}` };
    }),
  );

function findToolChoiceConflict(
  choice: ToolChoice | undefined,
  calls: readonly ExpectedCall[],
  isMultiStep: boolean,
): string | undefined {
  const { name, allowed, required } = Object(choice) as { name?: string; allowed?: string[]; required?: boolean };
  if (typeof choice === 'object' && !name === !allowed) return 'toolChoice must have either name or allowed.';
  if (!calls.length && (choice === 'required' || name || required))
    return 'toolChoice forces a call, but the case expects none. Change one of them.';
  const permitted = choice === 'none' ? [] : (allowed ?? (name && !isMultiStep ? [name] : undefined));
  const forbiddenCall = permitted && calls.find(({ tool }) => !permitted.includes(tool));
  return forbiddenCall && `toolChoice forbids ${forbiddenCall.tool}, which the case expects. Change one of them.`;
}

/** Builds the cases of a parsed suite, and validates each one against its tools. */
export function buildCases(
  suite: SuiteDefinition,
  toolsByName: ReadonlyMap<string, AnyTool>,
  source: SuiteSource,
): Case[] {
  const suiteLevelTools = [...toolsByName.values()];
  const idCounts = new Map<string, number>();

  function getToolByName(name: string, tools: readonly AnyTool[], path: DataPath): AnyTool {
    const found = tools.find((tool) => getQualifiedName(tool) === name);
    if (found) return found;
    throw source.error(
      path,
      `Unknown tool ${formatValue(name)}. Available tools: ${tools.map(getQualifiedName).join(', ')}.`,
    );
  }

  function generateCaseId(messages: readonly Message[]): string {
    const prompt = getText(messages.findLast(({ role }) => role === 'user')?.content ?? '', ' ');
    const normalizedPrompt = prompt.replace(/\s+/g, ' ').trim() || 'case';
    const baseId =
      normalizedPrompt.length > MAX_ID_LENGTH
        ? `${normalizedPrompt.slice(0, MAX_ID_LENGTH - 1).toWellFormed()}…`
        : normalizedPrompt;
    const count = (idCounts.get(baseId) ?? 0) + 1;
    idCounts.set(baseId, count);
    return count > 1 ? `${baseId} (${count})` : baseId;
  }

  function buildCase(definition: CaseDefinition, path: DataPath): Case {
    const { system, toolChoice, parallelCalls, strict, maxTokens, temperature, reasoning } = {
      ...suite,
      ...definition,
    };
    const { prompt, expect, ordered = false } = definition;
    if (!prompt === !definition.messages) throw source.error(path, 'A case must have either prompt or messages.');
    const turns: readonly Message[] = definition.messages ?? [{ role: 'user', content: prompt as string }];
    const tools =
      definition.tools?.flatMap((tool, index) =>
        typeof tool === 'string'
          ? getToolByName(tool, suiteLevelTools, [...path, 'tools', index])
          : parseInlineTool(tool, source, [...path, 'tools', index]),
      ) ?? suiteLevelTools;
    if (!tools.length) throw source.error(path, 'The case has no tools. Add tools to the suite, or to the case.');

    const calls = (expect === 'none' ? [] : [expect].flat()).map((callDefinition, index) => {
      const callPath = Array.isArray(expect) ? [...path, 'expect', index] : [...path, 'expect'];
      const call = normalizeCall(callDefinition);
      const tool = getToolByName(call.tool, tools, [...callPath, 'tool']);
      if (!call.arguments) return call;
      validateExpectedArguments(call.arguments, tool, source, [...callPath, 'arguments']);
      return { ...call, arguments: allowDefaultValues(call.arguments, tool) };
    });
    const multiStep = definition.multiStep ?? calls.some(({ result }) => result !== undefined);
    const problem =
      parallelCalls === false && calls.length > 1 && !multiStep
        ? 'parallelCalls is false, but the case expects several calls in one reply. Add a result to each call.'
        : findToolChoiceConflict(toolChoice, calls, multiStep);
    if (problem) throw source.error([...path, 'toolChoice'], problem);
    return {
      id: String(definition.id ?? generateCaseId(turns)),
      messages: system ? [{ role: 'system', content: system }, ...turns] : turns,
      tools,
      settings: omitNullish({ toolChoice, parallelCalls, strict, maxTokens, temperature, reasoning }),
      expect: { rules: 'suite', calls, ordered, multiStep },
      getLocation: () => source.getLocation(path),
    };
  }

  return suite.cases.map((definition, index) => buildCase(definition, ['cases', index]));
}
