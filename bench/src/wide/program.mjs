import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/**
 * Node cannot report the CPU time of a child process. The shell's `times` prints it as its last two figures: user and
 * system time.
 */
const TIMED = '"$@" && times >&3';

/** The work of running Node once with these arguments. It must exit with 0. */
export function runProgram(programArguments, verify) {
  let spent = 0;
  return {
    once: true,
    clock: () => spent,
    run() {
      const { status, output } = spawnSync('/bin/bash', ['-c', TIMED, 'bash', process.execPath, ...programArguments], {
        stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
        encoding: 'utf8',
        maxBuffer: Number.POSITIVE_INFINITY,
      });
      const [, stdout, stderr, times] = output;
      assert.equal(status, 0, stderr + stdout);
      for (const [, minutes, seconds] of [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2)) {
        spent += minutes * 60_000 + seconds * 1000;
      }
      return stdout;
    },
    verify,
  };
}
