import { type JsonObject, type Stop, ToolwireError } from '@toolwire/core';
import type { ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, getOwnProperty, omitNullish } from '@toolwire/core/internal';
import type { Candidate } from './types.ts';

type Outcome =
  'end' | 'length' | 'filtered' | 'continuation' | 'invalid_calls' | 'malformed' | 'bad_request' | 'unknown';

const OUTCOMES = {
  STOP: 'end',
  MAX_TOKENS: 'length',
  CONTINUATION: 'continuation',
  SAFETY: 'filtered',
  RECITATION: 'filtered',
  LANGUAGE: 'filtered',
  BLOCKLIST: 'filtered',
  PROHIBITED_CONTENT: 'filtered',
  SPII: 'filtered',
  IMAGE_SAFETY: 'filtered',
  IMAGE_PROHIBITED_CONTENT: 'filtered',
  IMAGE_RECITATION: 'filtered',
  MODEL_ARMOR: 'filtered',
  ESCALATION: 'filtered',
  PUP_LIMITED_DISABLED: 'filtered',
  UNEXPECTED_TOOL_CALL: 'invalid_calls',
  TOO_MANY_TOOL_CALLS: 'invalid_calls',
  MALFORMED_FUNCTION_CALL: 'malformed',
  MALFORMED_RESPONSE: 'malformed',
  MISSING_THOUGHT_SIGNATURE: 'bad_request',
  OTHER: 'unknown',
  IMAGE_OTHER: 'unknown',
  NO_IMAGE: 'unknown',
} as const satisfies Record<string, Outcome>;

export type ClassifiedFinishReason = keyof typeof OUTCOMES;

export const FINISH_REASON_BY_STOP: Readonly<Record<Stop, ClassifiedFinishReason>> = {
  end: 'STOP',
  tool_calls: 'STOP',
  length: 'MAX_TOKENS',
  refusal: 'SAFETY',
  filtered: 'SAFETY',
  pause: 'STOP',
  unknown: 'OTHER',
};

/** Some clients and proxies request numeric enum encoding. */
const FINISH_REASONS_BY_NUMBER = [undefined, 'STOP', 'MAX_TOKENS', 'SAFETY', 'RECITATION', 'OTHER'];

/** Returns undefined while the model is still generating. */
function getFinishReason({ finishReason }: Candidate): string | undefined {
  if (!finishReason) return undefined;
  const reason =
    (typeof finishReason === 'number' && FINISH_REASONS_BY_NUMBER[finishReason]) || String(finishReason).toUpperCase();
  return reason === 'FINISH_REASON_UNSPECIFIED' ? undefined : reason;
}

/** Reads the finish reason and the continuation token of a response or stream event, after its parts. */
export function readFinishState(candidate: Candidate, builder: ReplyBuilder): void {
  const reason = getFinishReason(candidate);
  const { continuationToken, content } = candidate;
  const isResumable = !reason || reason === 'CONTINUATION';
  if (isResumable && continuationToken) {
    // Without a finish reason, the token is a checkpoint from which a truncated stream resumes.
    builder.stop = 'pause';
    builder.continuation = { continuationToken };
  } else if (builder.continuation && (!isResumable || content?.parts?.some((part) => part.text !== ''))) {
    // Resuming would generate the content after the checkpoint a second time.
    builder.stop = builder.continuation = undefined;
  }
  if (reason) applyFinishReason(reason, candidate, builder);
}

/** Gemini reports generation failures with HTTP 200. They must not be decoded as an empty reply. */
function applyFinishReason(reason: string, { finishMessage, safetyRatings }: Candidate, builder: ReplyBuilder): void {
  const outcome = getOwnProperty<Outcome>(OUTCOMES, reason) ?? 'unknown';
  builder.rawStop = reason;
  if (outcome === 'end' || outcome === 'continuation') {
    builder.stop ??= outcome === 'end' ? 'end' : 'length';
    return;
  }
  if (finishMessage ?? safetyRatings) builder.stopDetails = omitNullish({ finishMessage, safetyRatings }) as JsonObject;
  const hasPart = (type: string): boolean => builder.parts.some((part) => part.type === type);
  if (outcome === 'length' || outcome === 'filtered') builder.stop = outcome;
  else if (outcome === 'invalid_calls' && hasPart('tool_call')) {
    builder.callRejectionReason = `the provider refused the calls of this reply (${reason}).`;
    builder.stop = 'end';
  } else if (outcome === 'unknown' && (hasPart('tool_call') || hasPart('text'))) {
    builder.markUnknown(`the finish reason ${formatValue(reason)}`);
    builder.stop = 'unknown';
  } else {
    throw new ToolwireError(
      outcome === 'bad_request' ? outcome : 'bad_generation',
      `The reply ended with ${reason}${finishMessage ? `: ${finishMessage}` : '.'}`,
      { body: omitNullish({ finishReason: reason, finishMessage }) as JsonObject },
    );
  }
}
