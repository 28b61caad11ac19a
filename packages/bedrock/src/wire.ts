import type { Wire } from '@toolwire/core/adapter';
import { decodeError, encodeError } from './errors.ts';
import { decodeRequest } from './import.ts';
import type { BedrockProfile } from './profile.ts';
import { encodeRequest, getPath } from './request.ts';
import { decodeResponse, encodeResponse } from './response.ts';
import { decodeStream } from './stream.ts';
import { createStreamEncoder } from './stream-encoder.ts';

/** Converse and ConverseStream. A stream has one line of JSON per event: `{ "<event type>": <payload> }`. */
export const bedrockWire: Wire<BedrockProfile> = {
  name: 'bedrock',
  framing: 'ndjson',
  getPath,
  encodeRequest,
  decodeResponse,
  decodeStream,
  decodeError,
  decodeRequest,
  encodeResponse,
  createStreamEncoder,
  encodeError,
};
