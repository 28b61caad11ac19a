import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { resolveModulePath } from '../spawn.mjs';

const getHomeDirectory = (library) => resolveModulePath(library.isPeer ? 'peers' : '.');
const sumNumbers = (numbers) => numbers.reduce((total, number) => total + number, 0);

function measureBundle(library, wire) {
  const lines = Object.entries(library.imports(wire)).map(([from, names]) => `export { ${names} } from '${from}';`);
  const { outputFiles } = buildSync({
    stdin: { contents: lines.join('\n'), resolveDir: getHomeDirectory(library) },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    external: ['node:*'],
    // The project's own tsconfig would resolve the packages to their sources instead of their builds.
    tsconfigRaw: {},
    write: false,
    logLevel: 'error',
  });
  return gzipSync(outputFiles[0].contents).length;
}

/** The directory of a package. Not every package exports its manifest, so `require.resolve` is not sufficient. */
function locatePackage(name, from) {
  const directory = join(from, 'node_modules', name);
  if (existsSync(directory)) return realpathSync(directory);
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return locatePackage(name, dirname(from));
}

function getDirectorySize(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.size;
  const names = readdirSync(path).filter((name) => name !== 'node_modules');
  return sumNumbers(names.map((name) => getDirectorySize(join(path, name))));
}

/** The bytes of the packages, their dependencies and their required peers. */
function measureInstall(library, wire) {
  const sizes = new Map();
  const add = (name, from) => {
    const directory = locatePackage(name, from);
    if (sizes.has(directory)) return;
    const manifest = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
    const published = directory.includes('node_modules') ? ['.'] : [...manifest.files, 'package.json'];
    sizes.set(directory, sumNumbers(published.map((entry) => getDirectorySize(join(directory, entry)))));
    const peers = Object.keys(manifest.peerDependencies ?? {});
    const required = peers.filter((peer) => !manifest.peerDependenciesMeta?.[peer]?.optional);
    for (const needed of [...Object.keys(manifest.dependencies ?? {}), ...required]) add(needed, directory);
  };
  for (const path of Object.keys(library.imports(wire)))
    add(/^(@[^/]+\/)?[^/]+/.exec(path)[0], getHomeDirectory(library));
  return sumNumbers([...sizes.values()]);
}

/** The rows that are measured in bytes. */
export const SIZES = { bundle: measureBundle, installed: measureInstall };
