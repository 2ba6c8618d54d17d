/** What must be true of a room, its match and its clients after every step. */
import { deepStrictEqual, ok } from 'node:assert/strict';
import { lineupOf } from '../../server/rooms/state/match-control.ts';
import { GRACE_MS } from '../../server/rooms/state/presence.ts';
import { memberOf, openMatch, peopleIn } from '../../server/rooms/state/room.ts';
import { WAIT_MS } from '../../server/rooms/state/waiting.ts';
import { recorded } from '../support/replays.ts';

export function checkRoom({ live: { room, match }, logged }) {
  const [thrown] = logged.find(([fields]) => fields.err) ?? [];
  if (thrown) throw thrown.err;
  const unreadable = logged.find(([line]) => /cannot be read/.test(line));
  ok(!unreadable, unreadable?.[0]);
  ok(new Set(room.seats.map(({ id }) => id)).size === room.seats.length, 'A seat is there twice.');
  ok(new Set(room.members.map(({ id }) => id)).size === room.members.length, 'Two members share an id.');
  for (const { id, holder } of room.seats) ok(!holder || memberOf(room, holder.member), `No member holds ${id}.`);
  const seated = room.members.filter(({ id }) => room.seats.some(({ holder }) => holder?.member === id));
  ok(new Set(seated.map(({ colour }) => colour)).size === seated.length, 'Two players look alike.');
  ok(room.host === null || memberOf(room, room.host), 'The host is no member.');
  ok(!room.match === !match, 'The room and its match disagree on whether there is one.');
  for (const value of [room, match?.latest ?? null]) deepStrictEqual(JSON.parse(JSON.stringify(value)), value);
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

  const { night, standings = [], members, departed = [] } = live.describe();
  const named = [...members, ...departed];
  for (const { member } of [...standings, ...(night?.scores ?? [])]) {
    ok(!member || named.some(({ id }) => id === member), `${member} has no name.`);
  }
  for (const { id } of night ? everyone.filter(({ id, removed }) => totals.get(id) > 0 && !removed) : []) {
    deepStrictEqual(night.scores.find(({ member }) => member === id)?.points, totals.get(id));
  }
}

/** Only when no write is waiting and the store works. */
export function checkProgress({ live: { room, match: live }, clock }) {
  const match = live?.latest;
  deepStrictEqual(match?.result?.standings, room.match?.standings ?? undefined);
  if (openMatch(room)) {
    ok((match.origin === null) === (room.match.pausedBy !== null), 'The room and its match disagree on the pause.');
    if (!room.regroup) deepStrictEqual(match.lineup, lineupOf(room));
  }
  if (peopleIn(room).length === 0) return;
  const host = memberOf(room, room.host);
  const missedSince = host ? (host.awaySince ?? Infinity) : (room.invitation?.since ?? -Infinity);
  ok(clock.now() <= missedSince + GRACE_MS, 'People are here, and no host.');

  if (room.regroup) {
    ok(room.regroup.until >= clock.now(), 'The wait after a restart has no end.');
    return;
  }
  for (const wait of [room.poll, room.match?.card, room.match?.waiting])
    ok(!wait || wait.until >= clock.now(), 'A wait has no end.');
  if (!openMatch(room) || room.match.pausedBy === 'host' || room.match.card) return;
  ok(!room.match.pausedBy, `The match stays paused by ${room.match.pausedBy}.`);
  checkMatchCanGoOn(room, match, clock.now());
}

/** There is a deadline, or a choice for someone who is here. */
function checkMatchCanGoOn(room, { next: { wakeAt, waitingFor }, bots }, now) {
  if (wakeAt !== undefined || bots.queue.length > 0 || room.match.waiting?.until <= now + WAIT_MS) return;
  const holders = room.seats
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

const withoutTimes = ({ match, card, poll, succession, waiting, ...room }) => [
  room,
  match?.number,
  card?.ready,
  poll?.votes,
  succession?.member,
  waiting?.members,
];

/** Only when no write is waiting. With `patched`, no room patch is being gathered either. */
export function checkClients({ live }, guests, { views, patched }) {
  const room = live.describe();
  for (const guest of guests) {
    deepStrictEqual([guest.room.phase, guest.room.match?.number], [room.phase, room.match?.number]);
    if (patched || !guest.connection.wants.roomPatches) deepStrictEqual(withoutTimes(guest.room), withoutTimes(room));
    if (!live.match || !views) continue;
    const { rules } = live.match.info;
    const { state, lineup, tick } = live.match.latest;
    const seats = lineup.roster.filter(({ holder }) => holder === guest.id).map(({ seat }) => seat);
    deepStrictEqual(guest.view, rules.view(state, rules.eyes(state, seats)));
    deepStrictEqual(guest.view, rules.view(state, seats));
    deepStrictEqual(guest.tick, tick);
  }
}

export function checkReplay({ live: { match }, store }) {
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
export function checkStored({ live: { room, match }, store }) {
  const lasting = ({
    members,
    departed,
    seats,
    host,
    chat,
    choice,
    earlierChoices,
    memories,
    matches,
    match: own,
  }) => ({
    members: members
      .filter(({ role }) => role !== 'display')
      .map(({ awaySince, hidden, absent, gone, ...member }) => member),
    standings: own?.standings,
    departed: departed.filter(({ role }) => role !== 'display'),
    ...{ seats, host, chat, choice, earlierChoices, memories, matches },
  });
  deepStrictEqual(lasting(store.rooms[0]), lasting(room));
  if (match && !match.latest.next.realTime) deepStrictEqual(store.match.state, match.latest.state);
}
