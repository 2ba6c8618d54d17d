import { accessSync, constants, existsSync, rmSync } from 'node:fs';
import { type Kysely, sql } from 'kysely';
import { errorWithCode, NO_DATA, UNREADABLE } from '../errors.ts';
import { fileIn } from '../location.ts';
import { BEGIN_AS_LANTERN, lockSqlite } from '../sqlite.ts';
import type { Tables } from '../tables.ts';
import { type Ends, ROWS_PER_READ, type Row } from './ends.ts';
import { versionOf } from './schema.ts';
import { snapshot } from './sqlite-snapshot.ts';

export function sqliteEnds(folder: string): Ends {
  const path = fileIn(folder);
  return {
    /** It reads a copy, so the folder is never written to, and a server may be running or start. */
    async withSource(scratch, use) {
      checkReadable(path);
      snapshot(path, fileIn(scratch));
      const { db } = await lockSqlite(scratch);
      const version = await versionIfAny(db);
      if (!version) throw errorWithCode(NO_DATA);
      return use({ version, rowsOf: (table) => rowsOf(db, table) });
    },

    async withTarget(use) {
      const existed = existsSync(path);
      const { file, db } = await lockSqlite(folder);
      const version = await versionIfAny(db);
      try {
        file.exec(BEGIN_AS_LANTERN);
        const result = await use({ db, version });
        file.exec('commit');
        return result;
      } catch (error) {
        // On a full disk SQLite may have rolled back already. If this fails, it does so when the file is next opened.
        attempt(() => file.exec('rollback'));
        if (!existed && !version) for (const end of ['', '-journal']) attempt(() => rmSync(path + end));
        throw error;
      }
    },
  };
}

function checkReadable(path: string): void {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw errorWithCode((error as NodeJS.ErrnoException).code === 'EACCES' ? UNREADABLE : NO_DATA);
  }
}

async function versionIfAny(db: Kysely<Tables>): Promise<string | undefined> {
  const { rows } = await sql`select 1 from sqlite_schema where name = 'kysely_migration'`.execute(db);
  return rows.length > 0 ? versionOf(db) : undefined;
}

async function* rowsOf(db: Kysely<Tables>, table: string): AsyncIterable<Row> {
  let after = 0;
  for (;;) {
    const page = sql<Row>`select rowid as "#", * from ${sql.id(table)} where rowid > ${after} order by rowid limit ${sql.lit(ROWS_PER_READ)}`;
    const { rows } = await page.execute(db);
    if (rows.length === 0) return;
    for (const { '#': rowid, ...row } of rows) {
      after = Number(rowid);
      yield row;
    }
  }
}

function attempt(act: () => void): void {
  try {
    act();
  } catch {}
}
