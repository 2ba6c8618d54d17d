/** The pure heart of a room: a room and an event give the next room. */
import type { Command } from '../../../shared/client-messages.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { pause, reseat, resume, wakeMatch } from '../../matches/state/match.ts';
import { matchWakeAt } from '../../matches/state/match-time.ts';
import { dropCard } from '../party/card.ts';
import { countVotes } from '../party/poll.ts';
import { seatWaiting } from './auto-seat.ts';
import { fitHeadCount, prepare } from './choice.ts';
import { obey } from './commands.ts';
import { type Arrival, join, nextAbsenceAt, noteAbsences, passHost, updatePresence } from './members.ts';
import { regroup, stall, unstall } from './outage.ts';
import { type Context, memberOf, openMatch, ROOM_FORMAT, type Room, type Time } from './room.ts';

export type RoomEvent =
  | { readonly type: 'join'; readonly arrival: Arrival }
  | { readonly type: 'command'; readonly member: MemberId | null; readonly command: Command }
  /** These members, and no others, have a working connection. */
  | { readonly type: 'roll'; readonly here: readonly MemberId[] }
  /** The time that `wakeAt` named has come. */
  | { readonly type: 'wake' }
  /** The game threw, so its match is given up. */
  | { readonly type: 'fault' }
  /** The store has failed. */
  | { readonly type: 'stall' };

export interface Founding {
  readonly code: string;
  /** With none it is a party, whose first person is its host. */
  readonly hostTokenHash: string | null;
  readonly seed: number;
  readonly salt: string;
}

export function newRoom({ code, hostTokenHash, seed, salt }: Founding, { now, games }: Context): Room {
  const prepared = prepare(games.all[0]?.id ?? '', {}, {}, games);
  if (prepared instanceof Refusal) throw new Error(`The first game has no playable defaults. ${prepared.message}`);
  const party = hostTokenHash === null;
  return {
    format: ROOM_FORMAT,
    formats: { [prepared.choice.game]: games.format(prepared.choice.game) },
    code,
    openedAt: now,
    thrown: party,
    salt,
    random: Random.fromSeed(seed).state,
    host: null,
    invitation: hostTokenHash ? { tokenHash: hostTokenHash, since: now } : null,
    members: [],
    joins: 0,
    emptySince: now,
    regroup: null,
    chat: [],
    settings: { locked: false, listed: party, party, cards: party, link: 0 },
    poll: null,
    podium: false,
    ...prepared,
    memories: {},
    match: null,
    matches: 0,
    tick: 0,
  };
}

export function step(room: Room, event: RoomEvent, context: Context): Room | Refusal {
  switch (event.type) {
    case 'wake':
      if (context.now >= nextDeadline(room)) return settle(noteAbsences(room, context.now), context);
      return room.match && context.now >= matchWakeAt(room.match) ? wakeMatch(room, room.match, context) : room;
    case 'command': {
      const member = memberOf(room, event.member);
      const next = member ? obey(room, member, event.command, context) : refuse('not-member');
      return event.command.type === 'input' ? next : settle(next, context);
    }
    case 'join':
      return settle(join(room, event.arrival), context);
    case 'roll':
      return settle(updatePresence(room, event.here, context.now), context);
    case 'fault':
      return settle({ ...room, match: null }, context);
    case 'stall':
      return stall(room, context.now);
  }
}

/** When the room next needs a `wake`. An idle room answers `Infinity`. */
export function wakeAt(room: Room): Time {
  return Math.min(matchWakeAt(room.match), nextDeadline(room));
}

/** The next of the room's own deadlines, as against the game's. */
function nextDeadline(room: Room): Time {
  if (room.regroup) return Math.min(nextAbsenceAt(room), room.regroup.until ?? Infinity);
  return Math.min(nextAbsenceAt(room), room.poll?.until ?? Infinity, room.match?.card?.until ?? Infinity);
}

/** What follows from any change of members or seats. */
function settle(changed: Room | Refusal, context: Context): Room | Refusal {
  if (changed instanceof Refusal) return changed;
  const { now, games } = context;
  const room = passHost(regroup(unstall(changed, now), now), now);
  if (room.regroup) return pauseWhenEmpty(seatWaiting(room), now);
  const chosen = fitHeadCount(countVotes(room, context), games);
  return reseat(pauseWhenEmpty(dropCard(seatWaiting(chosen), now), now), context);
}

/** A match with nobody to see it waits for them, so that a lone player loses nothing to a reload. */
function pauseWhenEmpty(room: Room, now: Time): Room {
  const empty = room.members.every((member) => member.awaySince !== null);
  if (empty === (room.emptySince !== null)) return room;
  const next = { ...room, emptySince: empty ? now : null };
  const match = openMatch(next);
  if (!match || match.pausedBy === 'host' || next.regroup) return next;
  return empty ? pause(next, match, 'absence', now) : resume(next, match, now);
}
