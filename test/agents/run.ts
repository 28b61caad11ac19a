// `pnpm test:clients [pattern]`: installs the pinned clients, and runs them in a network namespace that has only
// loopback, because they contact their makers by default. It needs Linux, `unshare` and `ip`.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';

const directory = join(import.meta.dirname, '../../node_modules/.cache/clients');
cpSync(join(import.meta.dirname, 'clients'), directory, { recursive: true });
execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: directory, stdio: 'inherit' });

const command = [process.execPath, join(import.meta.dirname, 'scenarios.ts'), directory, ...process.argv.slice(2)];
const { status } = spawnSync(
  'unshare',
  ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command],
  {
    env: { PATH: process.env.PATH },
    stdio: 'inherit',
  },
);
process.exitCode = status ?? 1;
