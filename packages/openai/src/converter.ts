import type { AnyTool, Converter, Model } from '@toolwire/core';
import { createSdkConverter } from '@toolwire/core/adapter';
import type { ChatMessage, ChatRequest, ChatTool, OpenAIPart } from './chat/types.ts';
import { openai, openaiChat } from './provider.ts';
import type { ResponsesRequest } from './responses/types.ts';

/** The types that `responses.create` accepts. */
export interface ResponsesSdkTypes {
  request: Omit<ResponsesRequest, 'stream'>;
  tool: NonNullable<ResponsesRequest['tools']>[number];
  toolChoice: ResponsesRequest['tool_choice'];
  conversation: Pick<ResponsesRequest, 'instructions' | 'input'>;
  turn: ResponsesRequest['input'][number];
}

/** The types that `chat.completions.create` accepts. */
export interface ChatSdkTypes {
  request: Omit<ChatRequest<OpenAIPart>, 'stream'>;
  tool: ChatTool;
  toolChoice: ChatRequest['tool_choice'];
  conversation: Pick<ChatRequest<OpenAIPart>, 'messages'>;
  turn: ChatMessage<OpenAIPart>;
}

/** Converts tools, messages and replies for `responses.create` of the `openai` package. */
export const createConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<ResponsesSdkTypes, T> =>
  createSdkConverter(
    { wireName: 'openai-responses', createModel: openai, turnsField: 'input', systemField: 'instructions' },
    model,
    tools,
  );

/** {@link createConverter} for `chat.completions.create`. For another host, pass its model, such as `groq(id)`. */
export const createChatConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<ChatSdkTypes, T> =>
  createSdkConverter({ wireName: 'openai-chat', createModel: openaiChat, turnsField: 'messages' }, model, tools);
