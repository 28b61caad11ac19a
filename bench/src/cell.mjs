// The process that measures one cell, which its argument specifies. Each line that it writes to REPORTS ends its time
// slice, with the time `spent` so far or with its `result`; each byte on standard input starts the next slice.
import { readSync, writeSync } from 'node:fs';
import { measureWork } from './measure.mjs';

/** A separate file descriptor, since libraries may write to standard output. */
const REPORTS = 3;
const cell = JSON.parse(process.argv[2]);

globalThis.fetch = () => Promise.reject(new Error('A benchmark must not use the network.'));

const writeReport = (report) => writeSync(REPORTS, `${JSON.stringify(report)}\n`);

function awaitTurn(spent) {
  writeReport({ spent });
  readSync(0, Buffer.alloc(1));
}

function finishReply(result) {
  writeReport({ result });
  process.exit();
}

const { ROWS } = await import(`./${cell.suite}/rows.mjs`);
const work = await ROWS[cell.row].prepare({ ...cell, giveUp: (ms) => finishReply({ value: ms, atLeast: true }) });
const value = await measureWork(work, cell, awaitTurn);
finishReply({ value, ...work.details?.() });
