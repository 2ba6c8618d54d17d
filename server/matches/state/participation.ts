/** Keeping what a person did in a match with that person, while seats change hands and bots stand in. */
import {
  type MatchTime,
  type Player,
  type Returning,
  type Rules,
  type SeatId,
  type Standing,
  unchangedSeats,
} from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import type { Placing } from '../../../shared/protocol.ts';
import { DROP_MS, type Lineup, type Match, type Participation, type Playtime } from './match.ts';

export function newParticipation(lineup: Lineup): Participation {
  return { playtimes: openSpells([], lineup, 0), saved: [] };
}

/** Saves the progress of those who give up a seat, and finds that of those who take one. */
export function changeLineup(
  { state, lineup: before, participation }: Match,
  lineup: Lineup,
  rules: Rules,
  now: MatchTime,
): { participation: Participation; returning: Returning } {
  const unchanged = unchangedSeats(before.roster, lineup.roster);
  const changed = ({ seat }: Player): boolean => !unchanged.includes(seat);
  let saved = [
    ...participation.saved,
    ...before.roster.filter(changed).flatMap(({ seat, holder }) => {
      const progress = holder ? rules.progress?.(state, seat) : undefined;
      return holder && progress !== undefined ? [{ holder, seat, progress }] : [];
    }),
  ];
  const returning: Record<SeatId, Json> = {};
  for (const { seat, holder } of lineup.roster.filter(changed)) {
    const own = saved.filter((entry) => entry.holder === holder);
    // Someone who had several seats gets back what they had in this one.
    const entry = own.find((other) => other.seat === seat) ?? own[0];
    if (entry) returning[seat] = entry.progress;
    saved = saved.filter((other) => other !== entry);
  }
  const playtimes = participation.playtimes.map((playtime) =>
    lineup.roster.some((player) => isSpellOf(playtime, player, lineup)) ? playtime : closeSpell(playtime, now),
  );
  return { participation: { playtimes: openSpells(playtimes, lineup, now), saved }, returning };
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
function closeSpell(playtime: Playtime, now: MatchTime): Playtime {
  const { holder, bot, ms, since } = playtime;
  if (since === null) return playtime;
  const wasDrop = holder !== null && bot !== null && now - since < DROP_MS;
  return { ...playtime, ms: wasDrop ? ms : ms + now - since, since: null };
}

/** Says who earned a standing of a finished match. */
export function placingOf(standing: Standing, { state, lineup, participation, now }: Match, rules: Rules): Placing {
  const { seat } = standing;
  const player = lineup.roster.find((one) => one.seat === seat);
  const member = player?.holder;
  if (!member) return { ...standing, member: null, bot: lineup.bots[seat] ?? null };

  const isPersonal = rules.progress?.(state, seat) !== undefined;
  const counted = participation.playtimes
    .filter((playtime) => (isPersonal ? playtime.holder === member : playtime.seat === seat))
    .map((playtime) => closeSpell(playtime, now));
  const own = counted.filter(({ holder, bot }) => holder === member && bot === null);
  const others = counted.filter((playtime) => playtime.ms > 0 && !own.includes(playtime));
  if (others.length === 0 && (totalMs(own) > 0 || !player.away)) return { ...standing, member, bot: null };

  const bot = others.find((playtime) => playtime.bot)?.bot ?? lineup.bots[seat] ?? null;
  const played = Math.floor((100 * totalMs(own)) / Math.max(1, totalMs(counted))) / 100;
  return { ...standing, member, bot, played };
}

function totalMs(playtimes: readonly Playtime[]): number {
  return playtimes.reduce((sum, { ms }) => sum + ms, 0);
}
