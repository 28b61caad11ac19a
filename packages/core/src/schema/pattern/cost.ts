import { isAnchored, type Term } from './parse.ts';

/** Upper bounds on the steps that trying every path through a term takes, and on the paths that reach its end. */
type Cost = readonly [stepCount: number, pathCount: number];

/**
 * An upper bound on the steps that a backtracking engine takes to search a subject of up to `length` characters. It is
 * `Infinity` or `NaN` if it overflows.
 */
export function estimateNativeSteps(root: Term, length: number): number {
  const estimateCost = (term: Term): Cost => {
    switch (term.type) {
      case 'sequence':
        return term.terms
          .map(estimateCost)
          .reduce(([steps, paths], next) => [steps + paths * next[0], paths * next[1]], [0, 1]);
      case 'alternation':
        return term.terms.map(estimateCost).reduce(([steps, paths], next) => [steps + next[0] + 1, paths + next[1]]);
      case 'repetition': {
        const [steps, paths] = estimateCost(term.body);
        // Each optional iteration consumes at least one character.
        const optionalCount = Math.min(term.max - term.min, length);
        const entryCount = sumPowers(paths, term.min + optionalCount);
        return [entryCount * (steps + 1), paths ** term.min * sumPowers(paths, optionalCount + 1)];
      }
      case 'lookaround':
        return [estimateCost(term.body)[0] + 1, 1];
      case 'backreference':
        return [length, 1];
      case 'unsupported':
        return [length, length];
      default:
        return [1, 1];
    }
  };
  const [stepCount] = estimateCost(root);
  return isAnchored(root) ? stepCount + length : stepCount * (length + 1);
}

/** The sum of the first `count` powers of `base`, beginning with 1. */
const sumPowers = (base: number, count: number): number => (base === 1 ? count : (base ** count - 1) / (base - 1));
