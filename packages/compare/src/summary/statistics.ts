export const SIGNIFICANCE_LEVEL = 0.05;
const Z_95 = 1.959964;
/** Above this number of nonzero differences, the normal approximation replaces the exact distribution. */
const MAX_EXACT_CASE_COUNT = 200;
/** The least common multiple of 1 to 10: scales pass rate differences to exact integers for up to ten repeats. */
const SCALE = 2520;

export const sumValues = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The mean of pass rate `differences`. Fractions such as 1/3 may sum to a floating-point error, which counts as 0. */
export function computeMeanDifference(differences: readonly number[]): number {
  const total = sumValues(differences);
  return Math.abs(total) < 1e-9 ? 0 : total / differences.length;
}

/** The 95% Wilson score interval for `proportion` over `count` independent cases. */
export function computeWilsonInterval(proportion: number, count: number): [low: number, high: number] {
  const weight = Z_95 ** 2 / count;
  const centre = (proportion + weight / 2) / (1 + weight);
  const halfWidth = (Z_95 * Math.sqrt((proportion * (1 - proportion)) / count + weight / (4 * count))) / (1 + weight);
  return [proportion === 0 ? 0 : centre - halfWidth, proportion === 1 ? 1 : centre + halfWidth];
}

/** The quantile of `sorted` at `proportion`, with linear interpolation. */
export function computeQuantile(sorted: ArrayLike<number>, proportion: number): number {
  const index = (sorted.length - 1) * proportion;
  const lower = sorted[Math.floor(index)] as number;
  return lower + ((sorted[Math.ceil(index)] as number) - lower) * (index % 1);
}

/** The two-tailed probability P(|Z| > z) of the standard normal distribution (Abramowitz and Stegun, 7.1.26). */
function computeNormalTailProbability(z: number): number {
  const t = 1 / (1 + (0.3275911 * z) / Math.SQRT2);
  const terms = [0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429];
  return Math.min(1, terms.reduceRight((rest, term) => (rest + term) * t, 0) * Math.exp(-(z ** 2) / 2));
}

/**
 * The two-sided p-value of a paired permutation test, under the null hypothesis that the sign of each difference is
 * random. With one repeat this is McNemar's exact test.
 */
export function computePairedPValue(differences: readonly number[]): number {
  const scaledDifferences = differences.map(
    (difference) => Math.sign(difference) * Math.round(Math.abs(difference) * SCALE),
  );
  const magnitudes = scaledDifferences.filter(Boolean).map(Math.abs);
  const observedSum = Math.abs(sumValues(scaledDifferences));
  if (!observedSum) return 1;
  if (magnitudes.length > MAX_EXACT_CASE_COUNT) {
    const continuityCorrection = magnitudes.reduce((min, magnitude) => Math.min(min, magnitude));
    return computeNormalTailProbability(
      Math.max(0, observedSum - continuityCorrection) /
        Math.sqrt(sumValues(magnitudes.map((magnitude) => magnitude ** 2))),
    );
  }
  let distribution = new Map([[0, 1]]);
  for (const magnitude of magnitudes) {
    const next = new Map<number, number>();
    for (const [total, probability] of distribution)
      for (const nextTotal of [total + magnitude, total - magnitude])
        next.set(nextTotal, (next.get(nextTotal) ?? 0) + probability / 2);
    distribution = next;
  }
  return Math.min(
    1,
    sumValues([...distribution].map(([total, probability]) => (Math.abs(total) >= observedSum ? probability : 0))),
  );
}

/** Applies Holm's correction to p-values, which controls the family-wise error rate over all pairs of models. */
export function applyHolmCorrection(values: readonly number[]): number[] {
  const corrected = [...values];
  let runningMax = 0;
  for (const [rank, [index, value]] of [...values.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    runningMax = Math.max(runningMax, Math.min(1, value * (values.length - rank)));
    corrected[index] = runningMax;
  }
  return corrected;
}
