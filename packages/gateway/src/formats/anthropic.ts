import { anthropicWire } from '@toolwire/anthropic';
import type { Json } from '@toolwire/core';
import { bindWire, ENVELOPE_PREFIX, isArray, isObject } from '@toolwire/core/internal';
import { type Format, NO_STATE } from './format.ts';

/** Decoding discards cache breakpoints, so any `cache_control` enables the adapter's automatic caching. */
const hasCacheControl = (value: Json | undefined): boolean =>
  isArray(value)
    ? value.some(hasCacheControl)
    : isObject(value) && (Boolean(value.cache_control) || hasCacheControl(value.content));

/** Claude Code identifies itself to Anthropic in a system block, which changes with each request. */
const isBillingLine = (block: Json): boolean =>
  isObject(block) && String(block.text).startsWith('x-anthropic-billing-header:');

/** The SDK's tool runner first requests a stored thread. These details make it continue without one. */
const NO_THREAD_DETAILS = { error_code: 'thread_unsupported_request', unsupported: ['thread'] };

export const createAnthropicFormat = (): Format => ({
  wire: bindWire(anthropicWire, 'anthropic', 'gateway'),
  vendor: ['anthropic'],
  carrier: 'reasoning',
  placeholderSignature: ENVELOPE_PREFIX,
  keepAlive: 'event: ping\ndata: {"type":"ping"}\n\n',
  fields: {
    groups: ['output_config'],
    neutral: { context_management: { edits: [{ type: 'clear_thinking_20251015', keep: 'all' }] } },
    ignored: ['cache_control'],
    labels: ['metadata', 'service_tier', 'speed'],
    hints: ['top_k'],
    native: ['inference_geo'],
    serverTools: /^(web_search|web_fetch|code_execution)_/,
    rejected: { thread: NO_STATE, container: NO_STATE },
  },
  showsReasoning: ({ thinking }) =>
    isObject(thinking) && thinking.type !== 'disabled' && thinking.display !== 'omitted',
  encodeError: (error) =>
    'field' in error && error.field === 'thread'
      ? { type: 'error', error: { type: 'invalid_request_error', message: error.message, details: NO_THREAD_DETAILS } }
      : undefined,
  removeVendorContent: (body) =>
    isArray(body.system) ? { ...body, system: body.system.filter((block) => !isBillingLine(block)) } : body,
  requestsCache: (body) => [body, body.system, body.tools, body.messages].some(hasCacheControl),
  encodeModel: (id) => ({ type: 'model', id, display_name: id, created_at: '1970-01-01T00:00:00Z' }),
  encodeModelList: (data, names) => ({
    data,
    has_more: false,
    first_id: names[0] ?? null,
    last_id: names.at(-1) ?? null,
  }),
});
