import { getErrorMessage, ToolwireError } from '../types/errors.ts';
import type { Model } from '../types/model.ts';
import type { ReplyBuilder } from '../types/reply-builder.ts';
import { formatValue, isObject, type Json } from '../util/json.ts';
import { tryParseJson } from '../util/json-parse.ts';
import { createProviderError, isHtmlPage } from './provider-error.ts';

/** Wires assume the documented response shape. Any exception that they throw on another shape is converted here. */
export const createDecodeError = (error: unknown, { wire }: Model, received: unknown): ToolwireError =>
  error instanceof ToolwireError
    ? error
    : new ToolwireError(
        'server',
        `The response is not in the ${wire.name} format (${getErrorMessage(error)}). Check the baseURL. It began: ${formatValue(received, 200)}`,
        { cause: error },
      );

/** Decodes a non-streaming response, given as text or already parsed. */
export function decodeResponseBody(response: unknown, model: Model, builder: ReplyBuilder): void {
  const body = typeof response === 'string' ? tryParseJson(response) : (response as Json);
  if (isHtmlPage(response)) throw createProviderError(response);
  try {
    if (!isObject(body)) throw new Error('it is not a JSON object');
    model.wire.decodeResponse(body, builder);
  } catch (error) {
    throw createDecodeError(error, model, response);
  }
}
