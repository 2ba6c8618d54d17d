/** Adding rounds to a host's season, and removing nights. */
import { sql } from 'kysely';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { type Db, newId } from './queries.ts';
import type { EntryOf } from './types.ts';

const NIGHTS_PER_PRUNE = 50;

/** `profiles` has the ids of the devices that have one. */
export async function saveRound(db: Db, round: EntryOf<'round'>, profiles: ReadonlyMap<string, string>): Promise<void> {
  const { night, number, game, earners, at } = round;
  const begun = await db.selectFrom('nights').select('bytes').where('id', '=', night).executeTakeFirst();
  if (begun && begun.bytes >= PROFILE_LIMITS.nightBytes) return;
  if (!begun) {
    const host = profiles.get(round.host ?? '');
    if (!host) return;
    const season = await seasonForNight(db, host, at);
    await db.insertInto('nights').values({ id: night, season, began_at: at, bytes: 0 }).execute();
  }
  const people = earners.map(({ member, device, name, typedName, look }) => {
    const profile = profiles.get(device ?? '') ?? null;
    const player = profile ?? `${night}-${member}`;
    return { night, member, profile, player, name, typed_name: typedName, look, hidden: 0 };
  });
  const latest = { name: sql<string>`excluded.name`, typed_name: sql<string>`excluded.typed_name` };
  await db
    .insertInto('attendance')
    .values(people)
    // The name of someone who has deleted their profile stays out.
    .onConflict((conflict) =>
      conflict.columns(['night', 'member']).doUpdateSet(latest).where('attendance.name', 'is not', null),
    )
    .execute();
  const lines = JSON.stringify(earners.map(({ member, points, wins, matches }) => [member, points, wins, matches]));
  await db
    .insertInto('rounds')
    .values({ night, number, game, ended_at: at, lines })
    .onConflict((conflict) => conflict.columns(['night', 'number']).doUpdateSet({ game, ended_at: at, lines }))
    .execute();
  const bytes = sql<number>`(select sum(octet_length(lines)) from rounds where night = ${night})`;
  await db.updateTable('nights').set({ bytes }).where('id', '=', night).execute();
}

export async function currentSeason(db: Db, profile: string): Promise<{ id: string; chosen_at: number } | undefined> {
  const own = db.selectFrom('seasons').select(['id', 'chosen_at']).where('profile', '=', profile);
  return own.orderBy('chosen_at', 'desc').orderBy('id').executeTakeFirst();
}

/** A `chosen_at` that makes a season the current one, even if the clock has been set back. */
export async function chosenNow(db: Db, profile: string, now: number): Promise<number> {
  return Math.max(now, ((await currentSeason(db, profile))?.chosen_at ?? 0) + 1);
}

export async function beginSeason(db: Db, profile: string, name: string, now: number): Promise<string> {
  const season = { id: newId(), profile, name, began_at: now, chosen_at: await chosenNow(db, profile, now) };
  await db.insertInto('seasons').values(season).execute();
  return season.id;
}

async function seasonForNight(db: Db, profile: string, now: number): Promise<string> {
  const current = await currentSeason(db, profile);
  return current && !(await isFull(db, current.id)) ? current.id : beginSeason(db, profile, '', now);
}

export async function isFull(db: Db, season: string): Promise<boolean> {
  const { rows } = await sql<{ nights: unknown; bytes: unknown }>`
    select count(*) as nights, sum(bytes) as bytes from nights where season = ${season}`.execute(db);
  return Number(rows[0]?.nights) >= PROFILE_LIMITS.seasonNights || Number(rows[0]?.bytes) >= PROFILE_LIMITS.seasonBytes;
}

export async function removeNights(db: Db, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  for (const table of ['rounds', 'attendance', 'night_matches'] as const)
    await db.deleteFrom(table).where('night', 'in', ids).execute();
  await db.deleteFrom('nights').where('id', 'in', ids).execute();
}

export async function removeSeasons(db: Db, ids: readonly string[]): Promise<void> {
  for (const id of ids) {
    const nights = await db.selectFrom('nights').select('id').where('season', '=', id).execute();
    await removeNights(
      db,
      nights.map((night) => night.id),
    );
    await db.deleteFrom('seasons').where('id', '=', id).execute();
  }
}

export async function pruneNights(db: Db): Promise<void> {
  const { rows } = await sql<{ id: string }>`
    select id from (
      select id, count(*) over latest as nights, sum(bytes) over latest as total
      from nights window latest as (order by began_at desc, id)
    ) as counted
    where nights > ${sql.lit(PROFILE_LIMITS.allNights)} or total > ${sql.lit(PROFILE_LIMITS.allNightsBytes)}`.execute(
    db,
  );
  while (rows.length > 0) {
    const ids = rows.splice(0, NIGHTS_PER_PRUNE).map(({ id }) => id);
    await db.transaction().execute((within) => removeNights(within, ids));
  }
  await sql`delete from night_matches where not exists (select 1 from matches where id = match_id)`.execute(db);
}
