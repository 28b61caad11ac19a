import { bindWire, isArray } from '@toolwire/core/internal';
import { chatWire, responsesWire } from '@toolwire/openai';
import { expandCompactionItem, isCompactionTrigger, SUMMARY_INSTRUCTION } from '../compaction.ts';
import { replaysByReference, resolveItemReferences } from '../item-references.ts';
import { type Format, NO_STATE, SINGLE_REPLY, TEXT_ONLY } from './format.ts';

const LABELS = [
  'user',
  'metadata',
  'store',
  'safety_identifier',
  'service_tier',
  'prompt_cache_key',
  'prompt_cache_options',
  'prompt_cache_retention',
];

/** Not supported by OpenAI, but accepted by most OpenAI-compatible servers. */
const SAMPLERS = ['top_k', 'min_p', 'repetition_penalty'];

const common = {
  vendor: ['openai', 'openai-chat'],
  carrier: 'reasoning',
  hasRefusalField: true,
  encodeModel: (id: string) => ({ id, object: 'model', created: 0, owned_by: 'toolwire' }),
  encodeModelList: (data: readonly object[]) => ({ object: 'list', data }),
} as const;

export const createChatFormat = (): Format => ({
  ...common,
  wire: bindWire(chatWire, 'openai-chat', 'gateway'),
  fields: {
    neutral: {
      n: 1,
      logit_bias: {},
      store: false,
      logprobs: false,
      top_logprobs: 0,
      frequency_penalty: 0,
      presence_penalty: 0,
      modalities: ['text'],
    },
    labels: LABELS,
    hints: ['seed', 'frequency_penalty', 'presence_penalty', 'verbosity', 'prediction', ...SAMPLERS],
    native: ['logit_bias', 'web_search_options'],
    rejected: {
      n: SINGLE_REPLY,
      audio: TEXT_ONLY,
      modalities: TEXT_ONLY,
      logprobs: TEXT_ONLY,
      top_logprobs: TEXT_ONLY,
    },
  },
});

export const createResponsesFormat = (): Format => ({
  ...common,
  wire: bindWire(responsesWire, 'openai', 'gateway'),
  keepAlive: 'event: keepalive\ndata: {"type":"keepalive"}\n\n',
  replaysByReference,
  expandItems: (body) =>
    isArray(body.input) ? { ...body, input: resolveItemReferences(body.input).map(expandCompactionItem) } : body,
  toSummaryRequest: ({ input, text: _, ...body }) =>
    isArray(input) && isCompactionTrigger(input.at(-1))
      ? { ...body, input: input.with(-1, { role: 'user', content: SUMMARY_INSTRUCTION }), tool_choice: 'none' }
      : undefined,
  fields: {
    groups: ['text', 'reasoning'],
    neutral: {
      background: false,
      store: false,
      truncation: 'disabled',
      top_logprobs: 0,
      include: ['reasoning.encrypted_content'],
      'reasoning.mode': 'standard',
    },
    ignored: ['stream_options'],
    labels: [...LABELS, 'client_metadata'],
    hints: ['text.verbosity', 'reasoning.summary', 'reasoning.generate_summary', 'reasoning.context', 'truncation'],
    native: ['include', 'max_tool_calls', 'reasoning.mode'],
    serverTools: /^(web_search|file_search|code_interpreter|image_generation)/,
    rejected: {
      previous_response_id: NO_STATE,
      conversation: NO_STATE,
      background: NO_STATE,
      prompt: NO_STATE,
      'include.message.output_text.logprobs': TEXT_ONLY,
      top_logprobs: TEXT_ONLY,
    },
  },
});
