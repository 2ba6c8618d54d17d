import { following, playOut } from '../../../../shared/games/lemmings/levels/trials/play.ts';
import { parseMap } from '../../../../shared/games/lemmings/map-file.ts';
import { Refusal } from '../../../../shared/refusal.ts';

export { takerOf } from '../../../../shared/games/lemmings/levels/level.ts';

export function levelOf(text: string) {
  const level = parseMap(text);
  if (level instanceof Refusal) throw new Error(level.message);
  return level;
}

/** Plays a level to its end, taking each step as soon as a lemming can. `watch` sees every tick. */
export function solve(text: string, steps, watch?) {
  const trial = playOut(levelOf(text), following(steps), watch);
  return { ...trial, left: steps.slice(trial.given.length) };
}
