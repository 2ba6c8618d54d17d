/** Who earned each standing of a finished match. */
import type { Rules, Standing } from '../../../shared/game.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Placing } from '../../../shared/protocol.ts';
import type { Match, Playtime } from './match.ts';
import { closeSpell } from './participation.ts';

/** `played` is always under 1. */
const MOST_PLAYED = 0.99;

export function placingsOf(standings: readonly Standing[], match: Match, rules: Rules): Placing[] {
  const leavers = [...scorersWhoLeft(standings, match), ...teammatesWhoLeft(standings, match)]
    .sort((one, other) => one.rank - other.rank)
    .slice(0, LIMITS.members - standings.length);
  const seated = standings.map((standing) => {
    const passedBy = countAbove(leavers, standing.score);
    const rank = passedBy > 0 ? 1 + countAbove(standings, standing.score) + passedBy : standing.rank;
    return { ...placingOf(standing, match, rules), rank };
  });
  return [...seated, ...leavers];
}

function countAbove(others: readonly { score?: number }[], own: number): number {
  return others.filter(({ score = 0 }) => score > own).length;
}

/** In a game that gives a `score`, those who had scored are ranked by it. */
function scorersWhoLeft(standings: readonly Standing[], match: Match): Placing[] {
  const { saved, playtimes } = match.participation;
  return saved.flatMap(({ holder: member, seat, score }): Placing[] => {
    if (!score) return [];
    const rank = 1 + countAbove([...standings, ...saved], score);
    const own = playtimes.filter(({ holder }) => holder === member);
    return [{ seat, rank, score, member, ...shareOf(member, own, match), left: true }];
  });
}

/** In any other game, those who left a team share its rank, for the part of the match that they played. */
function teammatesWhoLeft([first, ...others]: readonly Standing[], { participation, lineup, now }: Match): Placing[] {
  if (!first || others.some(({ rank }) => rank !== first.rank)) return [];
  return participation.saved.flatMap(({ holder: member, seat, score }): Placing[] => {
    if (score !== undefined || lineup.roster.some(({ holder }) => holder === member)) return [];
    const own = participation.playtimes.filter((one) => one.holder === member && one.seat === seat && !one.bot);
    const played = Math.min(fractionOf(totalMs(own), now), MOST_PLAYED);
    return played > 0 ? [{ seat, rank: first.rank, score: 0, member, bot: null, played, left: true }] : [];
  });
}

function placingOf(standing: Standing, match: Match, rules: Rules): Placing {
  const { seat } = standing;
  const { holder: member, away } = match.lineup.roster.find((one) => one.seat === seat) ?? {};
  const bot = match.lineup.bots[seat] ?? null;
  if (!member) return { ...standing, member: null, bot };

  const isPersonal = rules.progress?.(match.state, seat) !== undefined;
  const playtimes = match.participation.playtimes.filter((playtime) =>
    isPersonal ? playtime.holder === member : playtime.seat === seat,
  );
  const share = shareOf(member, playtimes, match, away);
  return { ...standing, member, ...share, bot: share.played === undefined ? null : (share.bot ?? bot) };
}

/** How much of `playtimes` the member played, unless that is all of it, and which bot played some of the rest. */
function shareOf(
  member: string,
  playtimes: readonly Playtime[],
  { now }: Match,
  away = false,
): Pick<Placing, 'bot' | 'played'> {
  const counted = playtimes.map((playtime) => closeSpell(playtime, now));
  const own = counted.filter(({ holder, bot }) => holder === member && bot === null);
  const others = counted.filter((playtime) => playtime.ms > 0 && !own.includes(playtime));
  if (others.length === 0 && (totalMs(own) > 0 || !away)) return { bot: null };
  const played = fractionOf(totalMs(own), totalMs(counted));
  return { bot: others.find((playtime) => playtime.bot)?.bot ?? null, played };
}

function totalMs(playtimes: readonly Playtime[]): number {
  return playtimes.reduce((sum, { ms }) => sum + ms, 0);
}

/** Rounded down to hundredths. */
function fractionOf(part: number, whole: number): number {
  return Math.floor((100 * part) / Math.max(1, whole)) / 100;
}
