import type { Usage } from '@toolwire/core';
import { omitNullish } from '@toolwire/core/internal';
import type { MessagesUsage } from './types.ts';

type TokenField = Extract<keyof MessagesUsage, `${string}_tokens`>;

/** `input_tokens` excludes cache reads and cache writes, and the top-level counts exclude compaction. */
export function decodeUsage(usage: MessagesUsage): Usage {
  const compactions = usage.iterations?.filter(({ type }) => type === 'compaction') ?? [];
  const sumTokens = (field: TokenField): number | null | undefined =>
    compactions.reduce((total, entry) => (total ?? 0) + (entry[field] ?? 0), usage[field]);
  const cached = sumTokens('cache_read_input_tokens');
  const cacheWrite = sumTokens('cache_creation_input_tokens');
  const { web_search_requests, web_fetch_requests } = usage.server_tool_use ?? {};
  const hostedCalls = omitNullish({ web_search: web_search_requests || null, web_fetch: web_fetch_requests || null });
  return omitNullish({
    input: (sumTokens('input_tokens') ?? 0) + (cached ?? 0) + (cacheWrite ?? 0),
    output: sumTokens('output_tokens') ?? 0,
    cached,
    cacheWrite,
    reasoning: usage.output_tokens_details?.thinking_tokens,
    hostedCalls: web_search_requests || web_fetch_requests ? hostedCalls : undefined,
  });
}

export const encodeUsage = ({ input, output, cached, cacheWrite, reasoning, hostedCalls }: Usage): MessagesUsage => ({
  input_tokens: input - (cached ?? 0) - (cacheWrite ?? 0),
  cache_creation_input_tokens: cacheWrite ?? null,
  cache_read_input_tokens: cached ?? null,
  output_tokens: output,
  output_tokens_details: reasoning === undefined ? null : { thinking_tokens: reasoning },
  server_tool_use: hostedCalls && {
    web_search_requests: hostedCalls.web_search ?? 0,
    web_fetch_requests: hostedCalls.web_fetch ?? 0,
  },
});
