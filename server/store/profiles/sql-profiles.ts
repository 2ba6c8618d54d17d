import { sql } from 'kysely';
import type { PersonalBest, Profile, ProfileSettings } from '../../../shared/profile.ts';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { IS_NOT_HELD } from '../sql-archive.ts';
import { chosenNow, currentSeason, pruneNights, removeSeasons } from './nights.ts';
import { type Db, deny, nameIn, newId, profileOf, withProfile } from './queries.ts';
import { seasonsOf } from './sql-seasons.ts';
import { shelfOf, whyOverfull } from './sql-shelves.ts';
import type { Denial, ProfileSummary, Profiles } from './types.ts';

const DAY_MS = 24 * 60 * 60_000;
const PROFILES_PER_PRUNE = 200;

export class SqlProfiles implements Profiles {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Every page that joins a room calls this, so it writes only what has changed. */
  async save(device: string, given: ProfileSettings, now: number, mayCreate: boolean): Promise<boolean | Denial> {
    const db = this.#db;
    const settings = JSON.stringify(given);
    const old = await db.selectFrom('profiles').selectAll().where('device', '=', device).executeTakeFirst();
    if (old?.settings === settings && Math.abs(now - old.used_at) < DAY_MS) return false;
    const own = db.updateTable('profiles').set({ settings, used_at: now }).where('device', '=', device);
    if (old && (await own.executeTakeFirstOrThrow()).numUpdatedRows > 0n) return false;
    if (!mayCreate) return deny('too-many-profiles', { limit: PROFILE_LIMITS.newProfilesPerAddressAndDay });
    const { count } = await db.selectFrom('profiles').select(db.fn.countAll().as('count')).executeTakeFirstOrThrow();
    if (Number(count) >= PROFILE_LIMITS.profiles) return deny('profiles-full', { limit: PROFILE_LIMITS.profiles });
    await db
      .insertInto('profiles')
      .values({ id: newId(), device, settings, used_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return true;
  }

  read(device: string): Promise<Profile | Denial> {
    return withProfile(this.#db, device, readProfile);
  }

  async solvedBy(device: string): Promise<Profile['solved']> {
    return solvedOf(this.#db, (await profileOf(this.#db, device)) ?? '');
  }

  async remove(device: string): Promise<void> {
    await withProfile(this.#db, device, async (db, profile) => {
      await db.deleteFrom('visits').where('device', '=', device).execute();
      await db.updateTable('attendance').set({ name: null, typed_name: null }).where('profile', '=', profile).execute();
      const seasons = await db.selectFrom('seasons').select('id').where('profile', '=', profile).execute();
      await removeSeasons(
        db,
        seasons.map(({ id }) => id),
      );
      await removeProfiles(db, [profile]);
    });
  }

  async list(): Promise<ProfileSummary[]> {
    const { rows } = await sql<{ id: string; settings: string; used_at: number; files: unknown; seasons: unknown }>`
      select id, settings, used_at,
        (select count(*) from shelf where profile = profiles.id) as files,
        (select count(*) from seasons where profile = profiles.id) as seasons
      from profiles order by used_at desc, id`.execute(this.#db);
    return rows.map(({ id, settings, used_at, files, seasons }) => ({
      id,
      name: nameIn(settings),
      usedAt: used_at,
      files: Number(files),
      seasons: Number(seasons),
    }));
  }

  async offerMove(of: { device: string } | { id: string }, code: string, now: number): Promise<undefined | Denial> {
    const { numUpdatedRows } = await this.#db
      .updateTable('profiles')
      .set({ move_code: code, move_until: now + PROFILE_LIMITS.moveCodeMs })
      .where((row) => row.and(of))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n ? undefined : deny('no-profile');
  }

  move(device: string, code: string, now: number): Promise<Profile | Denial> {
    return this.#db.transaction().execute(async (db) => {
      // This update changes nothing. It locks the row, so that two nodes cannot both take one code.
      const { rows } = await sql<{ id: string; device: string }>`
        update profiles set used_at = used_at where move_code = ${code} and move_until > ${now}
        returning id, device`.execute(db);
      const [moved] = rows;
      if (!moved) return deny('wrong-move-code');
      const own = await profileOf(db, device);
      if (own && own !== moved.id) {
        const full = whyOverfull([...(await shelfOf(db, own).execute()), ...(await shelfOf(db, moved.id).execute())]);
        if (full) return full;
        await joinProfiles(db, own, moved.id, now);
      }
      await db
        .updateTable('profiles')
        .set({ device, used_at: now, move_code: null, move_until: null })
        .where('id', '=', moved.id)
        .execute();
      await sql`
        insert into visits (device, room, joined_at) select ${device}, room, joined_at from visits
        where device = ${moved.device} on conflict do nothing`.execute(db);
      if (moved.device !== device) await db.deleteFrom('visits').where('device', '=', moved.device).execute();
      return readProfile(db, moved.id);
    });
  }

  async prune(now: number): Promise<void> {
    const db = this.#db;
    const isIdle = sql`used_at < ${now - PROFILE_LIMITS.idleDays * DAY_MS}`;
    await db.transaction().execute(async (within) => {
      // The outer test is for a profile that another node has just used.
      const { rows } = await sql<{ id: string }>`
        delete from profiles where ${isIdle} and id in (
          select id from profiles
          where ${isIdle} and id not in (select profile from shelf) and id not in (select profile from seasons)
          limit ${sql.lit(PROFILES_PER_PRUNE)}
        ) returning id`.execute(within);
      const idle = rows.map(({ id }) => id);
      if (idle.length > 0) await removeProfiles(within, idle);
    });
    await sql`delete from visits where room not in (select code from rooms)`.execute(db);
    await pruneNights(db);
  }
}

async function readProfile(db: Db, id: string): Promise<Profile> {
  const { device, settings } = await db
    .selectFrom('profiles')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const visits = db.selectFrom('visits').select(['room as code', 'joined_at as joinedAt']).where('device', '=', device);
  return {
    settings: JSON.parse(settings),
    solved: await solvedOf(db, id),
    bests: await bestsOf(db, id),
    rooms: await visits.orderBy('joined_at', 'desc').execute(),
    shelf: await shelfOf(db, id).execute(),
    seasons: await seasonsOf(db, id),
  };
}

async function solvedOf(db: Db, profile: string): Promise<Profile['solved']> {
  const rows = await db.selectFrom('solved').selectAll().where('profile', '=', profile).orderBy('level').execute();
  const levelsOf = (id: string): string[] => rows.filter(({ game }) => game === id).map(({ level }) => level);
  return Object.fromEntries([...new Set(rows.map(({ game }) => game))].map((game) => [game, levelsOf(game)]));
}

async function bestsOf(db: Db, profile: string): Promise<PersonalBest[]> {
  const { rows } = await sql<{ board: string; score: number; ended_at: number; replay: string | null }>`
    select board, score, bests.ended_at, matches.id as replay
    from bests left join matches on matches.id = match_id and summary is not null and ${IS_NOT_HELD}
    where profile = ${profile} order by bests.ended_at desc, board`.execute(db);
  return rows.map(({ board, score, ended_at, replay }) => ({ ...JSON.parse(board), score, endedAt: ended_at, replay }));
}

/** All that `from` has becomes `to`'s, and `from` is removed. */
async function joinProfiles(db: Db, from: string, to: string, now: number): Promise<void> {
  const current = await currentSeason(db, to);
  await sql`
    insert into solved (profile, game, level) select ${to}, game, level from solved where profile = ${from}
    on conflict do nothing`.execute(db);
  await sql`
    insert into bests (profile, board, score, match_id, ended_at)
    select ${to}, board, score, match_id, ended_at from bests where profile = ${from} ${KEEP_THE_BETTER}`.execute(db);
  for (const table of ['shelf', 'seasons'] as const)
    await db.updateTable(table).set({ profile: to }).where('profile', '=', from).execute();
  // A night that was played before the move may have begun a season, which must not take the place of the real one.
  const chosen_at = await chosenNow(db, to, now);
  if (current) await db.updateTable('seasons').set({ chosen_at }).where('id', '=', current.id).execute();
  await sql`
    update attendance set player = ${to} where player = ${from} and night in (
      select id from nights where season in (
        select season from nights join attendance on night = id where profile = ${from}))`.execute(db);
  await db.updateTable('attendance').set({ profile: to }).where('profile', '=', from).execute();
  await removeProfiles(db, [from]);
}

/** Ends an insert into `bests`. */
export const KEEP_THE_BETTER = sql`
  on conflict (profile, board) do update
  set score = excluded.score, match_id = excluded.match_id, ended_at = excluded.ended_at where excluded.score > bests.score`;

async function removeProfiles(db: Db, ids: readonly string[]): Promise<void> {
  for (const table of ['solved', 'bests', 'shelf'] as const)
    await db.deleteFrom(table).where('profile', 'in', ids).execute();
  await db.deleteFrom('profiles').where('id', 'in', ids).execute();
}
