import { formatTable, printable } from '@toolwire/files';
import { formatCount, formatPercent } from '../format.ts';
import { describeBaselineCases, describeBaselineVerdict } from './baseline-sentences.ts';
import { type Column, type CountColumn, formatRange, getFailureColumns, getMainColumns } from './columns.ts';
import { describeComparisons, describeMissingResults, formatHeadline, formatScope } from './sentences.ts';
import type { BaselineComparison, ModelSummary, Summary } from './types.ts';

const formatModelTable = (models: readonly ModelSummary[], columns: readonly (Column | CountColumn)[]): string =>
  formatTable(
    ['Model', ...columns.map(([heading]) => heading)],
    models.map((model) => [model.name, ...columns.map(([, formatCell]) => formatCell(model))]),
    { right: columns.map((_, index) => index + 1) },
  );

const formatLines = (sentences: readonly string[]): string => sentences.map(printable).join('\n');

const formatBaselineComparison = (comparison: BaselineComparison): string =>
  formatLines([describeBaselineVerdict(comparison), ...describeBaselineCases(comparison).map((line) => `  ${line}`)]);

function describeUnknownCosts(models: readonly ModelSummary[]): string[] {
  const describeGroup = (hasTokens: boolean, reason: string): string[] => {
    const names = models
      .filter(({ cost, tokens }) => cost === null && tokens.input > 0 === hasTokens)
      .map(({ name }) => name);
    return names.length ? [`No cost is known for ${names.join(', ')}. ${reason}`] : [];
  };
  return [
    ...describeGroup(true, 'Set price in the config entry.'),
    ...describeGroup(false, 'The server reported no token usage.'),
  ];
}

/** Formats `summary` as plain text for a terminal. */
export function formatSummary(summary: Summary): string {
  const { models } = summary;
  const scoredModels = models.filter(({ total }) => total);
  const hasFailuresOrRepairs = scoredModels.some(
    ({ passed, total, repaired, askedAgain }) => passed < total || repaired || askedAgain,
  );
  const reusedClause = summary.reused ? ` (${formatCount(summary.reused, 'result')} from earlier runs)` : '';
  const rateColumns: Column[] = [
    ['Pass rate', ({ passRate }) => formatPercent(passRate)],
    ['95% interval', formatRange],
  ];
  return [
    printable(`${summary.suite}: ${formatScope(summary)}${reusedClause}`),
    scoredModels.length && formatModelTable(models, [...rateColumns, ...getMainColumns(summary)]),
    hasFailuresOrRepairs && formatModelTable(scoredModels, getFailureColumns(summary)),
    formatLines(describeComparisons(summary)),
    printable(formatHeadline(summary)),
    formatLines(describeMissingResults(summary)),
    formatLines(describeUnknownCosts(scoredModels)),
    summary.baseline?.map(formatBaselineComparison).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
