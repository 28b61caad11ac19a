import { execSync } from 'node:child_process';
import { resolveModulePath, runCells } from '../spawn.mjs';
import { formatNumber, formatResult, listCells, printHead, printRow, selectNames } from '../table.mjs';
import { LIBRARIES } from './libraries.mjs';
import { ROWS } from './rows.mjs';
import { SIZES } from './size.mjs';

async function measureRow(row, wire, libraries, { giveUp: cpuLimit, ...options }) {
  const { processes, beyondFloor } = ROWS[row];
  if (SIZES[row]) {
    const sized = libraries.filter((name) => LIBRARIES[name].imports);
    return Object.fromEntries(sized.map((name) => [name, { value: SIZES[row](LIBRARIES[name], wire) }]));
  }
  const names = beyondFloor ? [...new Set(['floor', ...libraries])] : libraries;
  const cells = names.map((library) => ({ ...options, suite: 'side', row, wire, library, cpuLimit }));
  const results = await runCells(cells, { processes });
  const [floor] = results;
  const formatCount = (result) => (beyondFloor ? floor && result && { value: result.value - floor.value } : result);
  return Object.fromEntries(names.map((name, index) => [name, formatCount(results[index])]));
}

/** Each part of a target that can be evaluated with the measured libraries. */
function targetResults(row, wire, results) {
  const { toolwire: ours, floor } = results;
  if (!ours) return [];
  const { speedUp, overFloor, atMost } = row.target(wire);
  const peers = Object.keys(results).filter((name) => LIBRARIES[name].isPeer && results[name]);
  const [fastest] = peers.sort((a, b) => results[a].value - results[b].value);
  const found = [];
  const evaluateTargets = (holds, text) => found.push(`${text}: ${holds ? 'met' : '**missed**'}`);
  if (speedUp && fastest) {
    const ratio = results[fastest].value / ours.value;
    evaluateTargets(ratio >= speedUp, `${formatNumber(ratio)}x as fast as ${LIBRARIES[fastest].title} (${speedUp}x)`);
  }
  if (overFloor && floor) {
    const ratio = ours.value / floor.value;
    evaluateTargets(ratio <= overFloor, `${formatNumber(ratio)}x the floor (${overFloor}x)`);
  }
  if (atMost) evaluateTargets(ours.value <= atMost, `under ${formatResult({ value: atMost }, row)}`);
  return found;
}

export async function printSideBySide(options) {
  const libraries = selectNames(Object.keys(LIBRARIES), options.library);
  if (libraries.some((name) => LIBRARIES[name].isPeer)) {
    execSync('pnpm install --frozen-lockfile', {
      cwd: resolveModulePath('peers'),
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  }
  printHead(['Work', 'Wire', ...libraries.map((name) => LIBRARIES[name].title), 'toolwire (target)']);
  for (const { name, row, wire } of listCells(ROWS, options)) {
    const results = await measureRow(name, wire, libraries, options);
    const cells = libraries.map((library) => (library in results ? formatResult(results[library], row) : ''));
    printRow([row.title, wire, ...cells, targetResults(row, wire, results).join('; ')]);
  }
}
