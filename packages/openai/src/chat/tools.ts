import type { TextGrammar, ToolChoice } from '@toolwire/core';
import type { WireTool } from '@toolwire/core/adapter';
import { isObject, mapValues } from '@toolwire/core/internal';
import type { ChatHostedTool, ChatTool, ChatToolChoice, NamedTool } from './types.ts';

function encodeClientTool({ name, description, parameters, strict, kind, config }: WireTool): ChatTool {
  if (kind !== 'text_input')
    return { type: 'function', function: { name, description, parameters, strict: strict || undefined } };
  const format = config && ({ type: 'grammar', grammar: config as unknown as TextGrammar } as const);
  return { type: 'custom', custom: { name, description, format } };
}

/** Encodes `tool` with its `providerOptions`, whose objects extend those of the declaration, such as `function`. */
export function encodeTool(tool: WireTool, encodeHostedTool?: (tool: WireTool) => ChatHostedTool): ChatTool {
  const declaration = (tool.isHosted ? encodeHostedTool?.(tool) : encodeClientTool(tool)) as ChatTool;
  if (!tool.providerOptions) return declaration;
  const overrides = mapValues(tool.providerOptions, (value, key) => {
    const current: unknown = declaration[key as keyof ChatTool];
    return isObject(value) && isObject(current) ? { ...current, ...value } : value;
  });
  return { ...declaration, ...overrides };
}

export function encodeChoice(choice: ToolChoice, tools: readonly WireTool[]): ChatToolChoice {
  if (typeof choice === 'string') return choice;
  const encodeName = (name: string): NamedTool =>
    tools.some((tool) => tool.name === name && tool.kind === 'text_input')
      ? { type: 'custom', custom: { name } }
      : { type: 'function', function: { name } };
  if ('name' in choice) return encodeName(choice.name);
  return {
    type: 'allowed_tools',
    allowed_tools: { mode: choice.required ? 'required' : 'auto', tools: choice.allowed.map(encodeName) },
  };
}
