import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { getImportSpecifiers, packages, root } from '../../scripts/workspace.ts';
import { createProject, getBinaryPath, getTarballPath } from './project.ts';

const names: string[] = [...packages.keys()];

test.for(names)('%s has its licence and README, and passes publint and Are The Types Wrong', async (name) => {
  const { exec } = createProject();
  const files = (await exec('tar', '-tzf', getTarballPath(name))).trim().split('\n');
  const besideDist = files.filter(
    (file) => !file.startsWith('package/dist/') && !/(CHANGELOG\.md|schema\.json)$/.test(file),
  );
  expect(besideDist.sort()).toEqual(['package/LICENSE', 'package/README.md', 'package/package.json']);
  await exec(getBinaryPath('publint'), 'run', getTarballPath(name), '--strict');
  // Every supported Node can require() an ES module, which this rule predates.
  await exec(
    getBinaryPath('attw'),
    getTarballPath(name),
    '--profile',
    'node16',
    '--ignore-rules',
    'cjs-resolves-to-esm',
    '--no-definitely-typed',
  );
});

test.for(['@toolwire/core', 'toolwire'])('%s keeps the licence of the code that it bundles', async (name) => {
  const notices = await createProject().exec(
    'tar',
    '-xzOf',
    getTarballPath(name),
    'package/dist/THIRD-PARTY-LICENSES.txt',
  );
  expect(notices).toContain(readFileSync(join(root, 'node_modules/typebox/license'), 'utf8').trim());
});

test('every subpath loads through import, require, tsc and a bundler', async () => {
  const { directory, install, node, typeCheck, exec } = createProject();
  await install(...names.map(getTarballPath), '@types/node@26');
  const specifiers: string[] = names.flatMap((name) => getImportSpecifiers(packages.get(name).manifest));
  const imports = specifiers.map((specifier, n) => `import * as m${n} from '${specifier}';`).join('\n');
  const requires = specifiers.map((specifier, n) => `const m${n} = require('${specifier}');`).join('\n');
  const list = `[${specifiers.map((_, n) => `m${n}`)}]`;
  const print = `console.log(JSON.stringify(${list}.map((m) => Object.keys(m).filter((key) => key !== '__esModule').sort())));`;

  const exported = await node('all.mjs', `${imports}\n${print}`);
  expect(exported.filter((keys: string[]) => keys.length)).toHaveLength(specifiers.length);
  expect(await node('all.cjs', `${requires}\n${print}`)).toEqual(exported);
  await typeCheck(`${imports}\nexport default ${list}.length;`);
  await build({
    entryPoints: ['all.mjs'],
    absWorkingDir: directory,
    bundle: true,
    platform: 'node',
    outfile: 'bundle.cjs',
  });
  expect(JSON.parse(await exec(process.execPath, 'bundle.cjs'))).toEqual(exported);
});
