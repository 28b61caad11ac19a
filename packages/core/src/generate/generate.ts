import type { Reply, StreamEvent } from '../types/reply.ts';
import type { Request } from '../types/request.ts';
import type { AnyTool, OutputOf, Schema } from '../types/tool.ts';
import { NO_USAGE, type Usage } from '../types/usage.ts';
import { validateRequestOptions } from '../validation/options.ts';
import { validateRequest } from '../validation/request.ts';
import { EventStream } from './event-stream.ts';
import type { GenerateOptions } from './retry-controller.ts';
import { RetryController } from './retry-controller.ts';

/** {@link generate} without the check for unknown options, for callers that add options of their own. */
export async function generateReply(request: Request, options: GenerateOptions = {}): Promise<Reply> {
  validateRequest(request);
  return await new RetryController(request, options).getReply();
}

/** Requests one reply from the model. */
export async function generate<T extends AnyTool = AnyTool, Output extends Schema = Schema>(
  request: Request<T, Output>,
): Promise<Reply<T, OutputOf<Output, unknown>>> {
  validateRequestOptions(request);
  return (await generateReply(request)) as Reply<T, OutputOf<Output, unknown>>;
}

/** The events of one reply. Iterate it, await `reply`, or both. Breaking out of the iteration aborts the request. */
export interface ReplyStream<T extends AnyTool = AnyTool, Output = unknown>
  extends AsyncIterable<StreamEvent<T, Output>> {
  readonly reply: Promise<Reply<T, Output>>;
  /** What the provider has reported so far. Most report usage only at the end. */
  readonly partialUsage: Usage;
}

class ReplyEventStream extends EventStream<StreamEvent, Reply> {
  get reply(): Promise<Reply> {
    return this.finalResult;
  }

  get partialUsage(): Usage {
    return this.sink.currentReply?.usage ?? NO_USAGE;
  }
}

/** Requests one reply from the model, and streams it. */
export function stream<T extends AnyTool = AnyTool, Output extends Schema = Schema>(
  request: Request<T, Output>,
): ReplyStream<T, OutputOf<Output, unknown>> {
  const events: ReplyStream = new ReplyEventStream(request, async (sink, signal) => {
    const reply = await generateReply({ ...request, signal }, { sink });
    sink.push({ type: 'finish', reply });
    return reply;
  });
  return events as ReplyStream<T, OutputOf<Output, unknown>>;
}
