// A run store on PostgreSQL, which several machines can share. Pass it to `run` as `store`.
import type { Pool } from 'pg';
import type { RunStore } from 'toolwire';

/** Run this once, as a migration. */
export const CREATE_TABLE = `
  CREATE TABLE IF NOT EXISTS toolwire_records (
    run_id text NOT NULL,
    record_index integer NOT NULL,
    record text NOT NULL,
    PRIMARY KEY (run_id, record_index)
  )`;

export function createPostgresStore(pool: Pool): RunStore {
  return {
    async read(runId) {
      const query = 'SELECT record FROM toolwire_records WHERE run_id = $1 ORDER BY record_index';
      const { rows } = await pool.query<{ record: string }>(query, [runId]);
      return rows.map(({ record }) => record);
    },
    async append(runId, index, record) {
      // The primary key lets only one process write each index.
      const query = 'INSERT INTO toolwire_records VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
      const { rowCount } = await pool.query(query, [runId, index, record]);
      return rowCount === 1;
    },
  };
}
