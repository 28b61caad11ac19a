import type { JsonObject } from '@toolwire/core';
import { formatValue, getOwnProperty, isArray, isObject } from '@toolwire/core/internal';
import type { BfclCall, BfclExpectation } from '../suite/case.ts';
import { hasType, isAccepted } from './bfcl-values.ts';
import {
  type ActualCall,
  type Answer,
  classifyEmptyAnswer,
  classifyFailure,
  type Failure,
  TRUNCATED_REPLY_FAILURE,
} from './failure.ts';

function compareCall(expected: BfclCall, call: ActualCall, { properties, required }: JsonObject): Failure | undefined {
  const createInvalidFailure = (problem: string): Failure => ({
    kind: 'invalid_arguments',
    detail: `${call.tool}: ${problem}.`,
  });
  const createMismatchFailure = (problem: string): Failure => ({
    ...createInvalidFailure(problem),
    kind: 'wrong_arguments',
  });
  const isAbsent = (name: unknown): boolean => !Object.hasOwn(call.arguments, String(name));

  const missingRequired = isArray(required) ? required.find(isAbsent) : undefined;
  if (missingRequired !== undefined) return createInvalidFailure(`${missingRequired} is required`);
  for (const [name, value] of Object.entries(call.arguments)) {
    const schema = isObject(properties) ? getOwnProperty(properties, name) : undefined;
    const accepted = getOwnProperty(expected.arguments, name);
    if (!isObject(schema)) return createInvalidFailure(`there is no parameter ${name}`);
    if (!accepted) return createMismatchFailure(`${name} was not expected`);
    if (!hasType(value, schema, accepted))
      return createInvalidFailure(`${name} is ${formatValue(value)}, which has the wrong type`);
    if (!isAccepted(value, schema, accepted))
      return createMismatchFailure(`${name} is ${formatValue(value)}, not one of ${formatValue(accepted)}`);
  }
  const missingExpected = Object.entries(expected.arguments).find(
    ([name, accepted]) => isAbsent(name) && !accepted.includes(''),
  );
  return missingExpected && createMismatchFailure(`${missingExpected[0]} is missing`);
}

/** Scores the model's original calls, regardless of whether toolwire would accept them. */
export function scoreByBfcl({ calls: expected, parameters }: BfclExpectation, answer: Answer): Failure | undefined {
  const unparsedCall = answer.calls.find(({ raw }) => raw !== undefined);
  // BFCL parses a reply as a unit: one unparsable call means that the reply has no calls.
  const unmatchedCalls = unparsedCall ? [] : [...answer.calls];
  if (!unmatchedCalls.length && (expected === 'any' || expected.length)) {
    if (!unparsedCall) return classifyEmptyAnswer(answer);
    const detail = `${unparsedCall.tool}: the arguments are not a JSON object.`;
    return answer.stop === 'length' ? TRUNCATED_REPLY_FAILURE : { kind: 'invalid_arguments', detail };
  }
  if (expected === 'any') return undefined;

  const compareWithSchema = (expectedCall: BfclCall, call: ActualCall): Failure | undefined =>
    compareCall(expectedCall, call, getOwnProperty(parameters, expectedCall.tool) ?? {});
  // Match greedily, as BFCL does: each expected call takes the first matching call, without backtracking.
  const missing = expected.filter((expectedCall) => {
    const index = unmatchedCalls.findIndex(
      (call) => call.tool === expectedCall.tool && !compareWithSchema(expectedCall, call),
    );
    if (index >= 0) unmatchedCalls.splice(index, 1);
    return index < 0;
  });
  return classifyFailure(missing, unmatchedCalls, compareWithSchema);
}
