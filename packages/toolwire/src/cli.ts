#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addCheck } from './commands/check.ts';
import { addCompare } from './commands/compare.ts';
import { reportError } from './commands/exit.ts';
import { applyProxyVariables } from './commands/proxy.ts';
import { addServe } from './commands/serve.ts';
import { addTranslate } from './commands/translate.ts';

const { version, description } = createRequire(import.meta.url)('../package.json');

// A reader such as `head` may close the pipe early. The command continues, so that its exit code is correct.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

const program = new Command('toolwire')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride()
  .hook('preAction', applyProxyVariables)
  .addHelpText('after', '\nExit codes: 0 success, 1 the work was done and found a failure, 2 it could not be done.');

// Each file in commands/ exports a function that adds its command with `program.command(…)`, and imports
// large dependencies lazily inside its action.
addCheck(program);
addCompare(program);
addTranslate(program);
addServe(program);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = await reportError(error);
}
