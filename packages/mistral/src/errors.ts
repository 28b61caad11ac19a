import type { ToolwireError } from '@toolwire/core';
import { chatWire } from '@toolwire/openai';

/** Mistral's errors have OpenAI's fields, without the wrapper. */
export function encodeError(error: ToolwireError): object {
  const wrapped = chatWire.encodeError(error) as { error: object };
  return { object: 'error', ...wrapped.error };
}
