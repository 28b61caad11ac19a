// npm runs this when it installs toolwire from git. pnpm runs it on every install of the workspace, which needs no build.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (existsSync('node_modules/.pnpm')) process.exit();
if (process.env.npm_config_global === 'true') {
  // npm hands --global on to the install that should fetch the build's tools, so they never arrive.
  console.error('npm cannot build toolwire from git with --global. In a clone, run `npx pnpm tarballs`, and');
  console.error('then `npm install --global ./tarballs/toolwire-<version>.tgz`.');
  process.exit(1);
}
execSync('npm run prepack', { stdio: 'inherit' });
