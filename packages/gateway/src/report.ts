import { type Note, ToolwireError } from '@toolwire/core';
import { getHttpStatus } from '@toolwire/core/adapter';
import { omitNullish } from '@toolwire/core/internal';
import type { Format } from './formats/format.ts';
import type { GatewayOptions } from './options.ts';
import type { ValidatedReply } from './retry-invalid-calls.ts';

/** Records the outcome of a request. */
export type Report = (outcome: ValidatedReply | ToolwireError, notes?: readonly Note[]) => void;

/** A note's message can quote the request, so logs and headers contain only the codes. */
export const getNoteCodes = (notes: readonly Note[]): Note['code'][] => [...new Set(notes.map(({ code }) => code))];

/** Creates the logger of one request, and records its start time. */
export function createReporter(format: Format, log: GatewayOptions['log']): Report {
  const start = performance.now();
  return (outcome, notes = []) => {
    if (!log) return;
    const details =
      outcome instanceof ToolwireError
        ? { status: getHttpStatus(outcome), error: outcome.kind, usage: outcome.usage }
        : {
            status: 200,
            model: `${outcome.model.provider}/${outcome.model.id}`,
            usage: outcome.reply.usage,
            notes: getNoteCodes([...notes, ...outcome.reply.notes]),
          };
    log(omitNullish({ format: format.wire.name, ...details, milliseconds: Math.round(performance.now() - start) }));
  };
}
