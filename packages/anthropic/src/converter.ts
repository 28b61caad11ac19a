import type { AnyTool, Converter, Model } from '@toolwire/core';
import { createSdkConverter, type SdkFormat } from '@toolwire/core/adapter';
import { getSamplingVersion } from './host.ts';
import { anthropic } from './provider.ts';
import type { MessagesRequest, ToolDeclaration, Turn } from './types.ts';

// The stable `messages.create` has no types for the beta forms, which it sends unchanged.
type SdkTool = Exclude<ToolDeclaration, { name: 'computer' }>;
type SdkTurn = Exclude<Turn, { role: 'system' }>;
type Conversation = Pick<MessagesRequest, 'system'> & { messages: SdkTurn[] };

/** The types that `@anthropic-ai/sdk` accepts. */
export interface AnthropicSdkTypes {
  request: Omit<MessagesRequest, 'stream' | 'tools' | 'messages'> & Conversation & { tools?: SdkTool[] };
  tool: SdkTool;
  toolChoice: MessagesRequest['tool_choice'];
  conversation: Conversation;
  turn: SdkTurn;
}

const format: SdkFormat = {
  wireName: 'anthropic',
  createModel: anthropic,
  turnsField: 'messages',
  systemField: 'system',
  getHeaders: (body) =>
    'temperature' in body || 'top_p' in body ? { 'anthropic-version': getSamplingVersion() } : undefined,
};

/** Converts tools, messages and replies for `messages.create` of `@anthropic-ai/sdk`. */
export const createConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<AnthropicSdkTypes, T> => createSdkConverter(format, model, tools);
