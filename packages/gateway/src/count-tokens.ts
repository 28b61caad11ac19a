import { compile, type JsonObject, type Request } from '@toolwire/core';
import { estimateInputTokens } from './estimate-tokens.ts';

const COUNT_TIMEOUT_MS = 30_000;

/** A provider's endpoint for counting the tokens of a generation request. */
interface CountEndpoint {
  getPath(model: string): string;
  encodeBody(body: JsonObject, model: string): object;
  readonly countField: string;
}

/** The endpoints reject the fields that affect only generation. */
const keepFields =
  (...fields: string[]) =>
  (body: JsonObject): object =>
    Object.fromEntries(fields.map((field) => [field, body[field]]));

const COUNT_ENDPOINTS = new Map<string, CountEndpoint>([
  [
    'anthropic',
    {
      getPath: () => '/v1/messages/count_tokens',
      encodeBody: keepFields('model', 'system', 'messages', 'tools', 'tool_choice', 'thinking', 'output_config'),
      countField: 'input_tokens',
    },
  ],
  [
    'openai',
    {
      getPath: () => '/responses/input_tokens',
      encodeBody: keepFields('model', 'instructions', 'input', 'tools', 'tool_choice', 'reasoning', 'text'),
      countField: 'input_tokens',
    },
  ],
  [
    'gemini',
    {
      getPath: (model) => `/models/${encodeURIComponent(model)}:countTokens`,
      encodeBody: (body, model) => ({ generateContentRequest: { ...body, model: `models/${model}` } }),
      countField: 'totalTokens',
    },
  ],
]);

/** Returns the upstream's count of the input tokens of `request`, or an estimate if the upstream gives none. */
export async function countInputTokens(request: Request): Promise<{ count: number; isEstimate: boolean }> {
  const count = await requestTokenCount(request);
  return Number.isInteger(count)
    ? { count: count as number, isEstimate: false }
    : { count: estimateInputTokens(request), isEstimate: true };
}

async function requestTokenCount(request: Request): Promise<unknown> {
  const { id, provider, connection } = request.model;
  const endpoint = COUNT_ENDPOINTS.get(provider);
  if (!endpoint || connection.usesClient) return undefined;
  const { body, headers } = compile(request);
  const signal = AbortSignal.any([AbortSignal.timeout(COUNT_TIMEOUT_MS), ...(request.signal ? [request.signal] : [])]);
  const text = JSON.stringify(endpoint.encodeBody(body, id));
  try {
    const response = await connection.send(
      { model: id, path: endpoint.getPath(id), body: text, stream: false, signal },
      headers,
    );
    return ((await response.json()) as JsonObject)[endpoint.countField];
  } catch {
    // Proxies and clouds often lack the endpoint, and a client needs only an approximate count.
    return undefined;
  }
}
