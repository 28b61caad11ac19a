import type { LanguageModelV4FunctionTool, LanguageModelV4ProviderTool } from '@ai-sdk/provider';
import { type AnyTool, type JsonObject, ToolwireError } from '@toolwire/core';
import type { HostedToolType } from '@toolwire/core/adapter';
import { formatValue, isObject, omitNullish } from '@toolwire/core/internal';

/** Matches the ids that the AI SDK's provider packages give to each hosted tool. */
const HOSTED_TOOL_IDS: readonly (readonly [RegExp, HostedToolType])[] = [
  [/\.(web|google|browser)_search/, 'web_search'],
  [/\.(web_fetch|url_context)/, 'web_fetch'],
  [/\.code_(execution|interpreter)/, 'code_execution'],
];

export function convertTool(tool: LanguageModelV4FunctionTool | LanguageModelV4ProviderTool): AnyTool {
  if (tool.type === 'provider') return convertProviderTool(tool);
  const { name, inputSchema, strict, inputExamples = [] } = tool;
  const examples = inputExamples.map(({ input }) => `Example input: ${JSON.stringify(input)}`);
  const description = [tool.description, ...examples].filter(Boolean).join('\n') || undefined;
  return omitNullish({ name, description, parameters: inputSchema, strict });
}

/** Core treats every option that it does not know as a restriction, so none is ignored silently. */
function convertProviderTool({ id, name, args }: LanguageModelV4ProviderTool): AnyTool {
  const type = HOSTED_TOOL_IDS.find(([pattern]) => pattern.test(id))?.[1];
  if (!type)
    throw new ToolwireError(
      'invalid_tool',
      `The provider tool ${formatValue(id)} is not supported. Only web search, web fetch and code execution are.`,
    );
  const { filters, userLocation, ...otherOptions } = args as JsonObject;
  const options = omitNullish({
    ...otherOptions,
    ...(filters as JsonObject),
    userLocation: isObject(userLocation) ? omitNullish({ ...userLocation, type: null }) : null,
  });
  return { name, hosted: { type, options: options as JsonObject } };
}
