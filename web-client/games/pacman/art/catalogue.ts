/** The art of every sprite. A frame only looks art up here, which is much quicker than describing it again. */
import type { Direction, Move } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import type { Art } from './board-layout.ts';
import { drawFruit } from './fruit.ts';
import { drawEyes, drawFrightenedGhost, drawGhostBody } from './ghost.ts';
import { drawFootprint, drawQueuedArrow, drawRing } from './markers.ts';
import { drawDeath, drawPacman } from './pacman.ts';
import { drawPowerGlow } from './pellets.ts';
import { CREAM, halo } from './shapes.ts';

/** In cells. Every actor's body fits within this radius. */
const BODY_RADIUS = 0.7;

/** The art for the arguments so far, and a branch for each value of the next one. */
interface Variants extends Map<unknown, Variants> {
  art?: Art;
}

/** Returns a function that gives the same `Art` for the same arguments. Each argument must have only a few values. */
function artOf<Args extends unknown[]>(
  name: string,
  radius: number | ((...args: Args) => number),
  draw: (context: Context2D, ...args: Args) => void,
): (...args: Args) => Art {
  const root: Variants = new Map();
  return (...args) => {
    let variants = root;
    for (const arg of args) variants = variants.get(arg) ?? (variants.set(arg, new Map()).get(arg) as Variants);
    variants.art ??= {
      cacheKey: [name, ...args].join(' '),
      radius: typeof radius === 'number' ? radius : radius(...args),
      draw: (context) => draw(context, ...args),
    };
    return variants.art;
  };
}

export const ART = {
  pacman: artOf('pacman', BODY_RADIUS, drawPacman),
  sheet: artOf('sheet', BODY_RADIUS, drawGhostBody),
  frightened: artOf('frightened', BODY_RADIUS, drawFrightenedGhost),
  eyes: artOf('eyes', BODY_RADIUS, drawEyes),
  flyingEyes: artOf('flying eyes', 1, (context, facing: Move) => {
    halo(context, 1, CREAM, 0.35);
    drawEyes(context, facing);
  }),
  death: artOf('death', 1.5, drawDeath),
  light: artOf<[radius: number, colour: string, strength: number]>('light', (radius) => radius, halo),
  ring: artOf<[radius: number, width: number, colour: string]>('ring', (radius, width) => radius + width, drawRing),
  arrow: artOf<[zoom: number, direction: Direction]>(
    'arrow',
    (zoom) => 1.6 * zoom,
    (context, zoom, direction) => {
      context.scale(zoom, zoom);
      drawQueuedArrow(context, direction);
    },
  ),
  footprint: artOf('footprint', 0.6, drawFootprint),
  fruit: artOf('fruit', 1.2, drawFruit),
  power: artOf('power', 1.15, drawPowerGlow),
};
