import type { AnyTool } from '../types/tool.ts';
import type { WireTool } from '../types/wire.ts';
import { appendPointer } from '../util/json.ts';
import type { AdaptContext } from './context.ts';
import { formatGrammarHint } from './prompt-text.ts';

/** The fields that declare `tool` as something other than a function, if the model supports its kind. */
export function getNativeDeclaration(
  { hosted, builtIn, textInput }: AnyTool,
  { profile }: AdaptContext,
): Partial<WireTool> | undefined {
  if (hosted) return { name: hosted.type, kind: hosted.type, isHosted: true, config: hosted.options };
  if (builtIn && profile.nativeTools.includes(builtIn.type))
    return { name: builtIn.name, namespace: undefined, kind: builtIn.type, config: builtIn.options };
  if (textInput && profile.nativeTools.includes('text_input'))
    return { kind: 'text_input', config: textInput === true ? undefined : { ...textInput } };
  return undefined;
}

/** Notes how a tool that is sent as a function is emulated, and returns the text to append to its description. */
export function describeEmulation(
  tool: AnyTool,
  schemaDescription: string | undefined,
  context: AdaptContext,
): string | undefined {
  const { name, builtIn, textInput, namespace } = tool;
  const hasPrefix = namespace && !context.profile.nativeTools.includes('namespace');
  if (!builtIn && !textInput && !hasPrefix) return schemaDescription;
  const path = appendPointer('/tools', name);
  if (hasPrefix)
    context.addNote('tool_emulated', `The namespace ${namespace} is sent as a prefix of its tools' names.`, path);
  if (builtIn || textInput) context.addNote('tool_emulated', `The tool ${name} is sent as a function.`, path);
  const grammar =
    typeof textInput === 'object' && textInput.syntax === 'lark' && formatGrammarHint(textInput.definition);
  if (grammar)
    context.addNote('tool_emulated', `The grammar of ${name} is in its description, and is not enforced.`, path);
  return [schemaDescription, grammar, hasPrefix && tool.namespaceDescription].filter(Boolean).join('\n');
}
