import type { Json, TextGrammar, ToolChoice } from '@toolwire/core';
import type { WireRequest, WireTool } from '@toolwire/core/adapter';
import { mergeJson, omitNullish } from '@toolwire/core/internal';
import type { Declaration, NamedDeclaration, ResponsesToolChoice, ToolReference } from './types.ts';

/** Encodes `tools`. The tools of one namespace are grouped at the index of the first. */
export function encodeTools(tools: readonly WireTool[]): Declaration[] {
  if (!tools.some(({ namespace }) => namespace)) return tools.map(encodeTool);
  return Array.from(
    Map.groupBy(tools, (tool) => tool.namespace ?? tool),
    ([key, members]) =>
      typeof key === 'string'
        ? {
            type: 'namespace',
            name: key,
            description: members.find((tool) => tool.namespaceDescription)?.namespaceDescription ?? key,
            tools: members.map(encodeTool) as NamedDeclaration[],
          }
        : encodeTool(key),
  );
}

function encodeTool(tool: WireTool): Declaration {
  const declaration = createDeclaration(tool);
  return tool.providerOptions
    ? (mergeJson(omitNullish(declaration) as Json, tool.providerOptions) as Declaration)
    : declaration;
}

function createDeclaration({ name, description, parameters, strict, kind, config }: WireTool): Declaration {
  switch (kind) {
    case undefined:
      // If `strict` is omitted it means "strict if possible", and the model then fills in every optional field.
      return { type: 'function', name, description, parameters, strict };
    case 'text_input':
      return {
        type: 'custom',
        name,
        description,
        format: config && { type: 'grammar', ...(config as unknown as TextGrammar) },
      };
    case 'web_search': {
      const { allowedDomains, userLocation } = (config ?? {}) as { allowedDomains?: string[]; userLocation?: object };
      return {
        type: 'web_search',
        filters: allowedDomains && { allowed_domains: allowedDomains },
        user_location: userLocation && { type: 'approximate', ...userLocation },
      };
    }
    case 'code_execution':
      return { type: 'code_interpreter', container: { type: 'auto' } };
    default:
      return { type: name, ...config } as Declaration;
  }
}

export function encodeChoice(choice: ToolChoice, { tools, lateTools }: WireRequest): ResponsesToolChoice {
  if (typeof choice === 'string') return choice;
  const toolsByName = new Map([...tools, ...lateTools].flatMap((tool) => (tool.namespace ? [] : [[tool.name, tool]])));
  const createReference = (name: string): ToolReference | { type: 'web_search' } => {
    const { type } = createDeclaration(toolsByName.get(name) as WireTool);
    return (type === 'function' || type === 'custom' ? { type, name } : { type }) as ToolReference;
  };
  if ('allowed' in choice)
    return {
      type: 'allowed_tools',
      mode: choice.required ? 'required' : 'auto',
      tools: choice.allowed.map(createReference),
    };
  const reference = createReference(choice.name);
  // A named choice exists only for the preview version of web search.
  return reference.type === 'web_search' ? { type: 'allowed_tools', mode: 'required', tools: [reference] } : reference;
}
