import { type AnyTool, execute, type Model, type Reply, type ToolMessage, type ToolwireError } from '@toolwire/core';
import { getText } from '@toolwire/core/adapter';
import { findOriginModel, getFallbackChain, getQualifiedName, removeForcedChoice } from '@toolwire/core/internal';
import { scoreByBfcl } from '../score/bfcl-rules.ts';
import type { ActualCall, Answer } from '../score/failure.ts';
import { matchExpectedCalls, scoreBySuite } from '../score/suite-rules.ts';
import type { Case, ExpectedCall } from '../suite/case.ts';
import { getOriginalCalls, getRepairedCalls } from './actual-calls.ts';
import type { CompareOptions } from './options.ts';
import type { ModelUsage, Trial, TrialError } from './result.ts';
import { type RequestContext, type RequestOutcome, sendWithRetries } from './send-with-retries.ts';

/** The result of an expected call that has no predefined `result` and whose handler is not run. */
const DEFAULT_TOOL_RESULT = 'Done.';

type TrialContext = RequestContext & Pick<CompareOptions, 'timeout' | 'runHandlers'> & { readonly signal: AbortSignal };

/** Runs all steps of one case on one model, and scores the calls. */
export async function runTrial(
  testCase: Case,
  model: Model,
  trialContext: TrialContext,
): Promise<[Trial, ToolwireError?]> {
  const { expect } = testCase;
  const { signal, timeout } = trialContext;
  const isBfcl = expect.rules === 'bfcl';
  const tools = isBfcl ? applyBfclToolNames(testCase.tools, model) : testCase.tools;
  const getOriginalName = (wireName: string): string =>
    testCase.tools[tools.findIndex(({ name }) => name === wireName)]?.name ?? wireName;
  const steps: RequestOutcome[] = [];
  const calls: ActualCall[] = [];
  let { messages, settings } = testCase;
  const createErrorTrial = ({ kind, message }: TrialError): Trial => ({
    outcome: 'error',
    error: { kind, message },
    ...measureTrial(steps, model, isBfcl),
  });
  for (;;) {
    // BFCL scores the first reply, so re-prompts are disabled. A shortened history would be another case.
    const outcome = await sendWithRetries(
      { ...settings, model, tools, messages, signal, timeout, retries: isBfcl ? 0 : 2, overflow: 'error' },
      trialContext,
    );
    const { reply, modelError, error } = outcome;
    steps.push(outcome);
    if (error) return [createErrorTrial(error), error];
    if (reply) calls.push(...(isBfcl ? getOriginalCalls(reply, getOriginalName) : getRepairedCalls(reply)));

    // The first unexpected call fails the case. A further step would cost tokens, or run an unexpected handler.
    const matches =
      !isBfcl && expect.multiStep && reply?.calls.length && !modelError && matchExpectedCalls(expect, calls);
    if (reply && matches) {
      const results = await executeCalls(reply, matches.slice(-reply.calls.length), tools, trialContext);
      // The call was expected, so a handler error is not attributed to the model.
      const failedResult = results.content.find(({ isError }) => isError);
      if (failedResult) {
        const name = reply.calls.find(({ id }) => id === failedResult.callId)?.name;
        return [
          createErrorTrial({
            kind: 'handler',
            message: `The handler of ${name} failed: ${getText(failedResult.content, ' ')}`,
          }),
        ];
      }
      messages = [...messages, reply.message, results];
      settings = { ...settings, toolChoice: removeForcedChoice(settings.toolChoice) };
      continue;
    }
    const answer: Answer =
      reply && modelError?.kind !== 'bad_generation'
        ? { calls, text: reply.text, stop: reply.stop }
        : { calls, text: modelError?.generation ?? reply?.text ?? '', stop: 'malformed' };
    const failure = isBfcl ? scoreByBfcl(expect, answer) : scoreBySuite(expect, answer);
    return [{ outcome: failure ? 'fail' : 'pass', failure, ...answer, ...measureTrial(steps, model, isBfcl) }];
  }
}

/**
 * Replaces dots with underscores, as BFCL does, if `model` does not allow dots in tool names. toolwire's own aliases
 * would change the prompt.
 */
function applyBfclToolNames(tools: readonly AnyTool[], model: Model): readonly AnyTool[] {
  if (getFallbackChain(model).every(({ profile }) => profile.toolName.test('a.b'))) return tools;
  const renamed = tools.map((tool) => ({ ...tool, name: tool.name.replaceAll('.', '_') }));
  return new Set(renamed.map(({ name }) => name)).size === tools.length ? renamed : tools;
}

function executeCalls(
  reply: Reply,
  matches: readonly ExpectedCall[],
  tools: readonly AnyTool[],
  { runHandlers, signal }: TrialContext,
): Promise<ToolMessage> {
  const predefinedResults = new Map(reply.calls.map(({ id }, index) => [id, matches[index]?.result]));
  const stubTools = tools.map((tool): AnyTool => {
    const needsHandler = reply.calls.some(
      (call) => getQualifiedName(call) === getQualifiedName(tool) && predefinedResults.get(call.id) === undefined,
    );
    const realTool = runHandlers && needsHandler && tool.execute ? tool : undefined;
    return {
      ...(realTool ?? { name: tool.name, namespace: tool.namespace }),
      execute(args, context) {
        const result = predefinedResults.get(context.callId);
        return result !== undefined ? result : realTool ? realTool.execute?.(args, context) : DEFAULT_TOOL_RESULT;
      },
    };
  });
  return execute(reply, stubTools, { signal });
}

function measureTrial(
  steps: readonly RequestOutcome[],
  model: Model,
  isRepromptDisabled: boolean,
): Omit<Trial, 'outcome'> {
  const noteCodes = new Set(steps.flatMap(({ reply }) => reply?.notes.map(({ code }) => code) ?? []));
  const spent = steps.flatMap(({ reply, modelError, error }): ModelUsage[] => {
    const usage = (modelError ?? error)?.usage ?? reply?.usage;
    const originModel = findOriginModel(model, reply?.message.origin);
    const chainIndex = originModel && model.fallbacks ? model.fallbacks.indexOf(originModel) + 1 : 0;
    return usage ? [{ by: chainIndex, usage }] : [];
  });
  return {
    latency: Math.round(steps.reduce((total, { latency }) => total + latency, 0) * 10) / 10,
    spent,
    repaired: noteCodes.has('arguments_repaired') || noteCodes.has('call_recovered'),
    askedAgain: noteCodes.has('asked_again') || (!isRepromptDisabled && steps.some(({ modelError }) => modelError)),
    retries: steps.reduce((total, { retries }) => total + retries, 0),
  };
}
