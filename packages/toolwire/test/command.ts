import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { vi } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** Spawns the CLI from source. */
export const spawnCli = (args: string[]) =>
  spawn(process.execPath, ['packages/toolwire/src/cli.ts', ...args], { cwd: root });

/** Runs the CLI until it exits. */
export async function runCli(args: string[], input = '') {
  const child = spawnCli(args);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, code };
}

/** Captures the output of `work` in this process, which is faster than spawning the CLI. */
export async function captureOutput<T>(work: () => Promise<T>) {
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((chunk) => {
      output[name] += chunk;
      return true;
    }),
  );
  try {
    const result = await work();
    return { ...output, result };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
