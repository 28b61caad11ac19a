import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { printLimits } from './limits/report.mjs';
import { ROWS as LIMIT_ROWS } from './limits/rows.mjs';
import { LIBRARIES } from './side/libraries.mjs';
import { printSideBySide } from './side/report.mjs';
import { ROWS as SIDE_ROWS } from './side/rows.mjs';
import { listCells } from './table.mjs';
import { printWide } from './wide/report.mjs';
import { ROWS as WIDE_ROWS } from './wide/rows.mjs';

const parsePositiveInteger = (minimum) => (text) => {
  if (!/^\d+$/.test(text) || Number(text) < minimum)
    throw new InvalidArgumentError(`Give a whole number from ${minimum}.`);
  return Number(text);
};

/** pnpm runs a script from the root, and sets `INIT_CWD` to the invoking directory. */
function resolveExistingFile(text) {
  const path = resolve(process.env.INIT_CWD ?? '.', text);
  if (!existsSync(path)) throw new InvalidArgumentError(`There is no file ${path}.`);
  return path;
}

const parseFilter = (flags, names) => new Option(flags, 'only these').choices([...new Set(names)]);
const getWires = (rows) => Object.values(rows).flatMap((row) => row.wires ?? []);

const createSuiteCommand = (name, rows, print, settings) =>
  program
    .command(name, settings)
    .addOption(parseFilter('-r, --row <names...>', Object.keys(rows)))
    .addOption(parseFilter('-w, --wire <names...>', getWires(rows)))
    .option('--repeat <count>', 'processes for each cell, of which the median counts', parsePositiveInteger(1), 1)
    .option('--profile', 'save a CPU profile of each cell, and list its hottest functions')
    .action((options, command) => {
      if (!listCells(rows, options).length) command.error('error: none of these rows runs on these wires');
      console.log(`Node ${process.versions.node}, ${cpus()[0]?.model}. CPU time, medians.`);
      return print(options);
    });

const measureTime = (command, { warm, time }) =>
  command
    .option(
      '--warm <ms>',
      'the most CPU time to warm a cell up; it ends sooner once steady',
      parsePositiveInteger(0),
      warm,
    )
    .option('--time <ms>', 'CPU time to measure a cell', parsePositiveInteger(1), time)
    .option(
      '--chunk <bytes>',
      'the size of the chunks of a stream; 0 for one event each',
      parsePositiveInteger(0),
      1400,
    );

measureTime(createSuiteCommand('side', SIDE_ROWS, printSideBySide, { isDefault: true }), { warm: 10_000, time: 1500 })
  .description('toolwire beside its peers and bare fetch')
  .addOption(parseFilter('-l, --library <names...>', Object.keys(LIBRARIES)))
  .option('--give-up <ms>', 'CPU time after which one stream of arguments is abandoned', parsePositiveInteger(1), 3000);

measureTime(createSuiteCommand('wide', WIDE_ROWS, printWide), { warm: 1500, time: 400 })
  .description('every part of toolwire, at its usual size and at ten times that')
  .option('--scale <factor>', 'how much larger the second size is', parsePositiveInteger(2), 10)
  .option(
    '--tools <file>',
    "tools in any provider's format, for the compile and check rows: .json or .jsonl, gzipped or not",
    resolveExistingFile,
  );

createSuiteCommand('limits', LIMIT_ROWS, printLimits)
  .description('how quickly input past a limit is refused')
  .option('--heap <MB>', 'the cap on the heap', parsePositiveInteger(16), 512);

await program.name('pnpm bench').parseAsync();
