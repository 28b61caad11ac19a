import type { Json, ToolwireError } from '@toolwire/core';
import { createProviderError, type Wire } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';
import { chatWire } from '@toolwire/openai';

const CONTEXT_OVERFLOW = /(exceeds|longer than) the (available )?context/i;

export const BAD_FORMAT: RegExp = /invalid JSON schema in format|vocabulary required for format|parse grammar/i;

const OVERFLOW = {
  kind: 'context_length',
  advice:
    "Ollama's context can be as small as 4,096 tokens by default. Raise it with " +
    'providerOptions: { ollama: { options: { num_ctx: 65536 } } }, or start the server with ' +
    'OLLAMA_CONTEXT_LENGTH=65536, or shorten the history.',
} as const;

export const decodeError: NonNullable<Wire['decodeError']> = (body) => {
  const message = isObject(body) && typeof body.error === 'string' ? body.error : '';
  if (CONTEXT_OVERFLOW.test(message)) return OVERFLOW;
  // These two have the status 500, although the request or the model caused them.
  if (BAD_FORMAT.test(message)) return { kind: 'bad_request' };
  return message.startsWith('error parsing tool call')
    ? { kind: 'bad_generation' }
    : (chatWire.decodeError?.(body) ?? {});
};

/** The error for a failure inside a response that began with HTTP 200. */
export const createInBandError = (error: Json): ToolwireError => createProviderError({ error }, decodeError({ error }));

export const encodeError = ({ message }: ToolwireError): { error: string } => ({ error: message });
