import { ToolwireError } from '@toolwire/core';
import { type SdkResource, sendWithSdk, type Transport } from '@toolwire/core/adapter';

/** An `OpenAI` or `AzureOpenAI` client, typed structurally so that the SDK need not be installed. */
export interface OpenAIClient {
  readonly responses: SdkResource;
  readonly chat: { readonly completions: SdkResource };
}

function createTransport(resource: SdkResource | undefined): Transport {
  if (!resource?.create) throw new ToolwireError('config', 'client must be an OpenAI or AzureOpenAI instance.');
  return (request) => sendWithSdk(resource, request);
}

export const createResponsesTransport = (client: OpenAIClient): Transport => createTransport(client.responses);

/** Sends Chat Completions requests through an `openai` client. */
export const createChatTransport = (client: OpenAIClient): Transport => createTransport(client.chat?.completions);
