// Builds the package in the working directory: one bundle and one declaration file for each export and command.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'tsdown';
import { getBundledPackages, readManifest, root } from './workspace.ts';

const manifest = readManifest('.');

// Loading typebox/schema as hundreds of small files triples its start-up cost, and resolving a small package takes
// Node longer than reading it. The entry of jsonc-parser that Node resolves fails when a user's bundler includes it.
const INLINED_LIBRARIES = [
  'typebox/schema',
  'eventsource-parser',
  'p-limit',
  'yocto-queue',
  'stemmer',
  'image-dimensions',
  'jsonc-parser',
];
const bundledPackages = getBundledPackages(manifest);
const isInlined = (specifier: string): boolean =>
  INLINED_LIBRARIES.includes(specifier) || bundledPackages.some((name) => `${specifier}/`.startsWith(`${name}/`));

function readLicence(directory: string): string {
  const { name, version } = readManifest(directory);
  const file = readdirSync(directory).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return `${name} ${version}\n\n${readFileSync(join(directory, file), 'utf8').trim()}\n`;
}

const finishPackage: Rolldown.Plugin = {
  name: 'finish-package',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
    for (const chunk of chunks.filter(({ fileName }) => fileName.endsWith('.d.ts'))) {
      // With `#private` a class is typed nominally, so a model from one copy of core would not be assignable in another.
      chunk.code = chunk.code.replace(/^ *#private;\r?\n/gm, '');
      // An import that no declaration uses would still make users check that package's types.
      chunk.code = chunk.code.replace(/^import "[^.].*";\r?\n/gm, '');
    }
    const directories = new Set(
      chunks.flatMap(({ moduleIds }) =>
        moduleIds.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []),
      ),
    );
    const source = [...directories].sort().map(readLicence).join('\n\n');
    if (source) this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENSES.txt', source });
  },
};

const entryNames = JSON.stringify([manifest.exports, manifest.bin]).match(/(?<=\.\/dist\/)[\w/-]+(?=\.js")/g) ?? [];
await build({
  config: false,
  entry: Object.fromEntries(entryNames.map((name) => [name, `src/${name}.ts`])),
  platform: 'neutral',
  target: false,
  // Its `paths` map bundled packages to their sources, so they need not be built or linked.
  tsconfig: join(root, 'tsconfig.json'),
  deps: {
    neverBundle: (specifier) => /^[@\w]/.test(specifier) && !specifier.startsWith('src/') && !isInlined(specifier),
    alwaysBundle: isInlined,
    onlyBundle: false,
  },
  inputOptions: { resolve: { mainFields: ['module'] } },
  // Documentation comments only add to the time that Node takes to load a bundle.
  outputOptions: { comments: { jsdoc: false } },
  dts: true,
  plugins: [finishPackage],
  logLevel: 'warn',
});
