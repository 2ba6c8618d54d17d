/** Fills a database from an export, within the target's transaction. */
import { type Kysely, sql } from 'kysely';
import { errorWithCode, HOLDS_DATA } from '../errors.ts';
import { migrate } from '../migrate.ts';
import type { Tables } from '../tables.ts';
import type { Target, Value } from './ends.ts';
import type { Counts, Entry } from './export-file.ts';
import { tablesAt } from './schema.ts';

/** One statement. Both databases allow over 32,000 values in it. */
const BATCH_VALUES = 2000;
const BATCH_LENGTH = 1024 * 1024;

/** The tables are made as they were when the file was written, so the later migrations convert its rows as they would have in place. */
export async function load(target: Target, entries: AsyncIterable<Entry>, replace: boolean): Promise<Counts> {
  const { db } = target;
  await clear(target, replace);
  const counts: Counts = {};
  let batch: Batch | undefined;
  for await (const entry of entries) {
    if ('version' in entry) await migrate(db, entry.version);
    else if ('table' in entry) {
      await batch?.flush();
      batch = new Batch(db, entry.table, entry.columns);
      counts[entry.table] = 0;
    } else if (batch) {
      await batch.add(entry);
      counts[batch.table] = (counts[batch.table] ?? 0) + 1;
    }
  }
  await batch?.flush();
  await migrate(db);
  // The nodes that had the rooms are not here, and a server does not load a room whose lease seems to run.
  await db.deleteFrom('nodes').execute();
  await db.updateTable('live').set({ owner: null, claimed: 0 }).execute();
  return counts;
}

async function clear({ db, version }: Target, replace: boolean): Promise<void> {
  if (!version) return;
  for (const table of (await tablesAt(version)).reverse()) {
    const { rows } = await sql`select 1 from ${sql.id(table)} limit 1`.execute(db);
    if (rows.length > 0 && table !== 'nodes' && !replace) throw errorWithCode(HOLDS_DATA);
    await db.schema.dropTable(table).execute();
  }
  await sql`delete from kysely_migration`.execute(db);
}

class Batch {
  readonly table: string;
  readonly #db: Kysely<Tables>;
  readonly #columns: readonly string[];
  #rows: (readonly Value[])[] = [];
  #length = 0;

  constructor(db: Kysely<Tables>, table: string, columns: readonly string[]) {
    this.table = table;
    this.#db = db;
    this.#columns = columns;
  }

  async add(row: readonly Value[]): Promise<void> {
    this.#rows.push(row);
    for (const value of row) this.#length += String(value).length;
    if (this.#rows.length * row.length >= BATCH_VALUES || this.#length >= BATCH_LENGTH) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.#rows.length === 0) return;
    const columns = sql.join(this.#columns.map((column) => sql.id(column)));
    const rows = sql.join(this.#rows.map((row) => sql`(${sql.join(row)})`));
    [this.#rows, this.#length] = [[], 0];
    await sql`insert into ${sql.id(this.table)} (${columns}) values ${rows}`.execute(this.#db);
  }
}
