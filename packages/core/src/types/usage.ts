import { mapValues } from '../util/json.ts';

/** Token counts. `input` includes `cached` and `cacheWrite`; `output` includes `reasoning`. */
export interface Usage {
  readonly input: number;
  readonly output: number;
  readonly cached?: number;
  readonly cacheWrite?: number;
  readonly reasoning?: number;
  /** The cost in US dollars, if the provider reports it. */
  readonly cost?: number;
  /** The number of provider-executed calls, by tool name. */
  readonly hostedCalls?: Readonly<Record<string, number>>;
}

/** US dollars per million tokens. `cached` and `cacheWrite` default to `input`. */
export interface Price {
  readonly input: number;
  readonly output: number;
  readonly cached?: number;
  readonly cacheWrite?: number;
}

export const NO_USAGE: Usage = Object.freeze({ input: 0, output: 0 });

/** Adds two `Usage` values field by field. */
export function addUsage(a: Usage, b: Usage): Usage {
  const sum: { -readonly [Key in keyof Usage]: Usage[Key] } = { input: a.input + b.input, output: a.output + b.output };
  for (const part of ['cached', 'cacheWrite', 'reasoning', 'cost'] as const) {
    if (a[part] !== undefined || b[part] !== undefined) sum[part] = (a[part] ?? 0) + (b[part] ?? 0);
  }
  if (a.hostedCalls || b.hostedCalls) {
    sum.hostedCalls = mapValues(
      { ...a.hostedCalls, ...b.hostedCalls },
      (_, name) => (a.hostedCalls?.[name] ?? 0) + (b.hostedCalls?.[name] ?? 0),
    );
  }
  return sum;
}
