import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { packages, root } from '../../scripts/workspace.ts';

/** The expected result of a round trip. */
export const ROUND_TRIP = {
  text: 'At 06:12.',
  handled: [{ port: 'Brest' }],
  refused: [false, true],
  resultWasSent: true,
};

export const getTarballPath = (name: string): string =>
  join(root, 'tarballs', `${name.replace('@', '').replace('/', '-')}-${packages.get(name).manifest.version}.tgz`);

/** A development tool of the workspace. */
export const getBinaryPath = (name: string): string => join(root, 'node_modules/.bin', name);

// pnpm sets this variable, through which a project could resolve packages that it did not install.
const env = { ...process.env, NODE_PATH: undefined };

/** A user's project outside the checkout, which lasts as long as the test. */
export function createProject() {
  const directory = mkdtempSync(join(tmpdir(), 'toolwire-pack-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  cpSync(new URL('fixtures', import.meta.url), directory, { recursive: true });
  const save = (name: string, text: string): void => writeFileSync(join(directory, name), text);
  save('package.json', '{ "private": true }');

  const exec = (command: string, ...args: string[]): Promise<string> =>
    promisify(execFile)(command, args, { cwd: directory, env }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );

  return {
    directory,
    save,
    exec,
    /** Starts a program that is stopped with the test. */
    start(command: string, ...args: string[]) {
      const child = spawn(command, args, { cwd: directory, env });
      onTestFinished(() => void child.kill());
      return child;
    },
    list: (path: string): string[] => readdirSync(join(directory, path)),
    install: (...specs: string[]) => exec('npm', 'install', '--no-audit', '--no-fund', ...specs),
    /** Runs a script where `eval` is forbidden, as it is in edge runtimes, and returns the JSON that it prints. */
    async node(name: string, source: string) {
      save(name, source);
      return JSON.parse(await exec(process.execPath, '--disallow-code-generation-from-strings', name));
    },
    /** Checks a source as an ES module and as CommonJS, with the packages' declarations checked too. */
    async typeCheck(source: string) {
      save('typed.mts', source);
      save('typed.cts', source);
      const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2023', '--skipLibCheck', 'false'];
      await exec(getBinaryPath('tsc'), ...options, 'typed.mts', 'typed.cts');
    },
  };
}

/** A script that prints the outcome of a round trip, given its imports and an expression for the model. */
export const createRoundTripScript = (imports: string, model: string): string => `${imports}
import { roundTrip } from './round-trip.mjs';
roundTrip(run, (options) => ${model}).then((outcome) => console.log(JSON.stringify(outcome)));`;

/** A program whose types must be inferred exactly: `any` would leave the expected error unused. */
export const createTypedProgram = (imports: string, model: string): string => `${imports}
const tide = tool({
  name: 'get_tide',
  parameters: { type: 'object', properties: { port: { type: 'string' } }, required: ['port'] },
  execute({ port }) {
    // @ts-expect-error
    port.toFixed();
    return port.toUpperCase();
  },
});
// @ts-expect-error
${model}.id.toFixed();
export const result: Promise<{ text: string }> = run({ model: ${model}, tools: [tide], messages: [] });`;
