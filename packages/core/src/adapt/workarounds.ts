import type { Message, Origin, RequestWorkaround } from '../types/messages.ts';
import type { Model } from '../types/model.ts';
import type { Profile } from '../types/profile.ts';
import type { Effort } from '../types/settings.ts';
import { createPromptedProfile } from './prompted-profile.ts';

/** These apply only to the messages before the reply that records them. All others apply to the rest of the conversation. */
const POSITIONAL_WORKAROUND = /^(no_past_|no_new_|max_history:)/;

/** The workarounds of one attempt, together with those that the history records for its model. */
export interface ActiveWorkarounds {
  readonly workarounds: readonly RequestWorkaround[];
  /** The ranges of message indices, end exclusive, in which the provider rejected media. */
  readonly rejectedMediaRanges: readonly (readonly [start: number, end: number])[];
  /** After a context overflow: the characters that the tool steps before the message index `end` may have. */
  readonly historyLimit: { readonly end: number; readonly budget: number } | undefined;
}

const isFromModel = (origin: Origin | undefined, model: Model): origin is Origin =>
  origin?.provider === model.issuer && origin.model === model.id;

export function collectWorkarounds(
  messages: readonly Message[],
  model: Model,
  current: readonly RequestWorkaround[],
): ActiveWorkarounds {
  const workarounds: RequestWorkaround[] = [];
  const rejectedMediaRanges: [number, number][] = [];
  let lastReplyIndex = 0;
  let historyLimit: ActiveWorkarounds['historyLimit'];
  const applyPositional = (applied: readonly RequestWorkaround[], end: number): void => {
    const budget = applied.findLast((workaround) => workaround.startsWith('max_history:'))?.split(':')[1];
    if (budget) historyLimit = { end, budget: Number(budget) };
    if (applied.includes('no_past_media')) rejectedMediaRanges.push([0, end]);
    else if (applied.includes('no_new_media')) rejectedMediaRanges.push([lastReplyIndex, end]);
  };
  for (let index = 0; index < messages.length; index++) {
    const message = messages[index] as Message;
    if (message.role !== 'assistant' || !isFromModel(message.origin, model)) continue;
    const { remedies } = message.origin;
    if (remedies) {
      workarounds.push(...remedies.filter((workaround) => !POSITIONAL_WORKAROUND.test(workaround)));
      applyPositional(remedies, index);
    }
    lastReplyIndex = index;
  }
  applyPositional(current, messages.length);
  return { workarounds: [...workarounds, ...current], rejectedMediaRanges, historyLimit };
}

/** Returns `profile` with the limits that the provider's errors revealed. */
export function applyWorkarounds(profile: Profile, workarounds: readonly RequestWorkaround[]): Profile {
  let corrected =
    profile.promptedTools || workarounds.includes('no_native_tools') ? createPromptedProfile(profile) : profile;
  for (const workaround of workarounds) {
    const [name, value = ''] = workaround.split(':');
    if (name === 'max_temperature') corrected = { ...corrected, maxTemperature: Number(value) };
    if (name === 'no_reasoning_summary') corrected = { ...corrected, reasoningSummary: false };
    if (name !== 'efforts') continue;
    const efforts = (value ? value.split(',') : []) as Effort[];
    corrected = {
      ...corrected,
      efforts,
      effortWithTools: efforts.find((effort) => effort === profile.effortWithTools),
    };
  }
  return corrected;
}
