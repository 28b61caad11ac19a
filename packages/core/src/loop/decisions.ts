import { createInvalidRequestError } from '../types/errors.ts';
import { createNotExecutedResult, type ToolResult } from '../types/messages.ts';
import type { Decision, Resume } from '../types/run.ts';
import { formatValue, isObject } from '../util/json.ts';
import { validateOptions } from '../validation/options.ts';
import { toResultContent } from './result-content.ts';

const DECISION_FIELDS = { approve: 0, arguments: 0, reason: 0, result: 0, isError: 0 } as const;

/** Throws unless `decisions` is a plain object whose keys are all in `pendingIds`. */
export function validateDecisions(decisions: Resume['decisions'], pendingIds: readonly string[]): void {
  if (!isObject(decisions as unknown) || Symbol.iterator in decisions)
    throw createInvalidRequestError('resume.decisions must be a plain object that maps call ids to decisions.');
  const [unknownId] = new Set(Object.keys(decisions)).difference(new Set(pendingIds));
  if (unknownId === undefined) return;
  throw createInvalidRequestError(
    `resume.decisions has the call id ${formatValue(unknownId)}, but the pending calls are ${formatValue(pendingIds, 400)}.`,
  );
}

/** Converts a denial or an external result to a tool result. Returns `undefined` for an approval. */
export function toDecisionResult(decision: Decision, callId: string): ToolResult | undefined {
  const fields: { [Key in keyof typeof DECISION_FIELDS]?: unknown } = isObject(decision as unknown) ? decision : {};
  validateOptions('invalid_request', `the decision for ${callId}`, fields, DECISION_FIELDS);
  if (fields.approve === false)
    return createNotExecutedResult(
      callId,
      `the user refused this call.${fields.reason ? ` Reason: ${fields.reason}` : ''}`,
    );
  if (fields.approve === true && fields.result === undefined) return undefined;
  if ('result' in fields) {
    const content = toResultContent(fields.result);
    return { type: 'tool_result', callId, content, ...(fields.isError === true && { isError: true }) };
  }
  throw createInvalidRequestError(
    `The decision for ${callId} must be { approve: true }, { approve: false } or { result }; received ${formatValue(decision)}.`,
  );
}
