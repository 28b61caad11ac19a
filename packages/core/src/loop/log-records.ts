import { createInvalidRequestError } from '../types/errors.ts';
import type { Message, ToolResult } from '../types/messages.ts';
import type { Reply } from '../types/reply.ts';
import type { PausedRun } from '../types/run.ts';
import type { Usage } from '../types/usage.ts';
import { formatValue, isObject } from '../util/json.ts';

/** A record of a run's log. This is a stored format: a change needs a new version, and a migration. */
export type LogRecord =
  | { readonly type: 'input'; readonly messages: readonly Message[] }
  | (Pick<Reply, 'message' | 'stop' | 'usage'> & { readonly type: 'reply'; readonly outputText?: string })
  /** `nonce` is that of the message with the call, since call ids can repeat. */
  | { readonly type: 'claim'; readonly nonce: string; readonly callId: string }
  | {
      readonly type: 'result';
      readonly nonce: string;
      readonly result: ToolResult;
      readonly usage?: Usage;
      readonly isUnknown?: boolean;
    }
  | (Pick<PausedRun, 'pending' | 'approved'> & { readonly type: 'pause' });

const RECORD_TYPES: readonly unknown[] = ['input', 'reply', 'claim', 'result', 'pause'];

export const serializeRecord = (record: LogRecord): string => JSON.stringify({ version: 1, ...record });

export function parseRecord(text: string, index: number): LogRecord {
  try {
    const record: unknown = JSON.parse(text);
    if (isObject(record) && record.version === 1 && RECORD_TYPES.includes(record.type))
      return record as unknown as LogRecord;
  } catch {}
  throw createInvalidRequestError(
    `Record ${index} in store is not a log record of version 1; received ${formatValue(text)}.`,
  );
}
