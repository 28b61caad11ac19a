import { UnsupportedSchemaError } from '../schema/lower/closed/context.ts';
import { createInvalidRequestError, ToolwireError } from '../types/errors.ts';
import { formatModelSpec } from '../types/model.ts';
import type { ToolChoice } from '../types/settings.ts';
import type { WireRequest } from '../types/wire.ts';
import { formatValue, isObject, type JsonObject } from '../util/json.ts';
import type { AdaptContext } from './context.ts';
import { formatChoiceInstruction, JSON_CALL_INSTRUCTION } from './prompt-text.ts';
import type { ToolPlan, ToolSet } from './tools.ts';

/**
 * The normalized form of `toolChoice`. Every reply is checked against it, whether the choice was native or emulated.
 */
export interface Choice {
  readonly permitted: readonly ToolPlan[];
  readonly forced: boolean;
  /** Whether `toolChoice` was `{ name }`. If that is the only tool, this only affects how the choice is encoded. */
  readonly named?: boolean;
  /** Whether a call to a deferred or catalog tool that is not loaded yet is permitted too. */
  readonly permitsUnloaded?: boolean;
}

/** How a choice is encoded for one model. */
export interface ChoicePlan {
  readonly offered: readonly ToolPlan[];
  readonly toolChoice?: ToolChoice;
  readonly instruction?: string;
  /** A structured output schema that only a permitted call satisfies. */
  readonly grammar?: WireRequest['output'];
  /** Whether the provider enforces that a call is made. */
  readonly forcesNatively: boolean;
}

export function resolveChoice(toolChoice: ToolChoice | undefined, tools: ToolSet, answerTool?: ToolPlan): Choice {
  const getTool = (name: string): ToolPlan => {
    const tool = tools.resolveTool(name);
    if (tool && tool !== answerTool) return tool;
    throw createInvalidRequestError(
      `toolChoice names ${formatValue(name)}, which is not in tools: ${formatValue(
        tools.all.map((tool) => tool.name),
        400,
      )}.`,
    );
  };

  const allTools = tools.all.filter((tool) => tool !== answerTool);
  let choice: Choice;
  if (toolChoice === undefined || toolChoice === 'auto')
    choice = { permitted: allTools, forced: false, permitsUnloaded: true };
  else if (toolChoice === 'required') choice = { permitted: allTools, forced: true, permitsUnloaded: true };
  else if (toolChoice === 'none') choice = { permitted: [], forced: false };
  else if (isObject(toolChoice) && 'name' in toolChoice)
    choice = { permitted: [getTool(toolChoice.name as string)], forced: true, named: true };
  else if (isObject(toolChoice) && 'allowed' in toolChoice && Array.isArray(toolChoice.allowed)) {
    const isOmitted = (name: string): boolean =>
      !tools.getByName(name) && tools.declared.some((tool) => tool.isOptional && tool.name === name);
    const allowed = new Set(toolChoice.allowed.filter((name) => !isOmitted(name)).map(getTool));
    choice = { permitted: tools.all.filter((tool) => allowed.has(tool)), forced: toolChoice.required === true };
  } else
    throw createInvalidRequestError(
      `toolChoice must be 'auto', 'none', 'required', { name } or { allowed }; received ${formatValue(toolChoice)}.`,
    );

  if (choice.forced && !choice.permitted.length)
    throw createInvalidRequestError('toolChoice requires a call, but allows no tool.');
  return choice;
}

/** Uses the model's native `toolChoice` where it is supported, and otherwise the strongest emulation. */
export function adaptChoice(
  choice: Choice,
  allTools: readonly ToolPlan[],
  isReasoning: boolean,
  context: AdaptContext,
): ChoicePlan {
  const { profile, workarounds } = context;
  const { permitted, forced } = choice;
  const canForce =
    (profile.forcesWhileReasoning || !isReasoning) &&
    !workarounds.includes('no_forcing') &&
    (profile.forcesHostedTools || !permitted.some(({ wire }) => wire.isHosted));
  // A native choice refers to a tool by its name alone, which is ambiguous between namespaces.
  const canName = !permitted.some(({ wire }) => wire.namespace);
  const supportsChoice = (form: (typeof profile.choices)[number]): boolean =>
    profile.choices.includes(form) && (canForce || !forced) && (canName || form === 'required');
  const tools = removeForbiddenHostedTools(choice, allTools, supportsChoice, context);
  const noteEmulation = (method: string): void =>
    context.addNote('choice_emulated', `${method}; the reply is checked.`, '/toolChoice');
  const isWithinToolLimit = tools.length <= profile.maxTools;
  const names = permitted.map((tool) => tool.wire.name);

  let offered = tools;
  if (permitted.length < tools.length) {
    let toolChoice: ToolChoice | undefined;
    if (!permitted.length) toolChoice = supportsChoice('none') ? 'none' : undefined;
    else if (forced && permitted.length === 1 && supportsChoice('named')) toolChoice = { name: names[0] as string };
    else if (supportsChoice('allowed')) toolChoice = { allowed: names, required: forced };
    if (toolChoice && isWithinToolLimit) return { offered, toolChoice, forcesNatively: forced };
    // Removing tools would invalidate every signature that covers them.
    if (!profile.signsPrefix || !isWithinToolLimit) {
      offered = permitted;
      noteEmulation('Only the permitted tools are sent');
    }
  }
  validateOfferedTools(offered, context);

  const instruction = offered.length > permitted.length ? formatChoiceInstruction(names, forced) : undefined;
  if (instruction) noteEmulation('An instruction names the permitted tools');
  if (!forced) return { offered, instruction, forcesNatively: false };
  if (choice.named && !instruction && supportsChoice('named'))
    return { offered, toolChoice: { name: names[0] as string }, forcesNatively: true };
  if (supportsChoice('required')) return { offered, instruction, toolChoice: 'required', forcesNatively: true };

  const grammar =
    profile.forceWith === 'grammar' &&
    permitted.every(({ wire }) => !wire.kind) &&
    !workarounds.includes('no_native_output')
      ? createCallGrammar(permitted, context)
      : undefined;
  noteEmulation(grammar ? 'A grammar forces the call' : 'An instruction requests the call');
  const format = grammar ? ` Answer ${JSON_CALL_INSTRUCTION}` : '';
  return { offered, grammar, instruction: formatChoiceInstruction(names, forced) + format, forcesNatively: false };
}

/** A reply can be checked only after a hosted tool has run, so one that is not permitted must not be offered. */
function removeForbiddenHostedTools(
  { permitted, named }: Choice,
  tools: readonly ToolPlan[],
  supportsChoice: (form: 'none' | 'named') => boolean,
  context: AdaptContext,
): readonly ToolPlan[] {
  if (permitted.length === tools.length) return tools;
  // Where removing a tool would invalidate signatures, the native choice also applies to hosted tools.
  if (context.profile.signsPrefix && (permitted.length ? named && supportsChoice('named') : supportsChoice('none')))
    return tools;
  const kept = tools.filter((tool) => !tool.wire.isHosted || permitted.includes(tool));
  if (kept.length < tools.length)
    context.addNote('choice_emulated', 'Hosted tools that toolChoice does not permit are not sent.', '/toolChoice');
  return kept;
}

function validateOfferedTools(offered: readonly ToolPlan[], { profile, model }: AdaptContext): void {
  if (offered.length && profile.refusesTools)
    throw new ToolwireError('config', `${formatModelSpec(model)} ${profile.refusesTools}`);
  if (offered.length <= profile.maxTools) return;
  throw createInvalidRequestError(
    `${formatModelSpec(model)} accepts at most ${profile.maxTools} tools, and this request has ${offered.length}. ` +
      'Pass fewer tools, or restrict them with toolChoice: { allowed: [names] }, which beforeStep can set for each step. For a large catalog, pass createToolSearch(catalog).',
  );
}

function createCallGrammar(permitted: readonly ToolPlan[], { profile }: AdaptContext): WireRequest['output'] {
  const anyOf = permitted.map(({ schema, wire, codec }): JsonObject => {
    // The output dialect keeps more constraints, but is usable only if neither dialect needs a codec.
    const lowered = schema.lowerToDialect(profile.outputSchema ?? profile.schema);
    const isUsable = !(lowered instanceof UnsupportedSchemaError) && !lowered.codec && !codec && !lowered.schema.$defs;
    const parameters = isUsable ? lowered.schema : wire.parameters.$defs ? { type: 'object' } : wire.parameters;
    const properties = { name: { type: 'string', enum: [wire.name] }, parameters };
    return { type: 'object', properties, required: ['name', 'parameters'], additionalProperties: false };
  });
  return { schema: anyOf.length > 1 ? { anyOf } : (anyOf[0] as JsonObject), strict: false };
}
