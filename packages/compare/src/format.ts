export const UNKNOWN_VALUE = '–';

export const formatInteger = (value: number): string => value.toLocaleString('en-US');
export const formatCount = (count: number, noun: string): string =>
  `${formatInteger(count)} ${noun}${count === 1 ? '' : 's'}`;
export const formatLabel = (kind: string): string => kind.replaceAll('_', ' ');

/** Never rounds to 0% or 100%: only the exact ratios 0 and 1 produce those. */
export function formatPercent(ratio: number | null): string {
  if (ratio === null) return UNKNOWN_VALUE;
  return ratio % 1 ? `${Math.min(99.9, Math.max(0.1, ratio * 100)).toFixed(1)}%` : `${ratio * 100}%`;
}

export const formatPoints = (difference: number): string => `${(difference * 100).toFixed(1)} points`;
export const formatPValue = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${Number(p.toFixed(3))}`);

export function formatDuration(ms: number | undefined): string {
  if (ms === undefined) return UNKNOWN_VALUE;
  return ms < 999.5 ? `${Number(ms.toFixed(ms < 10 ? 1 : 0))} ms` : `${Number((ms / 1000).toFixed(2))} s`;
}

export function formatDollars(amount: number | null): string {
  if (amount === null) return UNKNOWN_VALUE;
  const digits = amount && amount < 0.0995 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString('en-US', { style: 'currency', currency: 'USD', ...digits });
}
