import type { Plan } from '../adapt/plan.ts';
import { ToolwireError } from '../types/errors.ts';
import { type AssistantPart, getAnswerText, getText, type Origin } from '../types/messages.ts';
import { formatModelSpec } from '../types/model.ts';
import type { Note, Reply, Stop } from '../types/reply.ts';
import type { BuilderCall, BuilderListener, BuilderPart, ReplyBuilder } from '../types/reply-builder.ts';
import { formatValue, isArray, isObject, omitNullish } from '../util/json.ts';
import { ReplyAccumulator } from '../wire/reply-builder.ts';
import { isPermittedHostedCall, ToolCallValidator } from './calls.ts';
import { createNonce } from './nonce.ts';
import { attachOutput, parseOutput } from './output.ts';
import { collectSources } from './sources.ts';
import { TextCallReader } from './text-calls.ts';
import { TaggedReplyAccumulator } from './text-reasoning.ts';

const INCOMPLETE_REASONS: Readonly<Partial<Record<Stop, string>>> = {
  length: 'the reply reached the token limit, so its calls may be truncated. Call again, more briefly.',
  refusal: 'the reply ended in a refusal.',
  filtered: 'the reply was stopped by a content filter.',
  unknown: 'the reply ended for an unknown reason, so its calls may be incomplete.',
};

export function createReplyBuilder({ tools, profile, effort }: Plan, listener?: BuilderListener): ReplyBuilder {
  const hasTool: ReplyBuilder['hasTool'] = (name, namespace, isBuiltIn) => {
    const tool = tools.resolveTool(name, namespace);
    return tool !== undefined && !tool.wire.isHosted && (!isBuiltIn || tool.wire.kind !== undefined);
  };
  return profile.reasoningTags.length
    ? new TaggedReplyAccumulator(profile.reasoningTags, effort !== 'none', listener, hasTool)
    : new ReplyAccumulator(listener, hasTool);
}

/**
 * Converts the decoded parts to a reply: restores names and values, and validates every call. Throws an error with
 * `reply` attached if a required call or output is missing.
 */
export function restoreReply(plan: Plan, builder: ReplyBuilder): Reply {
  if (builder instanceof TaggedReplyAccumulator) builder.finishText();
  markOptionToolCalls(plan, builder);
  const notes = [...plan.notes, ...builder.notes];
  const stop = getStop(builder);
  const incompleteReason =
    builder.callRejectionReason ?? (builder.continuation ? 'the reply was not finished.' : INCOMPLETE_REASONS[stop]);
  let parts = recoverCalls(plan, builder, notes);

  const answer = incompleteReason ? undefined : findAnswerCall(parts, plan);
  if (answer) parts = parts.map((part) => (part === answer ? convertAnswerToText(answer) : part));
  const validator = new ToolCallValidator(plan, incompleteReason, notes);
  const reply = assembleReply(plan, builder, parts, validator, notes);
  if (reply.stop !== 'end' && reply.stop !== 'tool_calls') return reply;

  const { choice, output } = plan;
  const mayAnswer = output && (!choice.forced || choice.permitted.includes(output.tool as never));
  const parsedOutput =
    mayAnswer && reply.stop === 'end' && parseOutput(answer ? answer.arguments || {} : reply.text, output, notes);
  // Text that is valid against the schema is accepted in place of a call to the answer tool.
  if (parsedOutput && (answer || !choice.forced || !parsedOutput.problem))
    return attachOutput(reply, parsedOutput, output);
  if (!choice.forced || validator.permittedCount) return reply;
  if (!mayAnswer && parts.some((part) => isPermittedHostedCall(plan, part))) return reply;
  const permittedNames = choice.permitted.map((tool) => tool.name).join(', ');
  const problem = `${formatModelSpec(plan.model)} did not call any of the tools that toolChoice requires: ${permittedNames}.`;
  throw new ToolwireError(mayAnswer ? 'invalid_output' : 'tool_choice', problem, { reply });
}

/** The part of a reply that was received before an error. All its calls are rejected. */
export const restorePartialReply = (plan: Plan, builder: ReplyBuilder): Reply => ({
  ...assembleReply(
    plan,
    builder,
    builder.parts,
    new ToolCallValidator(plan, 'the reply broke off before it was complete.', []),
    [...plan.notes],
  ),
  stop: 'length',
});

function assembleReply(
  plan: Plan,
  builder: ReplyBuilder,
  parts: readonly BuilderPart[],
  validator: ToolCallValidator,
  notes: Note[],
): Reply {
  const content: AssistantPart[] = [];
  for (const part of parts) {
    if (part.type === 'tool_call') content.push(validator.validateCall(part));
    else if (!('text' in part)) content.push(part);
    else if (part.signature || part.native || part.phase || part.sources)
      content.push(omitNullish({ ...part, signature: part.signature || undefined }));
    else if (part.text) content.push({ type: part.type, text: part.text });
  }
  const { calls, rejected } = validator;
  const baseStop = getStop(builder);
  const stop =
    calls.length + rejected.length && (baseStop === 'end' || (baseStop === 'pause' && !builder.continuation))
      ? 'tool_calls'
      : baseStop;
  const message = { role: 'assistant', content, origin: createOrigin(plan, builder, content) } as const;
  const reply: Reply = {
    message,
    text: getAnswerText(content),
    calls,
    rejected,
    sources: collectSources(content),
    stop,
    usage: builder.usage,
    notes,
  };
  const { rawStop, stopDetails, responseId, responseModel } = builder;
  return Object.assign(reply, omitNullish({ rawStop, stopDetails, responseId, responseModel }));
}

function createOrigin(
  { model, messages, history, workarounds }: Plan,
  builder: ReplyBuilder,
  content: readonly AssistantPart[],
): Origin {
  const origin: { -readonly [Key in keyof Origin]: Origin[Key] } = { provider: model.issuer, model: model.id };
  if (history.instruction) origin.instruction = history.instruction;
  if (model.profile.signsPrefix && content.some((part) => part.type === 'reasoning'))
    origin.prefix = history.getFingerprint();
  if (workarounds.length) origin.remedies = workarounds;
  if (builder.stop === 'pause' && !builder.continuation) origin.paused = true;
  if (builder.native) origin.native = builder.native;
  if (content.some((part) => part.type === 'tool_call')) origin.nonce = createNonce(messages);
  return origin;
}

/** If the reply has no native call, extracts calls that are written in one of the profile's text formats. */
function recoverCalls(plan: Plan, builder: ReplyBuilder, notes: Note[]): readonly BuilderPart[] {
  if (builder.parts.some((part) => part.type === 'tool_call')) return builder.parts;
  const found = TextCallReader.create(plan)?.read(getText(builder.parts));
  if (found?.unreadableName && getStop(builder) === 'end')
    throw new ToolwireError(
      'bad_generation',
      `The reply has a call to ${found.unreadableName} as text that is malformed, or whose tool is not offered.`,
    );
  if (!found?.calls.length) return builder.parts;

  const recovered = new ReplyAccumulator();
  recovered.appendText(found.rest);
  for (const { name, arguments: rawArguments } of found.calls) {
    const call = recovered.startCall(undefined, name);
    recovered.appendArguments(call, rawArguments);
    if (!plan.choicePlan.grammar && !plan.profile.promptedTools)
      notes.push({
        code: 'call_recovered',
        path: `/calls/${call.id}`,
        message: `A call to ${name} was read from the text.`,
      });
  }
  return [...builder.parts.filter((part) => part.type !== 'text'), ...recovered.parts];
}

/** The call to the answer tool, if it is the only call of the reply. */
function findAnswerCall(parts: readonly BuilderPart[], { output, choice }: Plan): BuilderCall | undefined {
  if (!output?.tool || !choice.permitted.includes(output.tool)) return undefined;
  const calls = parts.filter((part) => part.type === 'tool_call');
  return calls.length === 1 && calls[0]?.name === output.tool.wire.name ? calls[0] : undefined;
}

/** The history stores the output as text, so that it needs no result and is the same for every model. */
const convertAnswerToText = ({ arguments: rawArguments, signature }: BuilderCall): BuilderPart => ({
  type: 'text',
  text: typeof rawArguments === 'string' ? rawArguments : JSON.stringify(rawArguments),
  signature,
});

/** The stop of the reply, before its calls are considered. */
function getStop({ stop = 'end', notes }: ReplyBuilder): Stop {
  if (notes.some(({ code }) => code === 'unknown_reply' || code === 'call_unanswerable')) return 'unknown';
  return stop === 'tool_calls' ? 'end' : stop;
}

/** Rejecting a call to a tool from `providerOptions` would let the model finish without the tool that it was offered. */
function markOptionToolCalls({ providerOptions }: Plan, builder: ReplyBuilder): void {
  if (!isArray(providerOptions?.tools)) return;
  const names = providerOptions.tools.filter(isObject).map(({ name }) => name);
  for (const part of builder.parts)
    if (part.type === 'tool_call' && names.includes(part.name) && !builder.hasTool(part.name, part.namespace))
      builder.markUnanswerable(`a call to ${formatValue(part.name)}`, "tool() or its adapter's factory");
}
