/** What must be true of a room and its clients after every step. */
import { deepStrictEqual, ok } from 'node:assert/strict';
import { replayId } from '../../server/replays/summary.ts';
import { GRACE_MS } from '../../server/rooms/state/members.ts';
import { memberOf, openMatch, peopleIn, phaseOf } from '../../server/rooms/state/room.ts';
import { seatsOf } from '../../server/rooms/state/seats.ts';
import { recorded } from '../support/replays.ts';

/** The directory's own: one to store, and one to sweep. */
const CHORES = 2;

const rulesOf = ({ games, live }) => games.find(({ id }) => id === live.room.choice.game).rules;

export function checkRoom({ live: { room }, logged }) {
  const [thrown] = logged.find(([fields]) => fields.err) ?? [];
  if (thrown) throw thrown.err;
  const unreadable = logged.find(([line]) => /cannot be read/.test(line));
  ok(!unreadable, unreadable?.[0]);
  ok(new Set(room.seats.map(({ id }) => id)).size === room.seats.length, 'A seat is there twice.');
  ok(new Set(room.members.map(({ id }) => id)).size === room.members.length, 'Two members share an id.');
  for (const { id, holder } of room.seats) ok(!holder || memberOf(room, holder.member), `No member holds ${id}.`);
  ok(room.host === null || memberOf(room, room.host), 'The host is no member.');
  deepStrictEqual(JSON.parse(JSON.stringify(room)), room);
}

/** Only for a room whose store works, since no other can change. */
export function checkProgress({ live: { room }, clock }) {
  if (peopleIn(room).length === 0) return;
  const host = memberOf(room, room.host);
  const missedSince = host ? (host.awaySince ?? Infinity) : (room.invitation?.since ?? -Infinity);
  ok(clock.now() <= missedSince + GRACE_MS, 'People are here, and no host.');

  const match = openMatch(room);
  if (clock.timers > CHORES) return;
  ok(!room.poll && !room.regroup, 'A wait has no end.');
  if (!match || match.pausedBy === 'host') return;
  ok(!match.pausedBy, `The match stays paused by ${match.pausedBy}.`);
  const present = room.seats.filter(({ holder }) => memberOf(room, holder?.member)?.awaySince === null);
  // With every player away, the match is the host's to stop. Lemmings waits for anybody, and so names nobody.
  if (present.length === 0 || room.choice.game === 'lemmings') return;
  // A hunt waits for a living hunter who is away, however long it takes.
  const awayHunter = ({ seat, alive }) => alive && match.roster.some((player) => player.seat === seat && player.away);
  const { waitingFor } = match.next;
  if (waitingFor.length === 0 && match.state.hunt?.hunters.some(awayHunter)) return;
  ok(
    present.some(({ id }) => waitingFor.includes(id)),
    `The ${room.choice.game} match is stuck, waiting for [${waitingFor}].`,
  );
}

export function checkClients(party, guests, { views }) {
  const { room } = party.live;
  const rules = rulesOf(party);
  const claimed = guests.flatMap(({ seats }) => seats);
  ok(new Set(claimed).size === claimed.length, 'A seat has two holders.');
  for (const guest of guests) {
    const seats = seatsOf(room, guest.id).map(({ id }) => id);
    deepStrictEqual([guest.seats, guest.room.host, guest.room.phase], [seats, room.host, phaseOf(room)]);
    if (!room.match || !views) continue;
    const { state } = room.match;
    deepStrictEqual(guest.view, rules.view(state, rules.eyes(state, seats)));
    deepStrictEqual(guest.view, rules.view(state, seats));
    deepStrictEqual(guest.tick, room.tick);
  }
}

export function checkReplay(party) {
  const { room } = party.live;
  const { moments, parts, summary } = recorded(party.store, replayId(room));
  const { view, open } = moments.at(-1);
  const [rules, { state }] = [rulesOf(party), room.match];
  deepStrictEqual([view, open ?? view], [rules.view(state, 'all'), rules.view(state, [])]);
  deepStrictEqual(parts, [...parts.keys()]);
  const times = [...moments.map(({ at }) => at), summary.length];
  deepStrictEqual(
    times,
    times.toSorted((one, other) => one - other),
  );
}
