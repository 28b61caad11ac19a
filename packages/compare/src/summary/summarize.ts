import type { Usage } from '@toolwire/core';
import { addUsage, getFallbackChain } from '@toolwire/core/internal';
import type { ComparedModel, CompareOptions } from '../run/options.ts';
import type { Result } from '../run/result.ts';
import type { ResultStore } from '../run/result-store.ts';
import { compareWithBaseline } from './baseline.ts';
import type { GetBaselineRates } from './baseline-scores.ts';
import { type CostCalculator, resolveCostCalculator } from './price.ts';
import {
  applyHolmCorrection,
  computeMeanDifference,
  computePairedPValue,
  computeQuantile,
  computeWilsonInterval,
  SIGNIFICANCE_LEVEL,
  sumValues,
} from './statistics.ts';
import type { ModelSummary, PairwiseComparison, Summary } from './types.ts';

/** A model's summary, and its pass rate per case. The rate of a case with no scored result is `NaN`. */
type ModelStatistics = readonly [ModelSummary, rates: readonly number[]];

const resolveCostCalculators = ({ model, price }: ComparedModel): Promise<CostCalculator[]> =>
  Promise.all(
    getFallbackChain(model).map((member, index) =>
      resolveCostCalculator(member, Array.isArray(price) ? price[index] : price),
    ),
  );

/** Returns `NaN` if the price is unknown or the server reported no token usage. */
const computeCost = ({ spent, at: timestamp }: Result, calculators: readonly CostCalculator[]): number =>
  sumValues(spent.map(({ by, usage }) => calculators[by]?.(usage, new Date(timestamp)) ?? Number.NaN));

async function computeModelStatistics(
  store: ResultStore,
  caseCount: number,
  comparedModel: ComparedModel,
  modelIndex: number,
): Promise<ModelStatistics> {
  const calculators = await resolveCostCalculators(comparedModel);
  const counts = { passed: 0, total: 0, notRun: 0, repaired: 0, askedAgain: 0, retries: 0 };
  const failures: Record<string, number> = {};
  const errors: Record<string, number> = {};
  const latencies: number[] = [];
  const rates: number[] = [];
  const agreements: number[] = [];
  let tokens: Usage = { input: 0, output: 0 };
  let firstError: string | null = null;
  let cost = 0;

  for (let caseIndex = 0; caseIndex < caseCount; caseIndex++) {
    const results = store.readResults(caseIndex, modelIndex);
    const scored = results.filter(({ error }) => !error);
    const passed = scored.filter(({ failure }) => !failure).length;
    counts.passed += passed;
    counts.total += scored.length;
    counts.notRun += store.repeat - results.length;
    rates.push(passed / scored.length);
    if (scored.length > 1) agreements.push(Number(passed === 0 || passed === scored.length));
    for (const { error, failure, retries } of results) {
      counts.retries += retries;
      firstError ??= error?.message ?? null;
      if (error) errors[error.kind] = (errors[error.kind] ?? 0) + 1;
      if (failure) failures[failure.kind] = (failures[failure.kind] ?? 0) + 1;
    }
    for (const result of scored) {
      counts.repaired += Number(result.repaired);
      counts.askedAgain += Number(result.askedAgain);
      latencies.push(result.latency);
      cost += computeCost(result, calculators);
      for (const { usage } of result.spent) tokens = addUsage(tokens, usage);
    }
  }

  const scoredRates = rates.filter((rate) => !Number.isNaN(rate));
  const passRate = scoredRates.length ? sumValues(scoredRates) / scoredRates.length : null;
  latencies.sort((a, b) => a - b);
  const summary: ModelSummary = {
    name: comparedModel.name,
    ...counts,
    passRate,
    interval: passRate === null ? null : computeWilsonInterval(passRate, scoredRates.length),
    consistency: agreements.length ? sumValues(agreements) / agreements.length : null,
    failures,
    errors,
    firstError,
    latency: counts.total ? { median: computeQuantile(latencies, 0.5), p95: computeQuantile(latencies, 0.95) } : null,
    tokens,
    cost: tokens.input && !Number.isNaN(cost) ? cost : null,
  };
  return [summary, rates];
}

function comparePair(
  [first, firstRates]: ModelStatistics,
  [second, secondRates]: ModelStatistics,
): Omit<PairwiseComparison, 'significant'>[] {
  const differences = firstRates.map((rate, index) => rate - (secondRates[index] as number)).filter(Number.isFinite);
  if (!differences.length) return [];
  const mean = computeMeanDifference(differences);
  // If the models answered different cases, the higher-ranked one may score lower on the common cases.
  const sign = mean < 0 ? -1 : 1;
  const [ahead, behind] = sign > 0 ? [first.name, second.name] : [second.name, first.name];
  const wins = differences.filter((difference) => difference * sign > 0).length;
  const losses = differences.filter((difference) => difference * sign < 0).length;
  const p = computePairedPValue(differences);
  return [{ ahead, behind, cases: differences.length, wins, losses, difference: Math.abs(mean), p }];
}

const compareAllPairs = (statistics: readonly ModelStatistics[]): Omit<PairwiseComparison, 'significant'>[] =>
  statistics.flatMap((first, index) => statistics.slice(index + 1).flatMap((second) => comparePair(first, second)));

/**
 * Sorts by pairwise wins minus losses on common cases, descending. Without missing results this equals the order by
 * pass rate, which alone would favor a model that times out on difficult cases.
 */
function rankModels(statistics: readonly ModelStatistics[]): ModelStatistics[] {
  const netWins = new Map(statistics.map(([{ name }]) => [name, 0]));
  for (const { ahead, behind } of compareAllPairs(statistics).filter(({ difference }) => difference)) {
    netWins.set(ahead, (netWins.get(ahead) as number) + 1);
    netWins.set(behind, (netWins.get(behind) as number) - 1);
  }
  const getNetWins = ({ name, total }: ModelSummary): number =>
    total ? (netWins.get(name) as number) : -statistics.length;
  const getLowerBound = ({ interval }: ModelSummary): number => interval?.[0] ?? 0;
  return statistics.toSorted(([a], [b]) => getNetWins(b) - getNetWins(a) || getLowerBound(b) - getLowerBound(a));
}

/** Computes the summary in one pass over `store`, one case at a time. */
export async function computeSummary(
  store: ResultStore,
  { suite, models }: CompareOptions,
  getBaselineRates?: GetBaselineRates,
): Promise<Summary> {
  const caseCount = suite.cases.length;
  const statistics = rankModels(
    await Promise.all(
      models.map((comparedModel, index) => computeModelStatistics(store, caseCount, comparedModel, index)),
    ),
  );
  const comparisons = compareAllPairs(statistics);
  const corrected = applyHolmCorrection(comparisons.map(({ p }) => p));
  return {
    version: 1,
    suite: suite.name,
    cases: caseCount,
    repeat: store.repeat,
    reused: store.reused,
    models: statistics.map(([summary]) => summary),
    gaps: comparisons.map((comparison, index) => ({
      ...comparison,
      p: corrected[index] as number,
      significant: (corrected[index] as number) < SIGNIFICANCE_LEVEL,
    })),
    ...(getBaselineRates && {
      baseline: compareWithBaseline(
        statistics.map(([{ name }, rates]) => [name, rates]),
        suite.cases.map(({ id }) => id),
        getBaselineRates,
      ),
    }),
  };
}
