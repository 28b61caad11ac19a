import type { DecodedRequest, JsonObject, ToolChoice } from '@toolwire/core';
import type { HostedToolType, MessageImporter } from '@toolwire/core/adapter';
import { formatValue, getOwnProperty, isObject, omitNullish } from '@toolwire/core/internal';
import type { ChatCustomTool, ChatFunctionTool, ChatHostedTool, ChatToolChoice } from './types.ts';

type DecodedTool = DecodedRequest['tools'][number];

/** A declaration as any client may have stored it. Mistral's clients omit `type`. */
interface StoredTool extends Partial<ChatHostedTool> {
  function?: ChatFunctionTool['function'] & { defer_loading?: boolean };
  custom?: ChatCustomTool['custom'];
  defer_loading?: boolean;
}

const HOSTED_TYPES: Readonly<Record<string, HostedToolType>> = {
  browser_search: 'web_search',
  code_interpreter: 'code_execution',
  'openrouter:web_search': 'web_search',
  'openrouter:web_fetch': 'web_fetch',
};

export const FUNCTION_FIELDS = {
  type: true,
  name: true,
  description: true,
  parameters: true,
  strict: true,
  defer_loading: true,
};
const FUNCTION_TOOL_FIELDS = { type: true, function: FUNCTION_FIELDS, defer_loading: true };
const CUSTOM_TOOL_FIELDS = { type: true, custom: { name: true, description: true, format: true } };
const HOSTED_TOOL_FIELDS = { type: true, parameters: true };

const getHostedType = ({ type = '' }: StoredTool): HostedToolType | undefined => getOwnProperty(HOSTED_TYPES, type);

/** The imported fields of `tool`. A tool with no canonical form is kept completely, in `extra`. */
export function getToolFields(tool: StoredTool): true | Record<string, boolean | Record<string, boolean>> {
  if (tool.function) return FUNCTION_TOOL_FIELDS;
  if (tool.custom) return CUSTOM_TOOL_FIELDS;
  return getHostedType(tool) ? HOSTED_TOOL_FIELDS : true;
}

export const importFunction = ({ name, description, parameters, strict }: ChatFunctionTool['function']): DecodedTool =>
  omitNullish({ name, description, parameters, strict });

function importHostedTool(type: HostedToolType, parameters: JsonObject = {}): DecodedTool {
  const {
    allowed_domains,
    include_domains,
    blocked_domains,
    excluded_domains,
    exclude_domains,
    max_uses,
    user_location,
    ...rest
  } = parameters;
  const { type: _, ...location } = isObject(user_location) ? user_location : ({} as JsonObject);
  const options = omitNullish({
    allowedDomains: allowed_domains ?? include_domains,
    blockedDomains: blocked_domains ?? excluded_domains ?? exclude_domains,
    maxUses: max_uses,
    userLocation: user_location ? location : undefined,
  }) as JsonObject;
  return {
    name: type,
    hosted: { type, options },
    ...(Object.keys(rest).length && { providerOptions: { openrouter: { parameters: rest } } }),
  };
}

/** Returns `undefined` if `tool` has no canonical form. */
export function importTool(tool: StoredTool): DecodedTool | undefined {
  if (tool.function)
    return {
      ...importFunction(tool.function),
      ...((tool.defer_loading || tool.function.defer_loading) && { deferred: true }),
    };
  if (tool.custom) {
    const { name, description, format } = tool.custom;
    return omitNullish({ name, description, textInput: format?.type === 'grammar' ? format.grammar : (true as const) });
  }
  const hostedType = getHostedType(tool);
  return hostedType && importHostedTool(hostedType, tool.parameters);
}

const getToolName = (tool: StoredTool): string | undefined =>
  (tool.function ?? tool.custom)?.name ?? getHostedType(tool);

export function importChoice(choice: ChatToolChoice | 'any', importer: MessageImporter): ToolChoice | undefined {
  if (typeof choice === 'string') return choice === 'any' ? 'required' : choice;
  if (choice.type === 'allowed_tools') {
    const allowed = choice.allowed_tools.tools.map(getToolName);
    if (allowed.every((name) => name !== undefined))
      return { allowed, required: choice.allowed_tools.mode === 'required' };
  } else {
    const name = getToolName(choice);
    if (name !== undefined) return { name };
  }
  importer.skipUnsupported(`the tool_choice ${formatValue(choice)}`);
  return undefined;
}
