import type { Wire } from '@toolwire/core/adapter';
import { type ChatProfile, createChatWire } from '@toolwire/openai';
import { encodeError } from './errors.ts';
import { mistralVariant } from './request.ts';

export const mistralWire: Wire<ChatProfile> = { ...createChatWire(mistralVariant), encodeError };
