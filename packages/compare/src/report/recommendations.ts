import { formatDollars, formatDuration, formatPercent } from '../format.ts';
import { formatRange } from '../summary/columns.ts';
import { formatScore, getRecommendableModels } from '../summary/sentences.ts';
import type { ModelSummary, Summary } from '../summary/types.ts';
import { type Html, renderHtml } from './html.ts';
import { type Axis, renderBadge } from './scatter.ts';

export const LATENCY_AXIS: Axis = {
  title: 'Pass rate against median latency',
  missingLabel: 'No results',
  getValue: ({ latency }) => latency?.median,
  format: formatDuration,
};

export const COST_AXIS: Axis = {
  title: 'Pass rate against cost per 1,000 cases',
  missingLabel: 'No known price',
  getValue: ({ cost, total }) => (cost === null ? undefined : (cost / total) * 1000),
  format: formatDollars,
};

/**
 * Renders the recommendation cards. Latency and cost are compared only among models statistically tied with the best.
 */
export function renderRecommendations(summary: Summary): Html[] {
  const candidates = getRecommendableModels(summary);
  const [topModel] = candidates;
  if (!topModel || candidates.length < 2) return [];
  const renderCard = (title: string, model: ModelSummary, value: string, note: string): Html =>
    renderHtml`<div class="card recommendation"><p class="muted">${title}</p>
      <p class="model-name">${renderBadge(summary.models.indexOf(model))}${model.name}</p>
      <p><strong>${value}</strong> <span class="muted">${note}</span></p></div>`;
  const renderMinimum = (title: string, { getValue, format }: Axis, note: string): Html[] => {
    // The minimum is undefined if any candidate has no value.
    if (candidates.some((model) => getValue(model) === undefined)) return [];
    const getKnownValue = (model: ModelSummary): number => getValue(model) as number;
    const best = candidates.reduce((a, b) => (getKnownValue(b) < getKnownValue(a) ? b : a));
    return [
      renderCard(
        `${title} within noise of the best`,
        best,
        format(getKnownValue(best)),
        `${note}, passing ${formatScore(best, summary)}`,
      ),
    ];
  };
  const highestTitle =
    candidates[1]?.passRate === topModel.passRate ? 'Tied for the highest pass rate' : 'Highest pass rate';
  const isHighest = summary.models.every(({ passRate }) => (passRate ?? 0) <= (topModel.passRate as number));
  const title = isHighest ? highestTitle : 'Best on the cases in common';
  return [
    renderCard(title, topModel, formatPercent(topModel.passRate), `95% interval ${formatRange(topModel)}`),
    ...renderMinimum('Fastest', LATENCY_AXIS, 'median'),
    ...renderMinimum('Cheapest', COST_AXIS, 'per 1,000 cases'),
  ];
}
