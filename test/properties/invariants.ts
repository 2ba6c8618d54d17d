/** What must be true of a room, its match and its clients after every step. */
import { deepStrictEqual, ok } from 'node:assert/strict';
import { lineupOf } from '../../server/rooms/state/match-control.ts';
import { GRACE_MS } from '../../server/rooms/state/presence.ts';
import { isRunning, memberOf, openRound, peopleIn } from '../../server/rooms/state/room.ts';
import { holdersAt } from '../../server/rooms/state/seats.ts';
import { WAIT_MS } from '../../server/rooms/state/waiting.ts';
import { viewpointOf } from '../../server/rooms/tables/viewpoint.ts';
import { recorded } from '../support/replays.ts';

export function checkRoom({ live: { room, matches }, logged }) {
  const [thrown] = logged.find(([fields]) => fields.err) ?? [];
  if (thrown) throw thrown.err;
  const unreadable = logged.find(([line]) => /cannot be read/.test(line));
  ok(!unreadable, unreadable?.[0]);
  const isDistinct = (items) => new Set(items).size === items.length;
  ok(isDistinct(room.members.map(({ id }) => id)), 'Two members share an id.');
  ok(isDistinct(room.tables.map(({ id }) => id)), 'Two tables share an id.');
  ok(isDistinct(room.tables.flatMap(holdersAt)), 'Someone sits at two tables.');
  for (const table of room.tables) {
    ok(isDistinct(table.seats.map(({ id }) => id)), 'A seat is there twice.');
    for (const { id, holder } of table.seats) ok(!holder || memberOf(room, holder.member), `No member holds ${id}.`);
    ok(isDistinct(holdersAt(table).map((id) => memberOf(room, id).colour)), 'Two players look alike.');
    ok(!table.match === !room.round, 'A table and the room disagree on whether there is a match.');
    for (const id of isRunning(table) && !table.match.friendly ? holdersAt(table) : [])
      ok((room.round.seated[id] ?? table.match.number) === table.match.number, `${id} plays for points twice.`);
  }
  ok(room.host === null || memberOf(room, room.host), 'The host is no member.');
  deepStrictEqual(new Set(matches.keys()), new Set(room.tables.flatMap(({ match }) => match?.number ?? [])));
  for (const value of [room, ...[...matches.values()].map(({ latest }) => latest)])
    deepStrictEqual(JSON.parse(JSON.stringify(value)), value);
}

/** Nobody's points go down, whether they stay, leave or return, and everyone on the scoreboard has a name. */
export function checkNight({ live }, points: Map<string, number>, mayReset: boolean) {
  const everyone = [...live.room.members, ...live.room.departed];
  const totals = new Map(
    everyone.map(({ id, tally }) => [id, Object.values(tally.byGame).reduce((sum, one) => sum + one, 0)]),
  );
  ok(totals.size === everyone.length, 'Someone is both in the room and out of it.');
  for (const [id, had] of points)
    ok(mayReset || totals.get(id) >= had, `${id} had ${had} points, and has ${totals.get(id)}.`);
  for (const [id, total] of totals) points.set(id, total);

  const { night, standings = [], members, departed = [] } = live.describe()(null);
  const named = [...members, ...departed];
  for (const { member } of [...standings, ...(night?.scores ?? [])]) {
    ok(!member || named.some(({ id }) => id === member), `${member} has no name.`);
  }
  for (const { id } of night ? everyone.filter(({ id, removed }) => totals.get(id) > 0 && !removed) : []) {
    deepStrictEqual(night.scores.find(({ member }) => member === id)?.points, totals.get(id));
  }
}

/** Only when no write is waiting and the store works. */
export function checkProgress({ live: { room, matches }, clock }) {
  const matchAt = (table) => matches.get(table.match?.number)?.latest;
  const running = room.tables.filter(isRunning);
  for (const table of room.tables)
    deepStrictEqual(matchAt(table)?.result?.standings, table.match?.standings ?? undefined);
  for (const table of running) {
    ok(
      (matchAt(table).origin === null) === (room.round.pausedBy !== null),
      'The room and a match disagree on the pause.',
    );
    if (!room.regroup) deepStrictEqual(matchAt(table).lineup, lineupOf(room, table));
  }
  ok(room.round?.kind === 'arena' || !openRound(room) === (running.length === 0), 'The round and its tables disagree.');
  if (peopleIn(room).length === 0) return;
  const host = memberOf(room, room.host);
  const missedSince = host ? (host.awaySince ?? Infinity) : (room.invitation?.since ?? -Infinity);
  ok(room.settings.keepHost || clock.now() <= missedSince + GRACE_MS, 'People are here, and no host.');

  if (room.regroup) {
    ok(room.regroup.until >= clock.now(), 'The wait after a restart has no end.');
    return;
  }
  for (const wait of [room.poll, room.round?.card, ...running.map(({ match }) => match.waiting)])
    ok(!wait || wait.until >= clock.now(), 'A wait has no end.');
  const round = openRound(room);
  ok(round || room.poll || room.schedule?.held !== false || room.schedule.next, 'The schedule has no next step.');
  if (!round || round.pausedBy === 'host' || round.card) return;
  ok(!round.pausedBy, `The match stays paused by ${round.pausedBy}.`);
  for (const table of running) checkMatchCanGoOn(room, table, matchAt(table), clock.now());
}

/** There is a deadline, or a choice for someone who is here. */
function checkMatchCanGoOn(room, table, { next: { wakeAt, waitingFor }, bots }, now) {
  if (wakeAt !== undefined || bots.queue.length > 0 || table.match.waiting?.until <= now + WAIT_MS) return;
  const holders = table.seats
    .filter(({ holder }) => holder)
    .map(({ id, holder }) => ({ ...memberOf(room, holder.member), seat: id }));
  // With no player at all, whoever is here may take a seat. A drop ends within 5 s, one way or the other.
  const able = holders.filter(({ absent }) => !absent);
  // Lemmings takes an input from any player, and so names none.
  const hasChoice = ({ seat }) => waitingFor.includes(seat) || room.choice.game === 'lemmings';
  ok(
    holders.length === 0 || able.some(hasChoice),
    `The ${room.choice.game} match is stuck, waiting for [${waitingFor}].`,
  );
}

const withoutTimes = ({ match, card, poll, succession, waiting, round, redeal, schedule, ...room }) => [
  room,
  [
    round?.kind,
    round?.points,
    round?.backing?.backers,
    round?.left === undefined,
    !redeal,
    schedule?.next?.step,
    schedule?.held,
  ],
  match?.number,
  card?.ready,
  poll?.votes,
  succession?.member,
  waiting?.members,
];

/** Only when no write is waiting. With `patched`, no room patch is being gathered either. */
export function checkClients({ live }, guests, { views, patched }) {
  const describe = live.describe();
  for (const guest of guests) {
    const room = describe(guest.id);
    const ticks = guest.messages.slice(-50).flatMap(({ tick }) => tick ?? []);
    ok(
      ticks.every((tick, index) => tick >= (ticks[index - 1] ?? 0)),
      'A client’s tick went down.',
    );
    deepStrictEqual([guest.room.phase, guest.room.match?.number], [room.phase, room.match?.number]);
    if (patched || !guest.connection.wants.roomPatches) deepStrictEqual(withoutTimes(guest.room), withoutTimes(room));
    const match = live.matches.get(room.match?.number);
    if (!match || !views(match)) continue;
    const { rules } = match.info;
    const { state, lineup, tick } = match.latest;
    if (viewpointOf(live.room, guest.id).covered) {
      deepStrictEqual(guest.view, rules.tables.cover(state));
      continue;
    }
    const seats = lineup.roster.filter(({ holder }) => holder === guest.id).map(({ seat }) => seat);
    deepStrictEqual(guest.view, rules.view(state, rules.eyes(state, seats)));
    deepStrictEqual(guest.view, rules.view(state, seats));
    deepStrictEqual(guest.tick, tick + guest.connection.feed.offset);
  }
}

export function checkReplay({ store }, match) {
  const { moments, parts, summary } = recorded(store, match.info.id);
  const { view, open } = moments.at(-1);
  const [{ rules }, { state }] = [match.info, match.latest];
  deepStrictEqual([view, open ?? view], [rules.view(state, 'all'), rules.view(state, [])]);
  deepStrictEqual(parts, [...parts.keys()]);
  const times = [...moments.map(({ at }) => at), summary.length];
  deepStrictEqual(
    times,
    times.toSorted((one, other) => one - other),
  );
}

/** Only when no write is waiting and the store works: a crash now would lose only presence and real-time play. */
export function checkStored({ live: { room, matches }, store }) {
  const lasting = ({ members, departed, tables, teams, host, chat, choice, earlierChoices, memories, matches }) => ({
    members: members
      .filter(({ role }) => role !== 'display')
      .map(({ awaySince, hidden, absent, gone, ...member }) => member),
    departed: departed.filter(({ role }) => role !== 'display'),
    tables: tables.map(({ id, seats, match }) => [id, seats, match?.number, match?.standings]),
    ...{ teams, host, chat, choice, earlierChoices, memories, matches },
  });
  deepStrictEqual(lasting(store.rooms[0]), lasting(room));
  for (const [number, { latest }] of matches)
    if (!latest.next.realTime) deepStrictEqual(store.read(room.code, `match ${number}`).match.state, latest.state);
}
