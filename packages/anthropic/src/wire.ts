import type { Wire } from '@toolwire/core/adapter';
import { getHeaders } from './declarations.ts';
import { decodeError, encodeError } from './errors.ts';
import { decodeRequest } from './import.ts';
import type { AnthropicProfile } from './profile.ts';
import { encodeRequest } from './request.ts';
import { decodeResponse, encodeResponse } from './response.ts';
import { decodeStream } from './stream.ts';
import { createStreamEncoder } from './stream-encoder.ts';

export const anthropicWire: Wire<AnthropicProfile> = {
  name: 'anthropic',
  framing: 'sse',
  getPath: () => '/v1/messages',
  getHeaders,
  encodeRequest,
  decodeResponse,
  decodeStream,
  decodeError,
  decodeRequest,
  encodeResponse,
  createStreamEncoder,
  encodeError,
};
