import { EVENT_STREAM_TYPE, encodeEventFrames } from '@toolwire/bedrock';
import type { AnyTool } from '@toolwire/core';
import { getErrorMessage, hashToBase62 } from '@toolwire/core/internal';
import {
  createConnectionResetError,
  createErrorResponse,
  createResponseBody,
  createScriptedError,
  encodeStreamChunks,
  raceWithAbort,
  waitForAbort,
} from './http-response.ts';
import { type ParsedRequest, parseRequest } from './parse-request.ts';
import { createReply } from './reply.ts';
import { createResponseId } from './rules/responses.ts';
import { findUnknownKey, splitWords } from './rules/rule.ts';
import type { Answer, Failure, ReceivedRequest, Script } from './script.ts';
import { type FakeServer, startServer } from './server.ts';

/** Options of `fakeProvider`. */
export interface FakeOptions {
  /** The tools of the request. If set, scripted arguments are encoded to match the lowered schema. */
  readonly tools?: readonly AnyTool[];
  /** The maximum length of a streamed text or argument chunk, in characters. Default 16. */
  readonly pieceSize?: number;
  /** Skips vendor validation and accepts any decodable request, such as one with a real provider's signatures. */
  readonly lenient?: boolean;
}

/** A fake server for all supported wire formats. */
export interface FakeProvider {
  /** An in-process `fetch` for a model or an SDK client. It accepts any API key and opens no connection. */
  readonly fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** All received requests, including rejected ones. */
  readonly requests: readonly ReceivedRequest[];
  /** Serves the same script on a free loopback port. Needs Node. */
  listen(): Promise<FakeServer>;
}

const TURN_FIELDS = splitWords(
  'text sources reasoning hostedCalls calls stop usage fail after status kind message retryAfter',
);
const FAILURE_MODES = splitWords('http midstream reset stall cut');
const CONTENT_TYPES = { sse: 'text/event-stream', ndjson: 'application/x-ndjson' };

/**
 * Creates a provider that responds from `script` in the request's wire format, and rejects the requests that the real
 * service rejects.
 */
export function fakeProvider(script: Script, options: FakeOptions = {}): FakeProvider {
  const requests: ReceivedRequest[] = [];
  let acceptedCount = 0;

  const fetch: FakeProvider['fetch'] = async (input, init) => {
    const httpRequest = new Request(input, init);
    const text = await httpRequest.text();
    // `Request.signal` stops propagating aborts once the Request is garbage-collected, so use the original signal.
    const callerSignal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    callerSignal?.throwIfAborted();
    const controller = new AbortController();
    const signal = callerSignal ? AbortSignal.any([callerSignal, controller.signal]) : controller.signal;

    const parsedRequest = parseRequest(httpRequest, text, signal, options.lenient === true);
    if (!parsedRequest) {
      const message = `The fake provider does not support the path ${new URL(httpRequest.url).pathname}.`;
      return Response.json({ error: { message } }, { status: 404 });
    }
    const { request, wire, violation } = parsedRequest;
    requests.push(request);
    if (violation) return createErrorResponse(wire, createScriptedError(violation));

    const index = acceptedCount++;
    const uniqueId = hashToBase62(`${index} ${hashToBase62(text, 5)}`, 20);
    const pendingResponse = resolveTurn(script, request, index)
      .then((turn) => createTurnResponse(turn, parsedRequest, uniqueId, controller, options))
      .catch((error) => {
        // Script errors are returned as HTTP 400, which clients do not retry.
        const message = `The fake provider's script failed: ${getErrorMessage(error)}`;
        return createErrorResponse(wire, createScriptedError({ status: 400, message }));
      });
    const response = await raceWithAbort(pendingResponse, signal);
    if (response === 'reset') throw createConnectionResetError();
    return response === 'stall' ? waitForAbort(signal) : response;
  };
  return { fetch, requests, listen: () => startServer(fetch) };
}

async function resolveTurn(script: Script, request: ReceivedRequest, index: number): Promise<Answer | Failure> {
  const turn = typeof script === 'function' ? await script(request, index) : script[index];
  if (turn === undefined) throw new Error(`it has no turn for request ${index + 1}.`);
  if (typeof turn === 'string') return { text: turn };
  // An unknown field would otherwise produce an empty answer and a false-positive test.
  const unknownField = findUnknownKey(turn, TURN_FIELDS);
  if (unknownField)
    throw new Error(
      `turn ${index + 1} has the unknown field "${unknownField}". Allowed fields: ${TURN_FIELDS.join(', ')}.`,
    );
  if ('fail' in turn && !FAILURE_MODES.includes(turn.fail))
    throw new Error(`fail must be one of: ${FAILURE_MODES.join(', ')}; received "${turn.fail}".`);
  return turn;
}

/** Returns the response for `turn`, or the failure mode if the connection fails before the headers. */
async function createTurnResponse(
  turn: Answer | Failure,
  { request, wire }: ParsedRequest,
  uniqueId: string,
  controller: AbortController,
  { tools = [], pieceSize = 16 }: FakeOptions,
): Promise<Response | 'reset' | 'stall'> {
  const failure = 'fail' in turn ? turn : undefined;
  if (failure?.fail === 'http' || (failure?.fail === 'midstream' && !request.stream))
    return createErrorResponse(wire, createScriptedError(failure));
  if ((failure?.fail === 'reset' || failure?.fail === 'stall') && failure.after === undefined) return failure.fail;

  const reply = createReply(turn as Answer, request, tools, uniqueId);
  const info = { id: createResponseId(reply, uniqueId), model: request.model, pieceSize, request: request.body };
  const error = failure?.fail === 'midstream' ? createScriptedError(failure) : undefined;
  const chunks = request.stream
    ? encodeStreamChunks(wire, reply, info, error)
    : [JSON.stringify(wire.encodeResponse(reply, info))];
  const isEventStream = request.stream && request.wire === 'bedrock';
  const streamType = isEventStream ? EVENT_STREAM_TYPE : CONTENT_TYPES[wire.framing];
  const bodyChunks = isEventStream ? await encodeEventFrames(chunks.join('')) : chunks;
  return new Response(
    createResponseBody(bodyChunks, request.signal, () => controller.abort(), error ? undefined : failure),
    { headers: { 'content-type': request.stream ? streamType : 'application/json' } },
  );
}
