import { pacman } from '../../../../shared/games/pacman/game.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';

export const ARCADE_FOUR = ['blinky', 'pinky', 'inky', 'clyde'];

export function accepted(result) {
  if (result instanceof Refusal) throw new Error(result.message);
  return result;
}

/** `holders` has each seat's kind in order, prefixed with `away ` for an absent player. Bots hold the other seats. */
export function rosterOf(seats, holders) {
  return seats.map((seat, index) => {
    const holder = holders[index] ?? 'bot';
    return { seat, kind: holder.replace('away ', ''), away: holder.startsWith('away ') };
  });
}

export function start(chosen, holders = []) {
  const options = pacman.options.parse(chosen);
  const seats = pacman.seats(options).map((seat) => seat.id);
  return pacman.setup(options, rosterOf(seats, holders), 1);
}

/** Every view of a match between bots, Pacman's bot listed first. The state passes through `store` after each turn. */
export function playMatch(chosen, bots, seed, store = (state) => state) {
  const random = Random.fromSeed(seed);
  const memories = [];
  let state = start({ ...chosen, ghosts: bots.length - 1 });
  const views = [pacman.view(state, [])];
  while (!pacman.outcome(state)) {
    const { wakeAt, waitingFor } = pacman.next(state);
    for (const [index, seat] of waitingFor.entries()) {
      const { input, memory } = pacman.bots[bots[index]](views.at(-1), seat, memories[index], random);
      memories[index] = memory;
      state = accepted(pacman.act(state, seat, input, wakeAt));
    }
    state = store(pacman.tick(state, wakeAt));
    views.push(pacman.view(state, []));
  }
  return views;
}
