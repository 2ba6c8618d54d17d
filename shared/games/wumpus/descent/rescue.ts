/** How a fallen hunter gets back into the hunt. */
import { stepsFrom } from '../cave.ts';
import { caveIn, type Hunt, type Hunter, livingHunter, logEvent, withHunter } from '../hunt.ts';
import type { Choices } from '../round.ts';
import type { RoomId } from '../view.ts';
import { COSTS, MOST_ROUNDS_DOWN } from './depths.ts';
import { able, burn, present } from './state.ts';

export function fallenIn(hunt: Hunt, room: RoomId): Hunter[] {
  return hunt.hunters.filter((hunter) => !hunter.alive && hunter.room === room);
}

/** If two haul at the same room, the first in seat order does it, and the oil is paid once. */
export function hauls(before: Hunt, choices: Choices): Hunt {
  return before.hunters.reduce((hunt, { seat }) => {
    const [hauler, choice] = [livingHunter(hunt, seat), choices[seat]];
    if (!hauler || choice?.type !== 'haul') return hunt;
    const { room } = hauler;
    return fallenIn(hunt, choice.room).reduce(
      (next, fallen) =>
        logEvent(standUp(next, fallen, room, COSTS.haul), {
          type: 'hauled',
          seat,
          fallen: fallen.seat,
          room,
          oil: COSTS.haul,
        }),
      hunt,
    );
  }, before);
}

/** Whoever has been down long enough climbs out. With nobody left to haul, the first of the fallen does so at once. */
export function climbs(before: Hunt): Hunt {
  return present(before)
    .filter(({ alive }) => !alive)
    .reduce((hunt, fallen) => {
      const { seat, roundsDown = 0 } = fallen;
      if (roundsDown < MOST_ROUNDS_DOWN && able(hunt).length > 0)
        return withHunter(hunt, seat, { roundsDown: roundsDown + 1 });
      const room = refugeNear(hunt, fallen.room);
      return logEvent(standUp(hunt, fallen, room, COSTS.climb), { type: 'climbed', seat, room, oil: COSTS.climb });
    }, before);
}

export function climbsIn({ alive, roundsDown = 0 }: Hunter): number | null {
  return alive ? null : MOST_ROUNDS_DOWN + 1 - roundsDown;
}

/** The nearest room with no danger in it. One that the team has been in comes before any other. */
export function refugeNear(hunt: Hunt, from: RoomId): RoomId {
  const dangers = Object.values(hunt.placement).flat();
  const safe = [...stepsFrom(caveIn(hunt), from).keys()].filter((room) => !dangers.includes(room));
  return safe.find((room) => hunt.notes.some((note) => note.room === room)) ?? safe[0] ?? from;
}

function standUp(hunt: Hunt, { seat }: Hunter, room: RoomId, oil: number): Hunt {
  return withHunter(burn(hunt, oil), seat, { room, alive: true, roundsDown: 0 });
}
