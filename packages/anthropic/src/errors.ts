import type { ErrorKind, Json, JsonObject, ToolwireError } from '@toolwire/core';
import type { ErrorPatterns } from '@toolwire/core/adapter';
import { createProviderError, type Wire } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';

/** `details.error_code` is more specific than the type. A refused medium is a `bad_request`, so core resends it as text. */
const KIND_BY_CODE = new Map<unknown, ErrorKind>([
  ['enforced_spend_limit_reached', 'quota'],
  ['contract_spend_limit_reached', 'quota'],
  ['linked_organization_spend_limit_reached', 'quota'],
  ['request_json_values_limit_exceeded', 'context_length'],
  ['request_body_too_large_after_decoding', 'context_length'],
  ['organization_media_urls_disabled', 'bad_request'],
  ['organization_url_fetch_disabled', 'bad_request'],
]);

/** Error types that determine the kind. An error inside a stream has no HTTP status. */
const KIND_BY_TYPE = new Map<unknown, ErrorKind>([
  ['permission_error', 'auth'],
  ['not_found_error', 'model_not_found'],
  ['request_too_large', 'context_length'],
  ['timeout_error', 'timeout'],
  // Bedrock's exceptions.
  ['throttlingException', 'rate_limit'],
  ['modelTimeoutException', 'timeout'],
]);

const patterns: ErrorPatterns = [
  [/invalid (x-)?api.key|authentication_error/i, 'auth'],
  // A spend limit that the account configured is reported as an invalid request.
  [/credit balance|spend_limit|billing_error|specified [\w ]{0,24}usage limits/i, 'quota'],
  [
    /(prompt|input) is too long|maximum context length|exceed[\w ]{0,24} context (size|length|window|limit)/i,
    'context_length',
  ],
  [/invalid[ _]model|model identifier is invalid|model\b.{0,120}(does not exist|not found)/i, 'model_not_found'],
];

const streamPatterns: ErrorPatterns = [
  [/rate.?limit/i, 'rate_limit'],
  [/invalid_request|validationException/i, 'bad_request'],
];

export const decodeError: NonNullable<Wire['decodeError']> = (body) => {
  const { type, details } = isObject(body) && isObject(body.error) ? body.error : ({} as JsonObject);
  const code = isObject(details) ? details.error_code : undefined;
  // The key is valid in this case, so the default advice for `auth` would mislead.
  const advice =
    type === 'permission_error' ? `Check the organization's ${code ? `policy (${code})` : 'permissions'}.` : undefined;
  return { kind: KIND_BY_CODE.get(code) ?? KIND_BY_TYPE.get(type), advice, patterns, streamPatterns };
};

/** The error for a failure inside a response that began with HTTP 200. */
export const createInBandError = (error: Json): ToolwireError => createProviderError({ error }, decodeError({ error }));

const TYPES: Readonly<Partial<Record<ErrorKind, string>>> = {
  auth: 'authentication_error',
  rate_limit: 'rate_limit_error',
  quota: 'billing_error',
  model_not_found: 'not_found_error',
  timeout: 'timeout_error',
  context_length: 'invalid_request_error',
  bad_request: 'invalid_request_error',
  invalid_request: 'invalid_request_error',
  invalid_tool: 'invalid_request_error',
  config: 'invalid_request_error',
};

/** This format has no error code for a context overflow. Clients detect it by this phrase. */
const CONTEXT_OVERFLOW = 'prompt is too long';

export const encodeError = ({ kind, message, status }: ToolwireError): object => ({
  type: 'error',
  error: {
    type: TYPES[kind] ?? (status === 529 ? 'overloaded_error' : 'api_error'),
    message:
      kind === 'context_length' && !message.startsWith(CONTEXT_OVERFLOW) ? `${CONTEXT_OVERFLOW}: ${message}` : message,
  },
});
