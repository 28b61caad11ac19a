import { closeSync, openSync } from 'node:fs';
import { ToolwireError } from '@toolwire/core';
import { scanResults } from '../run/result-file.ts';
import { sumValues } from './statistics.ts';

/** Returns the baseline pass rate of each case id, or `undefined` if the baseline has no score for `modelName`. */
export type GetBaselineRates = (modelName: string) => ReadonlyMap<string, number> | undefined;

interface CaseScores {
  readonly caseHash: string;
  /** 1 for a pass and 0 for a failure, by repeat index. */
  readonly scores: Map<number, number>;
}

/**
 * Reads the latest scores in the results file at `path`. Models are identified by name and cases by id, not by hash,
 * because a changed model id, prompt or tool description is what a baseline comparison measures.
 */
export function readBaseline(path: string | undefined): GetBaselineRates | undefined {
  if (path === undefined) return undefined;
  const latestModelHashes = new Map<string, string>();
  const casesByModelHash = new Map<string, Map<string, CaseScores>>();
  const file = openSync(path, 'r');
  try {
    for (const [result] of scanResults(file, path)) {
      const { model, modelHash, case: caseId, caseHash, repeat, outcome, supersedes = [] } = result;
      for (const hash of supersedes) casesByModelHash.delete(hash);
      if (outcome === 'error') continue;
      latestModelHashes.set(model, modelHash);
      const cases = casesByModelHash.getOrInsertComputed(modelHash, () => new Map());
      if (cases.get(caseId)?.caseHash !== caseHash) cases.set(caseId, { caseHash, scores: new Map() });
      cases.get(caseId)?.scores.set(repeat, Number(outcome === 'pass'));
    }
  } finally {
    closeSync(file);
  }
  if (!casesByModelHash.size) throw new ToolwireError('config', `The baseline ${path} contains no scored result.`);
  return (modelName) => {
    const cases = casesByModelHash.get(latestModelHashes.get(modelName) ?? '');
    return (
      cases && new Map(cases.entries().map(([id, { scores }]) => [id, sumValues([...scores.values()]) / scores.size]))
    );
  };
}
