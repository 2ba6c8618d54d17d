import { type Kysely, sql } from 'kysely';
import type { Store, StoredRoom, Write } from './store.ts';
import type { Tables } from './tables.ts';

/** However many rooms a write has, it takes one statement for each table. */
export class SqlStore implements Store {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  async add({ code, checkpoint }: StoredRoom, openedAt: number): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('rooms')
      .values({ code, checkpoint, opened_at: openedAt })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async save(writes: readonly Write[]): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const rows = writes.map(({ code, match, checkpoint }) => sql`(${code}, ${match}, ${checkpoint})`);
      await sql`
        update rooms set match_id = fresh.column2, checkpoint = fresh.column3
        from (values ${sql.join(rows)}) as fresh
        where rooms.code = fresh.column1`.execute(db);
      await saveFootage(db, writes);
    });
  }

  async remove(code: string): Promise<void> {
    await this.#db.deleteFrom('rooms').where('code', '=', code).execute();
  }

  load(): Promise<StoredRoom[]> {
    return this.#db.selectFrom('rooms').select(['code', 'checkpoint']).execute();
  }
}

async function saveFootage(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const rows = { footage: [], matches: [], scores: [] } as { [Name in Exclude<keyof Tables, 'rooms'>]: Tables[Name][] };
  for (const { code, footage } of writes) {
    if (!footage) continue;
    const { match: match_id, part, changes, bytes, ending } = footage;
    if (changes) rows.footage.push({ match_id, part, changes });
    if (!ending) {
      if (part === 0) rows.matches.push({ id: match_id, room: code, bytes, summary: null, ended_at: null });
      continue;
    }
    const ended_at = ending.summary.endedAt;
    rows.matches.push({ id: match_id, room: code, bytes, summary: JSON.stringify(ending.summary), ended_at });
    rows.scores.push(...ending.scores.map((score) => ({ ...score, match_id, ended_at })));
  }
  if (rows.footage.length > 0) {
    await db
      .insertInto('footage')
      .values(rows.footage)
      .onConflict((conflict) => conflict.columns(['match_id', 'part']).doUpdateSet({ changes: sql`excluded.changes` }))
      .execute();
  }
  if (rows.matches.length > 0) {
    const latest = { bytes: sql<number>`excluded.bytes`, summary: sql<string>`excluded.summary` };
    await db
      .insertInto('matches')
      .values(rows.matches)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...latest, ended_at: sql`excluded.ended_at` }))
      .execute();
  }
  if (rows.scores.length > 0) {
    await db
      .insertInto('scores')
      .values(rows.scores)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
