import type { Message } from '../types/messages.ts';
import { createRandomHex } from '../util/random.ts';

/** The part of a nonce, or of an idempotency key, that all replies of one conversation share. */
export const getConversationId = (nonce: string): string => nonce.split('-', 1)[0] as string;

/** Creates `origin.nonce` for the reply to `messages`. Call ids cannot serve, since some hosts repeat them. */
export function createNonce(messages: readonly Message[]): string {
  const previous = messages.findLast((message) => message.role === 'assistant' && message.origin?.nonce);
  const previousNonce = previous?.role === 'assistant' && previous.origin?.nonce;
  return `${previousNonce ? getConversationId(previousNonce) : createRandomHex(6)}-${createRandomHex(12)}`;
}
