// The sentences that the terminal output and the HTML report share.
import { formatCount, formatInteger, formatLabel, formatPercent, formatPoints, formatPValue } from '../format.ts';
import { sumValues } from './statistics.ts';
import type { ModelSummary, PairwiseComparison, Summary } from './types.ts';

export const formatScope = ({ cases, models, repeat }: Summary): string =>
  [formatCount(cases, 'case'), formatCount(models.length, 'model'), ...(repeat > 1 ? [`${repeat} repeats`] : [])].join(
    ' × ',
  );

function describeComparison({
  ahead,
  behind,
  difference,
  wins,
  losses,
  cases,
  p,
  significant,
}: PairwiseComparison): string {
  if (!wins && !losses) return `${ahead} ties with ${behind} in every case (${formatCount(cases, 'case')}).`;
  const caseCounts = `better in ${formatInteger(wins)} and worse in ${formatInteger(losses)} of ${formatCount(cases, 'case')}`;
  if (!difference) return `${ahead} ties with ${behind} (${caseCounts}).`;
  const significance = significant ? 'more than noise' : 'could be noise';
  return `${ahead} leads ${behind} by ${formatPoints(difference)}: ${significance} (${caseCounts}, ${formatPValue(p)}).`;
}

/** Returns the top-ranked model, and the scored models that are not significantly worse. */
const getTopModels = ({ models, gaps }: Summary): ModelSummary[] =>
  models.filter(
    ({ name, total }) =>
      total &&
      !gaps.some(({ ahead, behind, significant }) => significant && ahead === models[0]?.name && behind === name),
  );

/**
 * Returns the top-ranked model and its alternatives. With few cases no difference is significant, so the pass rate of
 * an alternative must also reach the lower bound of the top-ranked model's interval.
 */
export const getRecommendableModels = ({ models, gaps }: Summary): ModelSummary[] =>
  models.filter(
    ({ name, passRate }, rank) =>
      passRate !== null &&
      (!rank ||
        (passRate >= (models[0]?.interval?.[0] as number) &&
          !gaps.some(({ behind, significant }) => significant && behind === name))),
  );

/** Formats the pass rate, with the result count if results are missing. */
export function formatScore({ passRate, total }: ModelSummary, { cases, repeat }: Summary): string {
  const plannedCount = cases * repeat;
  return (
    formatPercent(passRate) +
    (total < plannedCount ? ` (on ${formatInteger(total)} of ${formatInteger(plannedCount)} results)` : '')
  );
}

/** Names the best model in one sentence. */
export function formatHeadline(summary: Summary): string {
  const [topModel, ...tiedModels] = getTopModels(summary);
  if (!topModel) return 'Nothing could be scored.';
  const rate = formatScore(topModel, summary);
  if (!summary.models[1]?.total) return `${topModel.name} passed ${rate}.`;
  if (!tiedModels.length) return `${topModel.name} is best at ${rate}, by more than noise.`;
  const tiedNames =
    tiedModels.length > 2
      ? formatCount(tiedModels.length, 'other model')
      : tiedModels.map(({ name }) => name).join(' or ');
  return `${topModel.name} passed ${rate}, but these cases cannot distinguish it from ${tiedNames}.`;
}

/** Describes the comparisons that involve the top-ranked model, and those between adjacent ranks. */
export function describeComparisons({ models, gaps }: Summary): string[] {
  const getRank = (name: string): number => models.findIndex((model) => model.name === name);
  const displayed = gaps.filter(
    ({ ahead, behind }) => !getRank(ahead) || !getRank(behind) || Math.abs(getRank(ahead) - getRank(behind)) === 1,
  );
  const isCorrected = gaps.length > 1 && displayed.some(({ difference, significant }) => difference && !significant);
  const note = `Each p is corrected for ${formatInteger(gaps.length)} pairs of models. More cases, or fewer models, detect smaller differences.`;
  return [...displayed.map(describeComparison), ...(isCorrected ? [note] : [])];
}

/** Describes the errors, missing results and retries of each model. */
export const describeMissingResults = ({ models }: Summary): string[] =>
  models.flatMap(({ name, errors, firstError, notRun, retries }) => {
    const errorCounts = Object.entries(errors).map(([kind, count]) => `${formatInteger(count)} ${formatLabel(kind)}`);
    const clauses = [
      errorCounts.length &&
        `${formatCount(sumValues(Object.values(errors)), 'error')}, not scored (${errorCounts.join(', ')})`,
      notRun && `${formatInteger(notRun)} not run`,
      retries && `${formatCount(retries, 'request')} retried after a rate limit or an outage`,
    ].filter(Boolean);
    return clauses.length ? `${name}: ${clauses.join('; ')}.${firstError ? ` First error: ${firstError}` : ''}` : [];
  });
