import { formatPercent } from '../format.ts';
import type { ModelSummary } from '../summary/types.ts';
import { type Html, renderHtml } from './html.ts';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [540, 230, 58, 32, 16, 34];

/** The metric on the horizontal axis. */
export interface Axis {
  readonly title: string;
  /** The label for models that have no value and are not plotted. */
  readonly missingLabel: string;
  getValue(model: ModelSummary): number | undefined;
  format(value: number): string;
}

/** Returns evenly spaced ticks from 0 to the first tick above `maxValue`. */
function computeTicks(maxValue: number): number[] {
  const power = 10 ** Math.floor(Math.log10((maxValue || 1) / 4));
  const step = power * ([1, 2, 5].find((factor) => (maxValue || 1) / (power * factor) <= 5) ?? 10);
  return Array.from({ length: Math.floor((maxValue || 1) / step) + 2 }, (_, index) => index * step);
}

/** Renders the rank on the model's color, so that color is not the only identifier. */
export const renderBadge = (rank: number): Html => renderHtml`<span class="badge c${rank % 8}">${rank + 1}</span>`;

/** Plots the pass rate and its interval against the metric of `axis`. */
export function renderScatterPlot(models: readonly ModelSummary[], axis: Axis): Html {
  const points = models.flatMap((model, rank) => {
    const value = axis.getValue(model);
    return value === undefined || !model.interval ? [] : [{ ...model, interval: model.interval, rank, value }];
  });
  const unplottedNames = models
    .filter((_, rank) => !points.some((point) => point.rank === rank))
    .map(({ name }) => name);
  const note = unplottedNames.length
    ? renderHtml`<p class="muted">${axis.missingLabel}: ${unplottedNames.join(', ')}.</p>`
    : '';
  if (!points.length) return renderHtml`<figure class="card"><figcaption>${axis.title}</figcaption>${note}</figure>`;

  const ticks = computeTicks(Math.max(...points.map(({ value }) => value)));
  const scaleX = (value: number): string =>
    (LEFT + (value / (ticks.at(-1) as number)) * (WIDTH - LEFT - RIGHT)).toFixed(1);
  const scaleY = (ratio: number): string => (TOP + (1 - ratio) * (HEIGHT - TOP - BOTTOM)).toFixed(1);
  const labels = points.map(
    ({ name, passRate, value }) => `${name}: ${formatPercent(passRate)} at ${axis.format(value)}`,
  );
  // Intervals are drawn before markers, so that no interval covers the rank of another model.
  const intervals = points.map(
    ({ rank, value, interval: [low, high] }) =>
      renderHtml`<g class="mark c${rank % 8}"><line x1="${scaleX(value)}" x2="${scaleX(value)}" y1="${scaleY(low)}" y2="${scaleY(high)}"/></g>`,
  );
  const markers = points.map(({ rank, value, passRate }, index) => {
    const [cx, cy] = [scaleX(value), scaleY(passRate as number)];
    return renderHtml`<g class="mark c${rank % 8}"><title>${labels[index] as string}</title>
      <circle cx="${cx}" cy="${cy}" r="10"/>
      <text x="${cx}" y="${cy}">${rank + 1}</text></g>`;
  });
  return renderHtml`<figure class="card"><figcaption>${axis.title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${labels.join('; ')}">
      ${[0, 0.25, 0.5, 0.75, 1].map(
        (
          ratio,
        ) => renderHtml`<line class="rule" x1="${LEFT}" x2="${WIDTH - RIGHT}" y1="${scaleY(ratio)}" y2="${scaleY(ratio)}"/>
          <text class="y" x="${LEFT - 8}" y="${scaleY(ratio)}">${ratio * 100}%</text>`,
      )}
      ${ticks.map((tick) => renderHtml`<text x="${scaleX(tick)}" y="${HEIGHT - 9}">${axis.format(tick)}</text>`)}
      ${intervals}${markers.reverse()}
    </svg>
    <p class="legend">${points.map(({ name, rank }) => renderHtml`<span>${renderBadge(rank)}${name}</span>`)}</p>${note}</figure>`;
}
