/** All that a room shows to those who may not know a secret. */
import type { Game, SeatId } from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import { applyPatch } from '../../../shared/patch/patch.ts';
import type { GameRig } from '../room/game-rig.ts';
import type { RigGuest } from '../room/rig-guest.ts';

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
  const note = (who: string, name: string, value: unknown): void => {
    if (!unsent.has(who)) unsent.set(who, []);
    unsent.get(who)?.push({ name, value });
  };
  // A bot is given its seat's own view, whatever `eyes` says, and other tables are told how each seat is doing.
  rig.onSettled = () => {
    if (!rig.match) return;
    const { state, lineup, now } = rig.match.latest;
    states.push(state);
    for (const { seat } of lineup.roster) {
      if (!knownTo.includes(seat)) note(`a bot in ${seat}`, 'view', rules.view(state, [seat]));
      note('other tables', `tables.rate(${seat}).score`, rules.tables?.rate?.(state, seat, now).score);
    }
    note('other tables', 'tables.status', rules.tables?.status?.(state));
    note('other tables', 'tables.cover', rules.tables?.cover?.(state));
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
