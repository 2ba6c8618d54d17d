import { Socket } from 'node:net';
import { Kysely, type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import { errorWithCode, NOT_UNICODE } from './errors.ts';
import { migrate } from './migrate.ts';
import { MigratingDialect, TimedDialect } from './postgres-dialects.ts';
import { withPsqlTls } from './postgres-url.ts';
import type { SqlDatabase, Tables } from './tables.ts';

const CONNECTIONS = 4;
const CONNECT_MS = 3000;
/** A connection that is silent for this long is cut. Timing out only its query would leave a transaction open on it. */
const SILENCE_MS = 5000;
/** The advisory lock that Kysely takes for a migration, and so the one that earlier releases wait for. */
const MIGRATION_LOCK = 3853314791062309107n;
/** SQL_ASCII converts nothing, so UTF-8 comes back as it was stored. */
const UNICODE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

export const NOW: RawBuilder<number> = sql`(extract(epoch from clock_timestamp()) * 1000)`;

export async function openPostgres(url: string): Promise<SqlDatabase> {
  await prepare(url);
  const settings: pg.PoolConfig = {
    idleTimeoutMillis: SILENCE_MS - 1000,
    stream() {
      const socket = new Socket();
      return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error('it does not answer')));
    },
  };
  const connect = (max: number): Kysely<Tables> =>
    new Kysely({ dialect: new TimedDialect({ pool: poolOf(url, { ...settings, max }) }) });
  const [db, urgent] = [connect(CONNECTIONS), connect(1)];
  return {
    db,
    urgent,
    now: NOW,
    close: async () => void (await Promise.all([db.destroy(), urgent.destroy()])),
  };
}

/** Checks and migrates the database. */
function prepare(url: string): Promise<void> {
  return withConnection(url, async (db) => {
    await beginMigration(db, { mayKeepEncoding: true });
    await migrate(db);
    await sql`commit`.execute(db);
  });
}

/** One connection with no timeouts, since a migration may be slow or may wait for another node's. */
export async function withConnection<Result>(
  url: string,
  use: (db: Kysely<Tables>) => Promise<Result>,
): Promise<Result> {
  const migrating = new Kysely<Tables>({ dialect: new MigratingDialect({ pool: poolOf(url, { max: 1 }) }) });
  try {
    return await migrating.connection().execute(use);
  } finally {
    // Closing the connection rolls back whatever was not committed.
    await migrating.destroy();
  }
}

/** Begins a transaction, once no other node is migrating. */
export async function beginMigration(
  db: Kysely<Tables>,
  { mayKeepEncoding }: { mayKeepEncoding: boolean },
): Promise<void> {
  await checkEncoding(db, mayKeepEncoding);
  await sql`begin; select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
}

async function checkEncoding(db: Kysely<Tables>, mayKeep: boolean): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding ?? '';
  // What an earlier release has stored must still open.
  if (!UNICODE_ENCODINGS.includes(encoding) && !(mayKeep && (await holdsData(db))))
    throw errorWithCode(NOT_UNICODE, encoding);
}

async function holdsData(db: Kysely<Tables>): Promise<boolean> {
  const tables =
    await sql`select 1 where to_regclass('rooms') is not null and to_regclass('matches') is not null`.execute(db);
  return (
    tables.rows.length > 0 &&
    (await sql`(select 1 from rooms) union all (select 1 from matches) limit 1`.execute(db)).rows.length > 0
  );
}

function poolOf(url: string, settings: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    connectionString: withPsqlTls(url),
    application_name: 'lantern',
    connectionTimeoutMillis: CONNECT_MS,
    ...settings,
  });
  // A connection that breaks fails its query, if it has one, and is replaced. With no listener, its error would end the thread.
  const ignore = (): void => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}
