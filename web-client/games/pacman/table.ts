import type { AnyView, PacmanInput } from '../../../shared/games/pacman/view.ts';
import type { Occupant, Table } from '../../kit/game-client.ts';

export type PacmanTable = Table<AnyView, PacmanInput>;

export function mySeats(table: PacmanTable): Occupant[] {
  return table.occupants.value.filter((occupant) => occupant.mine);
}
