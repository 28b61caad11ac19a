import type { Attributes } from '@opentelemetry/api';
import type { Model, Request, Stop, Usage } from '@toolwire/core';

/** GenAI convention names for the providers whose toolwire name differs. */
const PROVIDER_NAMES = new Map([
  ['openai-chat', 'openai'],
  ['gemini', 'gcp.gemini'],
  ['mistral', 'mistral_ai'],
  ['bedrock', 'aws.bedrock'],
]);

/** Cloud platforms that serve other vendors' APIs, by hostname. The conventions name the platform as the provider. */
const PLATFORM_NAMES: readonly (readonly [RegExp, string])[] = [
  [/(^|\.)bedrock-[\w.-]+\.(amazonaws\.com(\.cn)?|api\.aws)$/, 'aws.bedrock'],
  [/(^|-)aiplatform\.([\w.]+\.)?googleapis\.com$/, 'gcp.vertex_ai'],
  [/\.(openai|cognitiveservices)\.azure\.com$/, 'azure.ai.openai'],
  [/\.ai\.azure\.com$/, 'azure.ai.inference'],
];

export function getModelAttributes({ provider, id, connection }: Model): Attributes {
  // `connection` is undefined if a run has an invalid `model`, which validation reports later.
  const platform = PLATFORM_NAMES.find(([pattern]) => pattern.test(connection?.customHost ?? ''))?.[1];
  return { 'gen_ai.provider.name': platform ?? PROVIDER_NAMES.get(provider) ?? provider, 'gen_ai.request.model': id };
}

export function getRequestAttributes(request: Request): Attributes {
  const { hostname, port, protocol } = new URL(request.model.connection.getUrl(''));
  return {
    ...getModelAttributes(request.model),
    'server.address': hostname,
    'server.port': Number(port) || (protocol === 'https:' ? 443 : 80),
    'gen_ai.request.max_tokens': request.maxTokens,
    'gen_ai.request.temperature': request.temperature,
    'gen_ai.request.top_p': request.topP,
    'gen_ai.request.stop_sequences': request.stopSequences?.slice(),
    'gen_ai.output.type': request.output && 'json',
  };
}

export const getUsageAttributes = (usage: Usage): Attributes => ({
  'gen_ai.usage.input_tokens': usage.input,
  'gen_ai.usage.output_tokens': usage.output,
  'gen_ai.usage.cache_read.input_tokens': usage.cached,
  'gen_ai.usage.cache_creation.input_tokens': usage.cacheWrite,
  'gen_ai.usage.reasoning.output_tokens': usage.reasoning,
});

const FINISH_REASONS: Readonly<Partial<Record<Stop, string>>> = {
  end: 'stop',
  tool_calls: 'tool_call',
  filtered: 'content_filter',
};

export const getFinishReason = (stop: Stop): string => FINISH_REASONS[stop] ?? stop;
