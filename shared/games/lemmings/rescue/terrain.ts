/** How each tile affects a lemming in a rescue. */
import { type Direction, type Fate, TILE, type Tile } from '../view.ts';

export function isWall(tile: Tile): boolean {
  return tile === TILE.earth || tile === TILE.steel;
}

export function isStair(tile: Tile): boolean {
  return tile === TILE.stairRight || tile === TILE.stairLeft;
}

/** A stair supports a lemming, but does not block one that comes from behind or below. */
export function isFloor(tile: Tile): boolean {
  return isWall(tile) || isStair(tile);
}

export function stairFor(direction: Direction): Tile {
  return direction === 1 ? TILE.stairRight : TILE.stairLeft;
}

export function isDiggable(tile: Tile): boolean {
  return tile === TILE.earth || isStair(tile);
}

/** What becomes of a lemming that enters a tile. */
export const FATE_IN: Partial<Record<Tile, Fate>> = {
  [TILE.exit]: 'saved',
  [TILE.water]: 'drowned',
  [TILE.trap]: 'trapped',
};
