import { type Kysely, sql } from 'kysely';
import type { Lease, NewRoom, Store, Write } from './store.ts';
import type { Tables } from './tables.ts';

/** However many rooms a write has, it takes one statement for each table. */
export class SqlStore implements Store {
  readonly #db: Kysely<Tables>;
  readonly #node: string;

  constructor(db: Kysely<Tables>, node: string) {
    this.#db = db;
    this.#node = node;
  }

  add({ code, checkpoint, listing, openedAt }: NewRoom): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('rooms')
        .values({ code, checkpoint, opened_at: openedAt })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === 0n) return false;
      const hold = { code, owner: this.#node, fence: 0, claimed: 0 };
      await db
        .insertInto('live')
        .values({ ...hold, listing: listing && JSON.stringify(listing) })
        .execute();
      return true;
    });
  }

  /** The first statement checks each fence and locks its row, so no room can change hands before the commit. */
  save(writes: readonly Write[]): Promise<boolean[]> {
    return this.#db.transaction().execute(async (db) => {
      const fresh = writes.map(
        ({ code, fence, drift, listing }) =>
          sql`(${code}, ${sql.lit(fence)}, ${drift}, ${listing && JSON.stringify(listing)})`,
      );
      const { rows } = await sql<Lease>`
        update live set drift = fresh.column3, listing = fresh.column4
        from (values ${sql.join(fresh)}) as fresh
        where code = fresh.column1 and fence = fresh.column2 and owner = ${this.#node}
        returning code, fence`.execute(db);
      const held = writes.filter(({ code, fence }) => rows.some((row) => row.code === code && row.fence === fence));
      await saveCheckpoints(db, held);
      await undoEndings(db, held);
      await saveFootage(db, held);
      return writes.map((write) => held.includes(write));
    });
  }

  async remove({ code, fence }: Lease): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const own = db
        .deleteFrom('live')
        .where('code', '=', code)
        .where('fence', '=', fence)
        .where('owner', '=', this.#node);
      const { numDeletedRows } = await own.executeTakeFirstOrThrow();
      if (numDeletedRows > 0n) await db.deleteFrom('rooms').where('code', '=', code).execute();
    });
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

async function undoEndings(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const ids = writes.flatMap(({ unended }) => unended ?? []);
  if (ids.length === 0) return;
  await db.updateTable('matches').set({ summary: null, ended_at: null }).where('id', 'in', ids).execute();
  await db.deleteFrom('scores').where('match_id', 'in', ids).execute();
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
