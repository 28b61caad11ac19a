import type { ErrorPatterns } from '../types/errors.ts';
import { type ErrorDetails, type ErrorKind, type ProviderErrorInfo, ToolwireError } from '../types/errors.ts';
import { isArray, isObject, type Json } from '../util/json.ts';
import { tryParseJson } from '../util/json-parse.ts';

const BY_STATUS: Readonly<Record<number, ErrorKind>> = {
  401: 'auth',
  402: 'quota',
  403: 'auth',
  404: 'model_not_found',
  408: 'timeout',
  409: 'server',
  413: 'context_length',
  429: 'rate_limit',
};

const ADVICE: Readonly<Partial<Record<ErrorKind, string>>> = {
  auth: 'Check the API key.',
  quota: "Check the account's billing and quota.",
  model_not_found: 'Check the model id and the baseURL.',
  context_length: 'Shorten the history or the results, or use a model with a larger context.',
};

/** Creates the error for a provider's error body, which came with an error status or inside a successful response. */
export function createProviderError(
  body: Json,
  { kind: known, advice, patterns = [], streamPatterns = [], ...details }: ProviderErrorInfo = {},
): ToolwireError {
  const status = details.status ?? findStatus(body);
  const bodyText = (typeof body === 'string' ? body : JSON.stringify(body)).slice(0, 20_000);
  const findKind = (table: ErrorPatterns): ErrorKind | undefined =>
    table.find(([pattern]) => pattern.test(bodyText))?.[1];
  const byStatus =
    status === undefined
      ? (findKind(streamPatterns) ?? 'server')
      : (BY_STATUS[status] ?? (status >= 500 ? 'server' : 'bad_request'));
  const byPattern = status === 401 || status === 402 ? undefined : findKind(patterns);
  const kind = known ?? (status === 429 && byPattern !== 'quota' ? byStatus : (byPattern ?? byStatus));

  const message = ((isHtmlPage(body) ? describePage(body) : extractMessage(body)) || 'The provider gave no reason.')
    .slice(0, 2_000)
    .replace(/(?![\n\t])\p{Cc}/gu, ' ')
    .trim();
  // A request that alone exceeds a rate limit (status 413) would be rejected again after any delay.
  const retryable = kind === 'quota' || status === 413 ? false : details.retryable;
  return new ToolwireError(kind, `${message} ${advice ?? ADVICE[kind] ?? ''}`.trim(), {
    ...details,
    status,
    retryable,
    body,
  });
}

function findStatus(body: Json): number | undefined {
  const error = isObject(body) && isObject(body.error) ? body.error : body;
  const codes = isObject(error) ? [error.status_code, error.code, error.status] : [];
  return codes.find((code): code is number => typeof code === 'number' && code >= 400 && code < 600);
}

/** Extracts the provider's message from any of the common error envelopes. */
function extractMessage(body: Json | undefined): string {
  if (typeof body === 'string') return /^\s*<(!doctype|html)/i.test(body) ? describePage(body) : body;
  if (isArray(body)) return body.map(extractMessage).join('; ');
  if (!isObject(body)) return '';
  const own =
    extractMessage(body.error) ||
    extractMessage(body.message) ||
    extractMessage(body.detail) ||
    extractMessage(body.msg);
  const where = isArray(body.loc) ? ` (at ${body.loc.join('.')})` : '';
  // Routers send a generic message, with the upstream body in `metadata.raw`.
  const raw = isObject(body.metadata) && typeof body.metadata.raw === 'string' ? body.metadata.raw : '';
  return own ? own + where + (raw && `: ${extractMessage(tryParseJson(raw) ?? raw)}`) : JSON.stringify(body);
}

/** A body that starts with a tag is treated as HTML, whatever its content type. */
export const isHtmlPage = (body: unknown): body is string => typeof body === 'string' && /^\s*</.test(body);

function describePage(html: string): string {
  const title = /<(?:title|h1)>([^<]{1,200})/i.exec(html)?.[1]?.trim();
  return `The server sent an HTML page${title ? ` ("${title}")` : ''} instead of JSON. Check the baseURL and any proxy on the way.`;
}

/** Parses the retry delay and retry flag from the response headers. */
export function parseRetryHeaders(headers: Headers): ErrorDetails {
  const after = headers.get('retry-after') ?? '';
  const waits = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    after ? Number(after) * 1000 : Number.NaN,
    Date.parse(after) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  const should = headers.get('x-should-retry');
  return {
    ...(wait !== undefined && { retryAfter: Math.max(0, wait) }),
    ...(should && { retryable: should === 'true' }),
  };
}
