/** Starting a round: dealing everyone into tables or, if one is enough, playing with the lobby's seats as they are. */
import type { MemberId } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { finalistsOf } from '../party/final.ts';
import { rotateIn } from '../party/rotation.ts';
import { isFree, seatWaiting } from '../state/auto-seat.ts';
import { lineupOf } from '../state/match-control.ts';
import {
  type Context,
  mapTables,
  type Plan,
  type Room,
  type RoomSeat,
  type Round,
  withRound,
  withTable,
} from '../state/room.ts';
import { holdersAt, vacate, withSeat } from '../state/seats.ts';
import { stopWatching } from './commands.ts';
import { groupsOf, tablesNeeded } from './groups.ts';
import { drawSeed, type Group, lobbySeats, newTableMatch, openTables } from './open.ts';
import { contendersOf, entrantsOf, planOf } from './plan.ts';
import { playTime } from './play-time.ts';

/** How many rounds back the room remembers who sat together. */
const MET_ROUNDS = 8;

export function newRound(first: number, now = 0): Round {
  return {
    kind: 'round',
    plan: null,
    isShared: false,
    seed: null,
    first,
    pausedBy: null,
    card: null,
    resumedAt: 0,
    beganAt: now,
    lastCallAt: null,
    endsAt: null,
    seated: {},
    results: [],
    points: {},
    backers: {},
    freshFrom: first,
    featured: { match: first, since: now },
    over: false,
  };
}

export function startRound(before: Room, kind: Round['kind'], { now, games }: Context): Room | Refusal {
  const time = playTime(before, now);
  const plan = before.settings.tables || before.schedule ? planOf(before, games) : null;
  const round: Round = {
    ...newRound(before.matches + 1, time),
    kind,
    plan,
    isShared: kind !== 'round' || before.schedule !== null,
    endsAt: kind === 'arena' ? time + before.settings.minutes * 60_000 : null,
  };
  const room: Room = { ...withoutAbsent(stopWatching(before)), poll: null, podium: false, round };
  const needsDeal = plan && plan.size > 0 && (kind === 'final' || tablesNeeded(room, plan) > 1);
  return needsDeal && entrantsOf(room).length > 0 ? dealTables(room, plan) : startAtOneTable(room);
}

/** Those who are absent are not dealt in. When they return they get their seats back, if those are still free. */
function withoutAbsent(room: Room): Room {
  const absent = room.members.filter((member) => member.absent).map(({ id }) => id);
  const cleared = mapTables(room, (table) => ({
    ...table,
    seats: table.seats.map((seat) => ({ ...seat, former: null })),
  }));
  return absent.reduce(vacate, cleared);
}

function startAtOneTable(before: Room): Room | Refusal {
  const seated = seatWaiting({ ...before, tables: [{ id: 1, seats: lobbySeats(before), match: null }] });
  const room = seated.settings.party ? rotateIn(seated) : seated;
  const [table] = room.tables;
  if (lineupOf(room, table).roster.length === 0) return refuse('nobody-seated');
  const random = new Random(room.random);
  const match = newTableMatch(room.matches + 1, false, random);
  return { ...room, tables: [{ ...table, match }], matches: match.number, random: random.state };
}

function dealTables(room: Room, plan: Plan): Room {
  const random = new Random(room.random);
  const kind = room.round?.kind;
  const entrants = entrantsOf(room);
  const finalists = kind === 'final' ? finalistsOf(contendersOf(room), plan) : [];
  const others = entrants.filter(({ id }) => !finalists.includes(id));
  const asGroup = (members: MemberId[]): Group => ({ members, friendly: kind === 'final' });
  const groups = [
    ...(kind === 'final' ? [{ members: finalists, friendly: false }] : []),
    ...groupsOf(room, others, plan, random).map(asGroup),
  ];
  const seed = kind === 'round' ? drawSeed(random) : null;
  const dealt = openTables({ ...room, random: random.state }, groups, () => false);
  const met = [...room.met, dealt.tables.map(holdersAt)].slice(-MET_ROUNDS);
  const asked = room.tables.flatMap(({ seats }) => seats).filter(({ former }) => former && !former.picked);
  return withRound(asked.reduce(keepForReturn, { ...dealt, met }), { isShared: true, seed });
}

/** Someone absent who had asked for this seat, such as a program, gets it back at a table where it is free. */
function keepForReturn(room: Room, { id, former }: RoomSeat): Room {
  for (const table of room.tables) {
    const seat = table.seats.find((one) => one.id === id && isFree(one) && !one.former);
    if (seat) return withTable(room, withSeat(table, seat, { former }));
  }
  return room;
}
