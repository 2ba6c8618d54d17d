/** What must be true of a room, its match and its clients after every step. */
import { deepStrictEqual, ok } from 'node:assert/strict';
import { lineupOf } from '../../server/rooms/state/match-control.ts';
import { GRACE_MS } from '../../server/rooms/state/presence.ts';
import { memberOf, openMatch, peopleIn } from '../../server/rooms/state/room.ts';
import { recorded } from '../support/replays.ts';

/** The registry's own timers: one to store, and one to expire rooms. */
const REGISTRY_TIMERS = 2;

export function checkRoom({ live: { room, match }, logged }) {
  const [thrown] = logged.find(([fields]) => fields.err) ?? [];
  if (thrown) throw thrown.err;
  const unreadable = logged.find(([line]) => /cannot be read/.test(line));
  ok(!unreadable, unreadable?.[0]);
  ok(new Set(room.seats.map(({ id }) => id)).size === room.seats.length, 'A seat is there twice.');
  ok(new Set(room.members.map(({ id }) => id)).size === room.members.length, 'Two members share an id.');
  for (const { id, holder } of room.seats) ok(!holder || memberOf(room, holder.member), `No member holds ${id}.`);
  ok(room.host === null || memberOf(room, room.host), 'The host is no member.');
  ok(!room.match === !match, 'The room and its match disagree on whether there is one.');
  for (const value of [room, match?.latest ?? null]) deepStrictEqual(JSON.parse(JSON.stringify(value)), value);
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

  if (clock.timers > REGISTRY_TIMERS) return;
  ok(!room.poll && !room.regroup, 'A wait has no end.');
  if (!openMatch(room) || room.match.pausedBy === 'host') return;
  ok(!room.match.pausedBy, `The match stays paused by ${room.match.pausedBy}.`);
  const present = room.seats.filter(({ holder }) => memberOf(room, holder?.member)?.awaySince === null);
  // With every player away, only the host can end the match. Lemmings waits for any player, and so names none.
  if (present.length === 0 || room.choice.game === 'lemmings') return;
  // A hunt waits for a living hunter who is away, however long it takes.
  const awayHunter = ({ seat, alive }) => alive && match.lineup.roster.some((one) => one.seat === seat && one.away);
  const { waitingFor } = match.next;
  if (waitingFor.length === 0 && match.state.hunt?.hunters.some(awayHunter)) return;
  ok(
    present.some(({ id }) => waitingFor.includes(id)),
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
  const lasting = ({ members, seats, host, chat, choice, memories, matches, match: own }) => ({
    members: members
      .filter(({ role }) => role !== 'display')
      .map(({ awaySince, hidden, absent, gone, ...member }) => member),
    standings: own?.standings,
    ...{ seats, host, chat, choice, memories, matches },
  });
  deepStrictEqual(lasting(store.rooms[0]), lasting(room));
  if (match && !match.latest.next.realTime) deepStrictEqual(store.match.state, match.latest.state);
}
