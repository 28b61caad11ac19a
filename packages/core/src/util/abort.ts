/** `setTimeout` fires immediately if its delay exceeds this value. */
const MAX_TIMER_DELAY_MS = 2 ** 31 - 1;

export type Timer = ReturnType<typeof setTimeout>;

export const startTimer = (delayMs: number, listener: () => void): Timer =>
  setTimeout(listener, Math.min(delayMs, MAX_TIMER_DELAY_MS));

/**
 * Many requests may share one signal. One DOM listener dispatches to all of them, which avoids
 * `MaxListenersExceededWarning`.
 */
const listenersBySignal = new WeakMap<AbortSignal, Set<(signal: AbortSignal) => void>>();

/** Calls `listener` when `signal` aborts. Returns a function that removes it. */
export function addAbortListener(
  signal: AbortSignal | undefined,
  listener: (signal: AbortSignal) => void,
): (() => void) | undefined {
  if (!signal) return undefined;
  const listeners = listenersBySignal.get(signal) ?? new Set();
  if (!listeners.size) signal.addEventListener('abort', dispatchAbort);
  listenersBySignal.set(signal, listeners.add(listener));
  return () => {
    if (listeners.delete(listener) && !listeners.size) signal.removeEventListener('abort', dispatchAbort);
  };
}

function dispatchAbort(this: AbortSignal): void {
  for (const listener of listenersBySignal.get(this) ?? []) listener(this);
}
