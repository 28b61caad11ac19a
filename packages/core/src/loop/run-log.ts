import { ToolwireError } from '../types/errors.ts';
import type { ToolResult } from '../types/messages.ts';
import type { RunStore } from '../types/run.ts';
import { formatValue } from '../util/json.ts';
import type { CallJournal } from './journal.ts';
import { type LogRecord, parseRecord, serializeRecord } from './log-records.ts';

/**
 * Appends to the log of one run. A process that finds that another has claimed a call or recorded a reply is superseded:
 * it still records the results of its running calls, and starts nothing else.
 */
export class RunLog {
  /** The results that other processes recorded since the last {@link takeForeignResults}. */
  #foreignResults: ToolResult[] = [];
  readonly #store: RunStore;
  readonly #runId: string;
  #length = 0;
  #isSuperseded = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: RunStore, runId: string) {
    this.#store = store;
    this.#runId = runId;
  }

  /** Returns the records that this process has not seen yet. */
  async readNewRecords(): Promise<LogRecord[]> {
    const start = this.#length;
    const texts = await this.#store.read(this.#runId);
    this.#length = texts.length;
    return texts.slice(start).map((text, index) => parseRecord(text, start + index));
  }

  /** Appends `record` after all earlier ones. Throws `conflict` if this process is superseded, unless it is a real result. */
  appendRecord(record: LogRecord): Promise<void> {
    const appended = this.#queue.then(() => this.#appendNow(record));
    this.#queue = appended.catch(() => {});
    return appended;
  }

  takeForeignResults(): ToolResult[] {
    return this.#foreignResults.splice(0);
  }

  /** The journal for the calls of the message with this `nonce`. It adds the id of each result to `recordedIds`. */
  createJournal(nonce: string, recordedIds: Set<string>): CallJournal {
    return {
      findResult: () => undefined,
      claimCall: (_, callId) => this.appendRecord({ type: 'claim', nonce, callId }),
      recordResult: (_, result, usage) => {
        recordedIds.add(result.callId);
        return this.appendRecord({ type: 'result', nonce, result, usage });
      },
    };
  }

  async #appendNow(record: LogRecord): Promise<void> {
    const text = serializeRecord(record);
    for (;;) {
      if (this.#isSuperseded && (record.type !== 'result' || record.isUnknown))
        throw new ToolwireError(
          'conflict',
          `Another process is continuing the run ${formatValue(this.#runId)}. Run it again to get its result.`,
        );
      if (await this.#store.append(this.#runId, this.#length, text)) break;
      const records = await this.readNewRecords();
      if (!records.length)
        throw new ToolwireError(
          'config',
          `store.append returned false for index ${this.#length}, but store.read has no such record.`,
        );
      for (const foreign of records) {
        if (foreign.type !== 'result') this.#isSuperseded = true;
        else if (!foreign.isUnknown) this.#foreignResults.push(foreign.result);
      }
    }
    this.#length++;
  }
}
