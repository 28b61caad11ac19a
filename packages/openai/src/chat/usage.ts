import type { Usage } from '@toolwire/core';
import { omitNullish } from '@toolwire/core/internal';
import type { ChatUsage } from './types.ts';

export function decodeUsage(usage: ChatUsage): Usage {
  const input = usage.prompt_tokens ?? 0;
  const details = usage.prompt_tokens_details;
  const searchCount = usage.server_tool_use_details?.web_search_requests;
  return omitNullish({
    input,
    // Some hosts count reasoning in the total but not in the completion.
    output: Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - input),
    cached:
      (details ?? usage.prompt_token_details)?.cached_tokens ??
      usage.num_cached_tokens ??
      usage.prompt_cache_hit_tokens,
    cacheWrite: details?.cache_write_tokens,
    reasoning: usage.completion_tokens_details?.reasoning_tokens,
    cost: typeof usage.cost === 'number' ? usage.cost : undefined,
    hostedCalls: searchCount ? { web_search: searchCount } : undefined,
  });
}

export const encodeUsage = ({ input, output, cached, cacheWrite, reasoning }: Usage): ChatUsage => ({
  prompt_tokens: input,
  completion_tokens: output,
  total_tokens: input + output,
  prompt_tokens_details:
    (cached ?? cacheWrite) === undefined ? undefined : { cached_tokens: cached, cache_write_tokens: cacheWrite },
  completion_tokens_details: reasoning === undefined ? undefined : { reasoning_tokens: reasoning },
});
