/** What `versus` adds to the board: the fog, the ghosts' lanterns, and Pacman's trail. */

import type { Cell, VersusView } from '../../../../shared/games/pacman/view.ts';
import { type Context2D, fitLayer } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import type { Sample } from '../animation/interpolator.ts';
import { type BoardLayout, centreOf, spriteAt } from '../art/board-layout.ts';
import { drawFootprint } from '../art/markers.ts';
import { disc, halo } from '../art/shapes.ts';
import { sizeOf } from '../geometry.ts';
import { isVersus } from '../roles.ts';
import type { RenderState } from './render-state.ts';

/** The fog is repainted whenever a ghost moves, so it is painted at low resolution and scaled up by the browser. */
const FOG_PIXELS_PER_CELL = 6;
/** In cells: how far the fog extends past the outermost cells' centres. */
const RIM = 0.375;
const FOG_OPACITY = 0.72;

export function trailSprites(layout: BoardLayout, { occupants }: RenderState, view: VersusView): Sprite[] {
  return view.trail.map((footprint): Sprite => {
    const { seat, direction } = footprint;
    const own = view.trail.filter((other) => other.seat === seat);
    const { colour } = lookOf(occupants.find((occupant) => occupant.seat === seat)?.look ?? 0);
    return {
      ...spriteAt(layout, footprint, 0.6, (context) => drawFootprint(context, direction, colour)),
      cacheKey: `footprint ${colour} ${direction}`,
      opacity: 0.3 + (0.7 * (own.indexOf(footprint) + 1)) / own.length,
    };
  });
}

/**
 * Returns the opacity for a sprite at `cell`, up to 1. Sprites are drawn above the fog, so they must dim themselves.
 */
export function lightAt(sample: Sample, { row, col }: Cell): number {
  const { view } = sample;
  if (!isVersus(view) || !view.fog) return 1;
  const nearest = Math.min(...lanternsIn(sample).map((lantern) => Math.hypot(lantern.row - row, lantern.col - col)));
  return 1 - FOG_OPACITY * clamp((nearest - view.sight + 1) / 2);
}

/** Returns a function that draws the fog on `layer`. It repaints only when the lanterns or their range change. */
export function createFogRenderer(layer: Context2D): (layout: BoardLayout, sample: Sample) => void {
  const { canvas } = layer;
  let placed: BoardLayout | undefined;
  let painted = '';
  return (layout, sample) => {
    const { view } = sample;
    const fog = isVersus(view) && view.fog;
    if (canvas.hidden === fog) canvas.hidden = !fog;
    if (!fog) return;
    const { rows, cols } = sizeOf(view.maze);
    const [width, height] = [cols - 1 + 2 * RIM, rows - 1 + 2 * RIM];
    if (layout !== placed) {
      const { x, y } = centreOf(layout, { row: -RIM, col: -RIM });
      const size = { width: `${width * layout.cell}px`, height: `${height * layout.cell}px` };
      Object.assign(canvas.style, { left: `${x}px`, top: `${y}px`, ...size });
      placed = layout;
    }
    const lanterns = lanternsIn(sample);
    const wanted = [view.sight, ...lanterns.flatMap(({ row, col }) => [row, col])].join();
    if (wanted === painted) return;
    painted = wanted;
    fitLayer(layer, { width, height, pixelRatio: FOG_PIXELS_PER_CELL });
    layer.fillStyle = `rgb(13 9 19 / ${FOG_OPACITY})`;
    layer.beginPath();
    layer.roundRect(0, 0, width, height, RIM);
    layer.fill();
    drawLanterns(layer, lanterns, view.sight);
  };
}

function lanternsIn({ poses }: Sample): Cell[] {
  return poses.filter(({ role }) => role === 'ghost');
}

function drawLanterns(context: Context2D, lanterns: readonly Cell[], sight: number): void {
  const atEach = (draw: () => void): void => {
    for (const { row, col } of lanterns) {
      context.save();
      context.translate(col + RIM, row + RIM);
      draw();
      context.restore();
    }
  };
  const light = context.createRadialGradient(0, 0, Math.max(sight - 1, 0), 0, 0, sight + 1);
  light.addColorStop(0, '#000');
  light.addColorStop(1, '#0000');
  context.globalCompositeOperation = 'destination-out';
  atEach(() => disc(context, 0, 0, sight + 1, light));
  context.globalCompositeOperation = 'source-over';
  atEach(() => halo(context, sight + 1, '#ffb84d', 0.2));
}
