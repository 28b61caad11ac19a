import type { Wire } from '@toolwire/core/adapter';
import { decodeError, encodeError } from './errors.ts';
import { decodeRequest } from './import.ts';
import { encodeRequest } from './request.ts';
import { decodeResponse, encodeResponse } from './response.ts';
import { createStreamEncoder, decodeStream } from './stream.ts';

export const ollamaWire: Wire = {
  name: 'ollama',
  framing: 'ndjson',
  getPath: () => '/api/chat',
  encodeRequest,
  decodeResponse,
  decodeStream,
  decodeError,
  decodeRequest,
  encodeResponse,
  createStreamEncoder,
  encodeError,
};
