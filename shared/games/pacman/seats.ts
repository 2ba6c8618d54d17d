import type { Seat, SeatId } from '../../game.ts';

export const PACMAN: SeatId = 'pacman';

const ARCADE_FOUR = ['blinky', 'pinky', 'inky', 'clyde'];
const RANDOM_BOTS = ['smart-random', 'random'];

/** `index` counts from 0, and the seats from 1. */
export function ghostSeat(index: number): SeatId {
  return `ghost${index + 1}`;
}

export function seatsFor(ghosts: number): Seat[] {
  const ghostSeats = Array.from({ length: ghosts }, (_, index) => {
    const first = index % ARCADE_FOUR.length;
    return seat(ghostSeat(index), [...ARCADE_FOUR.slice(first), ...ARCADE_FOUR.slice(0, first), 'chaser', 'pack']);
  });
  return [seat(PACMAN, ['expert']), ...ghostSeats];
}

function seat(id: SeatId, ownBots: readonly string[]): Seat {
  return { id, required: true, bots: [...ownBots, ...RANDOM_BOTS], standIn: true };
}
