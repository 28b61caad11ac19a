import { formatInvalidArguments } from '../restore/calls.ts';
import { hasStandardValidator, runStandardValidator } from '../schema/compiled.ts';
import { getErrorMessage } from '../types/errors.ts';
import type { ToolCall } from '../types/messages.ts';
import type { PendingCall } from '../types/run.ts';
import type { AnyTool } from '../types/tool.ts';
import { redactErrorMessage } from './error-redaction.ts';
import { type CallScope, runWithTimeout } from './handler.ts';

/** A call that is valid against its JSON Schema. */
export interface CallJob {
  readonly call: ToolCall;
  /** Set if approval was already requested: `true` if it was granted, `false` if it is still pending. */
  readonly approved?: boolean;
  /** Text for the model that is prepended to the result. */
  readonly preface?: string;
}

/** The handler's arguments, or why the call is not executed, or what it waits for. */
export type Readiness =
  | { readonly args: unknown }
  | { readonly rejection: string; readonly isInvalid?: boolean }
  | { readonly needs: PendingCall['needs'] };

/** Whether {@link checkReadiness} can return anything but the unchanged arguments. */
export const needsReadinessCheck = ({ call, approved }: CallJob, tool: AnyTool): boolean =>
  !tool.execute ||
  Boolean(tool.needsApproval || call.approvalRequest) ||
  approved === false ||
  hasStandardValidator(tool.parameters);

/** Runs the tool's Standard Schema validator, and then its approval rule. */
export async function checkReadiness(
  { call, approved }: CallJob,
  tool: AnyTool,
  args: unknown,
  scope: CallScope,
): Promise<Readiness> {
  try {
    const validation = await runWithTimeout(scope, () => runStandardValidator(tool.parameters, args));
    if ('problem' in validation) return { rejection: formatInvalidArguments(validation.problem), isInvalid: true };
    const needsApproval = call.approvalRequest ? true : tool.needsApproval;
    const evaluateRule = (): Promise<boolean> | boolean | undefined =>
      typeof needsApproval === 'function'
        ? runWithTimeout(scope, (context) => needsApproval(validation.value, context))
        : needsApproval;
    if (approved === undefined ? await evaluateRule() : !approved) return { needs: 'approval' };
    return tool.execute ? { args: validation.value } : { needs: 'result' };
  } catch (error) {
    // If the validator or `needsApproval` throws, the call is not executed.
    return { rejection: `checking the call failed: ${redactErrorMessage(getErrorMessage(error))}` };
  }
}
