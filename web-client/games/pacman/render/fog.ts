/** What `versus` adds to the board: the dark, the ghosts' lanterns, and Pacman's trail. */

import type { Cell, VersusView } from '../../../../shared/games/pacman/view.ts';
import { fitLayer, type Pen } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import type { Shot } from '../animation/lab-interpolator.ts';
import { artAt, centreOf, type Frame } from '../art/board-layout.ts';
import { drawFootprint } from '../art/markers.ts';
import { disc, halo } from '../art/shapes.ts';
import { sizeOf } from '../geometry.ts';
import { isVersus } from '../roles.ts';
import type { Scene } from './sprites.ts';

/** The dark is repainted whenever a ghost moves, so it has this few pixels to a cell, and the browser stretches it. */
const GRAIN = 6;
/** In cells: how far the dark runs past the outermost cells' centres. */
const RIM = 0.375;
/** The share of the board's light that the dark takes. */
const GLOOM = 0.72;

export function trailOf(frame: Frame, { occupants }: Scene, view: VersusView): Sprite[] {
  return view.trail.map((print): Sprite => {
    const { seat, direction } = print;
    const own = view.trail.filter((other) => other.seat === seat);
    const { colour } = lookOf(occupants.find((occupant) => occupant.seat === seat)?.look ?? 0);
    return {
      ...artAt(frame, print, 0.6, (pen) => drawFootprint(pen, direction, colour)),
      picture: `footprint ${colour} ${direction}`,
      opacity: 0.3 + (0.7 * (own.indexOf(print) + 1)) / own.length,
    };
  });
}

/** How much of a thing at `cell` the dark would let through, up to 1. Sprites lie over the dark, so it cannot dim them. */
export function lightAt(shot: Shot, { row, col }: Cell): number {
  const { shown } = shot;
  if (!isVersus(shown) || !shown.fog) return 1;
  const nearest = Math.min(...lanternsIn(shot).map((lantern) => Math.hypot(lantern.row - row, lantern.col - col)));
  return 1 - GLOOM * clamp((nearest - shown.sight + 1) / 2);
}

/** Returns the way to keep the dark on `layer`. It leaves the layer alone while it shows the right thing. */
export function darknessOn(layer: Pen): (frame: Frame, shot: Shot) => void {
  const { canvas } = layer;
  let placed: Frame | undefined;
  let painted = '';
  return (frame, shot) => {
    const { shown } = shot;
    const fog = isVersus(shown) && shown.fog;
    if (canvas.hidden === fog) canvas.hidden = !fog;
    if (!fog) return;
    const { rows, cols } = sizeOf(shown.maze);
    const [width, height] = [cols - 1 + 2 * RIM, rows - 1 + 2 * RIM];
    if (frame !== placed) {
      const { across, down } = centreOf(frame, { row: -RIM, col: -RIM });
      const size = { width: `${width * frame.cell}px`, height: `${height * frame.cell}px` };
      Object.assign(canvas.style, { left: `${across}px`, top: `${down}px`, ...size });
      placed = frame;
    }
    const lanterns = lanternsIn(shot);
    const wanted = [shown.sight, ...lanterns.flatMap(({ row, col }) => [row, col])].join();
    if (wanted === painted) return;
    painted = wanted;
    fitLayer(layer, { width, height, density: GRAIN });
    layer.fillStyle = `rgb(13 9 19 / ${GLOOM})`;
    layer.beginPath();
    layer.roundRect(0, 0, width, height, RIM);
    layer.fill();
    drawLanterns(layer, lanterns, shown.sight);
  };
}

function lanternsIn({ poses }: Shot): Cell[] {
  return poses.filter(({ role }) => role === 'ghost');
}

function drawLanterns(pen: Pen, lanterns: readonly Cell[], sight: number): void {
  const atEach = (draw: () => void): void => {
    for (const { row, col } of lanterns) {
      pen.save();
      pen.translate(col + RIM, row + RIM);
      draw();
      pen.restore();
    }
  };
  const light = pen.createRadialGradient(0, 0, Math.max(sight - 1, 0), 0, 0, sight + 1);
  light.addColorStop(0, '#000');
  light.addColorStop(1, '#0000');
  pen.globalCompositeOperation = 'destination-out';
  atEach(() => disc(pen, 0, 0, sight + 1, light));
  pen.globalCompositeOperation = 'source-over';
  atEach(() => halo(pen, sight + 1, '#ffb84d', 0.2));
}
