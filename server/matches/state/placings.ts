/** Who earned each standing of a finished match. */
import type { Rules, Standing } from '../../../shared/game.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Placing } from '../../../shared/protocol.ts';
import type { Match, Playtime } from './match.ts';
import { closeSpell } from './participation.ts';

/** Those who scored and then gave up their seats are ranked among the others by that score. */
export function placingsOf(standings: readonly Standing[], match: Match, rules: Rules): Placing[] {
  const leavers = match.participation.saved
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .slice(0, LIMITS.members - standings.length);
  const above = (others: readonly { score: number }[], score: number): number =>
    others.filter((other) => other.score > score).length;
  const rankOf = (score: number): number => 1 + above(standings, score) + above(leavers, score);
  const seated = standings.map((standing) => ({
    ...placingOf(standing, match, rules),
    rank: leavers.length > 0 ? Math.max(standing.rank, rankOf(standing.score)) : standing.rank,
  }));
  const left = leavers.map(({ holder, seat, score }): Placing => {
    const playtimes = match.participation.playtimes.filter((playtime) => playtime.holder === holder);
    return { seat, rank: rankOf(score), score, member: holder, ...shareOf(holder, playtimes, match), left: true };
  });
  return [...seated, ...left];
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
  const played = Math.floor((100 * totalMs(own)) / Math.max(1, totalMs(counted))) / 100;
  return { bot: others.find((playtime) => playtime.bot)?.bot ?? null, played };
}

function totalMs(playtimes: readonly Playtime[]): number {
  return playtimes.reduce((sum, { ms }) => sum + ms, 0);
}
