/** The night's scoreboard. Points come from places and not from a game's own scores, so every game is worth the same. */
import type { Award, MemberId, NightInfo, Placing } from '../../../shared/protocol.ts';
import { type Member, NO_TALLY, type Room, type Tally } from '../state/room.ts';

type Scorer = Pick<Member, 'id' | 'tally'>;

/** Places are spread evenly from `last` to `first`. When all share one rank, they get `teamWin` or `teamLoss`. */
const POINTS = { last: 2, first: 10, teamWin: 8, teamLoss: 4 };

function pointsFor({ rank }: Placing, standings: readonly Placing[]): number {
  const tied = standings.filter((other) => other.rank === rank).length;
  if (tied === standings.length) return rank === 1 ? POINTS.teamWin : POINTS.teamLoss;
  const beaten = standings.filter((other) => other.rank > rank).length;
  return POINTS.last + ((POINTS.first - POINTS.last) * (beaten + (tied - 1) / 2)) / (standings.length - 1);
}

/**
 * A member with several seats gets the mean of their points. One who played only a share of the match gets that share, and
 * a win only if it was at least half.
 */
export function awardPoints(room: Room, standings: readonly Placing[]): Room {
  const { game } = room.choice;
  return withTallies(room, (tally, id) => {
    const own = standings.filter(({ member, played }) => member === id && played !== 0);
    if (own.length === 0) return tally;
    const earned = own.reduce((sum, placing) => sum + pointsFor(placing, standings) * (placing.played ?? 1), 0);
    const won = own.some(({ rank, played = 1 }) => rank === 1 && played >= 0.5);
    return {
      byGame: { ...tally.byGame, [game]: (tally.byGame[game] ?? 0) + Math.round(earned / own.length) },
      matches: tally.matches + 1,
      wins: tally.wins + Number(won),
    };
  });
}

export function resetScores(room: Room): Room {
  return { ...withTallies(room, () => NO_TALLY), podium: false };
}

function withTallies(room: Room, change: (tally: Tally, id: MemberId) => Tally): Room {
  const changed = <One extends Scorer>(one: One): One => ({ ...one, tally: change(one.tally, one.id) });
  return { ...room, members: room.members.map(changed), departed: room.departed.map(changed) };
}

/** Everyone who has played, whether they are still here or not. Those who were removed are left out. */
function scorersOf({ members, departed }: Room): Scorer[] {
  const all = [...members, ...departed.filter(({ removed }) => !removed)];
  return all.filter(({ tally }) => tally.matches > 0);
}

function total({ byGame }: Tally): number {
  return Object.values(byGame).reduce((sum, points) => sum + points, 0);
}

export function nightOf(room: Room): NightInfo {
  const players = scorersOf(room);
  const scores = players
    .map(({ id, tally }) => ({ member: id, points: total(tally) }))
    .sort((one, other) => other.points - one.points);
  return room.podium ? { scores, awards: awardsOf(players) } : { scores };
}

/** An award that every player would share is left out. */
function awardsOf(players: readonly Scorer[]): Award[] {
  const best = (measure: (tally: Tally) => number): MemberId[] => {
    const most = Math.max(1, ...players.map(({ tally }) => measure(tally)));
    return players.filter(({ tally }) => measure(tally) === most).map(({ id }) => id);
  };
  const games = [...new Set(players.flatMap(({ tally }) => Object.keys(tally.byGame)))];
  const awards: Award[] = [
    ...games.map((game): Award => ({ kind: 'best-at', game, members: best(({ byGame }) => byGame[game] ?? 0) })),
    { kind: 'most-wins', members: best(({ wins }) => wins) },
    { kind: 'most-matches', members: best(({ matches }) => matches) },
  ];
  return awards.filter(
    (award) => award.members.length > 0 && (award.members.length < players.length || players.length === 1),
  );
}
