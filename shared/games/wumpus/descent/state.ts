/** Reads and changes the part of a hunt that only a descent has. */
import type { Descent, Hunt, Hunter } from '../hunt.ts';
import { DEPTHS } from './depths.ts';

export function descentOf({ descent }: Hunt): Descent {
  if (!descent) throw new TypeError('This hunt is not a descent.');
  return descent;
}

export function withDescent(hunt: Hunt, change: Partial<Descent>): Hunt {
  return { ...hunt, descent: { ...descentOf(hunt), ...change } };
}

export function burn(hunt: Hunt, oil: number): Hunt {
  return withDescent(hunt, { oil: Math.max(0, descentOf(hunt).oil - oil) });
}

export function isLastCave(hunt: Hunt): boolean {
  return descentOf(hunt).depth === DEPTHS.length;
}

/** The hunters who are not away, fallen or not. */
export function present(hunt: Hunt): Hunter[] {
  const { away } = descentOf(hunt);
  return hunt.hunters.filter(({ seat }) => !away.includes(seat));
}

/** The hunters who can act. */
export function able(hunt: Hunt): Hunter[] {
  return present(hunt).filter(({ alive }) => alive);
}

/** In the quiver and the cave together. */
export function arrowsLeft(hunt: Hunt): number {
  return descentOf(hunt).loot.reduce((sum, { kind, amount }) => (kind === 'arrows' ? sum + amount : sum), hunt.arrows);
}

/** The fallen count, or a fall would make the hunt easier and a haul could lose it. */
export function hitsForTeam(hunt: Hunt): number {
  return isLastCave(hunt) && present(hunt).length > 1 ? 2 : 1;
}

/** A lone hunter's last arrow is still enough after a teammate arrives, who would otherwise end the hunt by arriving. */
export function hitsNeeded(hunt: Hunt): number {
  return arrowsLeft(hunt) > 1 ? hitsForTeam(hunt) : 1;
}
