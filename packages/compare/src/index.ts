export type { Price } from '@toolwire/core';
export { compare, dryRun, type Estimate, type ModelEstimate } from './compare.ts';
export type { ComparedModel, CompareOptions, Progress } from './run/options.ts';
export { type ProgressDisplay, progressDisplay } from './run/progress.ts';
export type { Result } from './run/result.ts';
export type { ActualCall, Failure, FailureKind } from './score/failure.ts';
export type { Case, Suite } from './suite/case.ts';
export {
  type CallDefinition,
  type CaseDefinition,
  defineSuite,
  type Expected,
  type SuiteDefinition,
  type ToolSource,
} from './suite/definition.ts';
export { loadSuite } from './suite/load.ts';
export { suiteSchema } from './suite/schema.ts';
export { type GateFailure, gate } from './summary/gate.ts';
export { formatSummary } from './summary/terminal.ts';
export type { BaselineComparison, CaseChange, ModelSummary, PairwiseComparison, Summary } from './summary/types.ts';
