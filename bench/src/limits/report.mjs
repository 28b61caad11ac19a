import { runCells } from '../spawn.mjs';
import { formatResult, listCells, printHead, printRow } from '../table.mjs';
import { ROWS } from './rows.mjs';

const QUICK_MS = 2000;

export async function printLimits(options) {
  const nodeOptions = [`--max-old-space-size=${options.heap}`];
  printHead(['Input', 'Wire', 'Refused after', `Peak memory of the process (heap capped at ${options.heap} MB)`]);
  for (const { name, row, wire } of listCells(ROWS, options)) {
    const [result] = await runCells([{ ...options, suite: 'limits', row: name, wire }], { nodeOptions });
    const isSlow = result?.value > QUICK_MS;
    if (isSlow) process.exitCode = 1;
    const memory = result ? formatResult({ value: result.memory }, { unit: 'MB' }) : '';
    printRow([row.title, wire, formatResult(result, { unit: 'ms' }) + (isSlow ? ': **slow**' : ''), memory]);
  }
}
