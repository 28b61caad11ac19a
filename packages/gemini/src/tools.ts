import type { Json, JsonObject } from '@toolwire/core';
import type { WireRequest, WireTool } from '@toolwire/core/adapter';
import { isArray, isObject } from '@toolwire/core/internal';
import { isComputerAction } from './computer-schema.ts';
import type { GeminiProfile } from './profile.ts';
import type { CallingConfig, FunctionDeclaration, GeminiRequest, ToolGroup } from './types.ts';

export const FIELD_BY_HOSTED_TYPE = {
  web_search: 'googleSearch',
  web_fetch: 'urlContext',
  code_execution: 'codeExecution',
} as const;

const isFunction = (tool: WireTool): boolean => !tool.kind;

/** Some models reject an object schema without properties, so a tool without parameters is declared without a schema. */
const hasNoParameters = ({ properties, additionalProperties, description }: JsonObject): boolean =>
  !additionalProperties && !description && isObject(properties) && !Object.keys(properties).length;

const encodeFunction = ({ name, description, parameters, providerOptions }: WireTool): FunctionDeclaration => ({
  name,
  description,
  parametersJsonSchema: hasNoParameters(parameters) ? undefined : parameters,
  ...providerOptions,
});

function encodeBuiltInTool(
  { kind, isHosted, config, providerOptions }: WireTool,
  functions: readonly WireTool[],
): ToolGroup {
  if (isHosted) {
    const field = FIELD_BY_HOSTED_TYPE[kind as keyof typeof FIELD_BY_HOSTED_TYPE];
    return { [field]: { excludeDomains: config?.blockedDomains, ...providerOptions } };
  }
  // A function with the name of an action replaces that action.
  const configured = providerOptions?.excludedPredefinedFunctions;
  const excluded = [
    ...(isArray(configured) ? configured : []),
    ...functions.map(({ name }) => name).filter(isComputerAction),
  ];
  return {
    computerUse: {
      environment: 'ENVIRONMENT_BROWSER',
      ...providerOptions,
      ...(excluded.length > 0 && { excludedPredefinedFunctions: excluded }),
    },
  };
}

export function encodeTools(tools: readonly WireTool[]): ToolGroup[] | undefined {
  if (!tools.length) return undefined;
  const functions = tools.filter(isFunction);
  const builtInTools = tools.filter((tool) => tool.kind).map((tool) => encodeBuiltInTool(tool, functions));
  return functions.length ? [{ functionDeclarations: functions.map(encodeFunction) }, ...builtInTools] : builtInTools;
}

/** Whether an element of `tools` declares a tool that Google executes. */
const isServerToolGroup = (group: Json): boolean =>
  isObject(group) && Object.keys(group).some((field) => !/^(function_?declarations|computer_?use)$/i.test(field));

/** Gemini rejects a calling configuration in a request without functions. */
export function encodeToolConfig(request: WireRequest, profile: GeminiProfile): GeminiRequest['toolConfig'] {
  const { tools, providerOptions } = request;
  if (!tools.some(isFunction)) return undefined;
  const optionTools = providerOptions?.tools;
  const hasServerTools =
    tools.some((tool) => tool.isHosted) || (isArray(optionTools) && optionTools.some(isServerToolGroup));
  const functionCallingConfig = encodeChoice(request);
  if (hasServerTools && profile.reportsServerCalls)
    return { functionCallingConfig, includeServerSideToolInvocations: true };
  return functionCallingConfig && { functionCallingConfig };
}

/** `ANY` and `VALIDATED` both enforce the schemas of all tools. The mode does not apply to hosted tools. */
function encodeChoice({ toolChoice, tools }: WireRequest): CallingConfig | undefined {
  if (toolChoice === 'none') return { mode: 'NONE' };
  if (toolChoice === 'required') return { mode: 'ANY' };
  if (typeof toolChoice !== 'object') return tools.some((tool) => tool.strict) ? { mode: 'VALIDATED' } : undefined;
  const { allowed, required } = 'name' in toolChoice ? { allowed: [toolChoice.name], required: true } : toolChoice;
  const mode = required ? 'ANY' : 'VALIDATED';
  const builtInTools = tools.filter(({ kind, name }) => kind && allowed.includes(name));
  // Only declared functions can be named, so a choice that permits the computer tool is enforced by the reply check.
  if (builtInTools.some((tool) => !tool.isHosted)) return { mode };
  const allowedFunctionNames = allowed.filter((name) => !builtInTools.some((tool) => tool.name === name));
  return allowedFunctionNames.length ? { mode, allowedFunctionNames } : { mode: 'NONE' };
}
