import type { ExpectedCall, SuiteExpectation } from '../suite/case.ts';
import { findMismatch } from '../suite/matchers.ts';
import {
  type ActualCall,
  type Answer,
  classifyEmptyAnswer,
  classifyFailure,
  type Failure,
  MALFORMED_CALL_FAILURE,
  TRUNCATED_REPLY_FAILURE,
} from './failure.ts';

const FAILURE_KIND_BY_CAUSE = {
  unknown_tool: 'wrong_tool',
  not_permitted: 'wrong_tool',
  not_parallel: 'extra_call',
  incomplete: 'cut_off',
  invalid_arguments: 'invalid_arguments',
} as const;

function compareCall(expected: ExpectedCall, { tool, arguments: args, rejected }: ActualCall): Failure | undefined {
  if (rejected) {
    // Prefer `problem`: `reason` ends with an instruction to the model, which is irrelevant in the report.
    const reason = rejected.problem ? `the arguments are invalid: ${rejected.problem}.` : rejected.reason;
    return { kind: FAILURE_KIND_BY_CAUSE[rejected.cause], detail: `${tool}: ${reason}` };
  }
  const problem = expected.arguments && findMismatch(expected.arguments, args);
  return problem ? { kind: 'wrong_arguments', detail: `${tool}: ${problem}.` } : undefined;
}

const isMatchingCall = (expected: ExpectedCall | undefined, call: ActualCall): boolean =>
  expected?.tool === call.tool && !compareCall(expected, call);

/**
 * Returns the matching expectation of each call, if any, as a maximum bipartite matching. A greedy matching could
 * assign to a general expectation the only call that satisfies a specific one.
 */
function pairCalls(expected: readonly ExpectedCall[], calls: readonly ActualCall[]): (ExpectedCall | undefined)[] {
  const callIndexByExpectation = new Map<number, number>();
  const assignCall = (callIndex: number, visited: Set<number>): boolean => {
    const candidates = [...expected.keys()].filter((index) =>
      isMatchingCall(expected[index], calls[callIndex] as ActualCall),
    );
    const match =
      candidates.find((index) => !callIndexByExpectation.has(index)) ??
      candidates.find(
        (index) => !visited.has(index) && assignCall(callIndexByExpectation.get(index) as number, visited.add(index)),
      );
    if (match !== undefined) callIndexByExpectation.set(match, callIndex);
    return match !== undefined;
  };
  for (const callIndex of calls.keys()) assignCall(callIndex, new Set());
  const matches = new Map([...callIndexByExpectation].map(([index, callIndex]) => [callIndex, expected[index]]));
  return calls.map((_, callIndex) => matches.get(callIndex));
}

const findOutOfOrderIndex = ({ calls: expected, ordered }: SuiteExpectation, calls: readonly ActualCall[]): number =>
  ordered ? calls.findIndex((call, index) => !isMatchingCall(expected[index], call)) : -1;

/** Returns the matching expectation of each call so far, or `undefined` if the case can no longer pass. */
export function matchExpectedCalls(
  expect: SuiteExpectation,
  calls: readonly ActualCall[],
): readonly ExpectedCall[] | undefined {
  if (expect.ordered) return findOutOfOrderIndex(expect, calls) < 0 ? expect.calls.slice(0, calls.length) : undefined;
  const matches = pairCalls(expect.calls, calls);
  return matches.every((match) => match !== undefined) ? matches : undefined;
}

/** Scores the calls as a handler would receive them: repaired and validated. */
export function scoreBySuite(expect: SuiteExpectation, answer: Answer): Failure | undefined {
  const expected = expect.calls;
  const { calls, stop, text } = answer;
  if (stop === 'malformed') return MALFORMED_CALL_FAILURE;
  if (!calls.length && expected.length) return classifyEmptyAnswer(answer);
  // A reply that was truncated before any text is not a decision to make no call.
  if (!calls.length)
    return (stop === 'length' || stop === 'filtered') && !text ? classifyEmptyAnswer(answer) : undefined;
  if (calls.some(({ rejected }) => rejected?.cause === 'incomplete') && expected.length) return TRUNCATED_REPLY_FAILURE;

  const matches = pairCalls(expected, calls);
  const missing = expected.filter((call) => !matches.includes(call));
  const unexpected = calls.filter((_, index) => !matches[index]);
  const outOfOrderIndex = unexpected.length ? -1 : findOutOfOrderIndex(expect, calls);
  // A multi-step case ends at the first out-of-order call, so later expected calls do not count as missing.
  if (outOfOrderIndex < 0 || (missing.length && !expect.multiStep))
    return classifyFailure(missing, unexpected, compareCall);
  return {
    kind: 'wrong_order',
    detail: `Call ${outOfOrderIndex + 1} (${calls[outOfOrderIndex]?.tool}) belongs elsewhere in the order.`,
  };
}
