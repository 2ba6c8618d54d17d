import { type Kysely, sql } from 'kysely';
import { errorWithCode, HAS_NODES, IN_DOUBT, NO_DATA } from '../errors.ts';
import { beginMigration, NOW, withConnection } from '../postgres.ts';
import type { Tables } from '../tables.ts';
import { type Ends, ROWS_PER_READ, type Row } from './ends.ts';
import { tablesAt, versionOf } from './schema.ts';

export function postgresEnds(url: string): Ends {
  return {
    withSource: (_scratch, use) =>
      withConnection(url, async (db) => {
        if (!(await hasMigrations(db))) throw errorWithCode(NO_DATA);
        // The lock comes before the snapshot, and keeps out only an import, whose new tables would look empty.
        await sql`begin isolation level repeatable read read only; lock table kysely_migration in access share mode`.execute(
          db,
        );
        const version = await versionOf(db);
        if (!version) throw errorWithCode(NO_DATA);
        return use({ version, rowsOf: (table) => rowsOf(db, table) });
      }),

    withTarget: (use) =>
      withConnection(url, async (db) => {
        // A node that starts now waits for this transaction.
        await beginMigration(db, { mayKeepEncoding: false });
        const version = (await hasMigrations(db)) ? await versionOf(db) : undefined;
        if (version) await shutNodesOut(db, await tablesAt(version));
        const result = await use({ db, version });
        await sql`commit`.execute(db).catch((error) => {
          // Only an answer from PostgreSQL has a severity.
          throw error.severity === 'ERROR' ? error : errorWithCode(IN_DOUBT);
        });
        return result;
      }),
  };
}

async function hasMigrations(db: Kysely<Tables>): Promise<boolean> {
  return (await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db)).rows.length > 0;
}

/** It looks before it locks too, so that a refused import does not hold up the nodes' writes. */
async function shutNodesOut(db: Kysely<Tables>, tables: readonly string[]): Promise<void> {
  const refuseIfLive = async (): Promise<void> => {
    const live = db.selectFrom('nodes').select('id').where('expires_at', '>', NOW);
    if (tables.includes('nodes') && (await live.executeTakeFirst())) throw errorWithCode(HAS_NODES);
  };
  await refuseIfLive();
  await sql`lock table kysely_migration, ${sql.join(tables.map((table) => sql.id(table)))}`.execute(db);
  await refuseIfLive();
}

async function* rowsOf(db: Kysely<Tables>, table: string): AsyncIterable<Row> {
  await sql`declare exported no scroll cursor for select * from ${sql.id(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_PER_READ)} from exported`.execute(db);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close exported`.execute(db);
}
