import type { JsonObject, Rejection, Stop } from '@toolwire/core';

/** A call that a model made. */
export interface ActualCall {
  readonly tool: string;
  readonly arguments: JsonObject;
  /** The original argument text, if it could not be parsed. */
  readonly raw?: string;
  readonly rejected?: Pick<Rejection, 'cause' | 'reason' | 'problem'>;
}

/** The output of a model over all steps of one case. */
export interface Answer {
  readonly calls: readonly ActualCall[];
  /** The text of the last reply. */
  readonly text: string;
  /** `malformed` if the provider could not parse the model's output. */
  readonly stop: Stop | 'malformed';
}

export const FAILURE_KINDS = [
  'no_call',
  'missing_call',
  'wrong_tool',
  'wrong_arguments',
  'invalid_arguments',
  'extra_call',
  'wrong_order',
  'cut_off',
] as const;

/** The category of a failed answer. */
export type FailureKind = (typeof FAILURE_KINDS)[number];

/** The reason that an answer failed. */
export interface Failure {
  readonly kind: FailureKind;
  readonly detail: string;
}

const formatToolNames = (calls: readonly { readonly tool: string }[]): string =>
  calls.map(({ tool }) => tool).join(', ');

export const MALFORMED_CALL_FAILURE: Failure = {
  kind: 'invalid_arguments',
  detail: 'The provider could not read the call.',
};
export const TRUNCATED_REPLY_FAILURE: Failure = { kind: 'cut_off', detail: 'The reply ended before it was complete.' };

export function classifyEmptyAnswer({ stop }: Answer): Failure {
  if (stop === 'malformed') return MALFORMED_CALL_FAILURE;
  if (stop === 'length') return TRUNCATED_REPLY_FAILURE;
  if (stop === 'filtered') return { kind: 'cut_off', detail: "The provider's content filter stopped the reply." };
  return { kind: 'no_call', detail: stop === 'refusal' ? 'The model refused.' : 'The model called no tool.' };
}

/**
 * Classifies the failure from the unmatched expected calls (`missing`) and the unmatched actual calls (`unexpected`).
 */
export function classifyFailure<Expected extends { readonly tool: string }>(
  missing: readonly Expected[],
  unexpected: readonly ActualCall[],
  compareCall: (expected: Expected, call: ActualCall) => Failure | undefined,
): Failure | undefined {
  if (!unexpected.length)
    return missing.length ? { kind: 'missing_call', detail: `Did not call ${formatToolNames(missing)}.` } : undefined;
  if (!missing.length)
    return { kind: 'extra_call', detail: `Did not expect the call to ${formatToolNames(unexpected)}.` };
  for (const call of unexpected) {
    const sameToolCall = missing.find(({ tool }) => tool === call.tool);
    const failure = sameToolCall && compareCall(sameToolCall, call);
    if (failure) return failure;
  }
  return {
    kind: 'wrong_tool',
    detail: `Called ${formatToolNames(unexpected)} instead of ${formatToolNames(missing)}.`,
  };
}
