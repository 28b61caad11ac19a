import { generate, type Note } from '@toolwire/core';
import { buildClientParts } from './client-parts.ts';
import { createCompactionItem } from './compaction.ts';
import { createRandomId } from './ids.ts';
import { type CompletionRequest, importRequest } from './import-request.ts';
import type { GatewayOptions } from './options.ts';
import { getNoteCodes } from './report.ts';
import { retryInvalidCalls } from './retry-invalid-calls.ts';
import { streamResponse } from './stream-response.ts';

const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store',
  // Disables response buffering in nginx.
  'x-accel-buffering': 'no',
};

const buildNotesHeader = (notes: readonly Note[]): Record<string, string> =>
  notes.length ? { 'x-toolwire-notes': getNoteCodes(notes).join(', ') } : {};

/** Creates the completion handler, which throws if a request fails before its response starts. */
export function createCompletionHandler(options: GatewayOptions): (call: CompletionRequest) => Promise<Response> {
  return async (call) => {
    const { format } = call;
    const notes: Note[] = [];
    const { request, isCompaction } = importRequest(call, options, notes);
    const info = { id: createRandomId(), model: String(call.model), request: call.body };
    const client = {
      format,
      info,
      seesReasoning: format.showsReasoning?.(call.body) ?? true,
      replaysByReference: format.replaysByReference?.(call.body, call.userAgent) ?? false,
    };
    if (call.stream && !isCompaction) {
      // The closure retains `call`, and therefore `call.caller`, until the stream ends.
      const events = await streamResponse(request, client, (outcome) => call.report(outcome, notes));
      return new Response(events, { headers: { ...STREAM_HEADERS, ...buildNotesHeader(notes) } });
    }
    const answer = await retryInvalidCalls(request, await generate(request), generate);
    const { reply } = answer;
    const content = isCompaction
      ? [{ type: 'opaque', value: createCompactionItem(reply, info.id) } as const]
      : buildClientParts(answer, client);
    const clientReply = { ...reply, message: { content } };
    const headers = buildNotesHeader([...notes, ...reply.notes]);
    const response = call.stream
      ? new Response(format.wire.encodeStream(clientReply, info), { headers: { ...STREAM_HEADERS, ...headers } })
      : Response.json(format.wire.encodeResponse(clientReply, info), { headers });
    call.report(answer, notes);
    return response;
  };
}
