import type { Model, ModelOptions } from '@toolwire/core';
import { createModel } from '@toolwire/core/adapter';
import type { ChatProfile } from '@toolwire/openai';
import { getMistralProfile } from './profile.ts';
import { mistralWire } from './wire.ts';

const MISTRAL = { name: 'mistral', baseURL: 'https://api.mistral.ai/v1', keyVariable: 'MISTRAL_API_KEY' };

/** A model on Mistral's API. */
export const mistral = (id: string, options?: ModelOptions<ChatProfile, never>): Model =>
  createModel({ ...MISTRAL, wire: mistralWire, profile: getMistralProfile }, id, options);
