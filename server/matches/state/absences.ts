/** What a match does about the players that it is waiting for, when they are away. */
import type { Next, SeatId } from '../../../shared/game.ts';
import type { Match } from './match.ts';

const NONE: readonly SeatId[] = [];

/** The match's `extendedFor`, once the game's `next` has become this one. */
export function extensionFor({ lineup, extendedFor, next: before }: Match, next: Next): readonly SeatId[] {
  if (next.realTime || (!lineup.dropped && extendedFor.length === 0))
    return extendedFor.length === 0 ? extendedFor : NONE;
  const cameBack = (seat: SeatId): boolean =>
    next.wakeAt === before.wakeAt &&
    extendedFor.includes(seat) &&
    lineup.roster.some((player) => player.seat === seat && !player.away);
  return next.waitingFor.filter((seat) => lineup.dropped?.includes(seat) || cameBack(seat));
}

/** The seats of absent players without whom the match cannot go on: it has no deadline, and nobody else can act. */
export function blockingSeats({ next, lineup: { roster, bots }, result }: Match): readonly SeatId[] {
  if (result || next.wakeAt !== undefined || next.waitingFor.some((seat) => bots[seat])) return NONE;
  // A game that names nobody takes an input from any person.
  const awaited = roster.filter(
    ({ seat, holder }) => holder && (next.waitingFor.length === 0 || next.waitingFor.includes(seat)),
  );
  return awaited.every(({ away }) => away) ? awaited.map(({ seat }) => seat) : NONE;
}
