// The description of a baseline comparison, which the terminal output and the HTML report share.
import { formatCount, formatInteger, formatPercent, formatPoints, formatPValue } from '../format.ts';
import type { BaselineComparison } from './types.ts';

/** States the verdict of one model in one line. */
export function describeBaselineVerdict(comparison: BaselineComparison): string {
  const { name, verdict, cases, difference, p, regressedCases, improvedCases, unscoredCases } = comparison;
  if (verdict === 'missing') return `${name} has no result in the baseline for any case of this suite.`;
  if (verdict === 'undecided')
    return `${name} may have regressed: it has no score for ${formatCount(unscoredCases.length, 'case')} of the baseline.`;
  const caseCounts = `worse in ${formatInteger(regressedCases.length)} and better in ${formatInteger(improvedCases.length)} of ${formatCount(cases, 'case')}`;
  if (!difference) return `${name} equals its baseline (${caseCounts}).`;
  const change = `${name} is ${formatPoints(Math.abs(difference))} ${difference < 0 ? 'below' : 'above'} its baseline`;
  if (difference > 0) return `${change} (${caseCounts}).`;
  return `${change}: ${verdict === 'regressed' ? 'more than noise' : 'could be noise'} (${caseCounts}, ${formatPValue(p)}).`;
}

/** Returns one line for each case that regressed or could not be compared. */
export function describeBaselineCases(comparison: BaselineComparison): string[] {
  const { verdict, regressedCases, missingCases, unscoredCases } = comparison;
  if (verdict === 'missing') return [];
  return [
    ...regressedCases.map(
      ({ id, baselinePassRate, passRate }) =>
        `Regressed from ${formatPercent(baselinePassRate)} to ${formatPercent(passRate)}: ${id}`,
    ),
    ...missingCases.map((id) => `Not in the baseline: ${id}`),
    ...unscoredCases.map((id) => `Not scored: ${id}`),
  ];
}
