import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { getMedian } from './measure.mjs';
import { findHottestFunctions } from './profile.mjs';

export const resolveModulePath = (relative) => fileURLToPath(new URL(`../${relative}`, import.meta.url));

const CELL_TIMEOUT = 300_000;

/** The home of each process that is still running. */
const homes = new Map();

function removeProcess(child) {
  child.kill('SIGKILL');
  rmSync(homes.get(child), { recursive: true, maxRetries: 3 });
  homes.delete(child);
}

process.on('exit', () => [...homes.keys()].forEach(removeProcess));
// By default, a signal terminates the process without an exit event.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(128 + constants.signals[signal]));

/**
 * Runs a cell in a new process, one time slice for each `next()`, and returns its result. The process gets an empty
 * home directory and no other variable, so no library finds a key, a profile, a proxy or a tracing setting.
 */
async function* runCellProcess(cell, nodeOptions) {
  const home = mkdtempSync(join(tmpdir(), 'toolwire-bench-'));
  const child = spawn(process.execPath, [...nodeOptions, resolveModulePath('src/cell.mjs'), JSON.stringify(cell)], {
    cwd: home,
    env: { HOME: home, USERPROFILE: home },
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
    timeout: CELL_TIMEOUT,
  });
  homes.set(child, home);
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  let report;
  for await (const line of createInterface(child.stdio[3])) {
    report = JSON.parse(line);
    if (report.result) break;
    yield report.spent;
    child.stdin.write('.');
  }
  const [[status, signal], stderr] = await ended;
  removeProcess(child);
  if (status !== 0) throw new Error(signal ? `It was ended by ${signal}.\n${stderr}` : stderr);
  return report.result;
}

/** {@link runCellProcess}, except that a failure is logged and returns `undefined`. */
async function* iterateTimeSlices(cell, nodeOptions) {
  const name = [cell.row, cell.wire, cell.library, cell.scale && `x${cell.scale}`].filter(Boolean).join('.');
  const profile = cell.profile && resolveModulePath(`profiles/${name.replaceAll('/', '-')}.cpuprofile`);
  if (profile) mkdirSync(resolveModulePath('profiles'), { recursive: true });
  if (process.stderr.isTTY) process.stderr.write(`${name}\x1b[K\r`);
  try {
    const result = yield* runCellProcess({ ...cell, profile }, nodeOptions);
    if (profile) console.error(`bench/profiles/${basename(profile)}\n${findHottestFunctions(profile)}\n`);
    return result;
  } catch (error) {
    console.error(`${name} failed: ${error.message.slice(0, 2000)}`);
    process.exitCode = 1;
    return undefined;
  }
}

/**
 * Measures each cell in one process. They warm up one at a time. Then the process with the least time so far always
 * runs next, so that background load affects all equally.
 */
async function runInTurns(cells, nodeOptions) {
  const runs = cells.map((cell) => ({ turns: iterateTimeSlices(cell, nodeOptions), spent: -1 }));
  for (let open = runs; open.length; open = runs.filter(({ done }) => !done)) {
    const [run] = open.toSorted((a, b) => a.spent - b.spent);
    const { done, value } = await run.turns.next();
    Object.assign(run, done ? { done, result: value } : { spent: value });
  }
  return runs.map(({ result }) => result);
}

function getMedianRun(results) {
  if (results.includes(undefined)) return undefined;
  const middle = getMedian(results.map(({ value }) => value));
  return results.find(({ value }) => value === middle);
}

/** Measures each cell in `processes` fresh processes for each repeat, and gives its median one. */
export async function runCells(cells, { processes = 1, nodeOptions = [] } = {}) {
  const [{ profile, repeat }] = cells;
  const results = new Map(cells.map((cell) => [cell, []]));
  for (let round = 0; round < (profile ? 1 : processes * repeat); round++) {
    // A cell that has failed, perhaps by timing out, is not tried again.
    const successful = cells.filter((cell) => !results.get(cell).includes(undefined));
    for (const [index, result] of (await runInTurns(successful, nodeOptions)).entries())
      results.get(successful[index]).push(result);
  }
  return [...results.values()].map(getMedianRun);
}
