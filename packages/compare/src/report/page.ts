import { formatPercent } from '../format.ts';
import { describeBaselineCases, describeBaselineVerdict } from '../summary/baseline-sentences.ts';
import { type Column, type CountColumn, formatRange, getFailureColumns, getMainColumns } from '../summary/columns.ts';
import { describeComparisons, describeMissingResults, formatHeadline, formatScope } from '../summary/sentences.ts';
import type { BaselineComparison, ModelSummary, Summary } from '../summary/types.ts';
import { type Html, renderHtml } from './html.ts';
import { COST_AXIS, LATENCY_AXIS, renderRecommendations } from './recommendations.ts';
import { renderBadge, renderScatterPlot } from './scatter.ts';

const renderNameCell = ({ name }: ModelSummary, rank: number): Html =>
  renderHtml`<th scope="row">${renderBadge(rank)}${name}</th>`;
const renderHeadings = (columns: readonly (Column | CountColumn)[]): Html[] =>
  columns.map(([name]) => renderHtml`<th scope="col">${name}</th>`);

const renderList = (items: readonly string[], className: string): Html | string =>
  items.length ? renderHtml`<ul class="${className}">${items.map((item) => renderHtml`<li>${item}</li>`)}</ul>` : '';

/** Allows a line break after each slash of a model spec, which makes the grid columns narrower. */
const insertWordBreaks = (name: string): Html[] => name.split(/(?<=\/)/).map((part) => renderHtml`${part}<wbr>`);

/** Renders a table in a focusable region, so that the keyboard can scroll it horizontally in a narrow viewport. */
const renderTable = (label: string, head: Html, body: Html): Html =>
  renderHtml`<div class="card scroll" role="region" aria-label="${label}" tabindex="0">
    <table><thead><tr>${head}</tr></thead>${body}</table></div>`;

function renderIntervalBar({ interval, passRate }: ModelSummary, rank: number): Html | string {
  if (!interval) return '';
  const [low, high] = interval.map((ratio) => ratio * 100) as [number, number];
  return renderHtml`<div class="track c${rank % 8}" aria-hidden="true"><i style="left:${low}%;width:${high - low}%"></i>
    <b style="left:${(passRate as number) * 100}%"></b></div>`;
}

function renderRanking(summary: Summary): Html {
  const columns = getMainColumns(summary);
  const rows = summary.models.map(
    (
      model,
      rank,
    ) => renderHtml`<tr>${renderNameCell(model, rank)}<td><strong>${formatPercent(model.passRate)}</strong></td>
      <td class="bar">${renderIntervalBar(model, rank)}</td><td>${formatRange(model)}</td>
      ${columns.map(([, formatCell]) => renderHtml`<td>${formatCell(model)}</td>`)}</tr>`,
  );
  const head = renderHtml`<th scope="col">Model</th><th scope="col">Pass rate</th>
    <td class="bar"></td><th scope="col">95% interval</th>${renderHeadings(columns)}`;
  return renderTable('Ranking', head, renderHtml`<tbody>${rows}</tbody>`);
}

function renderFailures(summary: Summary): Html {
  const columns = getFailureColumns(summary);
  // The color intensity is nonzero for any nonzero count, and reaches 1 at 25% of the model's results.
  const getIntensity = (value: number, { total }: ModelSummary): number =>
    value && Math.min(1, 0.2 + (3.2 * value) / total);
  const rows = summary.models.map((model, rank) => {
    const cells = columns.map(([, formatCell, getCount, isFailure]) => {
      const className = getCount(model) ? (isFailure ? 'fail' : 'mixed') : 'error';
      return renderHtml`<td><span class="heat ${className}" style="--heat:${getIntensity(getCount(model), model)}">${formatCell(model)}</span></td>`;
    });
    return model.total ? renderHtml`<tr>${renderNameCell(model, rank)}${cells}</tr>` : '';
  });
  return renderTable(
    'Failures',
    renderHtml`<th scope="col">Model</th>${renderHeadings(columns)}`,
    renderHtml`<tbody>${rows}</tbody>`,
  );
}

const CLASS_BY_VERDICT = { passed: 'pass', regressed: 'fail', undecided: 'mixed', missing: 'mixed' } as const;

const renderBaselineComparison = (comparison: BaselineComparison): Html =>
  renderHtml`<section class="card baseline"><p><span class="chip ${CLASS_BY_VERDICT[comparison.verdict]}">${comparison.verdict}</span>
    ${describeBaselineVerdict(comparison)}</p>${renderList(describeBaselineCases(comparison), 'comparisons')}</section>`;

/** Renders the page body. The browser script adds the rows of the case grid. */
export function renderPage(summary: Summary, now: Date): Html {
  const modelHeadings = summary.models.map(
    ({ name }, rank) => renderHtml`<th scope="col">${renderBadge(rank)}${insertWordBreaks(name)}</th>`,
  );
  return renderHtml`<main>
  <header><div><h1>${summary.suite}</h1>
    <p class="muted">${formatScope(summary)} · ${now.toISOString().slice(0, 16).replace('T', ' ')} UTC</p></div>
    <button id="theme" type="button">Light or dark</button></header>
  <p class="headline">${formatHeadline(summary)}</p>
  ${renderList(describeMissingResults(summary), 'caveats')}
  <div class="recommendations">${renderRecommendations(summary)}</div>
  ${summary.baseline ? renderHtml`<h2>Baseline</h2>${summary.baseline.map(renderBaselineComparison)}` : ''}
  <h2>Ranking</h2>${renderRanking(summary)}${renderList(describeComparisons(summary), 'comparisons')}
  <div class="charts">${[LATENCY_AXIS, COST_AXIS].map((axis) => renderScatterPlot(summary.models, axis))}</div>
  <h2>Failures</h2>${renderFailures(summary)}
  <h2>Cases</h2>
  <div class="filters">
    <label>Show <select id="filter"><option value="all">all cases</option>
      <option value="disagree">where models disagree</option><option value="failed">with any failure</option>
      <option value="errors">with errors</option></select></label>
    <label>Find <input id="search" type="search" placeholder="case or prompt"></label>
    <span id="count" class="muted" role="status"></span></div>
  <noscript><p>The cases need JavaScript.</p></noscript>
  ${renderTable('Cases by model', renderHtml`<th scope="col">Case</th>${modelHeadings}`, renderHtml`<tbody id="grid"></tbody>`)}
  <p><button id="more" type="button" hidden>Show more cases</button></p>
  <footer class="muted">Made by toolwire compare. Intervals are Wilson's, and count cases rather than repeats. Gaps are
    tested by paired permutation over cases, with Holm's correction. Rate limits and outages are not scored.</footer>
</main>`;
}
