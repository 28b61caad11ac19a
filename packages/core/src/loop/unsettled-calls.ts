import { getConversationId } from '../restore/nonce.ts';

interface UnsettledCall {
  readonly conversationId: string;
  readonly isSequential: boolean;
  readonly settled: Promise<unknown>;
}

/** Bounds the memory for handlers that never settle. */
const MAX_UNSETTLED_CALLS = 10_000;

/** Handlers that timed out or were aborted and are still running. They can outlive their step and their run. */
const unsettledCalls = new Set<UnsettledCall>();

export function trackUnsettledCall(idempotencyKey: string, isSequential: boolean, handler: Promise<unknown>): void {
  const removeCall = (): boolean => unsettledCalls.delete(call);
  const call = {
    conversationId: getConversationId(idempotencyKey),
    isSequential,
    settled: handler.then(removeCall, removeCall),
  };
  const [oldest] = unsettledCalls.add(call);
  if (oldest && unsettledCalls.size > MAX_UNSETTLED_CALLS) unsettledCalls.delete(oldest);
}

/** Returns a promise for the unsettled calls of this conversation that a new call must not overlap, if there are any. */
export function findBlockingCalls(idempotencyKey: string, isSequential: boolean): Promise<unknown> | undefined {
  if (!unsettledCalls.size) return undefined;
  const conversationId = getConversationId(idempotencyKey);
  const blocking = [...unsettledCalls].filter(
    (call) => call.conversationId === conversationId && (isSequential || call.isSequential),
  );
  return blocking.length ? Promise.all(blocking.map(({ settled }) => settled)) : undefined;
}
