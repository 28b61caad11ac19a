import type { JsonObject, Stop, Usage } from '@toolwire/core';
import { getParts, type ResponseInfo, type WireReply } from '@toolwire/core/adapter';
import { mapValues } from '@toolwire/core/internal';
import type { OutputItem } from './item-types.ts';
import { OutputEncoder } from './output-encoder.ts';
import type { ResponsesResponse, ResponsesUsage } from './types.ts';

const encodeUsage = ({ input, output, cached = 0, cacheWrite, reasoning = 0 }: Usage): ResponsesUsage => ({
  input_tokens: input,
  output_tokens: output,
  total_tokens: input + output,
  input_tokens_details: { cached_tokens: cached, cache_write_tokens: cacheWrite },
  output_tokens_details: { reasoning_tokens: reasoning },
});

const INCOMPLETE: Readonly<Partial<Record<Stop, string>>> = {
  length: 'max_output_tokens',
  filtered: 'content_filter',
  unknown: 'unknown',
};

/** The request fields that a response echoes, with their defaults. Typed clients fail without them. */
const ECHOED: JsonObject = {
  tools: [],
  tool_choice: 'auto',
  parallel_tool_calls: true,
  instructions: null,
  temperature: null,
  top_p: null,
  metadata: null,
};

/** The response object. Without an `end`, it is still in progress. */
export function createResponse(
  { id, model, request }: ResponseInfo,
  output: OutputItem[],
  end?: Omit<WireReply, 'message'>,
): ResponsesResponse & Record<string, unknown> {
  const searchCount = end?.usage.hostedCalls?.web_search;
  const reason = end && INCOMPLETE[end.stop];
  return {
    id: `resp_${id}`,
    object: 'response',
    created_at: Math.floor(Date.now() / 1000),
    model,
    status: end ? (reason ? 'incomplete' : 'completed') : 'in_progress',
    incomplete_details: reason ? { reason } : null,
    error: null,
    ...mapValues(ECHOED, (fallback, key) => request?.[key] ?? fallback),
    output,
    usage: end ? encodeUsage(end.usage) : null,
    tool_usage: searchCount ? { web_search: { num_requests: searchCount } } : undefined,
  };
}

export function encodeResponse(reply: WireReply, info: ResponseInfo): object {
  const encoder = new OutputEncoder(info);
  const parts = getParts(reply.message.content);
  const isRefusal = reply.stop === 'refusal';
  const output: OutputItem[] = [];
  for (const part of parts) {
    const item =
      isRefusal && part.type === 'text'
        ? encoder.encodeRefusal(part.text, output.length)
        : encoder.encodePart(part, output.length);
    if (item) output.push(item);
  }
  if (isRefusal && !parts.some(({ type }) => type === 'text')) output.push(encoder.encodeRefusal('', output.length));
  return createResponse(info, output, reply);
}
