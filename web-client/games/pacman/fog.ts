/** What `versus` adds to the board: the dark, the ghosts' lanterns, and Pacman's trail. */
import type { Cell, VersusView } from '../../../shared/games/pacman/view.ts';
import type { Pen } from '../../kit/canvas.ts';
import { lookOf } from '../../kit/looks.ts';
import type { Sprite } from '../../kit/sprites.ts';
import { artAt, centreOf, type Frame } from './art/frame.ts';
import { drawFootprint } from './art/marks.ts';
import { disc, halo } from './art/shapes.ts';
import { sizeOf } from './geometry.ts';
import type { Scene } from './scene.ts';

/** The dark is repainted every frame, so it is painted with this few CSS pixels to a cell, and then stretched. */
const GRAIN = 4;
/** In cells: how far the dark runs past the outermost cells' centres. */
const RIM = 0.375;

export function fogOf(frame: Frame, { poses, occupants }: Scene, view: VersusView): Sprite[] {
  const trail = view.trail.map((print): Sprite => {
    const { seat, direction } = print;
    const own = view.trail.filter((other) => other.seat === seat);
    const { colour } = lookOf(occupants.find((occupant) => occupant.seat === seat)?.look ?? 0);
    const age = own.indexOf(print);
    return {
      ...artAt(frame, print, 0.6, (pen) => drawFootprint(pen, direction, colour)),
      id: `trail ${seat} ${age}`,
      picture: `${colour} ${direction}`,
      opacity: 0.3 + (0.7 * (age + 1)) / own.length,
    };
  });
  if (!view.fog) return trail;
  const lanterns = poses.filter(({ role }) => role === 'ghost');
  return [darkness(frame, view, lanterns), ...trail];
}

function darkness(frame: Frame, { maze, sight }: VersusView, lanterns: readonly Cell[]): Sprite {
  const { rows, cols } = sizeOf(maze);
  const middle = { row: (rows - 1) / 2, col: (cols - 1) / 2 };
  const [width, height] = [cols - 1 + 2 * RIM, rows - 1 + 2 * RIM];
  const paint = (pen: Pen): void => {
    const atEach = (draw: () => void): void => {
      for (const { row, col } of lanterns) {
        pen.save();
        pen.translate(col - middle.col, row - middle.row);
        draw();
        pen.restore();
      }
    };
    pen.scale(GRAIN, GRAIN);
    pen.fillStyle = '#0d0913b8';
    pen.beginPath();
    pen.roundRect(-width / 2, -height / 2, width, height, RIM);
    pen.fill();
    const light = pen.createRadialGradient(0, 0, Math.max(sight - 1, 0), 0, 0, sight + 1);
    light.addColorStop(0, '#000');
    light.addColorStop(1, '#0000');
    pen.globalCompositeOperation = 'destination-out';
    atEach(() => disc(pen, 0, 0, sight + 1, light));
    pen.globalCompositeOperation = 'source-over';
    atEach(() => halo(pen, sight + 1, '#ffb84d', 0.2));
  };
  return {
    ...centreOf(frame, middle),
    id: 'darkness',
    width: width * GRAIN,
    height: height * GRAIN,
    scale: frame.cell / GRAIN,
    picture: lanterns.map(({ row, col }) => `${row} ${col}`).join(),
    paint,
  };
}
