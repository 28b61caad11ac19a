import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ToolwireError } from '@toolwire/core';
import { getErrorMessage } from '@toolwire/core/internal';
import { getSidecarPath } from './lock.ts';
import type { CompareOptions } from './options.ts';

const getRealPath = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

const findExistingAncestor = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : findExistingAncestor(dirname(path));

/** Throws unless `path` is, or can be created as, a file with the access `mode`. Creates nothing. */
function validateFileAccess(option: string, path: string, mode: number): void {
  try {
    const existingPath = mode & constants.W_OK ? findExistingAncestor(path) : path;
    const isDirectory = statSync(existingPath).isDirectory();
    if (/[\\/]$/.test(path) || (existingPath === path && isDirectory))
      throw new Error('it is a directory; expected a file path');
    if (existingPath !== path && !isDirectory) throw new Error(`${existingPath} is not a directory`);
    accessSync(existingPath, mode);
  } catch (cause) {
    const action = mode & constants.W_OK ? 'write' : 'read';
    throw new ToolwireError('config', `Cannot ${action} the ${option} file ${path}: ${getErrorMessage(cause)}.`, {
      cause,
    });
  }
}

/** Throws if a file of the comparison is inaccessible, or if an output would overwrite an input. */
export function validatePaths({ results, report, baseline }: CompareOptions): void {
  validateFileAccess('results', results, constants.W_OK);
  validateFileAccess('checkpoint', getSidecarPath(results, 'checkpoint'), constants.W_OK);
  if (baseline !== undefined) {
    validateFileAccess('baseline', baseline, constants.R_OK);
    if (getRealPath(baseline) === getRealPath(results))
      throw new ToolwireError(
        'config',
        `The baseline ${baseline} is also the results file, so this run would change it. Use a copy as the baseline.`,
      );
  }
  if (!report) return;
  validateFileAccess('report', report, constants.W_OK);
  if (getRealPath(report) === getRealPath(results))
    throw new ToolwireError('config', `The report would overwrite the results file ${results}.`);
  // Protects an input file against a usage error such as `--report suite.yaml`.
  if (existsSync(report) && !/\.html?$/i.test(report))
    throw new ToolwireError('config', `The report would overwrite ${report}. Use a report path that ends in .html.`);
}
