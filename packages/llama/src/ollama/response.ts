import { type Json, ToolwireError } from '@toolwire/core';
import { getParts, type ReplyBuilder, type ResponseInfo, type WireReply } from '@toolwire/core/adapter';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import { createInBandError } from './errors.ts';
import { encodeAssistant } from './request.ts';
import type { OllamaMessage, OllamaResponse } from './types.ts';

/** Reads one NDJSON line. A non-streaming response is equivalent to a stream of one line. */
export function readLine(line: OllamaResponse, builder: ReplyBuilder): void {
  const { message, done, error } = line;
  if (error) throw createInBandError(error);
  if (!message && !done) throw new Error('it has no message');
  if (message?.thinking) builder.appendReasoning(message.thinking);
  if (message?.content) builder.appendText(message.content);
  for (const { id, function: functionCall } of message?.tool_calls ?? [])
    builder.appendArguments(builder.startCall(id, functionCall.name ?? ''), functionCall.arguments ?? {});
  if (!done) return;
  builder.usage = omitNullish({
    input: line.prompt_eval_count ?? 0,
    output: line.eval_count ?? 0,
    cached: line.prompt_eval_cached_count,
  });
  builder.responseModel = line.model;
  builder.rawStop = line.done_reason;
  // Older servers omit `done_reason`.
  const reason = line.done_reason || 'stop';
  if (reason !== 'stop' && reason !== 'length') builder.markUnknown(`the done_reason ${formatValue(reason)}`);
  builder.stop = reason === 'length' ? 'length' : 'end';
  builder.ended = true;
}

export function decodeResponse(body: Json, builder: ReplyBuilder): void {
  readLine(body as OllamaResponse, builder);
  // Ollama aborts generation when the model repeats one token, but still returns HTTP 200.
  if (!builder.ended)
    throw new ToolwireError(
      'server',
      'Ollama stopped before the reply was complete (done is not true). Retry the request.',
    );
}

export const encodeLine = (message: OllamaMessage, { model }: ResponseInfo): OllamaResponse => ({
  model,
  created_at: new Date().toISOString(),
  message,
  done: false,
});

/** `done_reason` is `stop` even if the reply contains tool calls. */
export const encodeEnd = ({ stop, usage }: Omit<WireReply, 'message'>): OllamaResponse => ({
  done: true,
  done_reason: stop === 'length' || stop === 'unknown' ? stop : 'stop',
  prompt_eval_count: usage.input,
  prompt_eval_cached_count: usage.cached,
  eval_count: usage.output,
});

export const encodeResponse = (reply: WireReply, info: ResponseInfo): OllamaResponse => ({
  ...encodeLine(encodeAssistant(getParts(reply.message.content)), info),
  ...encodeEnd(reply),
});
