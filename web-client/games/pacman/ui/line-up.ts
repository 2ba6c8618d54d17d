/** The actors' positions in the lobby's preview. */
import type { Cell, PacmanPreview } from '../../../../shared/games/pacman/view.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { cellsOf } from '../geometry.ts';

/** A Pacman with no `look` is yellow. */
export interface LineUp {
  readonly pacmen: readonly (Cell & { readonly look?: number })[];
  readonly ghosts: readonly (Cell & { readonly look: number })[];
}

const MAX_VERSUS_GHOSTS = 8;

export function seatedLineUp({ maze, ghosts }: PacmanPreview, occupants: readonly Occupant[]): LineUp {
  const lookAt = (place: number): number => occupants.find(({ seat }) => seat === `ghost${place}`)?.look ?? place;
  return { pacmen: cellsOf(maze, 'P'), ghosts: ghosts.map((home, index) => ({ ...home, look: lookAt(index + 1) })) };
}

/**
 * The counts of Pacmen and ghosts match the server's. Roles and positions are only an example, since the server draws
 * them at random.
 */
export function versusLineUp({ maze, ghosts }: PacmanPreview, occupants: readonly Occupant[]): LineUp {
  const marked = cellsOf(maze, 'H');
  const homes = (marked.length > 0 ? marked : ghosts).slice(0, MAX_VERSUS_GHOSTS);
  const count = Math.max(Math.floor(Math.min(occupants.length / 3, homes.length / 2)), 1);
  const pellets = cellsOf(maze, 'o');
  const spread = (index: number): Cell[] => pellets.slice(Math.floor((index * pellets.length) / count)).slice(0, 1);
  const starts = [...cellsOf(maze, 'P'), ...Array.from({ length: count - 1 }, (_, index) => spread(index)).flat()];
  const stand = (cells: readonly Cell[], players: readonly Occupant[]): LineUp['ghosts'] =>
    cells.flatMap((cell, index) => (players[index] ? [{ ...cell, look: players[index].look }] : []));
  return { pacmen: stand(starts, occupants), ghosts: stand(homes, occupants.slice(count)) };
}
