import { type AnthropicProfile, anthropicWire } from '@toolwire/anthropic';
import type { Effort, JsonObject } from '@toolwire/core';
import type { WireRequest } from '@toolwire/core/adapter';
import { isObject, omitNullish } from '@toolwire/core/internal';
import type { BedrockProfile } from './profile.ts';

/** Encodes `request.reasoning` as the model's own fields. Claude's thinking budget also determines a `maxTokens`. */
export function encodeEffort(
  request: WireRequest,
  profile: BedrockProfile,
): { fields?: JsonObject; maxTokens?: number } {
  const { model, reasoning: effort, maxTokens, stream } = request;
  if (profile.effortField === 'thinking') {
    const { thinking, output_config, max_tokens } = anthropicWire.encodeRequest(
      { model, reasoning: effort, maxTokens, stream, messages: [], tools: [], lateTools: [], cache: false },
      profile as BedrockProfile & AnthropicProfile,
    ) as JsonObject;
    const fields = thinking ? (omitNullish({ thinking, output_config }) as JsonObject) : undefined;
    return { fields, maxTokens: max_tokens as number };
  }
  if (!effort) return { maxTokens };
  const value: JsonObject = {
    reasoning_effort: effort,
    reasoning: { effort },
    reasoningConfig: effort === 'none' ? { type: 'disabled' } : { type: 'enabled', maxReasoningEffort: effort },
  };
  return { fields: { [profile.effortField]: value[profile.effortField] ?? null }, maxTokens };
}

/** Splits `additionalModelRequestFields` into the reasoning effort and the fields that have no canonical form. */
export function decodeEffort(fields: JsonObject): { effort?: Effort; otherFields: JsonObject } {
  const { thinking, output_config, reasoning_effort, reasoning, reasoningConfig, ...otherFields } = fields;
  const claudeRequest = anthropicWire.decodeRequest(
    omitNullish({ messages: [], thinking, output_config }) as JsonObject,
  );
  const novaEffort =
    isObject(reasoningConfig) && (reasoningConfig.type === 'disabled' ? 'none' : reasoningConfig.maxReasoningEffort);
  const effort = claudeRequest.reasoning || reasoning_effort || novaEffort || (isObject(reasoning) && reasoning.effort);
  return {
    effort: (effort || undefined) as Effort | undefined,
    otherFields: { ...claudeRequest.extra, ...otherFields },
  };
}
