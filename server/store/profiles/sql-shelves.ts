import { type SelectQueryBuilder, sql } from 'kysely';
import type { ShelfFile, ShelfItem } from '../../../shared/profile.ts';
import { inMebibytes, PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { clip, tidyLine } from '../../../shared/text.ts';
import { hashToken } from '../../tokens.ts';
import type { Tables } from '../tables.ts';
import { type Db, deny, newId, withProfile } from './queries.ts';
import type { Denial, Shelves } from './types.ts';

const { shelfFiles, shelfBytes, allShelvesBytes, fileBytes, nameLength } = PROFILE_LIMITS;

export class SqlShelves implements Shelves {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  add(device: string, file: ShelfFile, now: number): Promise<ShelfItem | Denial> {
    return withProfile(this.#db, device, async (db, profile) =>
      shelve(db, profile, file, now, await bytesOnShelves(db)),
    );
  }

  read(device: string, id: string): Promise<string | Denial> {
    return withProfile(this.#db, device, async (db, profile) => {
      const own = db.selectFrom('shelf').select('json').where('id', '=', id).where('profile', '=', profile);
      const row = await own.executeTakeFirst();
      return row ? JSON.parse(row.json) : deny('no-such-file');
    });
  }

  change(
    device: string,
    id: string,
    { name, text }: { name?: string; text?: string },
    now: number,
  ): Promise<ShelfItem | Denial> {
    return withProfile(this.#db, device, async (db, profile) => {
      const items = await shelfOf(db, profile).execute();
      const [old, others] = [items.find((item) => item.id === id), items.filter((item) => item.id !== id)];
      if (!old) return deny('no-such-file');
      const content = text === undefined ? undefined : { ...contentOf(text), saved_at: now };
      const full =
        content && content.bytes > old.bytes && whyFull(others, content.bytes, (await bytesOnShelves(db)) - old.bytes);
      if (full) return full;
      const change = { name: freeName(name ?? old.name, old.kind, others), ...content };
      await db.updateTable('shelf').set(change).where('id', '=', id).execute();
      return shelfOf(db, profile).where('id', '=', id).executeTakeFirstOrThrow();
    });
  }

  remove(device: string, id: string): Promise<undefined | Denial> {
    return withProfile(this.#db, device, async (db, profile) => {
      await db.deleteFrom('shelf').where('id', '=', id).where('profile', '=', profile).execute();
      return undefined;
    });
  }
}

export function shelfOf(db: Db, profile: string): SelectQueryBuilder<Tables, 'shelf', ShelfItem> {
  return db
    .selectFrom('shelf')
    .select(['id', 'kind', 'name', 'bytes', 'saved_at as savedAt'])
    .where('profile', '=', profile)
    .orderBy('saved_at', 'desc')
    .orderBy('name');
}

export async function bytesOnShelves(db: Db): Promise<number> {
  return Number((await db.selectFrom('shelf').select(sql`sum(bytes)`.as('bytes')).executeTakeFirstOrThrow()).bytes);
}

/** `used` is the bytes on all shelves. */
export async function shelve(
  db: Db,
  profile: string,
  file: ShelfFile,
  now: number,
  used: number,
): Promise<ShelfItem | Denial> {
  const { kind } = file;
  const content = contentOf(file.text);
  const same = await shelfOf(db, profile).where('kind', '=', kind).where('hash', '=', content.hash).executeTakeFirst();
  if (same) return same;
  const items = await shelfOf(db, profile).execute();
  const full = whyFull(items, content.bytes, used);
  if (full) return full;
  const named = { id: newId(), kind, name: freeName(file.name, kind, items) };
  await db
    .insertInto('shelf')
    .values({ ...named, ...content, profile, saved_at: now })
    .execute();
  return { ...named, bytes: content.bytes, savedAt: now };
}

/** Why these files do not fit on one shelf, if they do not. */
export function whyOverfull(items: readonly Pick<ShelfItem, 'bytes'>[]): Denial | undefined {
  const fits = items.length <= shelfFiles && items.reduce((sum, { bytes }) => sum + bytes, 0) <= shelfBytes;
  return fits ? undefined : deny('shelf-full', { files: shelfFiles, size: inMebibytes(shelfBytes) });
}

function whyFull(others: readonly ShelfItem[], bytes: number, used: number): Denial | undefined {
  if (bytes > fileBytes) return deny('shelf-file-too-large', { limit: inMebibytes(fileBytes) });
  if (used + bytes > allShelvesBytes) return deny('shelves-full', { limit: inMebibytes(allShelvesBytes) });
  return whyOverfull([...others, { bytes }]);
}

function contentOf(text: string): Pick<Tables['shelf'], 'json' | 'bytes' | 'hash'> {
  return { json: JSON.stringify(text), bytes: Buffer.byteLength(text), hash: hashToken(text) };
}

/** Adds a number to a name that another file of the same kind has. A file with no name gets only a number. */
function freeName(typed: string, kind: string, others: readonly ShelfItem[]): string {
  const taken = new Set(others.filter((other) => other.kind === kind).map(({ name }) => name.toLowerCase()));
  const stem = clip(tidyLine(typed), nameLength).trim();
  let name = stem || '1';
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${clip(stem, nameLength - 4)} ${number}`.trim();
  return name;
}
