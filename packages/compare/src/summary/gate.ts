import { formatPercent } from '../format.ts';
import type { ModelSummary, Summary } from './types.ts';

/** A model that did not reach the minimum pass rate. */
export interface GateFailure {
  readonly name: string;
  /** `undecided` if the missing results could still change the outcome. */
  readonly verdict: 'below' | 'undecided';
  readonly message: string;
}

/** Returns the models whose passed results are fewer than the ratio `minPass` (0 to 1) of all planned results. */
export function gate({ models, cases, repeat }: Summary, minPass: number): GateFailure[] {
  const plannedCount = cases * repeat;
  const isSufficient = (passed: number): boolean => passed / plannedCount >= minPass - 1e-12;
  return models.flatMap(({ name, passed, total }: ModelSummary): GateFailure[] => {
    if (isSufficient(passed)) return [];
    const missingCount = plannedCount - total;
    const threshold = `the minimum of ${formatPercent(minPass)}`;
    return isSufficient(passed + missingCount)
      ? [
          {
            name,
            verdict: 'undecided',
            message: `${name} lacks ${missingCount} of ${plannedCount} results, so it may be below ${threshold}.`,
          },
        ]
      : [{ name, verdict: 'below', message: `${name} passed ${passed} of ${total}, below ${threshold}.` }];
  });
}
