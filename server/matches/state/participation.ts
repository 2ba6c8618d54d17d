/** Keeping what a person did in a match with that person, while seats change hands and bots stand in. */
import { type MatchTime, type Player, type Returning, type SeatId, unchangedSeats } from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { DROP_MS, type Lineup, type Match, type MatchRules, type Participation, type Playtime } from './match.ts';

/** The most leavers that a match remembers. */
const MAX_SAVED = LIMITS.departed;
const MAX_PLAYTIMES = 4 * LIMITS.departed;

/** Any time before `now` is credited to the people in `lineup`. */
export function newParticipation(lineup: Lineup, now: MatchTime = 0): Participation {
  const earlier = lineup.roster.flatMap(({ seat, holder }) =>
    holder && now > 0 ? [{ seat, holder, bot: null, ms: now, since: null }] : [],
  );
  return { playtimes: openSpells(earlier, lineup, now), saved: [] };
}

/** Saves the progress of those who give up a seat, and finds that of those who take one. */
export function changeLineup(
  { state, lineup: before, participation }: Match,
  lineup: Lineup,
  rules: MatchRules,
  now: MatchTime,
): { participation: Participation; returning: Returning } {
  const unchanged = unchangedSeats(before.roster, lineup.roster);
  const changed = ({ seat }: Player): boolean => !unchanged.includes(seat);
  let saved = [
    ...participation.saved,
    ...before.roster.filter(changed).flatMap(({ seat, holder, name = null, look = null }) => {
      if (!holder) return [];
      const [progress, score] = [rules.progress?.(state, seat), rules.score?.(state, seat)];
      const [rating, report] = [rules.tables?.rate?.(state, seat, now), rules.tables?.report?.(state, seat)];
      return [
        {
          holder,
          name,
          look,
          seat,
          ...(progress !== undefined && { progress }),
          ...(score !== undefined && { score }),
          ...(rating && { rating }),
          ...(report && { report }),
        },
      ];
    }),
  ];
  const returning: Record<SeatId, Json> = {};
  for (const { seat, holder } of lineup.roster.filter(changed)) {
    const own = saved.filter((entry) => entry.holder === holder);
    // Someone who had several seats gets back what they had in this one.
    const entry = own.find((other) => other.seat === seat) ?? own[0];
    if (entry?.progress !== undefined) returning[seat] = entry.progress;
    saved = saved.filter((other) => other !== entry);
  }
  const playtimes = participation.playtimes.map((playtime) =>
    lineup.roster.some((player) => isSpellOf(playtime, player, lineup)) ? playtime : closeSpell(playtime, now),
  );
  const kept = openSpells(playtimes.slice(-MAX_PLAYTIMES), lineup, now);
  return { participation: { playtimes: kept, saved: saved.slice(-MAX_SAVED) }, returning };
}

/** A person who is away with no stand-in is not playing, and neither is anyone else. */
function isIdle({ seat, away }: Player, { bots }: Lineup): boolean {
  return away && !bots[seat];
}

function isSpellOf({ seat, holder, bot }: Playtime, player: Player, lineup: Lineup): boolean {
  const same = seat === player.seat && holder === (player.holder ?? null) && bot === (lineup.bots[seat] ?? null);
  return same && !isIdle(player, lineup);
}

function openSpells(before: readonly Playtime[], lineup: Lineup, now: MatchTime): Playtime[] {
  const playtimes = [...before];
  for (const player of lineup.roster.filter((one) => !isIdle(one, lineup))) {
    const { seat, holder = null } = player;
    const index = playtimes.findIndex((playtime) => isSpellOf(playtime, player, lineup));
    const earlier = playtimes[index];
    if (earlier) playtimes[index] = { ...earlier, since: earlier.since ?? now };
    else playtimes.push({ seat, holder, bot: lineup.bots[seat] ?? null, ms: 0, since: now });
  }
  return playtimes;
}

/** A stand-in's spell is not counted if it was only a drop. */
export function closeSpell(playtime: Playtime, now: MatchTime): Playtime {
  const { holder, bot, ms, since } = playtime;
  if (since === null) return playtime;
  const wasDrop = holder !== null && bot !== null && now - since < DROP_MS;
  return { ...playtime, ms: wasDrop ? ms : ms + now - since, since: null };
}
