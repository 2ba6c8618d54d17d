import { sql } from 'kysely';
import { LIMITS } from '../../../shared/limits.ts';
import type { Night, RoundLine, Season, SeasonLink } from '../../../shared/profile.ts';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import type { PastMatch } from '../../../shared/replay/replay.ts';
import { clip, tidyLine } from '../../../shared/text.ts';
import { IS_NOT_HELD } from '../sql-archive.ts';
import type { Tables } from '../tables.ts';
import { beginSeason, chosenNow, currentSeason, isFull, removeNights, removeSeasons } from './nights.ts';
import { type Db, deny, nameIn, profileOf, withProfile } from './queries.ts';
import type { Denial, Seasons } from './types.ts';

/** A night at many tables has far more matches than a room's history shows. */
const NIGHT_MATCHES = 5 * LIMITS.historyMatches;
/** The seasons that a profile lists, which may be any number of other hosts'. */
const LISTED_SEASONS = 50;

type Done = Promise<undefined | Denial>;
type StoredLine = readonly [member: string, points: number, wins: number, matches: number];

export class SqlSeasons implements Seasons {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  async read(id: string, device: string | null): Promise<Season | Denial> {
    const db = this.#db;
    const me = await profileOf(db, device);
    const [link] = await linksTo(db, sql`seasons.id = ${id}`, me);
    if (!link) return deny('no-such-season');
    const nights = await db.selectFrom('nights').selectAll().where('season', '=', id).orderBy('began_at').execute();
    const rounds = await db
      .selectFrom('rounds')
      .selectAll()
      .where(inSeason(id))
      .orderBy('ended_at')
      .orderBy('number')
      .execute();
    const people = await db
      .selectFrom('attendance')
      .selectAll()
      .where(inSeason(id))
      .where('hidden', '=', 0)
      .orderBy('member')
      .execute();
    const of = <Row extends { night: string }>(rows: Row[], own: string): Row[] =>
      rows.filter(({ night }) => night === own);
    const isHost = link.relation !== 'guest';
    return {
      ...link,
      me: me ?? null,
      nights: nights.map((night) => nightOf(night, of(people, night.id), of(rounds, night.id), isHost)),
    };
  }

  async matches(id: string, night: string): Promise<PastMatch[]> {
    const { rows } = await sql<{ id: string; summary: string }>`
      select id, summary from matches join night_matches on match_id = id
      where night = ${night} and ${inSeason(id)} and summary is not null and ${IS_NOT_HELD}
      order by ended_at desc, id limit ${sql.lit(NIGHT_MATCHES)}`.execute(this.#db);
    return rows.map((row) => ({ ...JSON.parse(row.summary), replay: row.id }));
  }

  begin(device: string, name: string, now: number): Promise<{ id: string } | Denial> {
    return withProfile(this.#db, device, async (db, profile) => {
      const own = await db.selectFrom('seasons').select('id').where('profile', '=', profile).execute();
      if (own.length >= PROFILE_LIMITS.seasons) return deny('too-many-seasons', { limit: PROFILE_LIMITS.seasons });
      return { id: await beginSeason(db, profile, tidyName(name), now) };
    });
  }

  change(device: string, id: string, { name, current }: { name?: string; current?: true }, now: number): Done {
    return this.#asHost(device, id, async (db, profile) => {
      const own = db.updateTable('seasons').where('id', '=', id);
      if (name !== undefined) await own.set({ name: tidyName(name) }).execute();
      if (current) await own.set({ chosen_at: await chosenNow(db, profile, now) }).execute();
      return undefined;
    });
  }

  remove(device: string, id: string): Done {
    return this.#asHost(device, id, async (db) => void (await removeSeasons(db, [id])));
  }

  moveNight(device: string, id: string, night: string, to: string): Done {
    return this.#asHost(device, id, async (db, profile) => {
      const denial = (await whyNotHost(db, profile, to)) ?? (await whyNoNight(db, id, night));
      if (denial) return denial;
      if (await isFull(db, to)) return deny('season-full');
      await db.updateTable('nights').set({ season: to }).where('id', '=', night).execute();
      return undefined;
    });
  }

  removeNight(device: string, id: string, night: string): Done {
    return this.#asHost(
      device,
      id,
      async (db) => (await whyNoNight(db, id, night)) ?? void (await removeNights(db, [night])),
    );
  }

  merge(device: string, id: string, players: readonly [string, string]): Done {
    return this.#asHost(device, id, async (db) => {
      const visits = await db
        .selectFrom('attendance')
        .innerJoin('nights', 'id', 'night')
        .select('player')
        .where('season', '=', id)
        .where('player', 'in', players)
        .orderBy('began_at', 'desc')
        .orderBy(sql`length(member) desc`)
        .orderBy('member', 'desc')
        .execute();
      const [latest, earlier] = new Set(visits.map(({ player }) => player));
      if (!latest || !earlier) return deny('no-such-player');
      await db
        .updateTable('attendance')
        .set({ player: latest })
        .where('player', '=', earlier)
        .where(inSeason(id))
        .execute();
      return undefined;
    });
  }

  removePlayer(device: string, id: string, player: string): Done {
    return this.#asHost(device, id, async (db) => {
      await db.updateTable('attendance').set({ hidden: 1 }).where('player', '=', player).where(inSeason(id)).execute();
      return undefined;
    });
  }

  #asHost(device: string, id: string, act: (db: Db, profile: string) => Done): Done {
    return withProfile(
      this.#db,
      device,
      async (db, profile) => (await whyNotHost(db, profile, id)) ?? act(db, profile),
    );
  }
}

/** Those that the profile hosts or has played in. */
export function seasonsOf(db: Db, profile: string): Promise<SeasonLink[]> {
  const attended = sql`select season from nights join attendance on night = id where attendance.profile = ${profile} and hidden = 0`;
  return linksTo(db, sql`seasons.id in (select id from seasons where profile = ${profile} union ${attended})`, profile);
}

async function linksTo(db: Db, which: ReturnType<typeof sql>, me: string | undefined): Promise<SeasonLink[]> {
  const { rows } = await sql<Tables['seasons'] & { settings: string; nights: unknown; latest: number }>`
    select seasons.*, settings, (select count(*) from nights where season = seasons.id) as nights,
      coalesce((select max(began_at) from nights where season = seasons.id), began_at) as latest
    from seasons join profiles on profiles.id = profile where ${which}
    order by profile = ${me ?? ''} desc, latest desc, seasons.id limit ${sql.lit(LISTED_SEASONS)}`.execute(db);
  const current = me && (await currentSeason(db, me))?.id;
  return rows.map(({ id, name, profile, settings, began_at, nights, latest }) => ({
    id,
    name,
    host: clip(nameIn(settings), LIMITS.nameLength),
    beganAt: began_at,
    nights: Number(nights),
    playedAt: Number(nights) > 0 ? latest : null,
    relation: id === current ? 'current' : profile === me ? 'own' : 'guest',
  }));
}

/** The lines of those who are hidden are left out. */
function nightOf(
  { id, began_at }: Tables['nights'],
  people: readonly Tables['attendance'][],
  rounds: readonly Tables['rounds'][],
  isHost: boolean,
): Night {
  const indexes = new Map(people.map(({ member }, index) => [member, index]));
  const linesIn = (json: string): RoundLine[] =>
    (JSON.parse(json) as StoredLine[]).flatMap(([member, ...earned]) => {
      const index = indexes.get(member);
      return index === undefined ? [] : [[index, ...earned] as const];
    });
  return {
    id,
    beganAt: began_at,
    people: people.map(({ player, name, typed_name, look }) => ({
      player,
      name,
      look,
      ...(isHost && typed_name && { typedName: typed_name }),
    })),
    rounds: rounds.map(({ game, lines }) => ({ game, lines: linesIn(lines) })),
  };
}

function inSeason(id: string): ReturnType<typeof sql<boolean>> {
  return sql<boolean>`night in (select id from nights where season = ${id})`;
}

async function whyNotHost(db: Db, profile: string, id: string): Done {
  const season = await db.selectFrom('seasons').select('profile').where('id', '=', id).executeTakeFirst();
  if (!season) return deny('no-such-season');
  return season.profile === profile ? undefined : deny('not-your-season');
}

async function whyNoNight(db: Db, season: string, night: string): Done {
  const found = await db.selectFrom('nights').select('season').where('id', '=', night).executeTakeFirst();
  return found?.season === season ? undefined : deny('no-such-night');
}

function tidyName(typed: string): string {
  return clip(tidyLine(typed), PROFILE_LIMITS.nameLength).trim();
}
