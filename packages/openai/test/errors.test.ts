import { fallback, generate } from '@toolwire/core';
import { compatible } from '@toolwire/openai';
import { expect, test } from 'vitest';
import { USER_MESSAGES } from '../../core/test/support.ts';

const createModel = (status, body) =>
  compatible('any', { baseURL: 'http://127.0.0.1:9/v1', fetch: async () => Response.json(body, { status }) });
const captureError = (status, error) =>
  generate({ model: createModel(status, { error }), messages: USER_MESSAGES, retries: 0 }).catch((thrown) => thrown);

const GROQ_TOO_LARGE = { code: 'rate_limit_exceeded', message: 'Request too large on tokens per minute (TPM)' };

test.each([
  ['OpenAI', 429, { code: 'insufficient_quota' }, 'quota'],
  ['OpenAI', 400, { code: 'context_length_exceeded' }, 'context_length'],
  ['Azure', 200, { code: 'content_filter', message: 'The prompt was filtered.' }, 'bad_request'],
  ['Azure', 200, { code: 'RateLimitReached' }, 'rate_limit'],
  ['Azure', 200, { code: 'DeploymentNotFound' }, 'model_not_found'],
  [
    'Mistral',
    400,
    { message: 'Prompt contains 9 tokens, too large for model with 8 maximum context length' },
    'context_length',
  ],
  ['Groq', 498, { code: 'capacity_exceeded' }, 'server'],
  ['Groq', 413, GROQ_TOO_LARGE, 'rate_limit'],
  ['Groq', 413, { code: 'request_too_large', message: 'Request Entity Too Large' }, 'context_length'],
  ['Groq', 400, { code: 'model_decommissioned' }, 'model_not_found'],
  ['Groq', 400, { message: 'Please reduce the length of the messages or completion.' }, 'context_length'],
  [
    'Together',
    400,
    { message: "The input (9 tokens) is longer than the model's context length (8 tokens)." },
    'context_length',
  ],
  [
    'OpenRouter',
    400,
    { message: 'Input length 9 exceeds the maximum allowed input length of 8 tokens.' },
    'context_length',
  ],
  [
    'OpenRouter',
    400,
    { message: 'Provider returned error', metadata: { raw: '{"code":"capacity_exceeded"}' } },
    'server',
  ],
  ['OpenRouter', 403, { message: 'Key limit exceeded (total limit).' }, 'quota'],
  ['OpenRouter', 403, { message: 'The model requires moderation. Your input was flagged.' }, 'bad_request'],
  ['OpenRouter', 404, { message: 'No endpoints found that support image input' }, 'bad_request'],
  ['OpenRouter', 404, { message: 'No endpoints found for a/b.' }, 'model_not_found'],
  ['DeepSeek', 402, { code: 'invalid_request_error', message: 'Insufficient Balance' }, 'quota'],
  ['Moonshot', 400, { message: 'Your request exceeded model token limit: 262144' }, 'context_length'],
  ['Moonshot', 429, { type: 'exceeded_current_quota_error' }, 'quota'],
  ['Z.ai', 429, { code: '1113', message: '余额不足' }, 'quota'],
  ['Z.ai', 400, { code: '1261' }, 'context_length'],
  ['Z.ai', 200, { code: '1302' }, 'rate_limit'],
  ['xAI', 429, 'Your team has either used all available credits or reached its monthly spending limit.', 'quota'],
  ['xAI', 400, "This model's maximum prompt length is 8 but the request contains 9 tokens.", 'context_length'],
  ['xAI', 400, 'Incorrect API key provided', 'auth'],
  ['Cerebras', 429, { code: 'token_quota_exceeded', message: 'Tokens per minute limit exceeded' }, 'rate_limit'],
  ['Cerebras', 429, { code: 'token_quota_exceeded', message: 'Tokens per day limit exceeded' }, 'quota'],
  ['vLLM', 400, { message: 'The decoder prompt is longer than the maximum model length of 8.' }, 'context_length'],
  ['llama.cpp', 500, { type: 'exceed_context_size_error' }, 'context_length'],
  ['llama.cpp', 500, { message: 'image input is not supported' }, 'bad_request'],
  ['LM Studio', 400, 'The number of tokens to keep is greater than the context length.', 'context_length'],
  ['LM Studio', 400, 'No models loaded.', 'model_not_found'],
  ['Ollama', 500, 'this model is missing data required for image input', 'bad_request'],
])('%s with status %i and %j is %s', async (_, status, error, kind) =>
  expect((await captureError(status, error)).kind).toBe(kind),
);

test.each([
  'bio_policy',
  'misalignment_policy_violation',
  'image_content_policy_violation',
  'invalid_image',
  'image_too_large',
  'data_residency_mismatch',
])('the code %s in a successful response is not retryable', async (code) =>
  expect(await captureError(200, { code, message: 'Rejected.' })).toMatchObject({
    kind: 'bad_request',
    retryable: false,
  }),
);

test('a request that alone exceeds a rate limit is not retryable, and falls back', async () => {
  expect((await captureError(413, GROQ_TOO_LARGE)).retryable).toBe(false);
  const model = fallback([
    createModel(413, { error: GROQ_TOO_LARGE }),
    createModel(200, { choices: [{ message: { content: 'Hi' } }] }),
  ]);
  expect((await generate({ model, messages: USER_MESSAGES })).text).toBe('Hi');
});
