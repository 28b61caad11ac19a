import type { Model, ModelOptions } from '@toolwire/core';
import { createModel } from '@toolwire/core/adapter';
import { type AnthropicClient, createMessagesTransport } from './client.ts';
import { CURRENT_VERSION, detectHost, getSamplingVersion, isCurrentVersion } from './host.ts';
import { type AnthropicProfile, getAnthropicProfile } from './profile.ts';
import { anthropicWire } from './wire.ts';

const VERSION = 'anthropic-version';

/** A Claude model on the Messages API. */
export function anthropic(id: string, options?: ModelOptions<AnthropicProfile, AnthropicClient>): Model {
  const getHeader = (header: string): string | undefined =>
    Object.entries(options?.headers ?? {}).find(([name]) => name.toLowerCase() === header)?.[1];
  const pinned = getHeader(VERSION);
  const client: object = Object(options?.client);
  const rules = getAnthropicProfile(String(id), detectHost(String(id), client));
  const profile: AnthropicProfile = {
    ...rules,
    sampling: pinned && isCurrentVersion(pinned) ? 'never' : rules.sampling,
    // A client may have default headers.
    hasOwnBetas: Boolean(options?.client ?? getHeader('anthropic-beta')),
  };
  const supportsSampling = (options?.profile?.sampling ?? profile.sampling) !== 'never';
  const headers = { [VERSION]: supportsSampling ? getSamplingVersion(client) : CURRENT_VERSION };
  return createModel(
    {
      name: 'anthropic',
      baseURL: 'https://api.anthropic.com',
      keyVariable: 'ANTHROPIC_API_KEY',
      keyHeader: 'x-api-key',
      headers,
      wire: anthropicWire,
      profile: () => profile,
      transport: (sdkClient) => createMessagesTransport(sdkClient, supportsSampling ? headers : {}),
    },
    id,
    // Anthropic's SDKs use a base URL without `/v1`, and most other libraries one with it.
    options?.baseURL ? { ...options, baseURL: String(options.baseURL).replace(/\/v1\/?(?=\?|$)/, '') } : options,
  );
}
