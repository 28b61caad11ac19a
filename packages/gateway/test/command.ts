import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../toolwire/dist/cli.js', import.meta.url));

/** Runs the built `toolwire serve` on a free port with only the variables in `env`. `url` is undefined if it exited. */
export async function startServe(args, { cwd, env = {} }) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close').then(([code]) => code);
  child.stdout.on('data', (text) => (output.stdout += text));
  const listening = new Promise((resolve) =>
    child.stderr.on('data', (text) => {
      output.stderr += text;
      const [, url] = / at (http:\S+)\n/.exec(output.stderr) ?? [];
      if (url) resolve(url);
    }),
  );
  return { child, output, exited, url: await Promise.race([listening, exited.then(() => undefined)]) };
}
