import type { JsonObject, Message } from '@toolwire/core';
import { getText } from '@toolwire/core/adapter';
import { formatLabel } from '../format.ts';
import type { Result } from '../run/result.ts';
import type { Case } from '../suite/case.ts';

/** An expected or actual call. */
export interface ReportCall {
  readonly tool: string;
  readonly arguments?: JsonObject;
  readonly raw?: string;
}

/** A group of `count` identical results. */
export interface ReportAnswer {
  readonly outcome: Result['outcome'];
  readonly label: string;
  readonly detail: string;
  readonly tags: readonly string[];
  readonly calls: readonly ReportCall[];
  readonly text: string;
  readonly count: number;
}

/** The data that the browser script displays for one case. */
export interface ReportRow {
  readonly id: string;
  readonly turns: readonly (readonly [role: string, text: string])[];
  readonly note: string;
  readonly expected: readonly ReportCall[];
  /** The answers of each model, in ranking order. */
  readonly cells: readonly (readonly ReportAnswer[])[];
}

/** Longer strings are truncated in the report, but not in the results file. */
const MAX_TEXT_LENGTH = 2000;
const MAX_TURN_COUNT = 6;

const truncateText = (text = ''): string =>
  text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH).toWellFormed()}…` : text;

/** Groups the identical results of one model and case. */
function groupAnswers(results: readonly Result[]): ReportAnswer[] {
  const groups = new Map<string, ReportAnswer>();
  for (const { outcome, failure, error, calls = [], text, repaired, askedAgain } of results) {
    const answer = {
      outcome,
      label: formatLabel((failure ?? error)?.kind ?? outcome),
      detail: truncateText(failure?.detail ?? error?.message),
      tags: [repaired && 'repaired', askedAgain && 'asked again'].filter((tag) => tag !== false),
      calls: calls.map(({ tool, arguments: args, raw }) => ({ tool, arguments: args, raw: raw && truncateText(raw) })),
      text: truncateText(text),
    };
    const key = JSON.stringify(answer);
    groups.set(key, { ...answer, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()];
}

function describeExpectation(expect: Case['expect']): string {
  if (expect.calls === 'any') return 'Any call.';
  if (!expect.calls.length) return 'No call.';
  if (expect.rules === 'bfcl') return 'Each argument lists its accepted values. "" allows it to be omitted.';
  return expect.calls.length === 1 ? '' : expect.ordered ? 'In this order.' : 'In any order.';
}

/** Returns the last turns of a conversation. The system prompt is omitted, since most cases share it. */
const listTurns = (messages: readonly Message[]): ReportRow['turns'] =>
  messages
    .filter(({ role }) => role !== 'system')
    .slice(-MAX_TURN_COUNT)
    .map(({ role, content }) => [
      role,
      truncateText(typeof content === 'string' ? content : content.map(formatPart).join('\n')),
    ]);

function formatPart(part: Exclude<Message['content'], string>[number]): string {
  if (part.type === 'tool_call') return `${part.name} ${JSON.stringify(part.arguments)}`;
  if (part.type === 'tool_result') return getText(part.content, '\n');
  return part.type === 'text' ? part.text : `[${part.type}]`;
}

/** Builds the row of a case. `results` has one array per model. */
export const buildRow = ({ id, messages, expect }: Case, results: readonly (readonly Result[])[]): ReportRow => ({
  id,
  turns: listTurns(messages),
  note: describeExpectation(expect),
  expected: expect.calls === 'any' ? [] : expect.calls.map((call) => ({ tool: call.tool, arguments: call.arguments })),
  cells: results.map(groupAnswers),
});
