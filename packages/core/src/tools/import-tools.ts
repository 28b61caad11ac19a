import { getErrorMessage, ToolwireError } from '../types/errors.ts';
import type { AnyTool } from '../types/tool.ts';
import { isArray, isObject, type Json, type JsonObject, omitNullish } from '../util/json.ts';
import { convertOpenApiSchema } from '../util/proto-json.ts';
import { isValidStrictOption } from '../validation/request.ts';
import { adaptHandlers } from './foreign-handlers.ts';

/** The keys and indices that lead to a value. */
type DataPath = readonly (string | number)[];
type ErrorFactory = (path: DataPath, problem: string) => Error;

/** Tools in toolwire's format. `compile` validates their names and schemas. */
export interface ToolList {
  readonly tools: readonly AnyTool[];
  /** The names of vendor built-in tools, such as web search, which have no schema and are omitted from `tools`. */
  readonly skipped: readonly string[];
}

const SCHEMA_KEYS = [
  'parameters',
  'input_schema',
  'inputSchema',
  'parametersJsonSchema',
  'parameters_json_schema',
  'schema',
];
const CONVERTED_KEYS = ['type', 'format', 'defer_loading', 'deferLoading'];
const GEMINI_KEYS = ['functionDeclarations', 'function_declarations'];
const CONTAINER_KEYS = ['tools', 'result', 'functions', ...GEMINI_KEYS];
/** Keywords that constrain the content of an object. */
const STRUCTURAL_KEYWORD =
  /^(type|required|enum|const|\$ref|\$dynamicRef|(all|any|one)Of|not|if|depend.*|.*[pP]ropert.*)$/;
const ANNOTATION_KEYWORD = /^(\$.*|x-.*|title|description|definitions|default|examples?|deprecated|nullable)$/;
const FORMAT_HINT = 'Expected an array of { name, description, parameters }.';

/**
 * Converts tools in the format of OpenAI, Anthropic, Gemini, Converse, MCP, the AI SDK or LangChain, with their
 * handlers. `value` is a tool, an array, a record by name, a request body or a `tools/list` result.
 */
export function importTools(value: unknown): AnyTool[] {
  if (isArray(value) && !value.length) return [];
  const { tools, skipped } = extractTools(value, createImportError);
  if (!skipped.length) return [...tools];
  throw createImportError(
    [],
    `${skipped.join(', ')} is built into its provider. Declare it with a tool factory, such as createWebSearchTool.`,
  );
}

const createImportError: ErrorFactory = (path, problem) =>
  new ToolwireError('invalid_tool', `importTools failed${path.length ? ` at ${path.join('.')}` : ''}: ${problem}`);

/** {@link importTools}, which lists built-in tools instead of throwing, and creates its errors with `createError`. */
export function extractTools(value: unknown, createError: ErrorFactory): ToolList {
  const tools: AnyTool[] = [];
  const skipped: string[] = [];

  /** `fields` are those of the enclosing namespace. */
  function visitEntry(entry: unknown, path: DataPath, fields?: object): void {
    if (isArray(entry)) {
      for (const [index, item] of entry.entries()) visitEntry(item, [...path, index], fields);
      return;
    }
    const isArrayItem = typeof path.at(-1) === 'number';
    if (!isObject(entry))
      throw createError(path, `${isArrayItem ? 'This value is not a tool' : 'No tools were found'}. ${FORMAT_HINT}`);
    const containerKey = CONTAINER_KEYS.find(
      (key) => typeof entry[key] === 'object' && entry[key] && !isRecordMember(entry[key]),
    );
    if (entry.type === 'namespace' && containerKey)
      visitEntry(entry.tools, [...path, 'tools'], { namespace: entry.name, namespaceDescription: entry.description });
    else if (containerKey) {
      visitEntry(entry[containerKey], [...path, containerKey]);
      if (isArrayItem) skipped.push(...Object.keys(entry).filter((key) => isObject(entry[key])));
    } else if (isObject(entry.function)) visitEntry(entry.function, [...path, 'function']);
    else if (isObject(entry.toolSpec))
      tools.push(parseTool(unwrapInputSchema(entry.toolSpec), [...path, 'toolSpec'], createError));
    else if (isArrayItem && isObject(entry.cachePoint)) return;
    else if (entry.type === 'custom' && isObject(entry.custom)) visitEntry({ type: 'custom', ...entry.custom }, path);
    else if ((isArrayItem || entry.type === 'provider') && isBuiltInTool(entry))
      skipped.push(String(entry.name ?? entry.id ?? entry.type ?? Object.keys(entry)));
    else if (!isArrayItem && !isToolLike(entry) && Object.values(entry).every(isRecordMember))
      for (const [name, item] of Object.entries(entry))
        visitEntry(isToolLike(item) ? item : { ...(item as JsonObject), name }, [...path, name]);
    else if (isArrayItem || isToolLike(entry) || path.at(-1) === 'function')
      tools.push({ ...parseTool(entry, path, createError), ...omitNullish(fields ?? {}) });
    else throw createError(path, `No tools were found. ${FORMAT_HINT}`);
  }

  visitEntry(value, []);
  if (!tools.length && !skipped.length) throw createError([], `No tools were found. ${FORMAT_HINT}`);
  return { tools, skipped };
}

/** The Converse format wraps a schema as `{ json }`. */
const unwrapInputSchema = (spec: JsonObject): JsonObject =>
  isObject(spec.inputSchema) && spec.inputSchema.json ? { ...spec, inputSchema: spec.inputSchema.json } : spec;

const findSchemaKey = (entry: JsonObject): string | undefined => SCHEMA_KEYS.find((key) => entry[key] != null);

export const isToolLike = (value: unknown): boolean =>
  isObject(value) &&
  typeof value.name === 'string' &&
  (findSchemaKey(value) !== undefined || ['description', 'execute', 'hosted', 'textInput'].some((key) => key in value));

/** In the AI SDK's record of tools, the key is the name. */
const isRecordMember = (value: unknown): boolean => isToolLike(value) || (isObject(value) && 'inputSchema' in value);

/** OpenAI and Anthropic identify built-in tools by `type`; Gemini by key, as in `{ googleSearch: {} }`. */
function isBuiltInTool(entry: JsonObject): boolean {
  if (entry.type === 'provider') return true;
  if (findSchemaKey(entry)) return false;
  if (typeof entry.type === 'string') return !/^(function|custom)$/i.test(entry.type);
  const values = Object.values(entry);
  return values.length > 0 && values.every(isObject);
}

function parseTool(entry: JsonObject, path: DataPath, createError: ErrorFactory): AnyTool {
  const schemaKey = findSchemaKey(entry);
  // A schema under a misspelled key would be ignored, producing a tool without arguments.
  const misspelledKey = schemaKey
    ? undefined
    : Object.keys(entry).find((key) => /^(param|input|schema|arg|propert)/i.test(key) && entry[key]);
  if (misspelledKey)
    throw createError(
      [...path, misspelledKey],
      `Unknown key ${JSON.stringify(misspelledKey)}. The key of the tool's schema is "parameters".`,
    );
  const otherEntries = Object.entries(entry)
    .filter(([key]) => !CONVERTED_KEYS.includes(key) && !SCHEMA_KEYS.includes(key))
    .map(([key, value]) => [/^(name|description|strict)$/i.test(key) ? key.toLowerCase() : key, value] as const);
  // YAML parses `no` and `off` as strings, which are truthy.
  if (otherEntries.some(([key, value]) => key === 'strict' && !isValidStrictOption(value)))
    throw createError([...path, 'strict'], 'strict must be true, false or "require".');
  let adapted: Partial<AnyTool>;
  try {
    adapted = adaptHandlers(entry, schemaKey);
  } catch (error) {
    throw createError(path, `The tool cannot be converted: ${getErrorMessage(error)}.`);
  }
  const schema = adapted.parameters as Json | undefined;
  const keys = isObject(schema) && !('~standard' in schema) ? Object.keys(schema) : [];
  // Argument names at the top level of a schema are unknown keywords, which also produces a tool without arguments.
  if (!keys.some((key) => STRUCTURAL_KEYWORD.test(key)) && keys.some((key) => !ANNOTATION_KEYWORD.test(key)))
    throw createError(
      [...path, schemaKey as string],
      `${schemaKey} must be a JSON Schema, as in { type: object, properties: { city: { type: string } } }.`,
    );
  const isGemini = schemaKey === 'parameters' && GEMINI_KEYS.includes(String(path.at(-2)));
  return omitNullish({
    ...Object.fromEntries(otherEntries),
    ...adapted,
    parameters: isGemini ? convertOpenApiSchema(schema as Json) : schema,
    ...(entry.type === 'custom' && !schemaKey && { textInput: readGrammar(entry.format) ?? true }),
    ...((entry.defer_loading || entry.deferLoading) && { deferred: true }),
  }) as unknown as AnyTool;
}

/** The grammar is in `format` itself, or nested in it on Chat Completions. */
function readGrammar(format: Json | undefined): Json | undefined {
  if (!isObject(format) || format.type !== 'grammar') return undefined;
  const { syntax = null, definition = null } = isObject(format.grammar) ? format.grammar : format;
  return { syntax, definition };
}
