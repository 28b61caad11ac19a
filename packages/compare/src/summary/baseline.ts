import type { GetBaselineRates } from './baseline-scores.ts';
import { applyHolmCorrection, computeMeanDifference, computePairedPValue, SIGNIFICANCE_LEVEL } from './statistics.ts';
import type { BaselineComparison, CaseChange } from './types.ts';

/** The pass rates of one model by case index. The rate of a case with no scored result is `NaN`. */
export type ModelRates = readonly [name: string, rates: readonly number[]];

const getDifference = ({ passRate, baselinePassRate }: CaseChange): number => passRate - baselinePassRate;
const isScored = ({ passRate }: CaseChange): boolean => !Number.isNaN(passRate);
const getCaseIds = (changes: readonly CaseChange[]): string[] => changes.map(({ id }) => id);

/** Tests each model for a regression. Holm's correction is applied over the models that have a baseline. */
function testRegressions(changesByModel: readonly (readonly CaseChange[])[]): { p: number; isRegression: boolean }[] {
  const differences = changesByModel.map((changes) => changes.map(getDifference));
  const testedIndexes = [...differences.keys()].filter((index) => differences[index]?.length);
  const corrected = applyHolmCorrection(testedIndexes.map((index) => computePairedPValue(differences[index] ?? [])));
  return differences.map((values, index) => {
    const p = corrected[testedIndexes.indexOf(index)] ?? 1;
    return { p, isRegression: p < SIGNIFICANCE_LEVEL && computeMeanDifference(values) < 0 };
  });
}

/** Compares each model with its own baseline, paired by case. */
export function compareWithBaseline(
  models: readonly ModelRates[],
  caseIds: readonly string[],
  getBaselineRates: GetBaselineRates,
): BaselineComparison[] {
  const pairings = models.map(([name, rates]) => {
    const baselineRates = getBaselineRates(name);
    const changes = caseIds.flatMap((id, index): CaseChange[] => {
      const baselinePassRate = baselineRates?.get(id);
      return baselinePassRate === undefined ? [] : [{ id, baselinePassRate, passRate: rates[index] as number }];
    });
    const missingCases = caseIds.filter((id) => !baselineRates?.has(id));
    return { name, changes, scoredChanges: changes.filter(isScored), missingCases };
  });
  const observedTests = testRegressions(pairings.map(({ scoredChanges }) => scoredChanges));
  // Counts each unscored case as failed, so that errors cannot conceal a regression.
  const worstCaseTests = testRegressions(
    pairings.map(({ changes }) => changes.map((change) => ({ ...change, passRate: change.passRate || 0 }))),
  );

  return pairings.map(({ name, changes, scoredChanges, missingCases }, index) => {
    const getVerdict = (): BaselineComparison['verdict'] => {
      if (!changes.length) return 'missing';
      if (observedTests[index]?.isRegression) return 'regressed';
      return !scoredChanges.length || worstCaseTests[index]?.isRegression ? 'undecided' : 'passed';
    };
    return {
      name,
      verdict: getVerdict(),
      cases: scoredChanges.length,
      difference: computeMeanDifference(scoredChanges.map(getDifference)),
      p: observedTests[index]?.p as number,
      regressedCases: scoredChanges.filter((change) => getDifference(change) < 0),
      improvedCases: scoredChanges.filter((change) => getDifference(change) > 0),
      missingCases,
      unscoredCases: getCaseIds(changes.filter((change) => !isScored(change))),
    };
  });
}
