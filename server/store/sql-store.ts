import { type Kysely, sql } from 'kysely';
import type { Store, StoredRoom, Write } from './store.ts';
import type { Tables } from './tables.ts';

/** However many rooms a write has, it takes one statement for each table. */
export class SqlStore implements Store {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  add(code: string, checkpoint: string, openedAt: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('rooms')
        .values({ code, checkpoint, opened_at: openedAt })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === 0n) return false;
      await db.insertInto('live').values({ code }).execute();
      return true;
    });
  }

  async save(writes: readonly Write[]): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const drifts = writes.map(({ code, drift }) => sql`(${code}, ${drift})`);
      await sql`
        update live set drift = fresh.column2
        from (values ${sql.join(drifts)}) as fresh where live.code = fresh.column1`.execute(db);
      await saveCheckpoints(db, writes);
      await saveFootage(db, writes);
    });
  }

  async remove(code: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('live').where('code', '=', code).execute();
      await db.deleteFrom('rooms').where('code', '=', code).execute();
    });
  }

  load(): Promise<StoredRoom[]> {
    return this.#db
      .selectFrom('rooms')
      .innerJoin('live', 'live.code', 'rooms.code')
      .select(['rooms.code', 'checkpoint', 'drift'])
      .execute();
  }
}

async function saveCheckpoints(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const rows = writes.flatMap(({ code, match, checkpoint }) =>
    checkpoint ? sql`(${code}, ${match}, ${checkpoint})` : [],
  );
  if (rows.length === 0) return;
  await sql`
    update rooms set match_id = fresh.column2, checkpoint = fresh.column3
    from (values ${sql.join(rows)}) as fresh where rooms.code = fresh.column1`.execute(db);
}

async function saveFootage(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const rows = { footage: [], matches: [], scores: [] } as {
    [Name in 'footage' | 'matches' | 'scores']: Tables[Name][];
  };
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
