import { ToolwireError } from '../types/errors.ts';
import { formatModelSpec } from '../types/model.ts';
import type { Profile } from '../types/profile.ts';
import type { AnyTool } from '../types/tool.ts';
import { appendPointer, formatValue, type Json, type JsonObject } from '../util/json.ts';
import type { AdaptContext } from './context.ts';

/** Options that only tune a tool. Every other option is a restriction, which the provider must enforce. */
const HINT_OPTIONS = ['userLocation'];

/** Why the model cannot run the hosted `tool` as declared, whatever the other tools are. */
function findHostedProblem({ hosted, needsApproval }: AnyTool, { hostedTools }: Profile): string | undefined {
  const supportedOptions = hosted && hostedTools[hosted.type];
  if (!supportedOptions) return 'it has no such tool';
  const restriction = Object.keys(hosted.options ?? {}).find(
    (option) => !supportedOptions.includes(option) && !HINT_OPTIONS.includes(option),
  );
  if (restriction) return `it cannot enforce ${restriction}`;
  return needsApproval ? 'the provider executes it without waiting for needsApproval' : undefined;
}

/** Whether the client executes `tool` or its fallback. */
export const isClientExecuted = (tool: AnyTool, profile: Profile): boolean =>
  !tool.hosted || (tool.fallback !== undefined && findHostedProblem(tool, profile) !== undefined);

/**
 * Returns `tool` with the options that the provider applies, or its fallback if the model cannot run it as declared.
 * Returns `undefined` for an optional tool that is omitted.
 */
export function resolveHostedTool(tool: AnyTool, hasClientTools: boolean, context: AdaptContext): AnyTool | undefined {
  if (!tool.hosted) return tool;
  const { type, options = {} } = tool.hosted;
  const { profile, model } = context;
  const path = appendPointer('/tools', tool.name);
  const problem =
    findHostedProblem(tool, profile) ??
    (hasClientTools && profile.hostedToolsAlone ? 'it cannot be combined with other tools or with output' : undefined);
  if (!problem) {
    const applied: Record<string, Json | undefined> = {};
    for (const [option, value] of Object.entries(options)) {
      if (profile.hostedTools[type]?.includes(option)) applied[option] = value;
      else
        context.addNote('setting_changed', `The model does not support ${option} for ${type}, so it is omitted.`, path);
    }
    return { ...tool, hosted: { type, options: applied as JsonObject } };
  }
  const message = `${formatModelSpec(model)} cannot run the hosted tool ${formatValue(tool.name)}: ${problem}.`;
  if (!tool.fallback && tool.isOptional) {
    context.addNote('not_imported', `${message} It is omitted.`, path);
    return undefined;
  }
  if (!tool.fallback)
    throw new ToolwireError('invalid_tool', `${message} Give it a fallback tool, or remove it.`, { problem });
  context.addNote('tool_emulated', `${message} Its fallback is sent.`, path);
  return tool.fallback;
}
