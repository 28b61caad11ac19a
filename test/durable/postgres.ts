// Runs processes.test.ts on a temporary PostgreSQL server, which listens only on a Unix socket.
import { execFileSync } from 'node:child_process';
import { chownSync, globSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { CREATE_TABLE } from '../../examples/postgres/store.ts';

const NOBODY = 65_534;

using directory = mkdtempDisposableSync(join(tmpdir(), 'toolwire-postgres-'));
// PostgreSQL refuses to run as root.
const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
if (user.uid) chownSync(directory.path, user.uid, user.gid);

// Debian keeps the server's programs outside PATH.
const PATH = [process.env.PATH, ...globSync('/usr/lib/postgresql/*/bin')].join(':');
const options = { ...user, cwd: directory.path, env: { PATH, PGDATA: 'data' }, stdio: ['ignore', 'ignore', 'inherit'] };
execFileSync('initdb', ['--username=toolwire', '--auth=trust', '--no-sync'], options);
execFileSync('pg_ctl', ['start', '--log=log', `--options=-h '' -k ${directory.path}`], options);
try {
  const url = `postgres://toolwire@localhost/postgres?host=${directory.path}`;
  const client = await new Client(url).connect();
  await client.query(CREATE_TABLE);
  await client.end();
  const env = { ...process.env, TOOLWIRE_TEST_POSTGRES_URL: url };
  execFileSync('vitest', ['run', '--reporter=minimal', 'test/durable/processes.test.ts'], { env, stdio: 'inherit' });
} finally {
  execFileSync('pg_ctl', ['stop', '--mode=immediate'], options);
}
