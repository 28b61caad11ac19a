import { isAnchored, type ParsedPattern, type Repetition, type Term } from './parse.ts';

/** A term and its continuation. States are created on first use, so `{1000000}` costs only the iterations that run. */
interface State {
  readonly term: Term;
  /** `undefined` is the end of the pattern or of a lookaround. */
  readonly next: State | undefined;
  /** The states that may follow, in order of increasing priority. */
  successors: (State | undefined)[] | undefined;
  /** The offsets at which this state has been tried, as a sparse bit set with 16 offsets per entry. */
  visited: Map<number, number> | undefined;
}

/** Subject offsets, by register index. An array is copied before it is changed, so backtracking needs no undo. */
type Registers = readonly (number | undefined)[];

/** The steps charged for allocating a state or a `RegExp`, so that the step limit also bounds memory. */
const ALLOCATION_STEPS = 32;

/**
 * Searches `subject` by backtracking, and reports all work to `chargeSteps`, which throws to end the search. If
 * `canMemoize` is true and the pattern has no backreference, each state is tried at most once per offset.
 */
export function matchPattern(
  { root, isUnicode, hasBackreference, groups }: ParsedPattern,
  subject: string,
  canMemoize: boolean,
  chargeSteps: (count: number) => void,
): boolean {
  const isMemoized = canMemoize && !hasBackreference;
  const getCharacterLength = (offset: number): number =>
    isUnicode && (subject.codePointAt(offset) as number) > 0xffff ? 2 : 1;

  const createState = (term: Term, next: State | undefined): State => {
    chargeSteps(ALLOCATION_STEPS);
    return { term, next, successors: undefined, visited: undefined };
  };

  const createSuccessors = (state: State, isBackward: boolean): (State | undefined)[] => {
    const { term, next } = state;
    if (term.type === 'repetition') return expandRepetition(term, state);
    const { terms } = term as { terms: readonly Term[] };
    if (term.type === 'alternation') return terms.map((option) => createState(option, next)).reverse();
    const lastToFirst = (isBackward ? terms : terms.toReversed()).filter(
      ({ type }) => hasBackreference || type !== 'save',
    );
    return [lastToFirst.reduce((rest: State | undefined, item) => createState(item, rest), next)];
  };

  const expandRepetition = (term: Repetition, state: State): (State | undefined)[] => {
    const { body, min, max, register } = term;
    if (!max) return [state.next];
    const isLoop = !min && max >= subject.length;
    const rest = isLoop ? state : createState({ ...term, min: min && min - 1, max: max - 1 }, state.next);
    if (min) return [createState(body, rest)];
    // An optional iteration must consume input. With memoization, an empty one arrives at a visited state and fails.
    const iteration = createState(body, isMemoized ? rest : createState({ type: 'progress', register }, rest));
    return term.isLazy ? [iteration, state.next] : [state.next, iteration];
  };

  /** Sets `register` to `offset`, and clears the registers from `firstRegister` up to it. */
  const setRegister = (registers: Registers, register: number, offset: number, firstRegister = register): Registers => {
    chargeSteps(register + registers.length);
    const copy = registers.slice();
    copy[register] = offset;
    return copy.fill(undefined, firstRegister, register);
  };

  const getCapture = (group: number | string, registers: Registers): string => {
    const captures = groups.get(group)?.map((register) => {
      const [start, end] = [registers[register], registers[register + 1]];
      return start === undefined || end === undefined ? '' : subject.slice(start, end);
    });
    return captures?.join('') ?? '';
  };

  /** The end of the match of the sticky `regexp` at `offset`, or -1. */
  const matchAt = (regexp: RegExp, offset: number): number => {
    regexp.lastIndex = offset;
    return offset >= 0 && regexp.test(subject) ? regexp.lastIndex : -1;
  };

  /** The start of the match of `regexp` on the `length` code units before `offset`, or -1. */
  const matchBefore = (regexp: RegExp, offset: number, length: number): number =>
    matchAt(regexp, offset - length) === offset ? offset - length : -1;

  /** Returns the registers of the first match from `start`, or `undefined` if there is none. */
  const findMatch = (
    start: State,
    startOffset: number,
    initial: Registers,
    isBackward: boolean,
  ): Registers | undefined => {
    const stack: unknown[] = [start, startOffset, initial];
    while (stack.length) {
      let registers: Registers | undefined = stack.pop() as Registers;
      let offset = stack.pop() as number;
      for (let state = stack.pop() as State | undefined; offset >= 0 && registers; ) {
        if (!state) return registers;
        chargeSteps(1);
        const { term } = state;
        let { next } = state;
        if (term.type === 'character' && isBackward)
          offset = matchBefore(term.regexp, offset, getCharacterLength(offset - 2));
        else if (term.type === 'character' || term.type === 'assertion') offset = matchAt(term.regexp, offset);
        else if (term.type === 'save') registers = setRegister(registers, term.register, offset);
        else if (term.type === 'progress') offset = registers[term.register] === offset ? -1 : offset;
        else if (term.type === 'unsupported') chargeSteps(Number.POSITIVE_INFINITY);
        else if (term.type === 'backreference') {
          const text = getCapture(term.group, registers);
          chargeSteps(ALLOCATION_STEPS * (text.length + 1));
          const regexp = new RegExp(RegExp.escape(text), term.flags);
          offset = isBackward ? matchBefore(regexp, offset, text.length) : matchAt(regexp, offset);
        } else if (term.type === 'lookaround') {
          state.successors ??= [createState(term.body, undefined)];
          const inner = findMatch(state.successors[0] as State, offset, registers, term.isBehind);
          // After a match, a visited state no longer implies failure.
          if (inner && isMemoized) state.successors = undefined;
          registers = term.isNegated ? (inner ? undefined : registers) : inner;
        } else {
          if (isMemoized && term.type !== 'sequence' && !markVisited(state, offset)) break;
          state.successors ??= createSuccessors(state, isBackward);
          const previous = registers;
          if (term.type === 'repetition' && !isMemoized)
            registers = setRegister(registers, term.register, offset, term.firstRegister);
          // Only a new iteration clears the captures of the previous one.
          const lastIndex = state.successors.length - 1;
          for (let index = 0; index < lastIndex; index++) {
            const successor = state.successors[index];
            stack.push(successor, offset, successor === next ? previous : registers);
          }
          chargeSteps(lastIndex * 3);
          if (state.successors[lastIndex] === next) registers = previous;
          next = state.successors[lastIndex];
        }
        state = next;
      }
    }
    return undefined;
  };

  const start = createState(root, undefined);
  const lastOffset = isAnchored(root) ? 0 : subject.length;
  for (let offset = 0; offset <= lastOffset; offset += getCharacterLength(offset))
    if (findMatch(start, offset, [], false)) return true;
  return false;
}

/** Records that `state` is tried at `offset`. Returns false if it was tried there before. */
function markVisited(state: State, offset: number): boolean {
  state.visited ??= new Map();
  const bits = state.visited.get(offset >> 4) ?? 0;
  const bit = 1 << (offset & 15);
  state.visited.set(offset >> 4, bits | bit);
  return !(bits & bit);
}
