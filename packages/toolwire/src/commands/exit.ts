import { CommanderError } from 'commander';

/** Prints `error` and returns the exit code. A command whose check fails sets exit code 1 itself. */
export async function reportError(error: unknown): Promise<number> {
  // Commander has already printed the help text or the usage error.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const [{ ToolwireError }, { escapeMultilineText }] = await Promise.all([
    import('@toolwire/core'),
    import('@toolwire/files'),
  ]);
  // A failed system call is a user error. Any other exception is a bug, so its stack trace is printed.
  const isExpected = error instanceof ToolwireError || (error instanceof Error && 'syscall' in error);
  const text = error instanceof Error ? (isExpected ? error.message : error.stack) : undefined;
  process.stderr.write(`error: ${escapeMultilineText(text ?? String(error))}\n`);
  return 2;
}
