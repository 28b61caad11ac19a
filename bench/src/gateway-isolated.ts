// Installs Portkey's gateway, and runs gateway-cpu.ts with an empty environment in a network namespace that has only
// loopback. It needs Linux, `unshare` and `ip`.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const PEER = '@portkey-ai/gateway@1.15.2';
const prefix = join(import.meta.dirname, '../../node_modules/.cache', PEER.replace('/', '-'));
const entryPoint = join(prefix, 'node_modules/@portkey-ai/gateway/build/start-server.js');
if (!existsSync(entryPoint))
  execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', '--no-fund', PEER], {
    stdio: 'inherit',
  });

const command = [process.execPath, join(import.meta.dirname, 'gateway-cpu.ts'), entryPoint, ...process.argv.slice(2)];
execFileSync('unshare', ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command], {
  env: { PATH: `${process.env.PATH}:/usr/sbin` },
  stdio: 'inherit',
});
