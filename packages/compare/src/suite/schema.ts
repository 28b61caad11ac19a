// Each description completes "<key> must be …", so it is usable both as an editor tooltip and in an error message.
import type { JsonObject } from '@toolwire/core';

const createStringSchema = (description: string): JsonObject => ({ type: 'string', minLength: 1, description });
const createBooleanSchema = (description: string): JsonObject => ({
  type: 'boolean',
  description: `true or false: ${description}`,
});
const createEnumSchema = (...values: string[]): JsonObject => ({
  type: 'string',
  enum: values,
  description: `one of ${values.join(', ')}`,
});
const createUnionSchema = (description: string, ...anyOf: JsonObject[]): JsonObject => ({ description, anyOf });
const createArraySchema = (description: string, items: JsonObject, minItems = 1): JsonObject => ({
  type: 'array',
  description,
  items,
  minItems,
});
const createObjectSchema = (description: string, properties: JsonObject, ...required: string[]): JsonObject => ({
  type: 'object',
  description,
  properties,
  required,
  additionalProperties: false,
});

const toolName = createStringSchema("a tool's name");
const inlineTool = { type: 'object', description: 'a tool, as { name, description, parameters }' };
const toolFile = createStringSchema('the path of a module, JSON or YAML file of tools, relative to the suite');
const toolSource = 'a tool, the path of a file of tools, or { mcp: <command or URL> }';

const call = createObjectSchema(
  'a call, as { tool, arguments }',
  {
    tool: toolName,
    arguments: {
      type: 'object',
      description:
        'the arguments by name: values, or the matchers $oneOf, $pattern, $optional, $any, $partial, $literal',
    },
    result: { description: 'the tool result that is sent to the model' },
  },
  'tool',
);

const message = createObjectSchema(
  'a message, as { role, content }',
  {
    role: createEnumSchema('system', 'user', 'assistant', 'tool'),
    content: createUnionSchema('a string, or an array of parts', { type: 'string' }, { type: 'array' }),
    origin: { type: 'object', description: 'the origin that toolwire stored with the message' },
  },
  'role',
  'content',
);

const settings = {
  system: { type: 'string', description: 'a string: the system prompt, or "" for none' },
  toolChoice: createUnionSchema(
    'auto, none, required, { name } or { allowed, required }',
    createEnumSchema('auto', 'none', 'required'),
    createObjectSchema('{ name } or { allowed, required }', {
      name: toolName,
      allowed: createArraySchema('an array of tool names', toolName),
      required: createBooleanSchema('whether one of the allowed tools must be called'),
    }),
  ),
  parallelCalls: createBooleanSchema('whether one reply may contain several calls'),
  strict: createBooleanSchema('whether the provider constrains the arguments'),
  maxTokens: { type: 'integer', minimum: 1, description: 'an integer number of tokens, at least 1' },
  temperature: { type: 'number', minimum: 0, description: 'a number, at least 0' },
  reasoning: createEnumSchema('none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'),
};

const testCase = createObjectSchema(
  'a case, as { prompt, expect }',
  {
    id: createUnionSchema('a name for the case', createStringSchema('a name for the case'), { type: 'number' }),
    prompt: createStringSchema('a string: the user message'),
    messages: createArraySchema('an array of messages', message),
    tools: createArraySchema(
      "an array of tools, or of the names of the suite's tools",
      createUnionSchema('a tool or its name', toolName, inlineTool),
    ),
    ...settings,
    expect: createUnionSchema(
      'none, a call as { tool, arguments }, or an array of calls',
      { ...createEnumSchema('none'), description: 'none, a call as { tool, arguments }, or an array of calls' },
      call,
      createArraySchema('an array of calls', call, 0),
    ),
    ordered: createBooleanSchema('whether the calls must come in the order given'),
    multiStep: createBooleanSchema(
      'whether the model receives tool results and continues. A predefined result implies it',
    ),
  },
  'expect',
);

/** The JSON Schema of a suite file. It is also published as `@toolwire/compare/suite.schema.json`. */
export const suiteSchema: JsonObject = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'toolwire comparison suite',
  ...createObjectSchema(
    'an object with tools and cases',
    {
      $schema: createStringSchema('the URL of this schema'),
      version: { type: 'integer', enum: [1], description: '1, the only version that this release supports' },
      name: createStringSchema('a string: the title of the report'),
      tools: createUnionSchema(
        `${toolSource}, or an array of those`,
        toolFile,
        inlineTool,
        createArraySchema('an array of at least one tool', createUnionSchema(toolSource, toolFile, inlineTool)),
      ),
      ...settings,
      cases: createArraySchema('an array of at least one case', testCase),
    },
    'cases',
  ),
};
