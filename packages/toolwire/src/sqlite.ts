/// <reference lib="esnext.disposable" preserve="true" />
import { DatabaseSync } from 'node:sqlite';
import { type RunStore, ToolwireError } from '@toolwire/core';
import { getErrorMessage } from '@toolwire/core/internal';

/** A run store in an SQLite file. Several processes on one machine can share it. */
export interface SqliteStore extends RunStore, Disposable {
  read(runId: string): string[];
  append(runId: string, index: number, record: string): boolean;
  close(): void;
}

/** How long a write waits for another process's transaction, in milliseconds. */
const BUSY_TIMEOUT = 30_000;

/** Opens or creates the database at `path`, with its table `toolwire_records`. */
export function createSqliteStore(path: string | URL): SqliteStore {
  const database = openDatabase(path);
  const select = database.prepare('SELECT record FROM toolwire_records WHERE run_id = ? ORDER BY record_index');
  const insert = database.prepare('INSERT INTO toolwire_records VALUES (?, ?, ?) ON CONFLICT DO NOTHING');
  return {
    read: (runId) => select.all(runId).map(({ record }) => record as string),
    append: (runId, index, record) => insert.run(runId, index, record).changes === 1,
    close: () => database.close(),
    [Symbol.dispose]: () => database[Symbol.dispose](),
  };
}

function openDatabase(path: string | URL): DatabaseSync {
  // For an empty path, SQLite opens a temporary database, which would lose every run.
  if (!path) throw new ToolwireError('config', 'The path of createSqliteStore must name a file.');
  try {
    const database = new DatabaseSync(path, { timeout: BUSY_TIMEOUT });
    // The rollback journal is kept, because switching to WAL fails without waiting if another process opens the file too.
    // A claim must survive a power loss, or its call could be executed again.
    database.exec(`
      PRAGMA journal_mode = TRUNCATE;
      PRAGMA synchronous = FULL;
      CREATE TABLE IF NOT EXISTS toolwire_records (
        run_id TEXT NOT NULL,
        record_index INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (run_id, record_index)
      ) STRICT`);
    return database;
  } catch (cause) {
    throw new ToolwireError('config', `Cannot open the store ${path}: ${getErrorMessage(cause)}`, { cause });
  }
}
