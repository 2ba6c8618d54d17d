import type { Kysely } from 'kysely';

/** Deltas have a table of their own, because a database rewrites the whole of a row that changes. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const table of ['snapshots', 'deltas']) {
    await schema
      .createTable(table)
      .addColumn('room', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('json', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint(`${table}_key`, ['room', 'name'])
      .execute();
  }
}
