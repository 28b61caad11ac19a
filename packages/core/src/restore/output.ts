import type { OutputPlan } from '../adapt/output.ts';
import { ToolwireError } from '../types/errors.ts';
import type { Note, Reply } from '../types/reply.ts';
import type { Json } from '../util/json.ts';
import { tryParseJson } from '../util/json-parse.ts';
import type { ParsedArguments } from '../wire/parse-arguments.ts';
import { restoreArguments } from './arguments.ts';

/** Parses structured output from the reply text or from the arguments of the answer tool. */
export function parseOutput(rawOutput: Json, plan: OutputPlan, notes: Note[]): ParsedArguments {
  if (typeof rawOutput !== 'string') return restoreArguments(rawOutput, plan, '/output', notes);
  const text = /^```(?:json)?(.*)```$/s.exec(rawOutput.trim())?.[1] ?? rawOutput;
  if (!text.trim()) return { value: {}, problem: 'it is empty' };
  const parsed = restoreArguments(text, plan, '/output', notes);
  if (!parsed.problem || !plan.wrapped || tryParseJson(text) === undefined) return parsed;
  // Without constrained decoding, a model may omit the `value` wrapper.
  const unwrapped = restoreArguments(`{"value":${text}}`, { schema: plan.schema }, '/output', notes);
  return unwrapped.problem ? parsed : unwrapped;
}

/** Returns `reply` with its decoded `output`. Throws `invalid_output` if validation failed. */
export function attachOutput(reply: Reply, { value, problem }: ParsedArguments, { wrapped }: OutputPlan): Reply {
  if (problem) throw createInvalidOutputError(problem, reply);
  const output = wrapped ? value.value : value;
  return { ...reply, output, text: JSON.stringify(output) };
}

export const createInvalidOutputError = (problem: string, reply: Reply): ToolwireError =>
  new ToolwireError('invalid_output', `The answer does not fit the output schema: ${problem}.`, { reply });
