// Core parses an integer beyond 2^53 as a string of its digits, and rejects it where the schema requires a number,
// because a JavaScript handler cannot hold it. The gateway's clients receive JSON text, which can.
import type { AnyTool, AssistantPart, JsonObject, Reply, Request, ToolCall } from '@toolwire/core';
import { compileSchema, findTool, getArgumentSchema, isJsonEqual, isUnsafeInteger } from '@toolwire/core/internal';

/** With more digit strings than this, only the interpretation in which all of them are numbers is tried. */
const MAX_AMBIGUOUS_COUNT = 6;

/** Replaces the strings that are unsafe integers. `index` counts them in document order. */
function replaceDigitStrings(args: JsonObject, replace: (digits: string, index: number) => unknown): JsonObject {
  let index = 0;
  return JSON.parse(JSON.stringify(args), (_, value) =>
    typeof value === 'string' && /^-?[1-9]\d+$/.test(value) && isUnsafeInteger(value) ? replace(value, index++) : value,
  );
}

/** Returns the arguments with raw JSON numbers, if they are valid with their nearest floating-point values. */
function restoreIntegers({ arguments: args }: ToolCall, tool: AnyTool): JsonObject | undefined {
  let count = 0;
  replaceDigitStrings(args, () => count++);
  const schema = compileSchema(getArgumentSchema(tool));
  const isAmbiguous = count <= MAX_AMBIGUOUS_COUNT;
  // Each set bit of `mask` selects a string that is read as a number.
  for (let mask = 1; mask < (isAmbiguous ? 2 ** count : 2); mask++) {
    const convertSelected = (convert: (digits: string) => unknown): JsonObject =>
      replaceDigitStrings(args, (digits, index) => (!isAmbiguous || mask & (1 << index) ? convert(digits) : digits));
    const approximation = convertSelected(Number);
    const result = schema.validate(approximation);
    if ('value' in result && isJsonEqual(result.value, approximation)) return convertSelected(JSON.rawJSON);
  }
  return undefined;
}

/** Accepts the calls of `reply` that were rejected only because of an unsafe integer. */
export function acceptUnsafeIntegers(reply: Reply, { tools = [] }: Request): Reply {
  const acceptedCalls = new Map<AssistantPart, ToolCall>();
  for (const { call, cause } of reply.rejected) {
    const tool = cause === 'invalid_arguments' && findTool(tools, call);
    const args = tool && restoreIntegers(call, tool);
    if (args) acceptedCalls.set(call, { ...call, arguments: args, rejected: undefined });
  }
  if (!acceptedCalls.size) return reply;
  return {
    ...reply,
    message: { ...reply.message, content: reply.message.content.map((part) => acceptedCalls.get(part) ?? part) },
    rejected: reply.rejected.filter(({ call }) => !acceptedCalls.has(call)),
  };
}
