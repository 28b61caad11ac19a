import { EFFORTS, type Effort, type Settings } from '../types/settings.ts';
import type { AdaptContext } from './context.ts';

const noteSettingChange = (context: AdaptContext, setting: string, message: string): void =>
  context.addNote('setting_changed', message, `/${setting}`);

/** Returns the supported reasoning effort that is nearest to the requested one. */
export function adaptEffort(
  { reasoning: requested, maxTokens }: Settings,
  hasTools: boolean,
  context: AdaptContext,
): Effort | undefined {
  const { efforts, effortWithTools, minReasoningTokens = 0 } = context.profile;
  if (isReasoning(requested) && maxTokens !== undefined && maxTokens < minReasoningTokens) {
    noteSettingChange(
      context,
      'reasoning',
      `Reasoning is disabled, because it requires a maxTokens of at least ${minReasoningTokens}.`,
    );
    return 'none';
  }
  if (hasTools && effortWithTools === false) {
    if (isReasoning(requested))
      noteSettingChange(context, 'reasoning', 'On this wire, the model supports tools only without reasoning.');
    return undefined;
  }
  if (hasTools && effortWithTools) {
    if (requested !== effortWithTools)
      noteSettingChange(
        context,
        'reasoning',
        `On this wire, the model supports tools only with reasoning '${effortWithTools}'.`,
      );
    return effortWithTools;
  }
  if (requested === undefined || efforts.includes(requested)) return requested;
  // A request for low effort must not disable reasoning, so `'none'` has the largest distance.
  const getDistance = (effort: Effort): number =>
    effort === 'none' ? EFFORTS.length : Math.abs(EFFORTS.indexOf(effort) - EFFORTS.indexOf(requested));
  const [nearest] = efforts.toSorted((a, b) => getDistance(a) - getDistance(b));
  if (nearest)
    noteSettingChange(
      context,
      'reasoning',
      `The model does not support reasoning '${requested}'; '${nearest}' is sent.`,
    );
  else if (requested !== 'none') noteSettingChange(context, 'reasoning', 'The model has no reasoning setting.');
  return nearest;
}

export const isReasoning = (effort: Effort | undefined): boolean => effort !== undefined && effort !== 'none';

/** Drops or clamps the sampling settings and limits that the model does not accept. */
export function adaptSampling(settings: Settings, effort: Effort | undefined, context: AdaptContext): Settings {
  const { sampling, maxTemperature, minTokens, stopSequences: supportsStops } = context.profile;
  let { temperature, topP, maxTokens, stopSequences } = settings;
  const supportsSampling =
    sampling === 'always' ||
    (sampling === 'unless_reasoning' && !isReasoning(effort)) ||
    (sampling === 'effort_none' && effort === 'none');

  if (temperature !== undefined && (!supportsSampling || context.workarounds.includes('no_temperature'))) {
    noteSettingChange(context, 'temperature', 'The model rejects temperature with these settings, so it is omitted.');
    temperature = undefined;
  }
  if (topP !== undefined && (!supportsSampling || context.workarounds.includes('no_top_p'))) {
    noteSettingChange(context, 'topP', 'The model rejects topP with these settings, so it is omitted.');
    topP = undefined;
  }
  if (temperature !== undefined && topP !== undefined && context.profile.oneSampler) {
    noteSettingChange(context, 'topP', 'The model rejects topP together with temperature, so topP is omitted.');
    topP = undefined;
  }
  if (temperature !== undefined && temperature > maxTemperature) {
    noteSettingChange(context, 'temperature', `temperature is lowered to the model's maximum, ${maxTemperature}.`);
    temperature = maxTemperature;
  }
  if (maxTokens !== undefined && maxTokens < minTokens) {
    noteSettingChange(context, 'maxTokens', `maxTokens is raised to the model's minimum, ${minTokens}.`);
    maxTokens = minTokens;
  }
  if (stopSequences?.length && !supportsStops)
    noteSettingChange(context, 'stopSequences', 'The model does not support stopSequences, so they are omitted.');
  return {
    temperature,
    topP,
    maxTokens,
    stopSequences: supportsStops && stopSequences?.length ? stopSequences : undefined,
  };
}
