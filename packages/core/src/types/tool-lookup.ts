import type { ToolCall } from './messages.ts';
import { type AnyTool, type Schema, TEXT_INPUT_SCHEMA } from './tool.ts';

/** Approving a call that the provider executes only has to produce a result, which the wire encodes as the approval. */
const REMOTE_TOOL: AnyTool = { name: 'remote', execute: () => 'Approved.' };

/** `namespace.name`, or `name` if there is no namespace. */
export const getQualifiedName = ({ name, namespace }: Pick<AnyTool, 'name' | 'namespace'>): string =>
  namespace ? `${namespace}.${name}` : name;

/** Finds a client-executed tool among `tools`, their fallbacks and their catalogs. */
export function findTool(
  tools: readonly AnyTool[],
  call: Pick<ToolCall, 'name' | 'namespace' | 'isRemote'>,
): AnyTool | undefined {
  if (call.isRemote) return REMOTE_TOOL;
  const qualifiedName = getQualifiedName(call);
  let catalogTool: AnyTool | undefined;
  for (const declared of tools) {
    const tool = declared.hosted ? declared.fallback : declared;
    if (tool && getQualifiedName(tool) === qualifiedName) return tool;
    catalogTool ??= tool?.catalog?.findTool(qualifiedName);
  }
  return catalogTool;
}

/** The schema that the arguments of `tool` are validated against. */
export function getArgumentSchema({ textInput, parameters }: AnyTool): Schema | undefined {
  if (!textInput) return parameters ?? undefined;
  if (textInput === true || textInput.syntax !== 'regex') return TEXT_INPUT_SCHEMA;
  // Inline flags must stay at the start of the pattern.
  const pattern = textInput.definition.replace(/^(\(\?[ims]+\))?(.*)$/s, '$1^(?:$2)$');
  return { ...TEXT_INPUT_SCHEMA, properties: { input: { type: 'string', pattern } } };
}
