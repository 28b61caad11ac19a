import { EventStream } from '../generate/event-stream.ts';
import type { RunEvent, RunRequest, RunResult, RunStream } from '../types/run.ts';
import type { AnyTool, OutputOf, Schema } from '../types/tool.ts';
import { RunLoop } from './loop.ts';

/**
 * Requests replies and executes their calls, until the model gives a final answer, a limit is reached or a call is
 * pending.
 */
export function run<T extends AnyTool = AnyTool, Output extends Schema = Schema>(
  request: RunRequest<T, Output>,
): Promise<RunResult<T, OutputOf<Output, unknown>>> {
  return new RunLoop(request as RunRequest).run() as Promise<RunResult<T, OutputOf<Output, unknown>>>;
}

class RunEventStream extends EventStream<RunEvent, RunResult> {
  get result(): Promise<RunResult> {
    return this.finalResult;
  }
}

/** {@link run} as a stream of events: text, partial arguments, results and step boundaries. */
export function streamRun<T extends AnyTool = AnyTool, Output extends Schema = Schema>(
  request: RunRequest<T, Output>,
): RunStream<T, OutputOf<Output, unknown>> {
  const events: RunStream = new RunEventStream(request, async (sink, signal) => {
    const result = await new RunLoop({ ...(request as RunRequest), signal }, sink).run();
    sink.push({ type: 'finish', result });
    return result;
  });
  return events as RunStream<T, OutputOf<Output, unknown>>;
}
