import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { folderWith } from './folder.ts';
import { freePort, listeningAt } from './ports.ts';
import { unprivileged } from './postgres.ts';
import { findProgram } from './programs.ts';

/** Real PgBouncer in front of a database, until the test ends. Returns the URL that leads through it. */
export async function throughPgBouncer(database: string, mode: 'session' | 'transaction') {
  const [url, port] = [new URL(database), await freePort()];
  const path = folderWith({
    'pgbouncer.ini': `[databases]
* = host=${url.hostname} port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
; Each transaction gets another connection, if there is one.
server_round_robin = 1
`,
  });
  chmodSync(path(), 0o755);
  const pooler = spawn(findProgram('pgbouncer'), ['pgbouncer.ini'], {
    ...unprivileged(),
    cwd: path(),
    stdio: 'ignore',
  });
  const exit = once(pooler, 'exit');
  onTestFinished(async () => {
    pooler.kill('SIGKILL');
    await exit;
  });
  await listeningAt(port);
  url.port = String(port);
  return url.href;
}
