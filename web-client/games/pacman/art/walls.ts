/** The floor and the walls. They are drawn only on a resize, so they can afford a shadow blur. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { cellsOf, type MazeRows, sizeOf } from '../geometry.ts';
import { type BoardLayout, drawAt } from './board-layout.ts';
import { FLOOR, halo, stroke } from './shapes.ts';
import { wallOutlines } from './wall-outlines.ts';

/** Half a wall's thickness, in cells. Walls are thinner than a cell, so that actors can be larger than one. */
const REACH = 0.25;
/** In cells: how far the floor extends past the outermost cells' centres when the maze has no outer wall. */
const OPEN_RIM = 0.7;
const ROUNDING = 0.42;
const DOOR = '#ffb3d1';

export function drawWalls(context: Context2D, layout: BoardLayout, maze: MazeRows): void {
  const { rows, cols } = sizeOf(maze);
  const lit = (near: string, far: string): CanvasGradient => {
    const light = context.createRadialGradient(cols / 2, rows * 0.2, 0, cols / 2, rows * 0.2, Math.max(rows, cols));
    light.addColorStop(0, near);
    light.addColorStop(1, far);
    return light;
  };

  drawAt(context, layout, { row: 0, col: 0 }, () => {
    const rim = isWalledIn(maze) ? REACH : OPEN_RIM;
    context.fillStyle = FLOOR;
    context.beginPath();
    context.roundRect(-rim, -rim, cols - 1 + 2 * rim, rows - 1 + 2 * rim, ROUNDING);
    context.fill();
  });
  for (const home of cellsOf(maze, 'H')) drawAt(context, layout, home, () => halo(context, 1, '#b56bff', 0.22));

  drawAt(context, layout, { row: 0, col: 0 }, () => {
    for (const door of cellsOf(maze, 'D')) drawDoor(context, maze, door);

    context.beginPath();
    for (const corners of wallOutlines(maze, REACH)) traceRounded(context, corners);
    context.shadowColor = '#ff7a2e99';
    context.shadowBlur = layout.cell * layout.pixelRatio * 0.45;
    context.fillStyle = lit('#4d2622', '#2b1530');
    context.fill();
    context.shadowColor = 'transparent';

    context.save();
    context.clip();
    for (const width of [0.44, 0.32, 0.2]) stroke(context, width, lit('#ff9a4520', '#e2506a1c'));
    context.restore();
    stroke(context, Math.max(0.07, 0.6 / layout.cell), lit('#ffc070', '#dd5a55'));
  });
}

function isWalledIn(maze: MazeRows): boolean {
  return [maze[0], maze.at(-1)].every((line) => line?.startsWith('#') && line.endsWith('#'));
}

function drawDoor(context: Context2D, maze: MazeRows, { row, col }: Cell): void {
  const holds = (tile: string | undefined): boolean => tile === '#' || tile === 'D';
  const level = holds(maze[row]?.[col - 1]) && holds(maze[row]?.[col + 1]);
  const upright = !level && (holds(maze[row - 1]?.[col]) || holds(maze[row + 1]?.[col]));
  const [x, y] = upright ? [0, 1 - REACH] : [1 - REACH, 0];
  context.beginPath();
  context.moveTo(col - x, row - y);
  context.lineTo(col + x, row + y);
  stroke(context, 0.3, `${DOOR}30`);
  stroke(context, 0.1, DOOR);
}

function traceRounded(context: Context2D, corners: readonly Cell[]): void {
  corners.forEach((corner, index) => {
    const before = corners.at(index - 1) as Cell;
    const after = corners[(index + 1) % corners.length] as Cell;
    const gap = (other: Cell): number => Math.hypot(other.row - corner.row, other.col - corner.col);
    if (index === 0) context.moveTo((before.col + corner.col) / 2, (before.row + corner.row) / 2);
    context.arcTo(corner.col, corner.row, after.col, after.row, Math.min(ROUNDING, gap(before) / 2, gap(after) / 2));
  });
  context.closePath();
}
