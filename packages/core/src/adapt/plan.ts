import type { Message, RequestWorkaround } from '../types/messages.ts';
import type { Model } from '../types/model.ts';
import type { Profile } from '../types/profile.ts';
import type { Note } from '../types/reply.ts';
import type { Request } from '../types/request.ts';
import type { Effort } from '../types/settings.ts';
import type { WireRequest } from '../types/wire.ts';
import type { JsonObject } from '../util/json.ts';
import { encodeBody } from './body.ts';
import { adaptChoice, type Choice, type ChoicePlan, resolveChoice } from './choice.ts';
import { AdaptContext } from './context.ts';
import { applyModelDefaults } from './defaults.ts';
import { adaptHistory, type History, isInToolTurnWithoutReasoning } from './history.ts';
import { loadTools } from './loaded-tools.ts';
import { restrictOptionTools } from './option-tools.ts';
import { adaptOutput, addAnswerTool, type OutputPlan } from './output.ts';
import { shortenHistory } from './overflow.ts';
import { formatChoiceInstruction } from './prompt-text.ts';
import { convertToolsToText } from './prompted-tools.ts';
import { selectProviderOptions } from './provider-options.ts';
import { adaptEffort, adaptSampling, isReasoning } from './settings.ts';
import { ToolSet } from './tools.ts';
import { collectWorkarounds } from './workarounds.ts';

/** The options of one attempt at a request. */
export interface AttemptOptions {
  readonly stream: boolean;
  /** The workarounds for the provider's errors in earlier attempts. */
  readonly workarounds: readonly RequestWorkaround[];
  /** In a re-prompt: the text that tells the model why its previous reply was rejected. */
  readonly retryFeedback?: string;
}

/** A request adapted to one model, with the state that is needed to restore the reply. */
export interface Plan {
  readonly model: Model;
  /** The profile of `model`, with workarounds applied. */
  readonly profile: Profile;
  readonly path: string;
  readonly headers: Readonly<Record<string, string>> | undefined;
  /** The request body, as JSON text. */
  readonly body: string;
  readonly stream: boolean;
  readonly notes: readonly Note[];
  readonly tools: ToolSet;
  readonly choice: Choice;
  readonly choicePlan: ChoicePlan;
  readonly parallelCalls: boolean;
  readonly output: OutputPlan | undefined;
  readonly effort: Effort | undefined;
  readonly providerOptions: JsonObject | undefined;
  /** The caller's messages, shortened if the context overflowed. */
  readonly messages: readonly Message[];
  readonly history: History;
  readonly workarounds: readonly RequestWorkaround[];
}

/** Runs every adaptation pass, and encodes the result. */
export function adaptRequest(source: Request, model: Model, attempt: AttemptOptions): Plan {
  const request = applyModelDefaults(source, model);
  const context = new AdaptContext(model, collectWorkarounds(request.messages, model, attempt.workarounds));
  const { profile } = context;

  const { messages, toolLoadingStart } = shortenHistory(request.messages, context);
  const tools = new ToolSet(request, context);
  const output = request.output && adaptOutput(request.output, tools, context);
  const lateTools = tools.hasUnloadedTools ? loadTools(messages, toolLoadingStart, tools, context) : undefined;
  const requestedChoice = resolveChoice(request.toolChoice, tools, output?.tool);
  const choice = output?.tool ? addAnswerTool(requestedChoice, output.tool) : requestedChoice;
  let reasoning = adaptEffort(request, tools.all.length > 0, context);
  const choicePlan = adaptChoice(choice, [...tools.all], isReasoning(reasoning), context);
  const lateToolSet = new Set(profile.loadsToolsLate ? lateTools?.values().toArray().flat() : []);
  const offeredTools = choicePlan.offered.map((tool) => tool.wire).filter((tool) => !lateToolSet.has(tool));
  const providerOptions = restrictOptionTools(
    selectProviderOptions(request.providerOptions, model),
    choice,
    choicePlan,
    context,
  );
  const stream = attempt.stream && (profile.streamsWithTools || !offeredTools.length);

  const instruction = getInstruction(choice, choicePlan, attempt.retryFeedback);
  const history = adaptHistory(messages, { tools, offeredTools, lateTools }, instruction, context);
  if (profile.reasoningOpensTurn && isReasoning(reasoning) && isInToolTurnWithoutReasoning(history.messages)) {
    context.addNote(
      'setting_changed',
      "Reasoning is disabled until this tool turn ends, because the turn did not start with this model's reasoning.",
      '/reasoning',
    );
    reasoning = 'none';
  }

  const limitsCalls = request.parallelCalls === false && choice.permitted.length > 0;
  if (limitsCalls && !profile.parallelSwitch) {
    context.addNote(
      'parallel_emulated',
      'The model cannot disable parallel calls, so only the first call of a reply is executable.',
      '/parallelCalls',
    );
  }
  const { temperature, topP, maxTokens, stopSequences } = adaptSampling(request, reasoning, context);
  let wireRequest: WireRequest = {
    model: model.id,
    system: history.system,
    messages: history.messages,
    tools: offeredTools,
    lateTools: [...lateToolSet],
    toolChoice: choicePlan.toolChoice,
    parallelCalls: profile.parallelSwitch && choice.permitted.length ? request.parallelCalls : undefined,
    // A forced call excludes a final answer, and some providers reject a request for both.
    output: choice.forced ? choicePlan.grammar : output?.native,
    reasoning,
    temperature,
    topP,
    maxTokens,
    stopSequences,
    cache: request.cache === true,
    providerOptions,
    stream,
  };
  if (profile.promptedTools) wireRequest = convertToolsToText(wireRequest, context);

  return {
    model,
    profile,
    path: model.wire.getPath(wireRequest),
    headers: model.wire.getHeaders?.(wireRequest, profile),
    effort: reasoning,
    messages,
    body: encodeBody(wireRequest, providerOptions, context),
    providerOptions,
    stream,
    notes: context.notes,
    tools,
    choice,
    choicePlan,
    parallelCalls: request.parallelCalls !== false,
    output,
    history,
    workarounds: attempt.workarounds,
  };
}

/** The text to append to the history: the feedback of a re-prompt, and the instruction that emulates the choice. */
function getInstruction(
  { forced, permitted }: Choice,
  { instruction }: ChoicePlan,
  retryFeedback: string | undefined,
): string | undefined {
  if (!retryFeedback) return instruction;
  const names = permitted.map((tool) => tool.wire.name);
  return `${retryFeedback} ${instruction ?? (forced ? formatChoiceInstruction(names, true) : '')}`.trim();
}
