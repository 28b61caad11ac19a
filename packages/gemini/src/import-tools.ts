import type { DecodedRequest, Json, JsonObject, ToolChoice } from '@toolwire/core';
import { type HostedToolType, requireArrayField } from '@toolwire/core/adapter';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import { COMPUTER_DEFINITION } from './computer-schema.ts';
import { convertOpenApiSchema, normalizeFields, readRepeatedField } from './proto-json.ts';
import { FIELD_BY_HOSTED_TYPE } from './tools.ts';
import type { CallingConfig, FunctionDeclaration, ToolGroup } from './types.ts';

type DecodedTool = DecodedRequest['tools'][number];

export const resolveSchema = (jsonSchema: JsonObject | undefined, openApi: Json | undefined): JsonObject | undefined =>
  jsonSchema ?? (openApi === undefined ? undefined : (convertOpenApiSchema(openApi) as JsonObject));

const createProviderOptions = (gemini: JsonObject): DecodedTool['providerOptions'] =>
  Object.keys(gemini).length ? { gemini } : undefined;

const importFunction = (
  { name, description, parametersJsonSchema, parameters }: FunctionDeclaration,
  strict: true | undefined,
): DecodedTool =>
  omitNullish({ name, description, parameters: resolveSchema(parametersJsonSchema, parameters), strict });

/** Returns undefined for a tool that has no canonical form. */
function importBuiltInTool(field: string, declaration: JsonObject): DecodedTool | undefined {
  const type = Object.entries(FIELD_BY_HOSTED_TYPE).find(([, name]) => name === field)?.[0] as
    | HostedToolType
    | undefined;
  if (type) {
    const { excludeDomains: blockedDomains, ...fields } = normalizeFields(declaration, field);
    const hosted = { type, options: omitNullish({ blockedDomains }) as JsonObject };
    return omitNullish({ name: type, hosted, providerOptions: createProviderOptions(fields) });
  }
  if (field !== 'computerUse') return undefined;
  const { environment = 'BROWSER', ...fields } = normalizeFields(declaration, field);
  if (!/BROWSER|UNSPECIFIED/i.test(String(environment))) return undefined;
  return omitNullish({ ...COMPUTER_DEFINITION, providerOptions: createProviderOptions(fields) });
}

export function importTools(
  groups: readonly ToolGroup[],
  strict: true | undefined,
): { tools: DecodedTool[]; extraTools: JsonObject[] } {
  const tools: DecodedTool[] = [];
  const extraTools: JsonObject[] = [];
  for (const { functionDeclarations, ...builtInTools } of groups) {
    for (const declaration of readRepeatedField(functionDeclarations, 'functionDeclarations'))
      tools.push(importFunction(declaration, strict));
    for (const [field, declaration] of Object.entries(builtInTools)) {
      const tool = importBuiltInTool(field, declaration);
      if (tool) tools.push(tool);
      else extraTools.push({ [field]: declaration });
    }
  }
  return { tools, extraTools };
}

export function importChoice(config: CallingConfig): { toolChoice?: ToolChoice; strict?: true } {
  const { mode = 'MODE_UNSPECIFIED', allowedFunctionNames } = config;
  const allowed = requireArrayField(allowedFunctionNames, 'allowedFunctionNames', []);
  const [name] = allowed;
  switch (mode.toUpperCase()) {
    case 'MODE_UNSPECIFIED':
      return {};
    case 'AUTO':
      return { toolChoice: 'auto' };
    case 'NONE':
      return { toolChoice: 'none' };
    case 'VALIDATED':
      return allowed.length ? { toolChoice: { allowed, required: false } } : { strict: true };
    case 'ANY':
      if (name === undefined) return { toolChoice: 'required' };
      return { toolChoice: allowed.length > 1 ? { allowed, required: true } : { name } };
    default:
      throw new Error(`functionCallingConfig has the unsupported mode ${formatValue(mode)}`);
  }
}
