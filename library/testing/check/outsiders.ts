/** All that a room shows to those who may not know a secret. */

import type { Match } from '../../../server/matches/state/match.ts';
import type { Game, SeatId } from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import { applyPatch } from '../../../shared/patch/patch.ts';
import type { GameRig } from '../room/game-rig.ts';
import type { RigGuest } from '../room/rig-guest.ts';
import { checkHidesNothing } from './answers.ts';
import { firstDifference } from './difference.ts';

interface Sight {
  readonly name: string;
  readonly value: unknown;
}

export interface Sights {
  /** By who saw it. */
  readonly seen: ReadonlyMap<string, readonly Sight[]>;
  /** Secrets and all. */
  readonly states: readonly unknown[];
}

/** Starts to watch, and returns a function that gives what has been seen. */
export function watchOutsiders(rig: GameRig, rules: Game, knownTo: readonly SeatId[]): () => Sights {
  const unsent = new Map<string, Sight[]>();
  const states: unknown[] = [];
  const latest = new Map<string, unknown>();
  const sampled = new WeakSet<Match>();
  const note = (who: string, sight: Sight, isLast: boolean): void => {
    const sights = unsent.get(who) ?? [];
    unsent.set(who, sights);
    if (isLast) sights.push(sight);
    // Only changes count between the test's calls, since the twins may differ in steps that nobody can see.
    else if (firstDifference(latest.get(who), sight.value))
      sights.push(sight, { name: `the time of a change to ${sight.name}`, value: rig.clock.now() });
    latest.set(who, sight.value);
  };
  rig.onStep = (isLast) => {
    for (const [index, { latest: match }] of [...(rig.live?.matches.values() ?? [])].entries()) {
      if (sampled.has(match) && !isLast) continue;
      sampled.add(match);
      states.push(match.state);
      checkHidesNothing(rules, match.state);
      for (const [who, sight] of unsentSights(match, rules, knownTo))
        note(index === 0 ? who : `${who} (table ${index + 1})`, sight, isLast);
    }
  };
  return () => {
    const insiders = rig.guests.filter((guest) => hasHeld(guest, knownTo)).map(({ id }) => id);
    const seen = new Map<string, Sight[]>();
    for (const guest of rig.guests.filter(({ id }) => !insiders.includes(id))) {
      const who = nameOf(guest);
      seen.set(who, [...(seen.get(who) ?? []), ...sightsOf(guest)]);
    }
    return { seen: new Map([...seen, ...unsent]), states };
  };
}

/**
 * A bot is given its seat's own view, whatever `eyes` says, and other tables are told how each seat is doing. The server never
 * asks for the view of an empty seat, so a game need not have one.
 */
function unsentSights({ state, lineup, now }: Match, rules: Game, knownTo: readonly SeatId[]): Map<string, Sight> {
  const seats = lineup.roster.map(({ seat }) => seat);
  const sights = new Map<string, Sight>();
  for (const seat of seats.filter((seat) => !knownTo.includes(seat)))
    sights.set(`a bot in ${seat}`, { name: 'view', value: rules.view(state, [seat]) });
  const { tables } = rules;
  const rate = Object.fromEntries(seats.map((seat) => [seat, { score: tables?.rate?.(state, seat, now).score }]));
  const value = { rate, status: tables?.status?.(state), cover: tables?.cover?.(state) };
  return sights.set('other tables', { name: 'tables', value });
}

/** In a match, that is. A seat in the lobby tells its holder nothing. */
function hasHeld(guest: RigGuest, seats: readonly SeatId[]): boolean {
  const rooms = guest.all('room').filter(({ phase }) => phase !== 'lobby');
  return rooms.some((room) => room.seats.some(({ id, member }) => member === guest.id && seats.includes(id)));
}

function nameOf(guest: RigGuest): string {
  const { name, role } = guest.all('room')[0]?.members.find(({ id }) => id === guest.id) ?? {};
  if (role === 'display') return 'the big screen';
  return role === 'spectator' ? 'spectators' : `${name}${guest.seats.map((seat) => ` in ${seat}`).join(' and')}`;
}

/** A patch counts first as the view that it makes, which reads better in a report. The `welcome` has a random token. */
function sightsOf({ messages }: RigGuest): Sight[] {
  let view: Json = null;
  return messages.flatMap((message): Sight[] => {
    if (message.type === 'welcome') return [];
    if (message.type !== 'view' && message.type !== 'patch') return [{ name: message.type, value: message }];
    view = message.type === 'view' ? message.view : applyPatch(view, message.patch);
    // The text also shows the order of keys, which can tell as much as a value.
    return [
      { name: 'view', value: view },
      { name: 'the text of a message', value: JSON.stringify(message) },
    ];
  });
}
