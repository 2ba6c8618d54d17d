/** Which tables are Lantern's at each version. A version is the name of the last migration that has run. */
import { DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { errorWithCode, TOO_NEW } from '../errors.ts';
import { MIGRATIONS } from '../migrate.ts';
import type { Tables } from '../tables.ts';

export const VERSIONS: readonly string[] = Object.keys(MIGRATIONS);

/**
 * In the order in which they were made. The migrations are run against no database and their statements read, because
 * a PostgreSQL database may hold another program's tables too.
 */
export async function tablesAt(version: string): Promise<string[]> {
  const tables: string[] = [];
  const db = new Kysely<unknown>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (own) => new SqliteIntrospector(own),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
    log: ({ query }) => void tables.push(...(/^\s*create table "?(\w+)/i.exec(query.sql)?.slice(1) ?? [])),
  });
  for (const migration of Object.values(MIGRATIONS).slice(0, VERSIONS.indexOf(version) + 1)) await migration.up(db);
  return tables;
}

/** Of a database that has Kysely's table of migrations. It throws if a later release has migrated it. */
export async function versionOf(db: Kysely<Tables>): Promise<string | undefined> {
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !VERSIONS.includes(name))) throw errorWithCode(TOO_NEW);
  return VERSIONS[rows.length - 1];
}
