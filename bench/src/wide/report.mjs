import { runCells } from '../spawn.mjs';
import { formatNumber, formatResult, listCells, printHead, printRow } from '../table.mjs';
import { ROWS } from './rows.mjs';

/** Larger data exceeds the processor's caches and survives more collections, which alone can cost this factor. */
const TOLERANCE = 2;

function formatGrowth(usual, large, scale) {
  if (!usual || !large) return '';
  const input = large.size ? large.size / usual.size : scale;
  const time = large.value / usual.value;
  const text = `${formatNumber(time)}x for ${formatNumber(input)}x`;
  if (time <= input * TOLERANCE) return text;
  process.exitCode = 1;
  return `${text}: **faster than its input**`;
}

export async function printWide(options) {
  printHead(['Work', 'Wire', 'Usual size', `${options.scale} times that`, 'Growth']);
  for (const { name, row, wire } of listCells(ROWS, options)) {
    const scales = row.isFixed ? [1] : [1, options.scale];
    const cells = scales.map((scale) => ({ ...options, suite: 'wide', row: name, wire, scale }));
    const [usual, large] = await runCells(cells, row);
    const format = { unit: row.unit ?? 'ms' };
    const rest = row.isFixed ? ['', ''] : [formatResult(large, format), formatGrowth(usual, large, options.scale)];
    printRow([row.title, wire, formatResult(usual, format), ...rest]);
  }
}
