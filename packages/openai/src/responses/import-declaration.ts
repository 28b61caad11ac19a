import type { DecodedTool, JsonObject, TextGrammar } from '@toolwire/core';
import { getOwnProperty, isObject, omitNullish } from '@toolwire/core/internal';
import { BUILT_IN_TOOLS } from '../tools/definitions.ts';
import { createNative } from './text-items.ts';

/** Imports one declaration, or returns `undefined` if it has no canonical form. Other fields become `providerOptions`. */
export function importDeclaration({ type, defer_loading, ...fields }: JsonObject): DecodedTool | undefined {
  const [tool, otherFields] = readDeclaration(String(type), omitNullish(fields)) ?? [];
  if (!tool) return undefined;
  const openai = createNative(otherFields ?? {});
  return omitNullish({
    ...tool,
    deferred: defer_loading ? true : undefined,
    providerOptions: openai && { openai },
  }) as DecodedTool;
}

function readDeclaration(type: string, fields: JsonObject): [tool: object, otherFields: object] | undefined {
  if (type === 'function' || (type === 'tool_search' && fields.execution === 'client')) {
    const { name, description, parameters, strict, execution: _, ...otherFields } = fields;
    return [{ name: type === 'function' ? name : type, description, parameters, strict }, otherFields];
  }
  if (type === 'custom') {
    const { name, description, format, ...otherFields } = fields;
    const { syntax, definition } = (format ?? {}) as Partial<TextGrammar>;
    return [{ name, description, textInput: syntax ? { syntax, definition } : true }, otherFields];
  }
  if (type.startsWith('web_search')) {
    const { filters, user_location, ...otherFields } = fields;
    const { allowed_domains: allowedDomains, ...otherFilters } = (filters ?? {}) as JsonObject;
    // Another provider would ignore these restrictions.
    if (createNative(otherFilters) || fields.external_web_access === false) return undefined;
    const userLocation = createNative({ ...(user_location as JsonObject), type: undefined });
    return [
      { name: 'web_search', hosted: { type: 'web_search', options: omitNullish({ allowedDomains, userLocation }) } },
      otherFields,
    ];
  }
  if (type === 'code_interpreter') {
    const { container, ...otherFields } = fields;
    // An existing container, its files and its network policy are specific to OpenAI.
    if (!isObject(container) || createNative({ ...container, type: undefined })) return undefined;
    return [{ name: 'code_execution', hosted: { type: 'code_execution', options: {} } }, otherFields];
  }
  const definition = getOwnProperty<DecodedTool>(BUILT_IN_TOOLS, type);
  const isInContainer = isObject(fields.environment) && fields.environment.type !== 'local';
  if (!definition || isInContainer) return undefined;
  return [{ ...definition, builtIn: omitNullish({ ...definition.builtIn, options: createNative(fields) }) }, {}];
}
