import { ToolwireError } from '@toolwire/core';
import { type SdkResource, sendWithSdk, type Transport } from '@toolwire/core/adapter';

/** An `Anthropic`, Bedrock or Vertex client, typed structurally so that the SDK need not be installed. */
export interface AnthropicClient {
  readonly messages: SdkResource;
}

/** `headers` override the client's default headers, and the caller's headers override both. */
export function createMessagesTransport(client: AnthropicClient, headers: Readonly<Record<string, string>>): Transport {
  if (!client.messages?.create)
    throw new ToolwireError('config', 'client must be an Anthropic, AnthropicBedrock or AnthropicVertex instance.');
  return (request) => sendWithSdk(client.messages, { ...request, headers: { ...headers, ...request.headers } });
}
