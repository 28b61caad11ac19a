import { anthropic, anthropicWire } from '@toolwire/anthropic';
import { bedrock, bedrockWire } from '@toolwire/bedrock';
import type { AssistantPart, Model } from '@toolwire/core';
import type { Wire } from '@toolwire/core/adapter';
import { gemini, geminiWire } from '@toolwire/gemini';
import { llamacpp, ollama, ollamaWire } from '@toolwire/llama';
import { mistral, mistralWire } from '@toolwire/mistral';
import { chatWire, compatible, openai, openaiChat, responsesWire } from '@toolwire/openai';
import { checkAnthropicRequest } from './rules/anthropic.ts';
import { signThinking } from './rules/anthropic-thinking.ts';
import { checkBedrockRequest } from './rules/bedrock.ts';
import { checkChatRequest } from './rules/chat.ts';
import { checkGeminiRequest, signStep } from './rules/gemini.ts';
import { checkMistralRequest } from './rules/mistral.ts';
import { checkOllamaRequest } from './rules/ollama.ts';
import { checkResponsesRequest, encryptReasoning } from './rules/responses.ts';
import type { RequestValidator, RuleInput, UntypedJson } from './rules/rule.ts';
import type { WireName } from './script.ts';

/** The simulated behavior of one service. */
export interface Service {
  readonly wire: Wire;
  /** The `origin.provider` of decoded assistant messages. Defaults to the wire name. */
  readonly issuer?: string;
  /** The adapters that use this wire. `toWireCall` compiles tools with them to encode scripted calls. */
  readonly adapters: readonly ((id: string) => Model)[];
  readonly checkRequest: RequestValidator;
  /** Formats a call id from 24 alphanumeric characters. */
  createCallId(uniqueId: string): string;
  /** Adds the signatures that the service issues. */
  signParts?(parts: readonly AssistantPart[], request: RuleInput, uniqueId: string): readonly AssistantPart[];
}

const createCompatibleModel = (id: string): Model => compatible(id, { baseURL: 'http://127.0.0.1' });
const createCallId = (uniqueId: string): string => `call_${uniqueId}`;

export const SERVICES: Readonly<Record<WireName, Service>> = {
  'openai-responses': {
    wire: responsesWire,
    issuer: 'openai',
    adapters: [openai],
    checkRequest: checkResponsesRequest,
    createCallId,
    signParts: encryptReasoning,
  },
  'openai-chat': {
    wire: chatWire,
    adapters: [openaiChat, createCompatibleModel, llamacpp],
    checkRequest: checkChatRequest,
    createCallId,
  },
  anthropic: {
    wire: anthropicWire,
    adapters: [anthropic],
    checkRequest: checkAnthropicRequest,
    createCallId: (id) => `toolu_${id}`,
    signParts: signThinking,
  },
  gemini: {
    wire: geminiWire,
    adapters: [gemini],
    checkRequest: checkGeminiRequest,
    createCallId: (id) => id.slice(0, 8),
    signParts: signStep,
  },
  mistral: {
    wire: mistralWire,
    adapters: [mistral],
    checkRequest: checkMistralRequest,
    createCallId: (id) => id.slice(0, 9),
  },
  ollama: {
    wire: ollamaWire,
    adapters: [ollama],
    checkRequest: checkOllamaRequest,
    createCallId: (id) => createCallId(id.slice(0, 8).toLowerCase()),
  },
  bedrock: {
    wire: bedrockWire,
    adapters: [bedrock],
    checkRequest: checkBedrockRequest,
    createCallId: (id) => id.slice(0, 9),
    signParts: (parts, { model }, uniqueId) =>
      parts.map((part) =>
        part.type === 'reasoning' && model.includes('claude') ? { ...part, signature: uniqueId } : part,
      ),
  },
};

/** The ids of Mistral's hosted models, as opposed to its open weights on another server. */
const HOSTED_MISTRAL = /^[a-z]+stral-[\w-]*(latest|\d{4}|\d-\d)$/;

/** Determines the wire, model id and streaming mode of a request. */
export function routeRequest(
  url: URL,
  body: UntypedJson,
): { wire: WireName; model: string; stream: boolean } | undefined {
  const path = url.pathname;
  const [, id, method] = /\/models\/(.+):(streamG|g)enerateContent$/.exec(path) ?? [];
  if (id) return { wire: 'gemini', model: id, stream: method === 'streamG' };
  const [, bedrockId, streamSuffix] = /\/model\/([^/]+)\/converse(-stream)?$/.exec(path) ?? [];
  if (bedrockId) return { wire: 'bedrock', model: decodeURIComponent(bedrockId), stream: Boolean(streamSuffix) };

  const fields = { model: typeof body.model === 'string' ? body.model : '', stream: body.stream === true };
  if (path.endsWith('/responses')) return { wire: 'openai-responses', ...fields };
  if (path.endsWith('/messages')) return { wire: 'anthropic', ...fields };
  if (path.endsWith('/api/chat')) return { wire: 'ollama', ...fields, stream: body.stream !== false };
  if (!path.endsWith('/chat/completions')) return undefined;
  const isMistral = /(^|[./])mistral[./]/.test(url.host + path) || HOSTED_MISTRAL.test(fields.model);
  return { wire: isMistral ? 'mistral' : 'openai-chat', ...fields };
}
