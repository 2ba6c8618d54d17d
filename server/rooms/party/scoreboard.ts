/** The night's scoreboard, its awards, and the host's table of results. */
import { LIMITS } from '../../../shared/limits.ts';
import type { ResultRow } from '../../../shared/party-protocol.ts';
import type { Award, MemberId, NightInfo } from '../../../shared/protocol.ts';
import type { Report } from '../../../shared/table-rules.ts';
import { isDealtIn } from '../state/auto-seat.ts';
import { type Departed, type Member, mapPeople, NO_TALLY, type Room, type Tally } from '../state/room.ts';
import type { Earnings } from './points.ts';

type Scorer = Member | Departed;

export function addToTallies(room: Room, earnings: Earnings, reports: Readonly<Record<MemberId, Report>>): Room {
  const { game } = room.choice;
  return mapPeople(room, (one) => {
    const [{ tally }, earned, report] = [one, earnings.get(one.id), reports[one.id]];
    const scored = earned && {
      byGame: { ...tally.byGame, [game]: (tally.byGame[game] ?? 0) + earned.points },
      matches: tally.matches + earned.matches,
      wins: tally.wins + earned.wins,
    };
    return scored || report
      ? { ...one, tally: { ...tally, ...scored, ...(report && { report: joined(tally.report, report) }) } }
      : one;
  });
}

function joined(earlier: Report = {}, later: Report): Report {
  const lists = Object.entries(later).map(([name, items]) => [
    name,
    [...(earlier[name] ?? []), ...items].slice(-LIMITS.reportItems),
  ]);
  return { ...earlier, ...Object.fromEntries(lists) };
}

export function resetScores(room: Room): Room {
  return {
    ...mapPeople(room, (one) => ({ ...one, tally: NO_TALLY })),
    podium: false,
    feats: [],
    resetAfter: room.matches,
  };
}

/** A backer may have points without a match. */
export function hasScored({ byGame }: Tally): boolean {
  return Object.keys(byGame).length > 0;
}

/** Everyone who has played, whether they are still here or not. Those who were removed are left out. */
export function scorersOf({ members, departed }: Room): Scorer[] {
  return [...members, ...departed.filter(({ removed }) => !removed)].filter(({ tally }) => hasScored(tally));
}

export function total({ byGame }: Tally): number {
  return Object.values(byGame).reduce((sum, points) => sum + points, 0);
}

/** A pupil who has yet to score is listed too, as is one who left with nothing but missed words. */
export function resultRows(room: Room): ResultRow[] {
  const listed = ({ tally }: Scorer): boolean => hasScored(tally) || tally.report !== undefined;
  return [
    ...room.members.filter((member) => listed(member) || isDealtIn(room, member)),
    ...room.departed.filter((one) => listed(one) && !one.removed),
  ]
    .map(({ id, name, typedName, team, tally }) => ({
      member: id,
      name,
      ...(typedName && { typedName }),
      ...(team !== undefined && { team: room.teams?.names[team] }),
      points: total(tally),
      report: {},
      ...tally,
    }))
    .sort((one, other) => other.points - one.points);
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
