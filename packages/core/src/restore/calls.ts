import type { Plan } from '../adapt/plan.ts';
import type { ToolPlan } from '../adapt/tools.ts';
import { createNotExecutedResult, type ToolCall } from '../types/messages.ts';
import type { Note, Rejection } from '../types/reply.ts';
import type { BuilderCall, BuilderPart } from '../types/reply-builder.ts';
import { getQualifiedName } from '../types/tool-lookup.ts';
import { formatValue, omitNullish } from '../util/json.ts';
import { parseArguments } from '../wire/parse-arguments.ts';
import { restoreArguments } from './arguments.ts';

/** Separates the calls of one reply into executable and rejected calls. */
export class ToolCallValidator {
  readonly calls: ToolCall[] = [];
  readonly rejected: Rejection[] = [];
  /** The number of calls to a permitted tool, valid or not. */
  permittedCount = 0;
  readonly #plan: Plan;
  readonly #notes: Note[];
  readonly #incompleteReason: string | undefined;

  /** If `incompleteReason` is set, every call is rejected with it. */
  constructor(plan: Plan, incompleteReason: string | undefined, notes: Note[]) {
    this.#plan = plan;
    this.#incompleteReason = incompleteReason;
    this.#notes = notes;
  }

  validateCall(rawCall: BuilderCall): ToolCall {
    const tool = rawCall.isRemote ? undefined : this.#plan.tools.resolveTool(rawCall.name, rawCall.namespace);
    const parsed = tool
      ? restoreArguments(rawCall.arguments, tool, `/calls/${rawCall.id}`, this.#notes)
      : parseArguments(rawCall.arguments, () => {});
    const { id, signature, native, approvalRequest, isRemote } = rawCall;
    const { name, namespace } = tool ?? rawCall;
    let call: ToolCall = { type: 'tool_call', id, name, arguments: parsed.value };
    if (namespace || signature || native || approvalRequest || isRemote)
      call = omitNullish({ ...call, namespace, signature, native, approvalRequest, isRemote });

    const [cause, reason] = this.#findRejection(rawCall, tool, parsed.problem) ?? [];
    if (!cause || !reason) {
      this.calls.push(call);
      return call;
    }
    call = omitNullish({ ...call, rejected: reason, raw: parsed.raw });
    const problem = cause === 'invalid_arguments' ? parsed.problem : undefined;
    this.rejected.push(omitNullish({ call, cause, reason, problem, result: createNotExecutedResult(call.id, reason) }));
    return call;
  }

  #findRejection(
    rawCall: BuilderCall,
    tool: ToolPlan | undefined,
    problem: string | undefined,
  ): [Rejection['cause'], string] | undefined {
    const { choice, parallelCalls, output } = this.#plan;
    const isPermitted = rawCall.isRemote ? choice.permitsUnloaded : isPermittedTool(this.#plan, tool);
    if (isPermitted) this.permittedCount++;
    if (this.#incompleteReason) return ['incomplete', this.#incompleteReason];
    if (tool && tool === output?.tool)
      return ['not_permitted', `call ${tool.wire.name} alone, once the other tools have answered.`];
    if (!isPermitted) {
      const names = choice.permitted
        .filter(({ wire }) => !wire.isHosted)
        .map(({ wire }) => wire.name)
        .join(', ');
      const permittedHint = names ? `The tools that you may call are: ${names}.` : 'No tool may be called now.';
      return tool
        ? ['not_permitted', `${tool.wire.name} may not be called now. ${permittedHint}`]
        : ['unknown_tool', `there is no tool ${formatValue(getQualifiedName(rawCall))}. ${permittedHint}`];
    }
    if (!parallelCalls && this.permittedCount > 1)
      return ['not_parallel', 'only one call is allowed in a turn. Make this one again if you still need it.'];
    return problem === undefined ? undefined : ['invalid_arguments', formatInvalidArguments(problem)];
  }
}

export const formatInvalidArguments = (problem: string): string =>
  `the arguments are invalid: ${problem}. Correct them and call again.`;

/** Whether the model may call `tool` in this reply. The answer tool is excluded, because it is never executed. */
export const isPermittedTool = ({ choice, output }: Plan, tool: ToolPlan | undefined): boolean =>
  tool !== undefined &&
  tool !== output?.tool &&
  !tool.wire.isHosted &&
  (choice.permitsUnloaded || choice.permitted.includes(tool));

/** Whether `part` is a call to a hosted tool that the choice permits. */
export const isPermittedHostedCall = ({ choice }: Plan, part: BuilderPart): boolean =>
  part.type === 'hosted_call' && choice.permitted.some(({ wire }) => wire.isHosted && wire.kind === part.name);
