import { type Stop, ToolwireError } from '@toolwire/core';
import type { ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, getOwnProperty } from '@toolwire/core/internal';
import { createInBandError } from '../errors.ts';

/**
 * The lowercase finish reasons of OpenAI and compatible hosts, including those that proxies forward from other APIs.
 * `'failed'` means that the host aborted the reply, and `'malformed'` that it could not parse a call.
 */
export const OUTCOME_BY_FINISH_REASON = {
  stop: 'end',
  tool_calls: 'end',
  function_call: 'end',
  eos: 'end',
  eos_token: 'end',
  stop_sequence: 'end',
  end_turn: 'end',
  tool_use: 'end',
  tool_call: 'end',
  complete: 'end',
  completed: 'end',
  length: 'length',
  model_length: 'length',
  max_tokens: 'length',
  max_output_tokens: 'length',
  model_context_window_exceeded: 'length',
  content_filter: 'filtered',
  content_filtered: 'filtered',
  guardrail_intervened: 'filtered',
  prohibited_content: 'filtered',
  recitation: 'filtered',
  safety: 'filtered',
  sensitive: 'filtered',
  refusal: 'refusal',
  error: 'failed',
  abort: 'failed',
  aborted: 'failed',
  network_error: 'failed',
  insufficient_system_resource: 'failed',
  malformed_function_call: 'malformed',
} as const satisfies Record<string, Stop | 'failed' | 'malformed'>;

export const FINISH_REASONS: Readonly<Record<Stop, string>> = {
  end: 'stop',
  tool_calls: 'tool_calls',
  length: 'length',
  refusal: 'stop',
  filtered: 'content_filter',
  pause: 'stop',
  unknown: 'unknown',
};

/** Sets the stop of `builder` from `reason`, or throws if `reason` reports a failure. */
export function readFinishReason(reason: string, builder: ReplyBuilder, hasRefusal: boolean): void {
  const outcome = getOwnProperty(OUTCOME_BY_FINISH_REASON, reason.toLowerCase());
  if (outcome === 'failed') throw createInBandError(`The model failed in the middle of its reply (${reason}).`);
  if (outcome === 'malformed')
    throw new ToolwireError('bad_generation', `The provider could not parse the model's call (${reason}).`);
  // Some hosts send a plain "stop" after the actual finish reason.
  if (builder.stop && builder.stop !== 'end') return;
  if (!outcome) builder.markUnknown(`the finish reason ${formatValue(reason)}`);
  builder.rawStop = reason;
  builder.stop = hasRefusal ? 'refusal' : (outcome ?? 'unknown');
}
