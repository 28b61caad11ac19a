import type { Wire } from '@toolwire/core/adapter';
import { createStreamEncoder, encodeResponse } from './encode-response.ts';
import { decodeError, encodeError } from './errors.ts';
import { decodeRequest } from './import.ts';
import type { GeminiProfile } from './profile.ts';
import { encodeRequest, getResourceName } from './request.ts';
import { decodeResponse } from './response.ts';
import { decodeStream } from './stream.ts';

/** The generateContent format of the Gemini API and Vertex AI. The URL selects the model and streaming. */
export const geminiWire: Wire<GeminiProfile> = {
  name: 'gemini',
  framing: 'sse',
  getPath: ({ model, stream }) =>
    `/${getResourceName(model)}:${stream ? 'streamGenerateContent?alt=sse' : 'generateContent'}`,
  encodeRequest,
  decodeResponse,
  decodeStream,
  decodeError,
  decodeRequest,
  encodeResponse,
  createStreamEncoder,
  encodeError,
};
