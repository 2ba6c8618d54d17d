import { beginHunt, playRound } from '../../../../shared/games/wumpus/round.ts';
import { Random } from '../../../../shared/random.ts';

export const move = (room) => ({ type: 'move', room });
export const shoot = (...path) => ({ type: 'shoot', path });
export const wait = { type: 'wait' };

/** A hunt with a hunter in each room of `at`, and only the dangers that are named. */
export function huntOf({ variant = 'classic', at, seed = 1, arrows = 5, round = 1, ...dangers }) {
  const placement = { quarry: [], pit: [], bats: [], lusers: [], ...dangers };
  const seats = at.map((_, index) => `player${index + 1}`);
  const hunt = beginHunt({ variant, rooms: 20, start: at[0], placement }, seats, Random.fromSeed(seed));
  return { ...hunt, arrows, round, hunters: hunt.hunters.map((hunter, index) => ({ ...hunter, room: at[index] })) };
}

/** Plays a round with one choice per hunter, in order. `told` is the new log entries. */
export function after(hunt, ...choices) {
  const next = playRound(hunt, Object.fromEntries(choices.map((choice, index) => [`player${index + 1}`, choice])));
  const told = next.log.slice(hunt.log.length);
  return Object.defineProperties(next, { told: { value: told }, types: { value: told.map(({ type }) => type) } });
}

export function overSeeds(count, outcome) {
  return Array.from({ length: count }, (_, seed) => outcome(seed));
}

/** How often each value occurs, as a share of all. */
export function shares(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return Object.fromEntries(Object.entries(counts).map(([value, count]) => [value, count / values.length]));
}

/** The first seed at which the quarry, once woken, goes to `room`. */
export function seedThatSends(room, play) {
  return overSeeds(50, play).findIndex((hunt) => hunt.placement.quarry[0] === room);
}
