import type { Cell } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { fill, line, oval, roundRect, translated } from './shapes.ts';

/** Paints the entrance, over the ground. Units are cells. */
export function paintEntrance(context: Context2D, { row, col }: Cell, roof = '#d9603b'): void {
  translated(context, col + 0.5, row, () => paintHatch(context, roof));
}

/** The hatch stays mostly within its cell, because many entrances are in the map's top row. */
function paintHatch(context: Context2D, roof: string): void {
  const beam = context.createLinearGradient(0, 0, 0, 2.4);
  beam.addColorStop(0, '#bfe6ff66');
  beam.addColorStop(1, '#bfe6ff00');
  fill(context, beam, 'M-.5 .1h1l.5 2.3h-2z');
  for (const flap of ['M-.56 .12l-.3 .62', 'M.56 .12l.3 .62']) {
    line(context, '#4a2a16', 0.2, flap);
    line(context, '#d69a55', 0.12, flap);
  }
  fill(context, '#4a2a16', 'M-.86 -.12L0 -.66 .86 -.12z');
  line(context, roof, 0.15, 'M-.88 -.14L0 -.66 .88 -.14');
  oval(context, '#ffd27d', 0, -0.32, 0.09);
  roundRect(context, '#a86a34', -0.76, -0.14, 1.52, 0.32, 0.07);
  roundRect(context, '#e2f4ff', -0.48, 0.04, 0.96, 0.14, 0.06);
}
