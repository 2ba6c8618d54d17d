import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('nodes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('url', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'double precision', (column) => column.notNull())
    .execute();
  const live = schema.alterTable('live');
  await live.addColumn('owner', 'text').execute();
  await live.addColumn('fence', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await live.addColumn('claimed', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await live.addColumn('listing', 'text').execute();
  await schema.createIndex('live_by_owner').on('live').column('owner').execute();
}
