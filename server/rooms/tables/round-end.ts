/** Ending a round: each table's result, the last minute, and the points. */
import type { Json } from '../../../shared/json.ts';
import { LAST_MINUTE_MS } from '../../../shared/party-protocol.ts';
import { isEqual } from '../../../shared/patch/diff.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { addFeats } from '../party/feats.ts';
import { finalEarnings } from '../party/final.ts';
import { ARENA_POINTS, type Earnings, earningsOf } from '../party/points.ts';
import { addToTallies } from '../party/scoreboard.ts';
import { reopenLobby } from '../state/choice.ts';
import { highestTick } from '../state/match-control.ts';
import { GRACE_MS } from '../state/presence.ts';
import {
  type Context,
  isRunning,
  mapTables,
  matchAt,
  memberOf,
  openRound,
  type PlayingTable,
  type PlayTime,
  type Room,
  type Round,
  scoredTables,
  type Table,
  type TableResult,
  withMatch,
  withMember,
  withRound,
  withTable,
} from '../state/room.ts';
import { holdersAt } from '../state/seats.ts';
import { closeTables, isInUse, lobbySeats } from './open.ts';
import { leadingTable, placesOf } from './places.ts';
import { playTime } from './play-time.ts';
import { resultsSoFar } from './ranking.ts';
import { tableWith } from './viewpoint.ts';

/** When just half of the tables have finished, the others' last minute begins this long into the round at the earliest. */
export const HALF_FINISHED_MS = 120_000;

/** Takes the standings from a match that has ended. */
export function finishMatch(before: Room, number: number, context: Context): Room {
  const [round, table] = [openRound(before), tableWith(before, number)];
  const { result, feats = [] } = (table && matchAt(table, context)) ?? {};
  if (!round || !table || !isRunning(table) || !result) return before;
  const { standings, ratings, reports, cutShort = false } = result;
  const ended = withMatch(table, { standings, cutShort, waiting: null, endedAt: playTime(before, context.now) });
  const finished = { ...withTable(before, ended), tick: highestTick(before, context) };
  if (table.match.friendly) return finished;
  const counts = !result.friendly && standings.some(({ member }) => member);
  const room = counts ? addFeats(finished, number, feats) : finished;
  // A game may run to its end once it has nobody to wait for.
  const isUnfinished = cutShort || holdersAt(table).every((id) => memberOf(room, id)?.absent);
  const optional = {
    ...(ratings && { ratings }),
    ...(reports && { reports }),
    ...(isUnfinished && { cutShort: isUnfinished }),
  };
  const own = counts ? [{ table: table.id, standings, ...optional }] : [];
  const memory = memoryOf(room, table, context);
  if (round.kind === 'arena') {
    const earnings = earningsOf(placesOf(own, 'seats'), ARENA_POINTS);
    return rememberInArena(award(room, earnings, own), number, memory);
  }
  const results = [...round.results, ...own];
  const leads = round.memory === undefined || leadingTable(results, round.plan?.ranking) === table.id;
  return withRound(room, { results, ...(leads && memory !== undefined && { memory }) });
}

function memoryOf({ choice: { game } }: Room, table: Table, context: Context): Json | undefined {
  const match = matchAt(table, context);
  return match && context.games.attempt(game, () => context.games.rules(game).remember?.(match.state), undefined);
}

function remember(room: Room, memory: Json | undefined): Room {
  return memory === undefined ? room : { ...room, memories: { ...room.memories, [room.choice.game]: memory } };
}

/** A match that began with an older memory would undo what others have added since, such as a level solved. */
function rememberInArena(room: Room, number: number, memory: Json | undefined): Room {
  const isNews =
    number >= (room.round?.freshFrom ?? 0) && !isEqual([memory ?? null], [room.memories[room.choice.game] ?? null]);
  return isNews ? withRound(remember(room, memory), { freshFrom: room.matches + 1 }) : room;
}

function award(room: Room, earnings: Earnings, results: readonly TableResult[]): Room {
  const points = { ...room.round?.points };
  for (const [id, earned] of earnings) points[id] = (points[id] ?? 0) + earned.points;
  const reports = Object.assign({}, ...results.map((result) => result.reports));
  return withRound(addToTallies(room, earnings, reports), { points });
}

/** Begins the last minute, cuts short the matches that must end, and closes the round when none is left. */
export function endMatches(before: Room, context: Context): Room {
  const round = openRound(before);
  if (!round) return before;
  if (!round.isShared) return before.tables.some(isRunning) ? before : closeRound(before, round);
  const now = playTime(before, context.now);
  const endsAt = round.endsAt ?? (now >= lastCallAt(before) ? now + LAST_MINUTE_MS : null);
  const isOver = now >= (endsAt ?? Infinity) || (round.kind !== 'arena' && scoredTables(before).length === 0);
  const mustEnd = (table: PlayingTable): boolean => !table.match.cutShort && (isOver || isDeserted(before, table, now));
  const room = mapTables(endsAt === round.endsAt ? before : withRound(before, { endsAt }), (table) =>
    isRunning(table) && mustEnd(table) ? withMatch(table, { cutShort: true }) : table,
  );
  if (isOver && !room.tables.some(isRunning)) return closeRound(room, room.round ?? round);
  return closeTables(room, isInUse);
}

/** When the last minute begins: once most of the scored tables have finished, or at the round's own limit. Deserted ones do not count. */
export function lastCallAt(room: Room): PlayTime {
  const round = openRound(room);
  if (!round?.isShared) return Infinity;
  const [finished, playing] = [round.results.filter(({ cutShort }) => !cutShort).length, scoredTables(room).length];
  if (playing === 0) return Infinity;
  const byResults = finished > playing ? 0 : finished === playing ? round.beganAt + HALF_FINISHED_MS : Infinity;
  return Math.min(byResults, round.lastCallAt ?? Infinity);
}

/** After a pause or an outage, those who are away have the whole grace period to come back. */
function isDeserted(room: Room, table: Table, now: PlayTime): boolean {
  const hasGone = (id: string): boolean => !!memberOf(room, id)?.gone && now >= room.clock.stoppedAt + GRACE_MS;
  // A table of nothing but the host's bots is there to be watched.
  const isExhibition = room.round?.plan?.size === 0;
  return !room.round?.pausedBy && !isExhibition && holdersAt(table).every(hasGone);
}

/** The host's way to end a round with the points as they stand. */
export function cutRoundShort(room: Room, { now }: Context): Room {
  return withRound(room, { isShared: true, endsAt: playTime(room, now) });
}

function closeRound(before: Room, round: Round): Room {
  const room = settleScores(before, round);
  const { schedule } = room;
  const winner = room.tables.find(({ id }) => id === leadingTable(round.results, round.plan?.ranking))?.match;
  const played = round.kind === 'final' ? { finalPlayed: true } : { played: (schedule?.played ?? 0) + 1 };
  return withRound(
    { ...room, schedule: schedule && { ...schedule, ...played } },
    winner ? { featured: { ...round.featured, match: winner.number } } : {},
  );
}

/** Awards the points of the tables that have finished, and keeps the game's memory. */
function settleScores(room: Room, { memory, ...round }: Round): Room {
  const earnings = earningsOf(placesOf(round.results, round.plan?.ranking));
  const results = round.results.map(({ reports: _, ...result }) => result);
  const closed = { ...remember(room, memory), round: { ...round, results, pausedBy: null, card: null, over: true } };
  return award(closed, round.kind === 'final' ? finalEarnings(earnings, round.backers) : earnings, round.results);
}

/** Drops the matches that are running, and returns to the lobby. Finished tables keep their points, and all keep their reports. */
export function stopRound(room: Room, context: Context): Room | Refusal {
  const [round, [table]] = [openRound(room), scoredTables(room)];
  const memory = round?.memory ?? (table && round?.kind !== 'arena' ? memoryOf(room, table, context) : undefined);
  const settled = round
    ? settleScores(award(room, new Map(), resultsSoFar(room, context)), { ...round, memory })
    : room;
  return reopenLobby({ ...settled, tick: highestTick(room, context) }, context.games);
}

/** Whether this step has dropped the member's match, while other tables play on. */
export function hasLostMatch(before: Room, after: Room, member: MemberId | null): boolean {
  const watches = memberOf(after, member)?.watches;
  return watches !== undefined && watches !== memberOf(before, member)?.watches && !tableWith(after, watches);
}

/**
 * Drops a match whose game has thrown, without calling the game again. Other tables play on, and its people watch them. With no
 * `number`, or no other table, the room returns to its lobby.
 */
export function abandonMatch(before: Room, number: number | undefined, context: Context): Room {
  const [round, table] = [openRound(before), tableWith(before, number)];
  const room = { ...before, tick: highestTick(before, context) };
  if (number !== undefined && !table) return before;
  if (table && room.tables.length > 1) {
    const others = closeTables(room, (other) => other !== table);
    return holdersAt(table).reduce((next, id) => withMember(next, id, { watches: number }), others);
  }
  const { schedule } = room;
  return {
    ...(round ? settleScores(room, round) : room),
    tables: [{ id: 1, seats: lobbySeats(room), match: null }],
    round: null,
    schedule: schedule && { ...schedule, held: true, next: null },
  };
}
