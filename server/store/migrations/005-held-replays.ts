import { type Kysely, sql } from 'kysely';

/** A room with tables records several replays at once, and may hold back some that have ended. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('held')
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('held_key', ['room', 'match_id'])
    .execute();
  await sql`create index held_by_match on held (match_id)`.execute(db);
}
