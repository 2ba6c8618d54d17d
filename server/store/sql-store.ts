import { type Kysely, sql } from 'kysely';
import { saveEntries } from './profiles/entries.ts';
import type { ProfileEntry } from './profiles/types.ts';
import type { Lease, NewRoom, Store, Write } from './store.ts';
import type { Tables } from './tables.ts';

/** Goes in `rooms.checkpoint` for a room that is stored as documents. A node that reads only format 1 leaves it alone. */
const FORMAT_2_MARKER = '{"room":{"format":2}}';

const DOCUMENT_TABLES = ['snapshots', 'deltas'] as const;

export class SqlStore implements Store {
  readonly #db: Kysely<Tables>;
  readonly #node: string;

  constructor(db: Kysely<Tables>, node: string) {
    this.#db = db;
    this.#node = node;
  }

  add(room: NewRoom): Promise<boolean> {
    const { code, listing } = room;
    return this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('rooms')
        .values({ code, checkpoint: FORMAT_2_MARKER, opened_at: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows === 0n) return false;
      // Disowns the matches of an earlier room with this code. Dates cannot tell them apart, as a clock can be set back.
      await db.updateTable('matches').set({ room: '' }).where('room', '=', code).execute();
      await db
        .insertInto('live')
        .values({ code, owner: this.#node, fence: 0, claimed: 0, listing: listing && JSON.stringify(listing) })
        .execute();
      await saveDocuments(db, [room]);
      return true;
    });
  }

  /** The number of statements does not depend on the number of rooms, but for the few that add to profiles. */
  save(writes: readonly Write[]): Promise<boolean[]> {
    return this.#db.transaction().execute(async (db) => {
      // This update changes nothing. It checks each fence and locks its row, so no room changes owner before the commit.
      const { rows } = await sql<Lease>`
        update live set fence = fence where code in (${sql.join(writes.map(({ code }) => code))}) and owner = ${this.#node}
        returning code, fence`.execute(db);
      const fences = new Map(rows.map(({ code, fence }) => [code, fence]));
      const isValid = ({ code, fence }: Lease): boolean => fences.get(code) === fence;
      const valid = writes.filter(isValid);
      await saveIndexes(db, valid);
      await saveDocuments(db, valid);
      await undoEndings(db, valid);
      await saveChunks(db, valid);
      for (const { code, entries } of valid) if (entries?.length) await saveEntries(db, code, entries);
      return writes.map(isValid);
    });
  }

  async remove({ code, fence }: Lease, entries: readonly ProfileEntry[] = []): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      const own = db
        .deleteFrom('live')
        .where('code', '=', code)
        .where('fence', '=', fence)
        .where('owner', '=', this.#node);
      const { numDeletedRows } = await own.executeTakeFirstOrThrow();
      if (numDeletedRows === 0n) return;
      await saveEntries(db, code, entries);
      await db.deleteFrom('rooms').where('code', '=', code).execute();
      for (const table of [...DOCUMENT_TABLES, 'held', 'visits'] as const)
        await db.deleteFrom(table).where('room', '=', code).execute();
    });
  }
}

async function saveIndexes(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const rooms = writes.flatMap(({ code, index }) => (index ? { code, ...index } : []));
  if (rooms.length === 0) return;
  const rows = rooms.map(
    ({ code, held, listing }) => sql`(${code}, ${held.at(-1) ?? null}, ${listing && JSON.stringify(listing)})`,
  );
  const fresh = sql`from (values ${sql.join(rows)}) as fresh where code = fresh.column1`;
  await sql`update rooms set match_id = fresh.column2, checkpoint = ${FORMAT_2_MARKER} ${fresh}`.execute(db);
  await sql`update live set listing = fresh.column3, drift = null ${fresh}`.execute(db);
  const codes = sql.join(rooms.map(({ code }) => code));
  await sql`delete from held where room in (${codes})`.execute(db);
  const held = rooms.flatMap(({ code: room, held }) => held.map((match_id) => ({ room, match_id })));
  if (held.length > 0) await db.insertInto('held').values(held).execute();
  const kept = sql.join(rooms.flatMap(({ code, documents }) => documents.map((name) => sql`(${code}, ${name})`)));
  for (const table of DOCUMENT_TABLES) {
    await sql`delete from ${sql.table(table)} where room in (${codes}) and (room, name) not in (values ${kept})`.execute(
      db,
    );
  }
}

async function saveDocuments(db: Kysely<Tables>, writes: readonly Pick<Write, 'code' | 'documents'>[]): Promise<void> {
  const rows: Pick<{ [Name in keyof Tables]: Tables[Name][] }, 'snapshots' | 'deltas'> = { snapshots: [], deltas: [] };
  for (const { code: room, documents } of writes) {
    for (const { name, snapshot, delta } of documents) {
      if (snapshot) rows.snapshots.push({ room, name, json: snapshot });
      rows.deltas.push({ room, name, json: delta });
    }
  }
  for (const table of DOCUMENT_TABLES) {
    if (rows[table].length === 0) continue;
    await db
      .insertInto(table)
      .values(rows[table])
      .onConflict((conflict) => conflict.columns(['room', 'name']).doUpdateSet({ json: sql`excluded.json` }))
      .execute();
  }
}

async function undoEndings(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const ids = writes.flatMap(({ endingsToUndo = [] }) => endingsToUndo);
  if (ids.length === 0) return;
  await db.updateTable('matches').set({ summary: null, ended_at: null }).where('id', 'in', ids).execute();
  await db.deleteFrom('scores').where('match_id', 'in', ids).execute();
}

async function saveChunks(db: Kysely<Tables>, writes: readonly Write[]): Promise<void> {
  const rows = { footage: [], matches: [], scores: [] } as {
    [Name in 'footage' | 'matches' | 'scores']: Tables[Name][];
  };
  for (const { code, chunks } of writes) {
    for (const { match: match_id, part, changes, bytes, ending } of chunks) {
      if (changes) rows.footage.push({ match_id, part, changes });
      if (!ending) {
        if (part === 0) rows.matches.push({ id: match_id, room: code, bytes, summary: null, ended_at: null });
        continue;
      }
      const ended_at = ending.summary.endedAt;
      rows.matches.push({ id: match_id, room: code, bytes, summary: JSON.stringify(ending.summary), ended_at });
      rows.scores.push(...ending.scores.map((score) => ({ ...score, match_id, ended_at })));
    }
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
