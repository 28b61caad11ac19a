const UNITS = { µs: 1000, ms: 1, KB: 1 / 1024, MB: 1 / 1024 ** 2 };

export const formatNumber = (number) => number.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** A result, which is in milliseconds or bytes, in the unit of its row. */
export const formatResult = (result, { unit, per = 1 }) =>
  result ? `${result.atLeast ? '> ' : ''}${formatNumber((result.value * UNITS[unit]) / per)} ${unit}` : 'failed';

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHead(titles) {
  console.log();
  printRow(titles);
  printRow(titles.map(() => '---'));
}

/** The names that match a filter. Without a filter, all names match. */
export const selectNames = (names, filter) => names.filter((name) => !filter || filter.includes(name));

/** A row without wires is one cell, which a wire filter excludes unless the row is selected by name. */
const selectWires = ({ wires }, filters) => (!wires && filters.row ? [''] : selectNames(wires ?? [''], filters.wire));

/** The pairs of row and wire that match the filters. */
export const listCells = (rows, filters) =>
  selectNames(Object.keys(rows), filters.row).flatMap((name) =>
    selectWires(rows[name], filters).map((wire) => ({ name, row: rows[name], wire })),
  );
