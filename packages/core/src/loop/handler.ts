import { EMPTY_ERROR } from '../adapt/prompt-text.ts';
import { getErrorMessage } from '../types/errors.ts';
import { createErrorResult, type ToolResult } from '../types/messages.ts';
import type { AnyTool, ToolContext } from '../types/tool.ts';
import { addAbortListener, startTimer } from '../util/abort.ts';
import { redactErrorMessage } from './error-redaction.ts';
import { toResultContent } from './result-content.ts';
import { trackUnsettledCall } from './unsettled-calls.ts';

/** The outcome of one handler invocation. */
export interface HandlerResult {
  readonly result: ToolResult;
  /** The handler's return value. */
  readonly value?: unknown;
  /** The error that the handler threw. */
  readonly error?: unknown;
}

/** A handler can throw this to return an error result with any `content`, such as text and an image. */
interface ErrorWithContent extends Error {
  readonly content?: ToolResult['content'];
}

/** The timeout, the run's abort signal and the context for the user code of one call. */
export interface CallScope {
  readonly timeout: number;
  readonly signal: AbortSignal | undefined;
  readonly context: Omit<ToolContext, 'signal'>;
}

/** Thrown when user code times out or the run is aborted. */
class ToolInterruptedError extends Error {}

/** Awaits user code until it settles, `timeout` elapses or `signal` aborts, even if it ignores its own signal. */
export async function runWithTimeout<T>(
  { timeout, signal, context }: CallScope,
  callback: (context: ToolContext) => T | Promise<T>,
): Promise<T> {
  // Create the `AbortController` lazily: most handlers never read `context.signal`, and constructing it dominates the
  // per-call cost.
  let controller: AbortController | undefined;
  const getController = (): AbortController => {
    controller ??= new AbortController();
    return controller;
  };
  const pending = callback({
    ...context,
    get signal() {
      return getController().signal;
    },
  });
  if (!isThenable(pending)) return pending;

  const { promise: interrupted, reject } = Promise.withResolvers<never>();
  const interruptCall = (message: string, reason: unknown): void => {
    reject(new ToolInterruptedError(message));
    getController().abort(reason);
  };
  const timeoutMessage = `The tool timed out after ${timeout} ms.`;
  const timer = startTimer(timeout, () =>
    interruptCall(timeoutMessage, new DOMException(timeoutMessage, 'TimeoutError')),
  );
  const handleAbort = (): void => interruptCall('The run was aborted.', signal?.reason);
  const removeAbortListener = addAbortListener(signal, handleAbort);
  if (signal?.aborted) handleAbort();
  try {
    return await Promise.race([pending, interrupted]);
  } finally {
    clearTimeout(timer);
    removeAbortListener?.();
  }
}

/** Invokes a handler once. A return value, an error and a timeout each become a result for the model. */
export async function runHandler(tool: AnyTool, args: unknown, scope: CallScope): Promise<HandlerResult> {
  const { callId, idempotencyKey } = scope.context;
  let pending: unknown;
  try {
    const value = await runWithTimeout(scope, (context) => {
      pending = unwrapGenerator(tool.execute?.(args, context), context);
      return pending;
    });
    return { value, result: { type: 'tool_result', callId, content: toResultContent(value) } };
  } catch (error) {
    if (error instanceof ToolInterruptedError) {
      trackUnsettledCall(idempotencyKey, tool.sequential === true, Promise.resolve(pending));
      return { error, result: createErrorResult(callId, `${error.message} The call may still have taken effect.`) };
    }
    const content = error instanceof Error ? (error as ErrorWithContent).content : undefined;
    const result = createErrorResult(callId, redactErrorMessage(getErrorMessage(error)) || EMPTY_ERROR);
    return { error, result: Array.isArray(content) ? { ...result, content: toResultContent(content) } : result };
  }
}

const isThenable = (value: unknown): value is Promise<unknown> =>
  typeof (value as Promise<unknown> | undefined)?.then === 'function';

/** Runs a generator that a handler returned to its end. Any other value is returned as it is. */
function unwrapGenerator(value: unknown, context: ToolContext): unknown {
  if (isThenable(value)) return value.then((resolved) => unwrapGenerator(resolved, context));
  const tag = (value as Generator | undefined)?.[Symbol.toStringTag];
  return tag === 'AsyncGenerator' || tag === 'Generator' ? consumeGenerator(value as AsyncGenerator, context) : value;
}

async function consumeGenerator(generator: AsyncGenerator, context: ToolContext): Promise<unknown> {
  let lastYielded: unknown;
  for (let next = await generator.next(); ; next = await generator.next()) {
    if (next.done) return next.value === undefined ? lastYielded : next.value;
    if (context.signal.aborted) return generator.return(undefined);
    lastYielded = next.value;
    context.reportProgress(lastYielded);
  }
}
