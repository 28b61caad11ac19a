import type { Json } from '../../util/json.ts';

/** Memoizes a function by the identity of its object argument. */
export type Memo = <Result>(visit: (value: Json) => Result) => (value: Json) => Result;

/**
 * Every branch of a union visits the same children, which takes exponential time for nested unions. Results are cleared
 * when the outermost memoized call returns, because the caller may then mutate the value.
 */
export function createMemo(): Memo {
  const populatedCaches: Map<Json, unknown>[] = [];
  let depth = 0;
  return <Result>(visit: (value: Json) => Result) => {
    const results = new Map<Json, Result>();
    return (value: Json): Result => {
      if (typeof value !== 'object') return visit(value);
      if (results.has(value)) return results.get(value) as Result;
      depth++;
      try {
        const result = visit(value);
        if (depth > 1 && results.set(value, result).size === 1) populatedCaches.push(results);
        return result;
      } finally {
        if (--depth === 0) while (populatedCaches.length) populatedCaches.pop()?.clear();
      }
    };
  };
}
