import { ToolwireError } from '../types/errors.ts';

/** Runs `operation` inside an `around` hook. Whatever the hook does, `operation` runs at most once and is awaited. */
export async function runWithHook<Input, Result>(
  hook: (input: Input, operation: () => Promise<Result>) => Promise<unknown>,
  input: Input,
  operation: () => Promise<Result>,
): Promise<Result> {
  let pending: Promise<Result> | undefined;
  let hookResult: unknown;
  try {
    hookResult = await hook(input, () => {
      pending ??= operation();
      return pending;
    });
  } finally {
    await pending?.catch(() => {});
  }
  const result = await pending;
  if (result && (hookResult ?? result) === result) return result;
  throw new ToolwireError('callback', 'An around hook must call work() and return its result unchanged.');
}
