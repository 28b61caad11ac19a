import type { Wire } from '@toolwire/core/adapter';
import { decodeError, encodeError } from '../errors.ts';
import type { ChatProfile } from '../profile.ts';
import { decodeRequest } from './import.ts';
import { type ChatVariant, encodeRequest, standardVariant } from './request.ts';
import { decodeResponse, encodeResponse } from './response.ts';
import { createStreamEncoder, decodeStream } from './stream.ts';

/** Creates the wire for a variant of Chat Completions. The decoder is shared, and accepts every variant. */
export const createChatWire = (variant: ChatVariant): Wire<ChatProfile> => ({
  name: variant.name,
  framing: 'sse',
  getPath: () => '/chat/completions',
  encodeRequest: (request, profile) => encodeRequest(request, profile, variant),
  decodeResponse,
  decodeStream,
  decodeError,
  decodeRequest,
  encodeResponse: (reply, info) => encodeResponse(reply, info, variant),
  createStreamEncoder: (info) => createStreamEncoder(info, variant),
  encodeError,
});

/** Chat Completions, as OpenAI and most compatible hosts implement it. */
export const chatWire: Wire<ChatProfile> = /* @__PURE__ */ createChatWire(standardVariant);
