import { parseMap } from '../../../../shared/games/lemmings/map-file.ts';
import { assignSkill, newWorld, statusOf, tickWorld } from '../../../../shared/games/lemmings/rescue/world.ts';
import { whyCannotAssign } from '../../../../shared/games/lemmings/view.ts';
import { Refusal } from '../../../../shared/refusal.ts';

export function levelOf(text: string) {
  const level = parseMap(text);
  if (level instanceof Refusal) throw new Error(level.message);
  return level;
}

/** The index of the lemming that a solution step refers to, or -1. */
export function takerOf(lemmings, { skill, row, col, direction }) {
  return lemmings.findIndex(
    (one) =>
      one.row === row &&
      one.col === col &&
      (direction ?? one.direction) === one.direction &&
      !whyCannotAssign(one, skill),
  );
}

/** Plays a level to its end, taking each step as soon as a lemming can. `watch` sees every tick. */
export function solve(text: string, steps, watch = (_world) => {}) {
  const level = levelOf(text);
  const left = [...steps];
  let world = newWorld(level);
  while (statusOf(world, level) === 'going') {
    while (left.length > 0 && takerOf(world.lemmings, left[0]) >= 0) {
      const step = left.shift();
      const [token] = world.tokens[step.skill];
      const next = assignSkill(world, takerOf(world.lemmings, step), step.skill, token, 'player1');
      if (token === undefined || next instanceof Refusal)
        throw new Error(`${JSON.stringify(step)}: ${next.code ?? 'none left'}`);
      world = next;
    }
    world = tickWorld(world, level);
    watch(world);
  }
  return { status: statusOf(world, level), world, left };
}
