import { formatValue } from '../../util/json.ts';
import { estimateNativeSteps } from './cost.ts';
import { matchPattern } from './match.ts';
import { type ParsedPattern, parsePattern } from './parse.ts';

/** The matcher steps for all patterns of one validation. */
const MAX_VALIDATION_STEPS = 20_000_000;
/** The limits for one subject, per character. `BASE_LENGTH` is added to the length of every subject. */
const MAX_MATCHER_STEPS_PER_CHARACTER = 2_000;
const MAX_NATIVE_STEPS_PER_CHARACTER = 256;
const BASE_LENGTH = 128;
/** The estimated native steps that count as one matcher step. They are faster, and the estimate is a worst case. */
const NATIVE_STEPS_PER_MATCHER_STEP = 128;

/** A pattern exhausted its steps. It is thrown so that `not`, `if` and `oneOf` cannot take it for a mismatch. */
export class UndecidedPatternError extends Error {
  constructor({ source }: RegExp, subject: string) {
    super(`matching ${formatValue(subject)} against the pattern ${formatValue(source, 400)} exceeds the step limit`);
  }
}

interface Budget {
  remainingSteps: number;
  readonly canMemoize: boolean;
}

/** TypeBox passes no context to `test`, and validation is synchronous, so the current budget is module state. */
let activeBudget: Budget | undefined;

/**
 * Calls `validate` with one step budget for all its matches, and returns the error if a match is undecided. With
 * `canMemoize` false, the matcher backtracks as the native engine does, so a decided match is also safe to run natively.
 */
export function runWithPatternBudget<Result>(
  validate: () => Result,
  canMemoize = true,
): Result | UndecidedPatternError {
  const outerBudget = activeBudget;
  activeBudget = { remainingSteps: MAX_VALIDATION_STEPS, canMemoize };
  try {
    return validate();
  } catch (error) {
    if (error instanceof UndecidedPatternError) return error;
    throw error;
  } finally {
    activeBudget = outerBudget;
  }
}

/** A `RegExp` whose `test` takes time linear in the subject, or throws {@link UndecidedPatternError}. */
export class BoundedRegExp extends RegExp {
  /** Instances of a subclass do not use V8's fast path. */
  readonly #native = new RegExp(this.source, this.flags);
  /** The native step estimates, indexed by the bit length of the subject's length. */
  readonly #estimates: number[] = [];
  #parsed: ParsedPattern | undefined;

  override test(subject: string): boolean {
    const budget = activeBudget ?? { remainingSteps: MAX_VALIDATION_STEPS, canMemoize: true };
    try {
      this.#parsed ??= parsePattern(this.#native);
      return this.#testNatively(this.#parsed, subject, budget) ?? this.#testWithMatcher(this.#parsed, subject, budget);
    } catch (error) {
      // The pattern overflowed the call stack, or is too large for the engine to compile.
      throw error instanceof RangeError || error instanceof SyntaxError
        ? new UndecidedPatternError(this, subject)
        : error;
    }
  }

  /** Returns `undefined` unless the native engine is certain to finish within the limits. */
  #testNatively({ root }: ParsedPattern, subject: string, budget: Budget): boolean | undefined {
    const bitLength = 32 - Math.clz32(subject.length);
    this.#estimates[bitLength] ??= estimateNativeSteps(root, 2 ** bitLength);
    const stepCount = this.#estimates[bitLength];
    const charge = stepCount / NATIVE_STEPS_PER_MATCHER_STEP;
    const isAffordable =
      stepCount <= MAX_NATIVE_STEPS_PER_CHARACTER * (subject.length + BASE_LENGTH) && charge <= budget.remainingSteps;
    if (!isAffordable) return undefined;
    budget.remainingSteps -= charge;
    return this.#native.test(subject);
  }

  #testWithMatcher(parsed: ParsedPattern, subject: string, budget: Budget): boolean {
    const stepLimit = MAX_MATCHER_STEPS_PER_CHARACTER * (subject.length + BASE_LENGTH);
    const minRemainingSteps = Math.max(budget.remainingSteps - stepLimit, 0);
    return matchPattern(parsed, subject, budget.canMemoize, (count) => {
      budget.remainingSteps -= count;
      if (budget.remainingSteps < minRemainingSteps) throw new UndecidedPatternError(this, subject);
    });
  }
}
