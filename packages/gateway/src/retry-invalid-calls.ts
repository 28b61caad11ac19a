import { type Model, type Note, type Rejection, type Reply, type Request, ToolwireError } from '@toolwire/core';
import { addUsage, findOriginModel, formatValue, RetryPolicy } from '@toolwire/core/internal';
import { acceptUnsafeIntegers } from './unsafe-integers.ts';

/** A reply in which every tool call is complete, permitted and valid. */
export interface ValidatedReply {
  readonly reply: Reply;
  /** The model in the fallback chain that generated `reply`. */
  readonly model: Model;
  /** The feedback message of the last re-prompt, if any. */
  readonly reminder?: string;
}

/** Surplus parallel calls are dropped without a re-prompt, and a refusal is a valid reply. */
const getInvalidCalls = ({ stop, rejected }: Reply): readonly Rejection[] =>
  stop === 'refusal' || stop === 'filtered' ? [] : rejected.filter(({ cause }) => cause !== 'not_parallel');

const formatRejections = (rejections: readonly Rejection[]): string =>
  rejections
    .map(
      ({ call, reason }) => `${formatValue(call.name)} with ${formatValue(call.raw ?? call.arguments, 400)}: ${reason}`,
    )
    .join('\n');

/** No format can mark a call as invalid, so this re-prompts up to `request.retries` times, then throws. */
export async function retryInvalidCalls(
  request: Request,
  first: Reply,
  ask: (request: Request) => Promise<Reply>,
): Promise<ValidatedReply> {
  let reply = acceptUnsafeIntegers(first, request);
  let reminder: string | undefined;
  const policy = new RetryPolicy({ retries: request.retries ?? 0 });
  while (getInvalidCalls(reply).length) {
    const rejections = formatRejections(getInvalidCalls(reply));
    if (!policy.reserveReprompt()) {
      throw new ToolwireError('bad_generation', `The model made no valid call. It tried ${rejections}`, {
        // Agents ignore `x-should-retry`, and some repeat a 5xx indefinitely.
        status: 400,
        retryable: false,
        usage: reply.usage,
      });
    }
    reminder = `An earlier attempt at your reply was discarded, and none of its calls ran, because of this call:\n${rejections}\nReply again, with every call that you need.`;
    const messages = [...request.messages, { role: 'user', content: reminder } as const];
    const next = acceptUnsafeIntegers(await ask({ ...request, messages }), request);
    const note: Note = { code: 'asked_again', message: `Re-prompted after a call to ${rejections}` };
    reply = { ...next, usage: addUsage(reply.usage, next.usage), notes: [...next.notes, note] };
  }

  const { origin, content } = reply.message;
  const model = findOriginModel(request.model, origin);
  if (reply.rejected.length) {
    const executableParts = content.filter((part) => part.type !== 'tool_call' || part.rejected === undefined);
    reply = { ...reply, message: { ...reply.message, content: executableParts } };
  }
  return { reply, model: model ?? request.model, reminder };
}
