// On the wire, each action of the computer tool is a function of its own, with the safety check among its arguments.
import type { JsonObject, ToolCall } from '@toolwire/core';
import { isObject, omitNullish } from '@toolwire/core/internal';
import { COMPUTER_DEFINITION, isComputerAction } from './computer-schema.ts';
import type { FunctionCall } from './types.ts';

type DecodedCall = Pick<ToolCall, 'name' | 'arguments' | 'native' | 'approvalRequest'>;

/** Converts the call to an action. `isDeclared` tells whether the request has a function or tool with a name. */
export function decodeComputerCall(
  { name, args }: FunctionCall,
  isDeclared: (name: string) => boolean,
): DecodedCall | undefined {
  if (!isComputerAction(name) || isDeclared(name) || !isDeclared(COMPUTER_DEFINITION.name)) return undefined;
  const { safety_decision, ...actionArguments } = args ?? {};
  const { decision, explanation }: JsonObject = isObject(safety_decision) ? safety_decision : {};
  const needsApproval = safety_decision && decision !== 'regular' && decision !== 'allowed';
  return omitNullish({
    name: COMPUTER_DEFINITION.name,
    arguments: { ...actionArguments, action: name },
    native: safety_decision ? { safety_decision } : undefined,
    approvalRequest: needsApproval ? String(explanation || 'The action requires confirmation.') : undefined,
  });
}

/** Returns undefined if `call` does not name an action. */
export function encodeComputerCall({
  arguments: { action, ...args },
  native,
  approvalRequest,
}: ToolCall): FunctionCall | undefined {
  if (!isComputerAction(action)) return undefined;
  const safety_decision =
    native?.safety_decision ?? (approvalRequest && { decision: 'require_confirmation', explanation: approvalRequest });
  return { name: action, args: safety_decision ? { ...args, safety_decision } : args };
}

/** Gemini requires `url` in the result of every action, and an acknowledgement of its safety check. */
export function encodeComputerResponse(text: string, { native }: ToolCall, isError: boolean | undefined): JsonObject {
  const [firstLine = '', url = ''] = (!isError && /^([a-z][\w+.-]*:\S+)(?:\n|$)/i.exec(text)) || [];
  const output = text.slice(firstLine.length);
  return {
    url,
    ...(output && { [isError ? 'error' : 'output']: output }),
    ...(native?.safety_decision && !isError ? { safety_acknowledgement: 'true' } : {}),
  };
}

/** Converts the `response` of an action to that of an ordinary function. */
export function decodeComputerResponse({ url, safety_acknowledgement: _, ...fields }: JsonObject): JsonObject {
  if (fields.error) return fields;
  const { output, ...otherFields } = fields;
  const hasOtherData = Object.keys(otherFields).length > 0 || typeof output === 'object';
  return { output: [url, hasOtherData ? JSON.stringify(fields) : output].filter(Boolean).join('\n') };
}
