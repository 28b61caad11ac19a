import { checkOpenaiSchema } from './openai.ts';
import { checkPattern, checkToolNames, type RuleInput, type RuleViolations, type UntypedJson } from './rule.ts';

const TOOL_NAME = /^[\w-]{1,128}$/;

/** Matches the models that predate each type of tool. */
const UNSUPPORTED_MODELS = new Map([
  ['custom', /^(gpt-[34]|o\d)/],
  ['shell', /^(gpt-[34]|o\d|gpt-5($|-))/],
  ['apply_patch', /^(gpt-[34]|o\d|gpt-5($|-))/],
  ['computer', /^(gpt-[34]|o\d|gpt-5($|-|\.[1-3]))/],
  ['tool_search', /^(gpt-[34]|o\d|gpt-5($|-|\.[1-3]))/],
]);

const REQUIRED_TOOL_FIELDS = new Map([
  ['namespace', ['name', 'description', 'tools']],
  ['code_interpreter', ['container']],
  ['file_search', ['vector_store_ids']],
  ['mcp', ['server_label']],
]);

const isNamedTool = (tool: UntypedJson): boolean => tool?.type === 'function' || tool?.type === 'custom';

/** Checks the tools, including those that an input item adds, and the tool choice. */
export function* checkResponsesTools({ model, body }: RuleInput): RuleViolations {
  const items: UntypedJson[] = Array.isArray(body.input) ? body.input : [];
  const addedTools = items.flatMap((item) => (item.type === 'additional_tools' ? item.tools : []));
  const tools: UntypedJson[] = [...(body.tools ?? []), ...addedTools];
  const choice = body.tool_choice;
  const references: UntypedJson[] = choice?.tools ?? (choice?.type ? [choice] : []);
  yield* checkDeclarations(
    tools,
    references.filter(isNamedTool).map(({ name }) => name),
    model,
  );
  if (choice === 'required' && !tools.length) yield "Tool choice 'required' must be specified with 'tools'.";
  for (const { type, name } of references)
    if (!tools.some((tool) => tool.type === type && tool.name === name))
      yield `Tool choice '${type}' not found in 'tools' parameter.`;
}

function* checkDeclarations(
  tools: readonly UntypedJson[],
  chosenNames: readonly unknown[],
  model: string,
): RuleViolations {
  const names = tools.filter(isNamedTool).map(({ name }) => name);
  yield* checkToolNames(names, TOOL_NAME, Number.POSITIVE_INFINITY, chosenNames);
  for (const [index, tool] of tools.entries()) {
    const { type, name, format } = tool;
    if (UNSUPPORTED_MODELS.get(type)?.test(model)) yield `Tool '${type}' is not supported with ${model}.`;
    for (const field of REQUIRED_TOOL_FIELDS.get(type) ?? [])
      if (tool[field] == null) yield `Missing required parameter: 'tools[${index}].${field}'.`;
    if (type === 'function') yield* checkOpenaiSchema(`function '${name}'`, tool.parameters, tool.strict, model);
    if (type === 'custom' && format?.type === 'grammar')
      yield* checkPattern(format.syntax, /^(lark|regex)$/, `tools[${index}].format.syntax`);
    if (type !== 'namespace') continue;
    yield* checkPattern(name, TOOL_NAME, `tools[${index}].name`);
    if (!tool.tools.every(isNamedTool)) yield `Invalid 'tools[${index}].tools': expected function or custom tools.`;
    yield* checkDeclarations(tool.tools, [], model);
  }
}

/** The field of each type of call that contains its input, and the type of that field. */
const CALL_INPUTS = new Map([
  ['function_call', ['arguments', 'string']],
  ['custom_tool_call', ['input', 'string']],
  ['shell_call', ['action', 'object']],
  ['apply_patch_call', ['operation', 'object']],
  ['computer_call', ['pending_safety_checks', 'object']],
]);

/** Checks that each call has exactly one output, of the type for that call. */
export function* checkCallPairing(input: readonly UntypedJson[]): RuleViolations {
  const pendingCalls = new Map<string, UntypedJson>();
  const approvalIds = new Set<string>();
  for (const [index, item] of input.entries()) {
    const { type = '', call_id: id } = item;
    const path = `input[${index}]`;
    const [field, fieldType] = CALL_INPUTS.get(type) ?? [];
    if (field) {
      yield* checkPattern(id, /^.{1,64}$/s, `${path}.call_id`);
      if (fieldType === 'string') yield* checkPattern(item.name, TOOL_NAME, `${path}.name`);
      if (typeof item[field] !== fieldType) yield `Invalid type for '${path}.${field}': expected a ${fieldType}.`;
      pendingCalls.set(id, item);
    } else if (CALL_INPUTS.has(type.replace(/_output$/, ''))) {
      const call = pendingCalls.get(id);
      if (type !== `${call?.type}_output`)
        yield `No tool call found for ${type.replaceAll('_', ' ')} with call_id ${id}.`;
      yield* checkCallOutput(item, call, path);
      pendingCalls.delete(id);
    } else if (type === 'mcp_approval_request') approvalIds.add(item.id);
    else if (type === 'mcp_approval_response' && !approvalIds.delete(item.approval_request_id))
      yield `No MCP approval request found with id ${item.approval_request_id}.`;
  }
  for (const [id, { type }] of pendingCalls) yield `No tool output found for ${type.replaceAll('_', ' ')} ${id}.`;
  for (const id of approvalIds) yield `The MCP approval request ${id} does not have an approval response.`;
}

function* checkCallOutput(item: UntypedJson, call: UntypedJson, path: string): RuleViolations {
  const { type, output } = item;
  if (item.caller?.caller_id !== call.caller?.caller_id)
    yield `Invalid '${path}.caller': expected the caller of the call ${call.call_id}.`;
  if (type === 'apply_patch_call_output') yield* checkPattern(item.status, /^(completed|failed)$/, `${path}.status`);
  if (type !== 'computer_call_output') return;
  if (!output?.image_url && !output?.file_id) yield `Invalid '${path}.output': expected a screenshot.`;
  for (const { id } of call.pending_safety_checks)
    if (!item.acknowledged_safety_checks?.some((check: UntypedJson) => check.id === id))
      yield `The computer call ${call.call_id} has the unacknowledged safety check ${id}.`;
}
