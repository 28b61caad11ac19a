// The rules in this directory reimplement each vendor's validation on the raw body. They must not read a profile,
// because an incorrect profile would then pass its own test.

// biome-ignore lint/suspicious/noExplicitAny: rules inspect unvalidated bodies, and a TypeError counts as a violation
export type UntypedJson = any;

/** The request fields that rules can access. */
export interface RuleInput {
  readonly model: string;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: UntypedJson;
}

/** A string is shorthand for that message with status 400. */
export type RuleViolation = string | { readonly status: number; readonly message: string };

export type RuleViolations = Iterable<RuleViolation>;

/**
 * Yields the violations of a request. Only the first is consumed, so later rules may assume that earlier ones passed.
 */
export type RequestValidator = (request: RuleInput) => RuleViolations;

export const TOOL_NAME = /^[\w-]{1,64}$/;

export function* checkPattern(value: unknown, pattern: RegExp, path: string): RuleViolations {
  if (typeof value !== 'string' || !pattern.test(value))
    yield `${path}: ${JSON.stringify(value)} does not match the pattern ${pattern.source}`;
}

/** Checks the declared tool `names`, and the names that the tool choice references. */
export function* checkToolNames(
  names: readonly unknown[],
  pattern: RegExp,
  max: number,
  chosen: readonly unknown[],
): RuleViolations {
  if (names.length > max) yield `tools: at most ${max} are allowed, and there are ${names.length}.`;
  for (const [index, name] of names.entries()) yield* checkPattern(name, pattern, `tools.${index}.name`);
  const known = new Set(names);
  if (known.size < names.length) yield 'tools: Tool names must be unique.';
  for (const name of chosen)
    if (name !== undefined && !known.has(name)) yield `The chosen tool '${name}' is not among the tools.`;
}

export const findUnknownKey = (object: object, known: readonly string[]): string | undefined =>
  Object.keys(object).find((key) => !known.includes(key));

export const splitWords = (text: string): string[] => text.trim().split(/\s+/);
