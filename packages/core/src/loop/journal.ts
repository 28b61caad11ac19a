import { truncateResult } from '../adapt/truncate.ts';
import type { ToolResult } from '../types/messages.ts';
import type { Usage } from '../types/usage.ts';

/** Records which calls were started, by idempotency key, so that none is executed twice. */
export interface CallJournal {
  /** The result of an earlier execution of the call, or `undefined` if there was none. */
  findResult(key: string): Promise<ToolResult> | undefined;
  /** Called before the handler. If it throws, the call is not executed. */
  claimCall(key: string, callId: string): Promise<void> | void;
  recordResult(key: string, result: ToolResult, usage?: Usage): Promise<void> | void;
}

const MAX_RECORDED_CALLS = 10_000;
const MAX_RECORDED_RESULT_LENGTH = 1_000_000;
const MAX_TOTAL_LENGTH = 32_000_000;

const DISCARDED_RESULT = 'This call was already executed. Its result is no longer available.';

/** `length` is 0 while the call is in flight. */
type JournalEntry = PromiseWithResolvers<ToolResult> & { length: number };

const entries = new Map<string, JournalEntry>();
let totalLength = 0;

/** Frees the content of a result. The entry remains, so that its call is still not executed again. */
function discardContent(entry: JournalEntry): void {
  totalLength -= entry.length - DISCARDED_RESULT.length;
  entry.length = DISCARDED_RESULT.length;
  entry.promise = entry.promise.then((result) => ({ ...result, content: DISCARDED_RESULT }));
  // The resolvers reference the original promise, and with it the content.
  entry.resolve = () => {};
  entry.reject = () => {};
}

/** The journal of resumed runs that have no store. It keeps this process's most recent calls. */
export const processJournal: CallJournal = {
  findResult: (key) => entries.get(key)?.promise,
  claimCall: (key) => void entries.set(key, { ...Promise.withResolvers<ToolResult>(), length: 0 }),
  recordResult(key, result) {
    const entry = entries.get(key);
    if (!entry || entry.length) return;
    const recorded = truncateResult(result, MAX_RECORDED_RESULT_LENGTH);
    entry.resolve(recorded);
    entry.length = JSON.stringify(recorded).length;
    totalLength += entry.length;
    for (const [oldKey, oldEntry] of entries) {
      if (entries.size <= MAX_RECORDED_CALLS && totalLength <= MAX_TOTAL_LENGTH) break;
      if (!oldEntry.length || oldKey === key) continue;
      if (entries.size > MAX_RECORDED_CALLS) {
        entries.delete(oldKey);
        totalLength -= oldEntry.length;
      } else if (oldEntry.length > DISCARDED_RESULT.length) discardContent(oldEntry);
    }
  },
};
