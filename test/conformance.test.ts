import Anthropic from '@anthropic-ai/sdk';
import { GoogleGenAI } from '@google/genai';
import { GoogleGenerativeAI } from '@google/generative-ai';
import { conformance } from '@toolwire/testing/conformance';
import OpenAI, { AzureOpenAI } from 'openai';
import { model } from 'toolwire';
import { describe, expect, test } from 'vitest';

const apiKey = 'test';

const SPECS = [
  'openai/gpt-6.2-sol',
  'openai/gpt-4o',
  'openai-chat/gpt-6-luna',
  'openai-chat/gpt-4o-mini',
  'openai-chat/gpt-4-turbo',
  'anthropic/claude-sonnet-5-6',
  'anthropic/claude-haiku-4-5',
  'anthropic/claude-3-5-sonnet-20241022',
  'gemini/gemini-4-hydrogen',
  'gemini/gemini-2.0-flash',
  'mistral/mistral-large-latest',
  'mistral/mistral-large-2411',
  'ollama/llama3.3',
  'llamacpp/llama-3.3-70b',
  'vllm/meta-llama/Llama-3.3-70B-Instruct',
  'openrouter/meta-llama/llama-3.3-70b-instruct',
  'groq/llama-3.3-70b-versatile',
  'together/meta-llama/Llama-3.3-70B-Instruct-Turbo',
  'bedrock/us.anthropic.claude-sonnet-5-6',
  'bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0',
  'bedrock/us.amazon.nova-2-lite-v1:0',
  'bedrock/us.meta.llama4-maverick-17b-instruct-v1:0',
  'bedrock/mistral.mistral-large-3-675b-instruct',
  'compatible/some-model',
];

const openai = (baseURL) => ({ client: new OpenAI({ apiKey, baseURL }) });
const createAzureClient = (endpoint) => ({
  client: new AzureOpenAI({ apiKey, endpoint, apiVersion: '2025-04-01-preview' }),
});
const createGenAiClient = (vertexai) => (baseUrl) => ({
  client: new GoogleGenAI({ apiKey, vertexai, httpOptions: { baseUrl } }),
});

const TARGETS = [
  ...SPECS.map((spec) => [spec, 'fetch', (baseURL) => ({ apiKey, baseURL })]),
  ['openai/gpt-6.2-sol', 'OpenAI', openai],
  ['openai/gpt-6.2-sol', 'AzureOpenAI', createAzureClient],
  ['openai-chat/gpt-4o', 'OpenAI', openai],
  ['openai-chat/gpt-4o', 'AzureOpenAI', createAzureClient],
  ['groq/llama-3.3-70b-versatile', 'OpenAI', openai],
  ['anthropic/claude-sonnet-5-6', 'Anthropic', (baseURL) => ({ client: new Anthropic({ apiKey, baseURL }) })],
  ['gemini/gemini-4-hydrogen', 'GoogleGenAI', createGenAiClient(false)],
  ['gemini/gemini-4-hydrogen', 'GoogleGenAI for Vertex', createGenAiClient(true)],
  [
    'gemini/gemini-4-hydrogen',
    'GoogleGenerativeAI',
    (baseURL) => ({ baseURL, client: new GoogleGenerativeAI(apiKey) }),
  ],
];

describe.each(TARGETS)('%s over %s', (spec, _, options) => {
  for (const { name, run } of conformance({ model: (baseURL) => model(spec, options(baseURL)) })) test(name, run);
});

describe('the suite itself', () => {
  const FOREIGN = "continues another provider's broken tool turn";
  const mistral = (profile) => (baseURL) => model('mistral/mistral-large-latest', { apiKey, baseURL, profile });
  const runForeign = (target) =>
    conformance(target)
      .find(({ name }) => name.startsWith(FOREIGN))
      .run();

  test('fails an adapter whose profile is wrong, unless the case is excepted', async () => {
    const wrong = mistral({ callId: /./ });
    await expect(runForeign({ model: wrong })).rejects.toThrow('length of 9');
    await runForeign({ model: wrong, except: { [FOREIGN]: 'a reason' } });
  });

  test('fails an exception that is stale or misspelt', async () => {
    await expect(runForeign({ model: mistral({}), except: { [FOREIGN]: 'a reason' } })).rejects.toThrow('passes now');
    expect(() => conformance({ model: mistral({}), except: { nothing: 'a reason' } })).toThrow('no conformance case');
  });
});
