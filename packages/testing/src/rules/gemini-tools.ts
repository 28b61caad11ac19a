import {
  checkToolNames,
  findUnknownKey,
  type RuleInput,
  type RuleViolations,
  splitWords,
  type UntypedJson,
} from './rule.ts';
import { checkRefs, hasCycle, walkSchema } from './schema.ts';

const DECLARATION_FIELDS = splitWords(
  'name description parameters parametersJsonSchema response responseJsonSchema behavior',
);
/** The legacy `parameters` field is a protobuf message with a fixed set of fields, not JSON Schema. */
const PARAMETER_KEYWORDS =
  splitWords(`type nullable properties required items description title enum anyOf minimum maximum minItems
  maxItems minLength maxLength pattern default minProperties maxProperties example format propertyOrdering`);

export function* checkKnownFields(object: UntypedJson, fields: readonly string[], path: string): RuleViolations {
  const unknownField = findUnknownKey(object, fields);
  if (unknownField)
    yield `Invalid JSON payload received. Unknown name "${unknownField}" at '${path}': Cannot find field.`;
}

/** Returns the subschemas that every valid value must instantiate. */
const getRequiredSubschemas = (node: UntypedJson): UntypedJson[] => [
  ...(node.required ?? []).map((key: string) => node.properties?.[key]),
  node.minItems > 0 && node.items,
];

function* checkJsonSchema(schema: UntypedJson, path: string): RuleViolations {
  if (schema.type !== 'object') yield `${path}: the parameters must be of type object`;
  yield* checkRefs(schema, path);
  for (const [node] of walkSchema(schema))
    if (node?.$ref && Object.keys(node).some((key) => !/^(\$|description$|default$)/.test(key)))
      yield `${path}: $ref was set alongside unsupported fields`;
  if (hasCycle(schema, getRequiredSubschemas))
    yield `${path}: ref loops are only supported if they include optional or nullable property values, or a potentially-zero-length array items`;
}

const SERVER_TOOL_FIELDS =
  splitWords(`googleSearch googleSearchRetrieval googleMaps urlContext codeExecution fileSearch retrieval
  enterpriseWebSearch exaAiSearch parallelAiSearch mcpServers`);

/** Checks the tools that Google executes, and their combination with functions. */
export function* checkServerTools({ url, body }: RuleInput, isPreGemini3: boolean): RuleViolations {
  const { tools = [], toolConfig } = body;
  const isVertex = /aiplatform\.|\/publishers\//.test(url);
  const reportsCalls = toolConfig?.includeServerSideToolInvocations;
  for (const [index, tool] of tools.entries()) {
    yield* checkKnownFields(tool, [...SERVER_TOOL_FIELDS, 'functionDeclarations', 'computerUse'], `tools[${index}]`);
    if (!isVertex)
      yield* checkKnownFields(
        tool.googleSearch ?? {},
        ['searchTypes', 'timeRangeFilter'],
        `tools[${index}].google_search`,
      );
    if (tool.computerUse && !tool.computerUse.environment)
      yield `tools[${index}].computer_use.environment is required.`;
  }
  if (isVertex) yield* checkKnownFields(toolConfig ?? {}, ['functionCallingConfig', 'retrievalConfig'], 'tool_config');
  const hasField = (field: string): boolean => tools.some((tool: UntypedJson) => tool[field]);
  if (!hasField('functionDeclarations') || !SERVER_TOOL_FIELDS.some(hasField)) return;
  if (isPreGemini3) yield 'Built-in tools and Function Calling cannot be combined in the same request.';
  if (!isVertex && !reportsCalls)
    yield 'Please enable tool_config.include_server_side_tool_invocations to use Built-in tools with Function calling.';
}

export function* checkGeminiTools({ tools = [], toolConfig }: UntypedJson): RuleViolations {
  const declared: UntypedJson[] = tools.flatMap((tool: UntypedJson) => tool.functionDeclarations ?? []);
  const config = toolConfig?.functionCallingConfig;
  const allowed = config?.allowedFunctionNames ?? [];
  if (config && !declared.length) yield 'Function calling config is set without function_declarations.';
  if (allowed.length && !['ANY', 'VALIDATED'].includes(config.mode))
    yield 'allowed_function_names may only be set when the mode is ANY or VALIDATED.';
  yield* checkToolNames(
    declared.map(({ name }) => name),
    /^[a-z_][\w.:-]{0,127}$/i,
    512,
    allowed,
  );

  for (const [index, declaration] of declared.entries()) {
    const path = `tools[0].function_declarations[${index}]`;
    const { parameters, parametersJsonSchema } = declaration;
    yield* checkKnownFields(declaration, DECLARATION_FIELDS, path);
    if (parameters && parametersJsonSchema) yield `${path}: parameters and parameters_json_schema exclude each other`;
    if (parameters)
      for (const [node] of walkSchema(parameters))
        yield* checkKnownFields(node, PARAMETER_KEYWORDS, `${path}.parameters`);
    if (parametersJsonSchema) yield* checkJsonSchema(parametersJsonSchema, path);
  }
}
