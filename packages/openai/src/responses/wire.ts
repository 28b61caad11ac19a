import type { Wire } from '@toolwire/core/adapter';
import { decodeError, encodeError } from '../errors.ts';
import { encodeResponse } from './encode-response.ts';
import { createStreamEncoder } from './encode-stream.ts';
import { decodeRequest } from './import.ts';
import { encodeRequest } from './request.ts';
import { decodeResponse } from './response.ts';
import { decodeStream } from './stream.ts';

export const responsesWire: Wire = {
  name: 'openai-responses',
  framing: 'sse',
  getPath: () => '/responses',
  encodeRequest,
  decodeResponse,
  decodeStream,
  decodeError,
  decodeRequest,
  encodeResponse,
  createStreamEncoder,
  encodeError,
};
