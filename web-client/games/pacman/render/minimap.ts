/** The small map of a board that shows only a part of the maze. It has only what the view has, so it sees through no fog. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import { type Context2D, newLayer } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { BoardLayout } from '../art/board-layout.ts';
import { CREAM, disc, INK } from '../art/shapes.ts';
import { type MazeRows, sizeOf } from '../geometry.ts';
import { isVersus } from '../roles.ts';
import type { RenderState } from './render-state.ts';

/** Of the board's shorter side. */
const SHARE = 0.27;
const TILES: Readonly<Record<string, string>> = { '#': '#47262b', o: '#6b5a4e', O: CREAM };

/** Returns a function that draws the map in a top corner of a layer, whose units are device pixels. */
export function createMinimap(layer: Context2D, board: BoardLayout, maze: MazeRows): (...frame: Frame) => void {
  const { rows, cols } = sizeOf(maze);
  const unit = board.pixelRatio;
  const scale = (SHARE * Math.min(board.width, board.height) * unit) / Math.sqrt(rows * cols);
  const cell = Math.min(scale, (0.4 * board.width * unit) / cols, (0.4 * board.height * unit) / rows);
  const [width, height] = [cols * cell, rows * cell];
  const tiles = newLayer({ width: cols, height: rows, pixelRatio: 1 });
  let drawn: MazeRows = [];
  let isLeft = false;

  return (layout, { view, poses, occupants }, own) => {
    view.maze.forEach((line, row) => {
      for (let col = 0; line !== drawn[row] && col < cols; col++) {
        tiles.fillStyle = TILES[line.charAt(col)] ?? INK;
        tiles.fillRect(col, row, 1, 1);
      }
    });
    drawn = view.maze;
    // It changes corner when the player comes near.
    const x = own && (layout.left + own.col * layout.cell) / layout.width;
    const isNear = own && (layout.top + (own.row - 3) * layout.cell) * unit < height;
    if (isNear && x !== undefined && Math.abs(x - 0.5) > 0.1) isLeft = x > 0.5;

    layer.save();
    layer.translate(Math.round(isLeft ? 2 * unit : (layout.width - 2) * unit - width), Math.round(2 * unit));
    layer.imageSmoothingEnabled = cell < 2;
    layer.drawImage(tiles.canvas, 0, 0, width, height);
    const [left, top] = [Math.max(0, 0.5 - layout.left / layout.cell), Math.max(0, 0.5 - layout.top / layout.cell)];
    const [across, down] = [layout.width / layout.cell, layout.height / layout.cell];
    layer.lineWidth = unit;
    layer.strokeStyle = '#dd7a55';
    layer.strokeRect(0, 0, width, height);
    layer.strokeStyle = `${CREAM}99`;
    layer.strokeRect(left * cell, top * cell, Math.min(across, cols - left) * cell, Math.min(down, rows - top) * cell);
    const colourOf = (seat: string): string => lookOf(occupants.find((one) => one.seat === seat)?.look ?? 0).colour;
    const mark = ({ row, col }: Cell, size: number, colour: string, isRound = false): void => {
      const [atX, atY, radius] = [(col + 0.5) * cell, (row + 0.5) * cell, size * unit];
      layer.fillStyle = colour;
      if (isRound) disc(layer, atX, atY, radius, colour);
      else layer.fillRect(atX - radius, atY - radius, 2 * radius, 2 * radius);
    };
    for (const footprint of isVersus(view) ? view.trail : []) mark(footprint, 1, colourOf(footprint.seat));
    if (own) mark(own, 4.5, '#fff', true);
    for (const pose of poses)
      mark(pose, pose.role === 'pacman' ? 3.2 : 2.3, colourOf(pose.seat), pose.role === 'pacman');
    layer.restore();
  };
}

/** `layout` has the maze where the camera puts it. */
type Frame = [layout: BoardLayout, renderState: RenderState, own: Cell | undefined];
