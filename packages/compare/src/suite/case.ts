import type { AnyTool, Json, JsonObject, Message, Request } from '@toolwire/core';

/** A call that a case expects. */
export interface ExpectedCall {
  readonly tool: string;
  /** Values or matchers. If omitted, any valid arguments pass. */
  readonly arguments?: JsonObject;
  /** The tool result that is sent to the model. */
  readonly result?: Json;
}

/** The expectation of a case in a YAML, JSON or module suite. */
export interface SuiteExpectation {
  readonly rules: 'suite';
  readonly calls: readonly ExpectedCall[];
  readonly ordered: boolean;
  readonly multiStep: boolean;
}

/** A call in BFCL's ground truth. Each argument has an array of accepted values. */
export interface BfclCall {
  readonly tool: string;
  readonly arguments: Readonly<Record<string, readonly Json[]>>;
}

/** The expectation of a BFCL case. `calls` is `'any'` in a relevance case. */
export interface BfclExpectation {
  readonly rules: 'bfcl';
  readonly calls: readonly BfclCall[] | 'any';
  /** Each function's parameters, with BFCL's own type names. */
  readonly parameters: Readonly<Record<string, JsonObject>>;
}

/** The parts of a request that a suite may set. */
export type CaseSettings = Pick<
  Request,
  'toolChoice' | 'parallelCalls' | 'strict' | 'maxTokens' | 'temperature' | 'reasoning'
>;

/** One validated test case. */
export interface Case {
  readonly id: string;
  readonly messages: readonly Message[];
  readonly tools: readonly AnyTool[];
  readonly settings: CaseSettings;
  readonly expect: SuiteExpectation | BfclExpectation;
  /** Returns the file and line that define the case. */
  getLocation(): string;
}

/** A loaded and validated suite. */
export interface Suite {
  readonly name: string;
  readonly cases: readonly Case[];
  /** Disconnects from the suite's MCP servers. */
  close(): Promise<void>;
}

export const isMultiStep = ({ expect }: Case): boolean => expect.rules === 'suite' && expect.multiStep;

/** A multi-step case ends at the first unexpected call, so it sends at most one request per call, plus a final one. */
export const getMaxRequestCount = (testCase: Case): number =>
  isMultiStep(testCase) ? testCase.expect.calls.length + 1 : 1;
