/**
 * Who may write which room. A node holds all of its rooms by one lease, on the database's clock. Each change of owner
 * raises the room's fencing number, which every write must match, so a former owner can write nothing.
 */
import { type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { ListedRoom } from '../../shared/protocol.ts';
import type { Lease, Leases, StoredRoom } from './store.ts';
import type { SqlDatabase, Tables } from './tables.ts';

export class SqlLeases implements Leases {
  readonly #db: Kysely<Tables>;
  readonly #urgent: Kysely<Tables>;
  readonly #now: RawBuilder<number>;
  readonly #node: string;
  readonly #orphaned: RawBuilder<SqlBool>;

  constructor({ db, urgent, now }: SqlDatabase, node: string) {
    this.#urgent = urgent;
    this.#db = db;
    this.#now = now;
    this.#node = node;
    this.#orphaned = sql`not exists (select 1 from nodes where nodes.id = live.owner and expires_at > ${now})`;
  }

  async renew(url: string, leaseMs: number): Promise<number> {
    const lease = { url, expires_at: sql<number>`${this.#now} + ${sql.lit(leaseMs)}` };
    await this.#urgent
      .insertInto('nodes')
      .values({ id: this.#node, ...lease })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(lease))
      .execute();
    const own = this.#urgent.selectFrom('live').where('owner', '=', this.#node);
    return Number((await own.select(sql`count(*)`.as('count')).executeTakeFirstOrThrow()).count);
  }

  async held(): Promise<string[]> {
    const rooms = await this.#urgent.selectFrom('live').select('code').where('owner', '=', this.#node).execute();
    return rooms.map(({ code }) => code);
  }

  async adopt(most: number, except: readonly string[]): Promise<StoredRoom[]> {
    const others = sql<SqlBool>`code not in (${sql.join(['', ...except])})`;
    const some = sql<SqlBool>`code in (select code from live where ${this.#orphaned} and ${others} limit ${sql.lit(most)})`;
    // Deleting expired nodes is safe: a room whose node has no row still counts as orphaned.
    await this.#db.deleteFrom('nodes').where('expires_at', '<', this.#now).execute();
    return this.#take(sql`${some} and ${this.#orphaned}`, false);
  }

  async claim(code: string, hasSpace: boolean): Promise<StoredRoom | undefined> {
    const free = sql`owner = ${this.#node} or ${this.#orphaned} ${sql.raw(hasSpace ? 'or claimed = 0' : '')}`;
    const [room] = await this.#take(sql`code = ${code} and (${free})`, true);
    return room;
  }

  find(code: string): Promise<{ url: string | null } | undefined> {
    return this.#db
      .selectFrom('live')
      .leftJoin('nodes', 'id', 'owner')
      .select('url')
      .where('code', '=', code)
      .executeTakeFirst();
  }

  async release(code?: string): Promise<void> {
    const own = this.#db.updateTable('live').set({ owner: null }).where('owner', '=', this.#node);
    await (code ? own.where('code', '=', code) : own).execute();
    if (!code) await this.#db.deleteFrom('nodes').where('id', '=', this.#node).execute();
  }

  async listed(most: number): Promise<ListedRoom[]> {
    const rooms = this.#db.selectFrom('live').select('listing').where('listing', 'is not', null);
    return (await rooms.orderBy('code').limit(most).execute()).map(({ listing }) => JSON.parse(listing as string));
  }

  /** The update waits for any write that the former owner has begun, so the reads after it see that owner's final state. */
  #take(which: RawBuilder<SqlBool>, claimed: boolean): Promise<StoredRoom[]> {
    return this.#db.transaction().execute(async (db) => {
      const taken = await db
        .updateTable('live')
        .set({ owner: this.#node, fence: sql`fence + 1`, claimed: Number(claimed) })
        .where(which)
        .returning(['code', 'fence', 'drift'])
        .execute();
      const rooms: StoredRoom[] = [];
      for (const { code, fence, drift } of taken) rooms.push({ code, fence, ...(await readRoom(db, code, drift)) });
      return rooms;
    });
  }
}

async function readRoom(
  db: Kysely<Tables>,
  code: string,
  drift: string | null,
): Promise<Omit<StoredRoom, keyof Lease>> {
  const room = await db.selectFrom('rooms').select('checkpoint').where('code', '=', code).executeTakeFirst();
  const documents = await db
    .selectFrom('snapshots')
    .leftJoin('deltas', (join) =>
      join.onRef('deltas.room', '=', 'snapshots.room').onRef('deltas.name', '=', 'snapshots.name'),
    )
    .select(['snapshots.name', 'snapshots.json as snapshot', 'deltas.json as delta'])
    .where('snapshots.room', '=', code)
    .execute();
  return {
    documents: Object.fromEntries(documents.map(({ name, ...document }) => [name, document])),
    checkpoint: { snapshot: room?.checkpoint ?? '', delta: drift },
  };
}
