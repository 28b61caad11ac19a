import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The fields of a package.json that the scripts read. */
export interface Manifest {
  readonly name: string;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
  readonly [field: string]: unknown;
}

export const root = dirname(import.meta.dirname);

export const readManifest = (directory: string): Manifest =>
  JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));

/** Every published package, by name. */
export const packages = new Map(
  globSync(join(root, 'packages/*/package.json'))
    .sort()
    .map((file) => ({ directory: dirname(file), manifest: readManifest(dirname(file)) }))
    .map((entry) => [entry.manifest.name, entry]),
);

/** The workspace packages that are bundled into a package: its development dependencies, and their dependencies. */
export function getBundledPackages({ devDependencies = {} }: Manifest): string[] {
  const names = new Set(Object.keys(devDependencies).filter((name) => packages.has(name)));
  for (const name of names) {
    for (const dependency of Object.keys(packages.get(name)?.manifest.dependencies ?? {}))
      if (packages.has(dependency)) names.add(dependency);
  }
  return [...names];
}

/** The specifiers that a user can import from a package, such as `@toolwire/core/adapter`. */
export const getImportSpecifiers = ({ name, exports }: Manifest): string[] =>
  Object.keys(exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => name + subpath.slice(1));
