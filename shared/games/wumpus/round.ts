/** One round of a hunt. */
import type { SeatId } from '../../game.ts';
import type { Random } from '../../random.ts';
import { tunnelsOf } from './cave.ts';
import { enter, maybeShiftHazards, wakeQuarry } from './dangers.ts';
import {
  caveIn,
  emptyHunt,
  type Hunt,
  type Hunter,
  holds,
  living,
  livingHunter,
  logEvent,
  type SetUp,
} from './hunt.ts';
import { isHit, shoot } from './shots.ts';
import { VARIANTS } from './variants.ts';
import type { Choice, DangerKind, Result, RoomId } from './view.ts';

/** A hunt is lost after this many rounds, which bounds the size of the log. */
export const MAX_ROUNDS = 500;

/** A hunter with no choice waits. */
export type Choices = Readonly<Record<SeatId, Choice>>;

export type Stage = (hunt: Hunt, choices: Choices) => Hunt;

const STAGES: readonly Stage[] = [volley, moves, maybeShiftHazards, sense];

export function beginHunt(setUp: SetUp, seats: readonly SeatId[], random: Random): Hunt {
  const gathered = seats.reduce((hunt, seat) => addHunter(hunt, seat, setUp.start), emptyHunt(setUp, random));
  return { ...sense(gathered), round: 1 };
}

/** `room` must be one that is known to be safe. */
export function addHunter(hunt: Hunt, seat: SeatId, room: RoomId): Hunt {
  return logEvent(seatHunter(hunt, { seat, room, alive: true }), { type: 'joined', seat, room });
}

export function seatHunter(hunt: Hunt, hunter: Hunter): Hunt {
  const hunters = [...hunt.hunters, hunter];
  // Seats are named player1 to player12, so the shorter name comes first.
  hunters.sort((one, other) => one.seat.length - other.seat.length || (one.seat < other.seat ? -1 : 1));
  return { ...hunt, hunters };
}

export function playRound(before: Hunt, choices: Choices): Hunt {
  const hunt = STAGES.reduce((next, stage) => (resultOf(next) ? next : stage(next, choices)), before);
  const result = resultOf(hunt) ?? (hunt.round >= MAX_ROUNDS ? 'no-light' : null);
  return { ...hunt, result, round: result ? hunt.round : hunt.round + 1 };
}

function resultOf(hunt: Hunt): Result | null {
  if (hunt.result) return hunt.result;
  if (living(hunt).length === 0) return 'no-hunters';
  return hunt.arrows === 0 ? 'no-arrows' : null;
}

/** Resolves the shots in seat order, while arrows last. Unless one wins, the quarry then wakes once. */
function volley(before: Hunt, choices: Choices): Hunt {
  const hunt = before.hunters.reduce((next, { seat }) => {
    const [hunter, choice] = [livingHunter(next, seat), choices[seat]];
    if (!hunter || choice?.type !== 'shoot' || resultOf(next)) return next;
    const shot = shoot(next, hunter, choice.path);
    return isHit(shot.log.at(-1)) ? { ...shot, result: 'won' as const } : shot;
  }, before);
  return hunt.arrows < before.arrows && hunt.result !== 'won' ? wakeQuarry(hunt) : hunt;
}

function moves(before: Hunt, choices: Choices): Hunt {
  return before.hunters.reduce((hunt, { seat }) => {
    const [hunter, choice] = [livingHunter(hunt, seat), choices[seat]];
    if (!hunter || choice?.type !== 'move' || resultOf(hunt)) return hunt;
    return walk(hunt, hunter, choice.room);
  }, before);
}

export function walk(hunt: Hunt, { seat, room: from }: Hunter, room: RoomId): Hunt {
  return enter(logEvent(hunt, { type: 'moved', seat, from, room }), seat, room);
}

/** Logs the warnings in each living hunter's room, for the whole team. */
function sense(before: Hunt): Hunt {
  return living(before).reduce((hunt, { room }) => {
    const note = hunt.notes.find((other) => other.room === room);
    const warnings = warningsAt(hunt, room);
    const known = note?.stale.length === 0 && note.warnings?.join() === warnings.join();
    return known ? hunt : logEvent(hunt, { type: 'sensed', room, warnings });
  }, before);
}

/** Sorted in the variant's order, because tunnel order would reveal which tunnel leads to which danger. */
export function warningsAt(hunt: Hunt, room: RoomId): DangerKind[] {
  const tunnels = tunnelsOf(caveIn(hunt), room);
  return VARIANTS[hunt.setUp.variant].kinds.filter((kind) => tunnels.some((next) => holds(hunt, next, kind)));
}
