/** The night's scoreboard. Points come from places and not from a game's own scores, so every game is worth the same. */
import type { Award, MemberId, NightInfo, Placing } from '../../../shared/protocol.ts';
import type { Room, Tally } from '../state/room.ts';

/** Places are spread evenly from `last` to `first`. When all share one rank, they get `teamWin` or `teamLoss`. */
const POINTS = { last: 2, first: 10, teamWin: 8, teamLoss: 4 };

function pointsFor({ rank }: Placing, standings: readonly Placing[]): number {
  const tied = standings.filter((other) => other.rank === rank).length;
  if (tied === standings.length) return rank === 1 ? POINTS.teamWin : POINTS.teamLoss;
  const beaten = standings.filter((other) => other.rank > rank).length;
  return POINTS.last + ((POINTS.first - POINTS.last) * (beaten + (tied - 1) / 2)) / (standings.length - 1);
}

/** A member with several seats gets the mean of their points. */
export function awardPoints(room: Room, standings: readonly Placing[]): Room {
  const { game } = room.choice;
  const members = room.members.map((member) => {
    const own = standings.filter((placing) => placing.member === member.id);
    if (own.length === 0) return member;
    const points = Math.round(own.reduce((sum, placing) => sum + pointsFor(placing, standings), 0) / own.length);
    const { byGame, matches, wins } = member.tally;
    const won = own.some(({ rank }) => rank === 1);
    const tally = {
      byGame: { ...byGame, [game]: (byGame[game] ?? 0) + points },
      matches: matches + 1,
      wins: wins + Number(won),
    };
    return { ...member, tally };
  });
  return { ...room, members };
}

function total({ byGame }: Tally): number {
  return Object.values(byGame).reduce((sum, points) => sum + points, 0);
}

export function nightOf(room: Room): NightInfo {
  const players = room.members.filter(({ tally }) => tally.matches > 0);
  const scores = players
    .map(({ id, tally }) => ({ member: id, points: total(tally) }))
    .sort((one, other) => other.points - one.points);
  return room.podium ? { scores, awards: awardsOf(room) } : { scores };
}

/** An award that every player would share is left out. */
function awardsOf({ members }: Room): Award[] {
  const players = members.filter(({ tally }) => tally.matches > 0);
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
