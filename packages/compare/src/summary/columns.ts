// The table columns that the terminal output and the HTML report share.
import { formatDollars, formatDuration, formatInteger, formatLabel, formatPercent, UNKNOWN_VALUE } from '../format.ts';
import { FAILURE_KINDS } from '../score/failure.ts';
import type { ModelSummary, Summary } from './types.ts';

export const formatRange = ({ interval }: ModelSummary): string =>
  interval ? `${Math.floor(interval[0] * 100)}–${Math.ceil(interval[1] * 100)}%` : UNKNOWN_VALUE;

/** A table column with one value per model. */
export type Column = readonly [heading: string, formatCell: (model: ModelSummary) => string];

export const getMainColumns = ({ repeat }: Summary): Column[] => [
  ['Passed', ({ passed, total }) => `${formatInteger(passed)}/${formatInteger(total)}`],
  ...(repeat > 1 ? [['Consistent', ({ consistency }) => formatPercent(consistency)] satisfies Column] : []),
  ['Median', ({ latency }) => formatDuration(latency?.median)],
  ['p95', ({ latency }) => formatDuration(latency?.p95)],
  [
    'Tokens in/out',
    ({ tokens }) =>
      tokens.input || tokens.output ? `${formatInteger(tokens.input)}/${formatInteger(tokens.output)}` : UNKNOWN_VALUE,
  ],
  ['Cost', ({ cost }) => formatDollars(cost)],
];

/** A column that counts results. */
export type CountColumn = readonly [...Column, getCount: (model: ModelSummary) => number, isFailure: boolean];

const createCountColumn = (kind: string, getCount: CountColumn[2], isFailure: boolean): CountColumn => [
  formatLabel(kind).replace(/./, (initial) => initial.toUpperCase()),
  (model) => formatInteger(getCount(model)),
  getCount,
  isFailure,
];

/** Returns one column per failure kind that occurred, and the columns for repairs and re-prompts. */
export const getFailureColumns = ({ models }: Summary): CountColumn[] => [
  ...FAILURE_KINDS.filter((kind) => models.some(({ failures }) => failures[kind])).map((kind) =>
    createCountColumn(kind, ({ failures }) => failures[kind] ?? 0, true),
  ),
  createCountColumn('repaired', ({ repaired }) => repaired, false),
  createCountColumn('asked again', ({ askedAgain }) => askedAgain, false),
];
