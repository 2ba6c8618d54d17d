import type { Kysely } from 'kysely';

/** Numbers that may be large are doubles, which both databases hand back as JavaScript numbers. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('opened_at', 'double precision', (column) => column.notNull())
    .addColumn('match_id', 'text')
    .addColumn('checkpoint', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('ended_at', 'double precision')
    .addColumn('summary', 'text')
    .execute();
  await schema.createIndex('matches_by_room').on('matches').columns(['room', 'ended_at']).execute();
  await schema
    .createTable('footage')
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addColumn('part', 'integer', (column) => column.notNull())
    .addColumn('changes', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('footage_key', ['match_id', 'part'])
    .execute();
  await schema
    .createTable('scores')
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('score', 'double precision', (column) => column.notNull())
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addColumn('names', 'text', (column) => column.notNull())
    .addColumn('ended_at', 'double precision', (column) => column.notNull())
    .addPrimaryKeyConstraint('scores_key', ['board', 'score', 'match_id'])
    .execute();
}
