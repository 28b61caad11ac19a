import { createNonce } from '../restore/nonce.ts';
import {
  type AssistantMessage,
  createNotExecutedResult,
  getToolCalls,
  type ToolMessage,
  type ToolResult,
} from '../types/messages.ts';
import type { Reply } from '../types/reply.ts';
import type { ExecuteOptions } from '../types/run.ts';
import type { AnyTool } from '../types/tool.ts';
import { validateRequestOptions } from '../validation/options.ts';
import { validateExecuteOptions } from '../validation/request.ts';
import { ToolCallExecutor } from './executor.ts';

/** The results available for the calls of `message`, in call order. A rejected call gets its rejection reason. */
export function collectResults(
  message: AssistantMessage,
  executor: ToolCallExecutor,
  earlierResults: readonly ToolResult[] = [],
): ToolResult[] {
  const earlierById = new Map(earlierResults.map((result) => [result.callId, result]));
  return getToolCalls(message.content)
    .map(
      ({ id, rejected }) =>
        earlierById.get(id) ??
        executor.outcomes.get(id)?.result ??
        (rejected === undefined ? undefined : createNotExecutedResult(id, rejected)),
    )
    .filter((result) => result !== undefined);
}

/**
 * Executes the calls of `reply`, and returns one message with a result for each, including rejected calls. It cannot
 * pause, so a call that needs approval or an external result is reported as not run: use `run` for those.
 */
export async function execute<T extends AnyTool>(
  reply: Pick<Reply, 'message' | 'calls'>,
  tools: readonly T[],
  options: ExecuteOptions<T> = {},
): Promise<ToolMessage> {
  validateRequestOptions(options);
  validateExecuteOptions(options);
  const { message } = reply;
  const executor = new ToolCallExecutor(tools, options, { message, nonce: message.origin?.nonce ?? createNonce([]) });
  await executor.runJobs(reply.calls.map((call) => ({ call })));

  const pendingReasons = new Map(
    executor.pending.map(({ id, needs }) => [
      id,
      needs === 'approval' ? 'it needs approval.' : 'the tool has no handler here.',
    ]),
  );
  for (const call of getToolCalls(reply.message.content)) {
    if (executor.outcomes.has(call.id) || call.rejected !== undefined) continue;
    executor.recordOutcome(
      { call },
      {
        result: createNotExecutedResult(call.id, pendingReasons.get(call.id) ?? 'it was held back.'),
      },
    );
  }
  return { role: 'tool', content: collectResults(reply.message, executor) };
}
