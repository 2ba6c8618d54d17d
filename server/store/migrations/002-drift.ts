import { type Kysely, sql } from 'kysely';

/** What changes every second is in a narrow table of its own, as a database rewrites the whole of a row that changes. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('live')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('drift', 'text')
    .execute();
  await sql`insert into live (code) select code from rooms`.execute(db);
}
