import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolwireError } from '@toolwire/core';
import { getErrorMessage } from '@toolwire/core/internal';
import type { CompareOptions } from './options.ts';

const SQLITE_BUSY = 5;
const POLL_INTERVAL_MS = 100;

/** Returns the path of a file beside `results`. Symbolic links are resolved, so that all paths of one file agree. */
export const getSidecarPath = (results: string, extension: string): string =>
  `${existsSync(results) ? realpathSync(results) : results}.${extension}`;

/**
 * Uses SQLite's file locking on an empty database. The operating system releases that lock when its process ends, so
 * it is never stale after a crash, and never expires while its process is suspended.
 */
function tryAcquireLock(path: string): Disposable | undefined {
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  let database: InstanceType<typeof DatabaseSync> | undefined;
  try {
    database = new DatabaseSync(path);
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return database;
  } catch (cause) {
    database?.close();
    if ((cause as { errcode?: number }).errcode === SQLITE_BUSY) return undefined;
    throw new ToolwireError('config', `Cannot lock ${path}: ${getErrorMessage(cause)}.`, { cause });
  }
}

/** Waits for exclusive access to the results file. Resolves with `undefined` if `signal` aborts during the wait. */
export async function lockResults({ results, signal, onNotice }: CompareOptions): Promise<Disposable | undefined> {
  mkdirSync(dirname(results), { recursive: true });
  const path = getSidecarPath(results, 'lock');
  let lock = tryAcquireLock(path);
  if (!lock) onNotice?.(`Waiting for another comparison that is writing to ${results}.`);
  while (!lock && !signal?.aborted) {
    await sleep(POLL_INTERVAL_MS);
    lock = tryAcquireLock(path);
  }
  return lock;
}
