/** Which part of a maze a small board shows. Lengths are in CSS pixels. */
import { clamp, distance, type Point, type Size } from '../../../kit/math.ts';

/** A player whose whole maze would have smaller cells is shown a part of it, at this size. */
export const LEAST_CELL_PX = 20;

/** The camera keeps up with an actor exactly, and glides after one that has jumped, as through a tunnel. */
const PX_PER_MS = 0.3;
const GLIDE_MS = 90;

/** The point of the maze at the board's top left corner, with `focus` as near the middle as the maze's edges allow. */
export function scrollFor(focus: Point, board: Size, maze: Size): Point {
  const along = (wanted: number, shown: number, whole: number): number =>
    whole > shown ? clamp(wanted - shown / 2, 0, whole - shown) : (whole - shown) / 2;
  return { x: along(focus.x, board.width, maze.width), y: along(focus.y, board.height, maze.height) };
}

/** Returns `to` itself once it is reached. */
export function approach(from: Point, to: Point, ms: number): Point {
  const share = Math.max(1 - Math.exp(-ms / GLIDE_MS), (PX_PER_MS * ms) / distance(from, to));
  return share < 1 ? { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share } : to;
}
