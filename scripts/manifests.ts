// Derives the fields of each package.json that follow from others. With --check it only reports the outdated files.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { getBundledPackages, type Manifest, packages, readManifest, root } from './workspace.ts';

const FIELD_ORDER = `name version description private keywords license type sideEffects packageManager engines files bin
  exports scripts dependencies peerDependencies peerDependenciesMeta devDependencies`.split(/\s+/);

/** A package that bundles others depends on what they depend on, and on what its own sources import. */
function getBundledDependencies(directory: string, manifest: Manifest): Manifest['dependencies'] {
  const bundled = getBundledPackages(manifest);
  if (!bundled.length) return manifest.dependencies;
  const sources = globSync(join(directory, 'src/**/*.ts')).map((file) => readFileSync(file, 'utf8'));
  const imported = Object.entries(manifest.dependencies ?? {}).filter(([name]) =>
    sources.some((source) => source.includes(`'${name}`)),
  );
  const inherited = bundled.flatMap((name) => Object.entries(packages.get(name)?.manifest.dependencies ?? {}));
  return Object.fromEntries(
    [...imported, ...inherited].filter(([name]) => !packages.has(name)).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

const workspace = readManifest(root);
const { license, engines } = workspace;
const expectedManifests = new Map<string, Manifest>();
for (const { directory, manifest } of packages.values())
  expectedManifests.set(directory, {
    ...manifest,
    license,
    engines,
    dependencies: getBundledDependencies(directory, manifest),
  });

// npm installs a git repository as the package at its root, so the root manifest mirrors that of `toolwire`.
const main = expectedManifests.get(join(root, 'packages/toolwire')) as Manifest;
const { name, version, description, dependencies, peerDependencies, peerDependenciesMeta, bin, exports } = main;
const entryPoints = JSON.parse(
  JSON.stringify({ bin, exports }).replace(/:"\.\/(?!package\.json)/g, ':"./packages/toolwire/'),
);
const files = [...(main.files as string[]), 'package.json'].map((file) => `packages/toolwire/${file}`);
expectedManifests.set(root, {
  ...workspace,
  name,
  version,
  description,
  files,
  ...entryPoints,
  dependencies,
  peerDependencies,
  peerDependenciesMeta,
});

for (const [directory, manifest] of expectedManifests) {
  const keys = [...new Set([...FIELD_ORDER, ...Object.keys(manifest)])];
  const ordered = Object.fromEntries(keys.map((key) => [key, manifest[key]]));
  const file = join(directory, 'package.json');
  if (JSON.stringify(ordered) === JSON.stringify(readManifest(directory))) continue;
  if (!process.argv.includes('--check')) writeFileSync(file, `${JSON.stringify(ordered, null, 2)}\n`);
  else {
    console.error(`${relative(root, file)} is out of date. Run: pnpm manifests`);
    process.exitCode = 1;
  }
}
