import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { migrate } from './migrate.ts';
import type { SqlDatabase, Tables } from './tables.ts';

const CONNECTIONS = 4;
const CONNECT_MS = 3000;
/** A connection that is silent for this long is cut. Timing out only its query would leave a transaction open on it. */
const SILENCE_MS = 5000;
/** A node that freezes in mid-write must not keep its rooms locked past its lease. */
const OPEN_TRANSACTION_MS = 2000;

export async function openPostgres(url: string): Promise<SqlDatabase> {
  // This connection has no timeouts, since a migration may be slow or may wait for another node's.
  const migrating = connect(url, { max: 1 });
  await migrate(migrating).finally(() => migrating.destroy());
  const settings: pg.PoolConfig = {
    idleTimeoutMillis: SILENCE_MS - 1000,
    idle_in_transaction_session_timeout: OPEN_TRANSACTION_MS,
    stream() {
      const socket = new Socket();
      return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('it does not answer')));
    },
  };
  const [db, urgent] = [connect(url, { ...settings, max: CONNECTIONS }), connect(url, { ...settings, max: 1 })];
  return {
    db,
    urgent,
    now: sql`(extract(epoch from clock_timestamp()) * 1000)`,
    close: async () => void (await Promise.all([db.destroy(), urgent.destroy()])),
  };
}

function connect(connectionString: string, settings: pg.PoolConfig): Kysely<Tables> {
  const pool = new pg.Pool({
    connectionString,
    application_name: 'lantern',
    connectionTimeoutMillis: CONNECT_MS,
    ...settings,
  });
  // A connection that breaks fails its query, if it has one, and is replaced. With no listener, its error would end the thread.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
