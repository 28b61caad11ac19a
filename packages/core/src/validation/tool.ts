import { ToolwireError } from '../types/errors.ts';
import type { AnyTool, TextGrammar } from '../types/tool.ts';
import { formatValue } from '../util/json.ts';
import { isValidStrictOption } from './request.ts';

/** Other libraries and the providers' formats put the schema under these keys. */
const FOREIGN_SCHEMA_KEYS = ['inputSchema', 'input_schema', 'schema', 'parametersJsonSchema', 'function'];
const IMPORT_ADVICE = 'Convert it with importTools';

/** Throws `invalid_tool` if `tool` is malformed, or has a property that would be dropped although it changes its meaning. */
export function validateTool(tool: AnyTool, index: number): void {
  const problem = findToolProblem(tool);
  if (problem) throw new ToolwireError('invalid_tool', `tools[${index}] ${problem}.`, { toolIndex: index, problem });
}

function findToolProblem(
  tool: AnyTool & { readonly type?: unknown; readonly defer_loading?: unknown },
): string | undefined {
  if (typeof tool?.name !== 'string' || !tool.name)
    return `must have a name, as in { name, description, parameters }. If it is in another format: ${IMPORT_ADVICE}`;
  if (typeof (tool.description ?? '') !== 'string') return 'has a description that is not a string';
  if (typeof (tool.parameters ?? {}) !== 'object' && typeof tool.parameters !== 'function')
    return 'has parameters that are not a schema';
  if (!isValidStrictOption(tool.strict)) return "has a strict that is not true, false or 'require'";
  if (typeof (tool.execute ?? findToolProblem) !== 'function') return 'has an execute that is not a function';
  if ((tool.type ?? 'function') !== 'function')
    return `has the type ${formatValue(tool.type)}, which is not a function tool. ${IMPORT_ADVICE}`;
  if (tool.defer_loading) return 'has the provider-specific property defer_loading. Use deferred, or createToolSearch';
  if (typeof (tool.namespace ?? '') !== 'string') return 'has a namespace that is not a string';
  if (tool.textInput && !isValidTextInput(tool.textInput))
    return "has a textInput that is neither true nor { syntax: 'lark' or 'regex', definition }";
  if (tool.textInput && tool.parameters) return 'has both textInput and parameters, which are mutually exclusive';
  const schemaKey = !tool.parameters && FOREIGN_SCHEMA_KEYS.find((key) => key in tool);
  return schemaKey ? `must have its schema under parameters, not under ${schemaKey}. ${IMPORT_ADVICE}` : undefined;
}

/** Unknown tool properties are allowed, except a misspelling of `needsApproval`, which would skip the approval. */
export function rejectMisspeltApproval(tool: AnyTool): void {
  for (const field in tool) {
    if (field !== 'needsApproval' && /^(need|require)s?_?(approval|confirmation)$/i.test(field))
      throw new ToolwireError(
        'invalid_tool',
        `Tool ${formatValue(tool.name)} has the property ${field}; the supported name is needsApproval.`,
      );
  }
}

const isValidTextInput = (textInput: true | TextGrammar): boolean =>
  textInput === true || (['lark', 'regex'].includes(textInput.syntax) && typeof textInput.definition === 'string');
