/** Shows where a skill will go: the lemming's way there, and what it will build or dig. Units are cells. */
import type { Forecast } from '../../../../shared/games/lemmings/prediction.ts';
import { type Cell, isGone, TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { fill, line, oval, translated } from './shapes.ts';

const NIGHT = '#120e18';
const LIGHT = '#c9fff0';
const STEPS = 'M-.5 1V.5H0V0h.5v.22H.2v.5h-.5V1z';

/** `pixel` is the size of a CSS pixel, so that lines can be seen at any zoom. */
export function paintForecast(context: Context2D, { path, edits }: Forecast, pixel: number): void {
  const outlined = (shape: string): void => {
    line(context, NIGHT, 4 * pixel, shape);
    line(context, LIGHT, 2 * pixel, shape);
  };
  const dug = edits.filter(({ tile }) => tile === TILE.empty);
  fill(context, `${LIGHT}55`, dug.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join(''));
  outlined(borderOf(dug));
  for (const { row, col, tile } of edits.filter((edit) => edit.tile !== TILE.empty)) {
    translated(context, col + 0.5, row, () => {
      context.scale(tile === TILE.stairRight ? 1 : -1, 1);
      line(context, NIGHT, 3 * pixel, STEPS);
      fill(context, LIGHT, STEPS);
    });
  }
  for (const [tick, { row, col }] of path.entries()) {
    if (tick === 0 || (path[tick - 1]?.row === row && path[tick - 1]?.col === col)) continue;
    oval(context, NIGHT, col + 0.5, row + 0.6, 3 * pixel);
    oval(context, '#fff', col + 0.5, row + 0.6, 1.8 * pixel);
  }
  const end = path.at(-1);
  if (end?.job === 'blocking') outlined(`M${end.col} ${end.row - 0.2}v1.2m1 0v-1.2`);
  if (end && isGone(end) && end.job !== 'saved' && end.job !== 'exploded') {
    const cross = `M${end.col + 0.15} ${end.row + 0.15}l.7 .7m0 -.7l-.7 .7`;
    line(context, NIGHT, 7 * pixel, cross);
    line(context, '#ff6b6b', 4 * pixel, cross);
  }
}

/** The sides of these cells that no other of them shares. */
function borderOf(cells: readonly Cell[]): string {
  const keys = new Set(cells.map(({ row, col }) => `${row} ${col}`));
  const side = (row: number, col: number, shape: string): string => (keys.has(`${row} ${col}`) ? '' : shape);
  return cells
    .flatMap(({ row, col }) => [
      side(row - 1, col, `M${col} ${row}h1`),
      side(row + 1, col, `M${col} ${row + 1}h1`),
      side(row, col - 1, `M${col} ${row}v1`),
      side(row, col + 1, `M${col + 1} ${row}v1`),
    ])
    .join('');
}
