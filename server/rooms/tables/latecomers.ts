/** Finding a seat for those who have none while a round is played. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Time } from '../../clock.ts';
import { emptySeats, isDealtIn, isFree, lacksSeat, reclaim, seatNewcomer, seatWaiting } from '../state/auto-seat.ts';
import {
  isRunning,
  type Member,
  memberOf,
  onlyHosts,
  openRound,
  type Plan,
  type PlayingTable,
  type PlayTime,
  type Room,
  scoredTables,
  type Table,
  withRound,
  withTable,
} from '../state/room.ts';
import { botIn, holdersAt, seatsOf, tableOf, vacate } from '../state/seats.ts';
import { sitsByTeam } from './groups.ts';
import { carrySeat, chosenSeats, openMore } from './open.ts';
import { playTime } from './play-time.ts';
import { isSecret } from './secrecy.ts';

/** No match is dealt that would be cut short within this time. */
const SHORTEST_MATCH_MS = 15_000;

/** Seats everyone who is waiting, and takes a host who does not play out of any seat that the room had picked. */
export function seatPlayers(before: Room, now: Time): Room {
  const room = withoutHost(before);
  const plan = latePlan(room);
  if (!plan) return room.tables.length === 1 ? seatWaiting(room) : room;
  const late = room.members.filter((member) => lacksSeat(room, member) && member.watches === undefined);
  return late.reduce((next, member) => seatLate(next, member, plan, now), room);
}

/** The plan of the round that is running, unless the host has filled every seat with a bot. */
function latePlan(room: Room): Plan | undefined {
  const plan = openRound(room)?.plan;
  return plan && plan.size > 0 ? plan : undefined;
}

function withoutHost(room: Room): Room {
  const { host } = room;
  const table = host && onlyHosts(room, host) && !openRound(room) ? tableOf(room, host) : undefined;
  return host && table && seatsOf(table, host).every(({ holder }) => holder?.picked) ? vacate(room, host) : room;
}

/** For someone who has just joined. In a round with tables, `seatPlayers` finds them a seat. */
export function seatArrival(room: Room, member: Member): Room {
  const [table] = room.tables;
  if (latePlan(room) || room.tables.length > 1 || !lacksSeat(room, member)) return room;
  return withTable(
    room,
    reclaim(table, member.id) ?? (isDealtIn(room, member) ? seatNewcomer(table, member.id) : table),
  );
}

/** Nobody plays for points at two tables in one round, and a final is only for the finalists. */
export function mayJoin(room: Room, { match }: Table, member: MemberId): boolean {
  const round = openRound(room);
  if (!round?.isShared || !match || match.friendly || round.kind === 'arena') return true;
  const seated = round.seated[member];
  return seated ? seated === match.number : round.kind !== 'final' && !match.standings;
}

/**
 * In order of preference: the seat that they had, a bot's, one at the smallest table, or a new table. Someone who comes from a
 * table that has finished keeps the seats that they had asked for.
 */
export function seatLate(room: Room, member: Member, plan: Plan, now: Time, asked = false): Room {
  const joinable = room.tables
    .filter(isRunning)
    .filter((table) => !table.match.cutShort && mayJoin(room, table, member.id));
  const [reclaimed] = joinable.flatMap((table) => reclaim(table, member.id) ?? []);
  if (reclaimed) return withTable(vacate(room, member.id), reclaimed);
  if (!asked && !isDealtIn(room, member)) return room;
  const chosen = chosenSeats(room, member.id);
  const hasSeats = (table: Table): boolean =>
    chosen.length > 0 ? table.seats.filter(isFree).length >= chosen.length : emptySeats(table).length > 0;
  // One over the size is better than a table to oneself.
  const withSpace = joinable.filter((table) => hasSeats(table) && holdersAt(table).length <= plan.size);
  const friendly = !mayOpenScored(room, member.id);
  const scored = withSpace.filter(({ match }) => !match.friendly);
  const table = bestOf(room, scored.length > 0 || !friendly ? scored : withSpace, member, plan);
  if (table) {
    const seated = chosen.length > 0 ? chosen.reduce(carrySeat, table) : seatNewcomer(table, member.id);
    return withTable(vacate(room, member.id), seated);
  }
  return plan.size > 0 && hasTimeForMatch(room, playTime(room, now))
    ? openMore(room, [{ members: [member.id], friendly }])
    : room;
}

function bestOf(room: Room, tables: readonly PlayingTable[], { team }: Member, plan: Plan): Table | undefined {
  const cost = (table: Table): number => {
    const people = holdersAt(table);
    const teammates = people.filter((id) => team !== undefined && memberOf(room, id)?.team === team).length;
    const hasBot = emptySeats(table).some((seat) => !seat.placedBot && botIn(room, seat));
    const teamCost = sitsByTeam(room, plan) ? 100 * Number(teammates === 0) : teammates / 100;
    return teamCost + people.length - (hasBot ? 0.5 : 0);
  };
  return tables.toSorted((one, other) => cost(one) - cost(other))[0];
}

/** Once a puzzle has been shown uncovered, or the last minute has begun, a new table can only be a friendly one. */
function mayOpenScored(room: Room, member: MemberId): boolean {
  const round = openRound(room);
  if (round?.kind !== 'round') return round?.kind === 'arena';
  const isShown = round.plan?.samePuzzle && !(isSecret(room) && scoredTables(room).length > 1);
  return !round.seated[member] && round.endsAt === null && !isShown;
}

export function hasTimeForMatch(room: Room, now: PlayTime): boolean {
  const isEnding = room.round?.kind !== 'arena' && scoredTables(room).every(({ match }) => match.cutShort);
  return !isEnding && (room.round?.endsAt ?? Infinity) - now >= SHORTEST_MATCH_MS;
}

/** Notes who has sat at which scored table. */
export function noteSeated(room: Room): Room {
  const round = openRound(room);
  if (!round?.plan || round.kind === 'arena') return room;
  const fresh = scoredTables(room).flatMap((table) =>
    holdersAt(table).flatMap((id) => (round.seated[id] ? [] : [[id, table.match.number]])),
  );
  return fresh.length > 0 ? withRound(room, { seated: { ...round.seated, ...Object.fromEntries(fresh) } }) : room;
}
