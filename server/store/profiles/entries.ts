/** Stores what rooms add to profiles, in the rooms' own transaction. What is for a device with no profile is dropped. */
import { sql } from 'kysely';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { saveRound } from './nights.ts';
import type { Db } from './queries.ts';
import { KEEP_THE_BETTER } from './sql-profiles.ts';
import { bytesOnShelves, shelve } from './sql-shelves.ts';
import type { EntryOf, ProfileEntry } from './types.ts';

type ProfileIds = ReadonlyMap<string, string>;

export async function saveEntries(db: Db, room: string, entries: readonly ProfileEntry[]): Promise<void> {
  const all = <Type extends ProfileEntry['type']>(type: Type): EntryOf<Type>[] =>
    entries.filter((entry): entry is EntryOf<Type> => entry.type === type);
  await insertNew(
    db,
    'visits',
    all('joined').map(({ device, at }) => ({ device, room, joined_at: at })),
  );
  await insertNew(
    db,
    'night_matches',
    all('played').map(({ night, match }) => ({ night, match_id: match })),
  );

  const profiles = await profilesOf(db, entries.flatMap(devicesIn));
  await insertNew(
    db,
    'solved',
    withProfiles(all('solved'), profiles).map(({ profile, game, level }) => ({ profile, game, level })),
  );
  await saveBests(db, withProfiles(all('scored'), profiles));
  await saveFiles(db, all('made'), profiles);
  for (const round of all('round')) await saveRound(db, round, profiles);
  for (const { isRemoved, device, night, member } of all('removed')) {
    await db
      .updateTable('attendance')
      .set({ hidden: Number(isRemoved) })
      .where((row) => row.and({ night, member }))
      .execute();
    if (isRemoved && device)
      await db
        .deleteFrom('visits')
        .where((row) => row.and({ device, room }))
        .execute();
  }
}

/** All shelves are added up only once, since that is slow on a full server. A file that does not fit is dropped. */
async function saveFiles(db: Db, made: readonly EntryOf<'made'>[], profiles: ProfileIds): Promise<void> {
  let used = made.length > 0 ? await bytesOnShelves(db) : 0;
  for (const { devices, file, at } of made) {
    for (const profile of devices.flatMap((device) => profiles.get(device) ?? [])) {
      await shelve(db, profile, file, at, used);
      used += Buffer.byteLength(file.text);
    }
  }
}

/** The devices whose profiles an entry needs. */
function devicesIn(entry: ProfileEntry): readonly string[] {
  if (entry.type === 'round')
    return [entry.host, ...entry.earners.map(({ device }) => device)].flatMap((one) => one ?? []);
  if (entry.type === 'made') return entry.devices;
  return entry.type === 'solved' || entry.type === 'scored' ? [entry.device] : [];
}

async function profilesOf(db: Db, devices: readonly string[]): Promise<ProfileIds> {
  if (devices.length === 0) return new Map();
  const found = db
    .selectFrom('profiles')
    .select(['device', 'id'])
    .where('device', 'in', [...new Set(devices)]);
  return new Map((await found.execute()).map(({ device, id }) => [device, id]));
}

function withProfiles<Entry extends { device: string }>(
  entries: readonly Entry[],
  profiles: ProfileIds,
): (Entry & { profile: string })[] {
  return entries.flatMap((entry) => {
    const profile = profiles.get(entry.device);
    return profile ? [{ ...entry, profile }] : [];
  });
}

async function insertNew(db: Db, table: 'visits' | 'night_matches' | 'solved', rows: readonly object[]): Promise<void> {
  if (rows.length === 0) return;
  await db
    .insertInto(table)
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function saveBests(db: Db, scores: readonly (EntryOf<'scored'> & { profile: string })[]): Promise<void> {
  // PostgreSQL lets one statement change a row only once, so only the best for each goes in.
  const ascending = scores.toSorted((one, other) => one.score - other.score);
  const bests = [...new Map(ascending.map((one) => [`${one.profile} ${one.board}`, one])).values()];
  if (bests.length === 0) return;
  const rows = bests.map(
    ({ profile, board, score, match, at }) => sql`(${sql.join([profile, board, score, match, at])})`,
  );
  await sql`
    insert into bests (profile, board, score, match_id, ended_at) values ${sql.join(rows)} ${KEEP_THE_BETTER}`.execute(
    db,
  );
  await sql`
    delete from bests where (profile, board) in (
      select profile, board from (
        select profile, board, row_number() over (partition by profile order by ended_at desc, board) as place
        from bests where profile in (${sql.join(bests.map(({ profile }) => profile))})
      ) as ranked where place > ${sql.lit(PROFILE_LIMITS.bests)}
    )`.execute(db);
}
