// Checks the direction of imports between directories, including type imports. Biome checks for cycles between files.
import { globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { root } from './workspace.ts';

/** A directory of core may import only from those before it. */
const CORE_LAYERS = [
  'util',
  'types',
  'schema',
  'validation',
  'wire',
  'adapt',
  'restore',
  'http',
  'generate',
  'loop',
  'search',
  'tools',
  'convert',
];
const CORE_SOURCES = 'packages/core/src';

/** For each file or directory, the entries of its parent directory that it imports from. */
const importedSiblings = new Map<string, Set<string>>();
for (const file of globSync('packages/*/src/**/*.ts', { cwd: root }).map((path) => path.replaceAll('\\', '/'))) {
  for (const [specifier] of readFileSync(`${root}/${file}`, 'utf8').matchAll(/(?<=(?:from |import\()')\.[^']+/g)) {
    const source = file.split('/');
    const target = posix.join(file, '..', specifier).split('/');
    const depth = source.findIndex((segment, index) => segment !== target[index]) + 1;
    importedSiblings.getOrInsert(source.slice(0, depth).join('/'), new Set()).add(target.slice(0, depth).join('/'));
  }
}

const getLayerIndex = (entry: string): number => CORE_LAYERS.indexOf(posix.relative(CORE_SOURCES, entry));

function reportViolation(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

for (const [entry, targets] of importedSiblings) {
  if (entry.endsWith('.ts')) continue;
  const reachable = new Set(targets);
  for (const target of reachable) for (const next of importedSiblings.get(target) ?? []) reachable.add(next);
  if (reachable.has(entry))
    reportViolation(`${entry} is in an import cycle. It imports from: ${[...targets].join(', ')}`);
  if (posix.dirname(entry) !== CORE_SOURCES) continue;
  for (const target of targets) {
    if (getLayerIndex(target) < 0 || getLayerIndex(target) > getLayerIndex(entry))
      reportViolation(`${entry} imports from ${target}, which is not a lower layer of core.`);
  }
}
