import { type AttemptOptions, adaptRequest, type Plan } from '../adapt/plan.ts';
import { Exchange } from '../http/exchange.ts';
import { createInvalidOutputError } from '../restore/output.ts';
import { createReplyBuilder, restorePartialReply, restoreReply } from '../restore/reply.ts';
import { StreamEventEmitter } from '../restore/stream-events.ts';
import { hasStandardValidator, runStandardValidator } from '../schema/compiled.ts';
import { ToolwireError, toToolwireError } from '../types/errors.ts';
import { formatModelSpec, type Model } from '../types/model.ts';
import type { Reply } from '../types/reply.ts';
import type { ReplyBuilder } from '../types/reply-builder.ts';
import type { Request } from '../types/request.ts';
import { addUsage, NO_USAGE } from '../types/usage.ts';
import { tryParseJson } from '../util/json-parse.ts';
import type { EventSink } from './event-stream.ts';

/** The result of one attempt. No further attempt is possible once stream events were delivered. */
export type AttemptResult = { readonly plan: Plan; readonly hasDeliveredEvents: boolean } & (
  | { readonly reply: Reply; readonly error?: undefined }
  | { readonly error: ToolwireError }
);

const MAX_CONTINUATIONS = 32;

/** Sends `request` to `model` once. It throws only if the request cannot be encoded. */
export async function sendAttempt(
  request: Request,
  model: Model,
  options: AttemptOptions,
  sink: EventSink | undefined,
): Promise<AttemptResult> {
  const plan = adaptRequest(request, model, options);
  const emitter = sink && new StreamEventEmitter(plan, sink.push);
  const builder = createReplyBuilder(plan, emitter);
  if (sink) sink.currentReply = builder;
  const finishAttempt = (reply: Reply): AttemptResult => {
    emitter?.finish(reply);
    return { plan, reply, hasDeliveredEvents: emitter?.hasDeliveredEvents ?? false };
  };
  try {
    await new Exchange(plan, request, builder, sink?.backpressure).run(plan.body);
    if (builder.continuation && request.retries !== 0) await followContinuations(plan, request, builder, sink);
    let reply = restoreReply(plan, builder);
    if (reply.output !== undefined && hasStandardValidator(request.output)) {
      const result = await runStandardValidator(request.output, reply.output);
      if ('problem' in result) throw createInvalidOutputError(result.problem, { ...reply, output: undefined });
      reply = { ...reply, output: result.value };
    }
    return finishAttempt(reply);
  } catch (thrown) {
    const error = toToolwireError(thrown);
    const recovered = recoverFailedGeneration(plan, builder, error);
    if (recovered) return finishAttempt(recovered);
    if (!error.reply && (builder.parts.length || builder.usage !== NO_USAGE))
      error.reply = restorePartialReply(plan, builder);
    return { plan, error: addProviderDetails(error, model), hasDeliveredEvents: emitter?.hasDeliveredEvents ?? false };
  }
}

/** Fetches the rest of a reply that the provider returns in several responses. */
async function followContinuations(
  plan: Plan,
  request: Request,
  builder: ReplyBuilder,
  sink: EventSink | undefined,
): Promise<void> {
  for (let count = 0; builder.continuation && count < MAX_CONTINUATIONS; count++) {
    const { usage, continuation } = builder;
    Object.assign(builder, { continuation: undefined, stop: undefined, ended: false, usage: NO_USAGE });
    try {
      const body = JSON.stringify({ ...JSON.parse(plan.body), ...continuation });
      await new Exchange(plan, request, builder, sink?.backpressure).run(body);
    } finally {
      builder.usage = addUsage(usage, builder.usage);
    }
  }
}

/** Some hosts return an error with the model's raw text when their own parser or validator fails on a call. */
function recoverFailedGeneration(plan: Plan, failed: ReplyBuilder, { generation }: ToolwireError): Reply | undefined {
  if (!generation || failed.parts.some((part) => part.type !== 'reasoning')) return undefined;
  const builder = createReplyBuilder(plan);
  builder.appendText(generation);
  builder.usage = failed.usage;
  try {
    const reply = restoreReply(plan, builder);
    return reply.calls.length ? reply : undefined;
  } catch {
    return undefined;
  }
}

/** Adds the provider and model to `error`, and redacts credentials in its message and body. */
function addProviderDetails(error: ToolwireError, model: Model): ToolwireError {
  const { redact } = model.connection;
  const { kind, name: _, ...details } = error;
  const problem = redact(error.message);
  const isFromProvider = error.body !== undefined;
  const prefix = isFromProvider
    ? `${formatModelSpec(model)} failed${error.status ? ` with ${error.status}` : ''}: `
    : '';
  return new ToolwireError(kind, prefix + problem, {
    ...details,
    problem,
    cause: error.cause,
    body: isFromProvider ? tryParseJson(redact(JSON.stringify(error.body))) : undefined,
    provider: model.provider,
  });
}
