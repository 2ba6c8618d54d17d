import { pacman } from '../../../../shared/games/pacman/game.ts';
import { Random } from '../../../../shared/random.ts';
import { accepted, rosterOf } from './play.ts';

export function players(count, kind = 'person') {
  const seats = Array.from({ length: count }, (_, index) => `player${index + 1}`);
  return rosterOf(seats, Array(count).fill(kind));
}

export function versus(chosen, roster, seed = 1) {
  return pacman.setup(pacman.options.parse({ rules: 'versus', ...chosen }), roster, seed);
}

/** Replaces all actors with these, each already moving and due to step. */
export function staged(state, actors) {
  const bodies = Object.entries(actors).map(([seat, [role, row, col, direction = 'none', more = {}]]) => {
    const timing = { movedAt: state.now, step: 100, due: state.now + 100 };
    return { seat, role, row, col, direction, state: 'normal', wish: null, move: null, ...timing, ...more };
  });
  return { ...state, bodies };
}

export function tick(state) {
  return pacman.tick(state, pacman.next(state).wakeAt);
}

/** Every state from this one until the first that passes the test. `botOf` names the bot of a seat. */
export function playUntil(first, isDone, botOf = () => 'ace', seed = 1) {
  const random = Random.fromSeed(seed);
  const memories = {};
  const states = [first];
  while (!isDone(states.at(-1))) {
    const before = states.at(-1);
    if (pacman.outcome(before) || states.length > 20_000) throw new Error('It never happened.');
    const acted = pacman.next(before).waitingFor.reduce((state, seat) => {
      const { input, memory } = pacman.bots[botOf(seat)](pacman.view(before, [seat]), seat, memories[seat], random);
      memories[seat] = memory;
      return accepted(pacman.act(state, seat, input, state.now));
    }, before);
    states.push(tick(acted));
  }
  return states;
}

export function until(state, isDone) {
  return playUntil(state, isDone).at(-1);
}

export function actorOf(state, seat) {
  return pacman.view(state, 'all').actors.find((actor) => actor.seat === seat);
}
