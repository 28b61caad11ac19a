import { cpSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { root } from '../../scripts/workspace.ts';
import { tryCommands } from './commands.ts';
import { createProject, createRoundTripScript, createTypedProgram, getTarballPath, ROUND_TRIP } from './project.ts';

/** The working tree as a repository of its own, so that changes are tested before they are committed. */
async function createRepository(): Promise<string> {
  const { directory, exec } = createProject();
  const copy = join(directory, 'repository');
  const unexpected = ['.git', '.turbo', 'node_modules', 'dist', 'tarballs'];
  cpSync(root, copy, { recursive: true, filter: (path) => !unexpected.includes(basename(path)) });
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((one) => [
    '-c',
    one,
  ]);
  for (const step of [['init'], ['add', '.'], ['commit', '-qm', 'Snapshot']])
    await exec('git', '-C', copy, ...settings, ...step);
  return `git+${pathToFileURL(copy)}`;
}

test.for([
  { source: 'its tarball', spec: async () => getTarballPath('toolwire') },
  { source: 'git', spec: createRepository },
])('toolwire from $source gives a library, its types and the command', async ({ spec }) => {
  const user = createProject();
  const { install, list, node, typeCheck } = user;
  await install(await spec());
  expect(list('node_modules')).not.toContain('@toolwire');

  const imports = "import { loadConfig, model, run, tool } from 'toolwire';";
  expect(await node('main.mjs', createRoundTripScript(imports, "model('gemini/any', options)"))).toEqual(ROUND_TRIP);
  await typeCheck(createTypedProgram(imports, "model('gemini/any')"));

  await tryCommands(user);
  const names = "require('toolwire').loadConfig().then(({ names }) => console.log(JSON.stringify(names)));";
  expect(await node('config.cjs', names)).toEqual(['local']);

  const subpaths = `import { mcpTools } from 'toolwire/mcp';
    import { connect } from 'toolwire/mcp/connect';
    import { tracing } from 'toolwire/otel';
    import { fakeProvider } from 'toolwire/testing';
    import { conformance } from 'toolwire/testing/conformance';
    import schema from 'toolwire/config.schema.json' with { type: 'json' };
    console.log(JSON.stringify([schema.title, ...[mcpTools, connect, tracing, fakeProvider, conformance].map((value) => typeof value)]));`;
  // Everything above runs without this optional peer.
  await install('@opentelemetry/api');
  expect(await node('subpaths.mjs', subpaths)).toEqual(['toolwire config', ...Array(5).fill('function')]);

  // Each command imports its modules lazily, so a missing dependency appears only when that command runs.
  const chunks = `import { readdirSync } from 'node:fs';
    const dist = new URL('.', import.meta.resolve('toolwire'));
    const files = readdirSync(dist).filter((file) => file.endsWith('.js') && file !== 'cli.js');
    for (const file of files) await import(new URL(file, dist));
    console.log(files.length);`;
  expect(await node('chunks.mjs', chunks)).toBeGreaterThan(5);
});
