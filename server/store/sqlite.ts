import { mkdirSync } from 'node:fs';
import { Kysely, SqliteDialect, sql } from 'kysely';
import type Sqlite from 'libsql';
import { errorWithCode, FOREIGN, NO_DRIVER } from './errors.ts';
import { fileIn } from './location.ts';
import { migrate } from './migrate.ts';
import type { SqlDatabase, Tables } from './tables.ts';

/** Marks the file as Lantern's: "Lntr". */
const APPLICATION_ID = 0x4c6e7472;

export const BEGIN_AS_LANTERN = `begin; pragma application_id = ${APPLICATION_ID}`;

/** Opens, locks and checks the file, and leaves its tables as they are. */
export async function lockSqlite(folder: string | undefined): Promise<{ file: Sqlite.Database; db: Kysely<Tables> }> {
  // Only this user may read the folder, as it holds the secrets of running matches.
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = await openFile(folder ? fileIn(folder) : ':memory:');
  // The lock is held until the process ends, however it ends. That is what keeps a second server out.
  file.exec('pragma locking_mode = exclusive; begin exclusive; commit');
  check(file);
  return { file, db: new Kysely<Tables>({ dialect: new SqliteDialect({ database: file as never }) }) };
}

/** With no folder, the database is in memory. */
export async function openSqlite(folder: string | undefined): Promise<SqlDatabase> {
  const { file, db } = await lockSqlite(folder);
  // Kysely does not put SQLite's migrations in a transaction itself.
  file.exec(BEGIN_AS_LANTERN);
  await migrate(db);
  file.exec('commit; pragma journal_mode = wal; pragma synchronous = full');
  return {
    db,
    urgent: db,
    now: sql`(unixepoch('subsec') * 1000)`,
    async close(): Promise<void> {
      // This merges the write-ahead log into the one file, which can then be copied.
      await sql`pragma journal_mode = delete`.execute(db);
      await db.destroy();
    },
  };
}

async function openFile(path: string): Promise<Sqlite.Database> {
  // libsql is a native module, with a package of its own for each system that it supports.
  const { default: Driver } = await import('libsql').catch(() => {
    throw errorWithCode(NO_DRIVER, `${process.platform}-${process.arch}`);
  });
  try {
    return new Driver(path);
  } catch (error) {
    // libsql gives this error no code.
    throw errorWithCode('SQLITE_CANTOPEN', (error as Error).message);
  }
}

/** Throws if the file is damaged or is not Lantern's. It runs before anything is written. */
function check(file: Sqlite.Database): void {
  const ask = (query: string): unknown => (file.prepare(query).raw().get() as unknown[])[0];
  if (ask('pragma quick_check(1)') !== 'ok') throw errorWithCode('SQLITE_CORRUPT');
  if (ask('select count(*) from sqlite_schema') !== 0 && ask('pragma application_id') !== APPLICATION_ID)
    throw errorWithCode(FOREIGN);
}
