import type { Model, ModelOptions, Profile } from '@toolwire/core';
import { createModel } from '@toolwire/core/adapter';
import { chatWire } from './chat/wire.ts';
import { createChatTransport, createResponsesTransport, type OpenAIClient } from './client.ts';
import { type ChatProfile, compatibleProfile, getChatProfile, getResponsesProfile } from './profile.ts';
import { responsesWire } from './responses/wire.ts';

const OPENAI = { baseURL: 'https://api.openai.com/v1', keyVariable: 'OPENAI_API_KEY' };

/** An OpenAI model on the Responses API, with nothing stored on the server. */
export const openai = (id: string, options?: ModelOptions<Profile, OpenAIClient>): Model =>
  createModel(
    {
      ...OPENAI,
      name: 'openai',
      wire: responsesWire,
      profile: getResponsesProfile,
      transport: createResponsesTransport,
    },
    id,
    options,
  );

/** An OpenAI model on Chat Completions. The newest models take tools only through {@link openai}. */
export const openaiChat = (id: string, options?: ModelOptions<ChatProfile, OpenAIClient>): Model =>
  createModel(
    { ...OPENAI, name: 'openai-chat', wire: chatWire, profile: getChatProfile, transport: createChatTransport },
    id,
    options,
  );

/** A model on any Chat Completions server. It needs a `baseURL`, and reads no key from the environment. */
export const compatible = (id: string, options?: ModelOptions<ChatProfile, OpenAIClient>): Model =>
  createModel(
    {
      name: 'compatible',
      keyOptional: true,
      wire: chatWire,
      profile: () => compatibleProfile,
      transport: createChatTransport,
    },
    id,
    options,
  );
