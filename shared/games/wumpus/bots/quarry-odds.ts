/** A Bayesian filter for the quarry's position: one weight per room, updated by each log entry in order. */
import type { SeatId } from '../../../game.ts';
import { type Cave, tunnelsOf } from '../cave.ts';
import { arrivalIn } from '../log.ts';
import type { LogEntry, RoomId } from '../view.ts';
import { type Chances, chanceIn, noChances, normalized } from './chances.ts';

/** `notAtStart` lists the rooms in which the quarry cannot have started. */
export function quarryChances(cave: Cave, log: readonly LogEntry[], notAtStart: readonly RoomId[]): Chances {
  let weights = noChances(cave);
  for (const { room } of cave) weights[room] = notAtStart.includes(room) ? 0 : 1;
  const hunters = new Map<SeatId, RoomId>();
  const notIn = (rooms: Iterable<RoomId>): void => {
    for (const room of rooms) weights[room] = 0;
  };
  const onlyIn = (rooms: readonly RoomId[]): void => {
    weights = weights.map((weight, room) => (rooms.includes(room) ? weight : 0));
  };

  log.forEach((entry, index) => {
    const after = log[index + 1];
    const arrival = arrivalIn(entry);
    if (arrival) {
      hunters.set(arrival.seat, arrival.room);
      (after?.type === 'bumped' ? onlyIn : notIn)([arrival.room]);
    } else if (entry.type === 'fell' || entry.type === 'left') {
      hunters.delete(entry.seat);
    } else if (entry.type === 'sensed' && (entry.senses?.includes('quarry') ?? true)) {
      (entry.warnings.includes('quarry') ? onlyIn : notIn)(tunnelsOf(cave, entry.room));
    } else if (entry.type === 'shot') {
      if (entry.hit === 'quarry') onlyIn(entry.flight.slice(-1));
      else notIn(entry.flight);
    } else if (entry.type === 'woke' || entry.type === 'roamed') {
      if (entry.type === 'roamed') onlyIn([entry.from]);
      weights = woken(cave, normalized(weights), entry.type === 'roamed' || entry.moved);
      if (after?.type === 'fell' && after.cause === 'quarry') onlyIn([after.room]);
      else notIn(hunters.values());
    }
  });
  return normalized(weights);
}

function woken(cave: Cave, asleep: Chances, moved: boolean | null): number[] {
  const awake = noChances(cave);
  for (const { room, tunnels } of cave) {
    awake[room] = (moved === true ? 0 : chanceIn(asleep, [room])) + (moved === false ? 0 : chanceIn(asleep, tunnels));
  }
  return awake;
}
