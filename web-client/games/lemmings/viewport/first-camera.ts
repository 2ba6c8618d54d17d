import type { LemmingsView } from '../../../../shared/games/lemmings/view.ts';
import { middleOf } from '../animation/motion.ts';
import { battleCamera, type Camera, fitCamera, initialCamera, type Sizes } from './camera.ts';

/** A player starts at their own entrance. Someone who watches a battle, whose `own` colony is -1, sees all of it. */
export function firstCamera(view: LemmingsView, own: number, sizes: Sizes): Camera {
  if (view.rules !== 'battle') return initialCamera(sizes, middleOf(view.entrance));
  const base = view.bases[own];
  if (!base) return fitCamera(sizes);
  const { entrance, exits } = base;
  return battleCamera(sizes, middleOf(entrance), middleOf(exits[0] ?? entrance));
}
