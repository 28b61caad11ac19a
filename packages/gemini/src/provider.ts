import type { Model, ModelOptions } from '@toolwire/core';
import { createModel } from '@toolwire/core/adapter';
import { createGeminiTransport, type GeminiClient, getClientBaseUrl } from './client.ts';
import { type GeminiProfile, getGeminiProfile } from './profile.ts';
import { geminiWire } from './wire.ts';

/** A Gemini model on the Gemini API or, through a `client` or a `baseURL`, on Vertex AI. */
export function gemini(id: string, options?: ModelOptions<GeminiProfile, GeminiClient>): Model {
  // The base URL determines the signature issuer: Vertex AI and the Gemini API may reject each other's signatures.
  const baseURL = options?.baseURL ?? (options?.client && getClientBaseUrl(options.client));
  return createModel(
    {
      name: 'gemini',
      baseURL: 'https://generativelanguage.googleapis.com/v1beta',
      keyVariable: 'GEMINI_API_KEY',
      keyHeader: 'x-goog-api-key',
      wire: geminiWire,
      profile: (model) => getGeminiProfile(model, baseURL),
      transport: (client) => createGeminiTransport(client, options?.baseURL),
    },
    id,
    baseURL ? { ...options, baseURL } : options,
  );
}
