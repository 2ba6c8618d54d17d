/** What `versus` adds to the board: the fog, the ghosts' lanterns, and Pacman's trail. */

import type { SeatId } from '../../../../shared/game.ts';
import type { Cell, VersusView } from '../../../../shared/games/pacman/view.ts';
import { type Context2D, fitLayer } from '../../../kit/canvas.ts';
import { clamp } from '../../../kit/math.ts';
import { paintPicture, type Sprite } from '../../../kit/sprites.ts';
import type { Sample } from '../animation/interpolator.ts';
import { type BoardLayout, centreOf, spriteAt } from '../art/board-layout.ts';
import { ART } from '../art/catalogue.ts';
import { disc, halo } from '../art/shapes.ts';
import { type MazeRows, sizeOf } from '../geometry.ts';
import { isVersus } from '../roles.ts';
import type { RenderState } from './render-state.ts';

/** The fog is repainted whenever a ghost moves, so it is painted at low resolution and scaled up by the browser. */
const FOG_PIXELS_PER_CELL = { small: 3, large: 6 };
const LARGE_CELL_PX = 20;
/** In cells: how far the fog extends past the outermost cells' centres. */
const RIM = 1 / 3;
const FOG_OPACITY = 0.72;
const FOG = `rgb(13 9 19 / ${FOG_OPACITY})`;

/** The pictures that are stamped at each ghost: one cuts the fog away, and the other warms what is then seen. */
interface Lantern {
  readonly sight: number;
  readonly hole: HTMLCanvasElement;
  readonly glow: HTMLCanvasElement;
}

/** A Pacman's footprints get fainter with age. */
export function trailSprites(layout: BoardLayout, { occupants }: RenderState, { trail }: VersusView): Sprite[] {
  const counts = new Map<SeatId, number>();
  const ranks = trail.map(({ seat }) => counts.set(seat, (counts.get(seat) ?? 0) + 1).get(seat) as number);
  return trail.map((footprint, index) => {
    const { seat, direction } = footprint;
    const look = occupants.find((occupant) => occupant.seat === seat)?.look ?? 0;
    const freshness = (ranks[index] as number) / (counts.get(seat) as number);
    return spriteAt(layout, footprint, ART.footprint(direction, look), 0.45 + 0.55 * freshness);
  });
}

/**
 * Returns the opacity for a sprite at `cell`, up to 1. Sprites are drawn above the fog, so they must dim themselves.
 */
export function lightAt({ view, poses }: Sample, { row, col }: Cell): number {
  if (!isVersus(view) || !view.fog) return 1;
  let nearest = Infinity;
  for (const pose of poses) {
    if (pose.role === 'ghost') nearest = Math.min(nearest, (pose.row - row) ** 2 + (pose.col - col) ** 2);
  }
  return 1 - FOG_OPACITY * clamp((Math.sqrt(nearest) - view.sight + 1) / 2);
}

/**
 * Lays `layer` over the maze, and returns a function that draws the fog on it. It repaints only when the lanterns or
 * their range change.
 */
export function createFogRenderer(layer: Context2D, layout: BoardLayout, maze: MazeRows): (sample: Sample) => void {
  const { canvas } = layer;
  const { rows, cols } = sizeOf(maze);
  const [width, height] = [cols - 1 + 2 * RIM, rows - 1 + 2 * RIM];
  const { x, y } = centreOf(layout, { row: -RIM, col: -RIM });
  const size = { width: `${width * layout.cell}px`, height: `${height * layout.cell}px` };
  Object.assign(canvas.style, { left: `${x}px`, top: `${y}px`, transform: '', ...size });
  const pixelRatio = FOG_PIXELS_PER_CELL[layout.cell <= LARGE_CELL_PX ? 'small' : 'large'];
  fitLayer(layer, { width, height, pixelRatio });
  const dark = paintPicture(width, height, pixelRatio, (context) => {
    context.fillStyle = FOG;
    context.roundRect(-width / 2, -height / 2, width, height, RIM);
    context.fill();
  });
  let lantern: Lantern | undefined;
  let painted: readonly Cell[] | undefined;

  return ({ view, poses }) => {
    if (!isVersus(view)) return;
    const ghosts = poses.filter(({ role }) => role === 'ghost');
    if (lantern?.sight !== view.sight) lantern = paintLantern(view.sight, pixelRatio);
    else if (painted && areSamePlaces(ghosts, painted)) return;
    painted = ghosts;
    const reach = view.sight + 1;
    const stamp = (image: HTMLCanvasElement): void => {
      for (const { row, col } of ghosts)
        layer.drawImage(image, col + RIM - reach, row + RIM - reach, 2 * reach, 2 * reach);
    };
    layer.clearRect(0, 0, width, height);
    layer.drawImage(dark, 0, 0, width, height);
    layer.globalCompositeOperation = 'destination-out';
    stamp(lantern.hole);
    layer.globalCompositeOperation = 'source-over';
    stamp(lantern.glow);
  };
}

function areSamePlaces(some: readonly Cell[], others: readonly Cell[]): boolean {
  return (
    some.length === others.length &&
    some.every(({ row, col }, index) => row === others[index]?.row && col === others[index].col)
  );
}

function paintLantern(sight: number, pixelRatio: number): Lantern {
  const reach = sight + 1;
  const hole = paintPicture(2 * reach, 2 * reach, pixelRatio, (context) => {
    const light = context.createRadialGradient(0, 0, Math.max(sight - 1, 0), 0, 0, reach);
    light.addColorStop(0, '#000');
    light.addColorStop(1, '#0000');
    disc(context, 0, 0, reach, light);
  });
  const glow = paintPicture(2 * reach, 2 * reach, pixelRatio, (context) => halo(context, reach, '#ffb84d', 0.2));
  return { sight, hole, glow };
}
