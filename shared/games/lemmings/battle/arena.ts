/** Builds a battle's map from one colony's sector, so that every colony has exactly the same ground. */
import { Refusal } from '../../../refusal.ts';
import { parseMap } from '../map-file.ts';
import { type Arena, type Base, type Cell, type Direction, TILE } from '../view.ts';

/** The last lemming comes out with half a minute left. */
const RELEASE = { lemmings: 50, interval: 10 };

export interface ArenaDesign {
  readonly id: string;
  readonly look: Arena['look'];
  readonly colonies: 2 | 3 | 4;
  /**
   * In a `mirror`, every second sector is reversed. In a `ring` all face the same way. The sides are joined unless the map is
   * a mirror of two, since a colony at an end would otherwise have fewer neighbours.
   */
  readonly layout: 'mirror' | 'ring';
  /** Whether a colony's exit is the one in its `own` sector, or in the `next` one that its lemmings face. */
  readonly exit: 'own' | 'next';
  /** Whether every second lemming comes out facing backwards. */
  readonly splits?: boolean;
  /** One sector, in the map file format, with the skills of a colony. Its lemmings face right. */
  readonly sector: string;
}

export function buildArena({ id, look, colonies, layout, exit, splits, sector }: ArenaDesign): Arena {
  const level = parseMap(sector);
  if (level instanceof Refusal) throw new Error(`${id}: ${level.message}`);
  const { entrance, rows } = level;
  const width = rows[0]?.length ?? 0;
  const facings = Array.from({ length: colonies }, (_, at): Direction => (layout === 'mirror' && at % 2 ? -1 : 1));
  const inSector = (at: number, { row, col }: Cell): Cell => ({
    row,
    col: at * width + (facings[at] === 1 ? col : width - 1 - col),
  });
  const exits = rows.flatMap((text, row) => [...text].flatMap((tile, col) => (tile === TILE.exit ? { row, col } : [])));
  const bases = facings.map(
    (facing, at): Base => ({
      entrance: inSector(at, entrance),
      directions: splits ? [facing, facing === 1 ? -1 : 1] : [facing],
      exits: exits.map((cell) => inSector(exit === 'own' ? at : (at + facing) % colonies, cell)),
    }),
  );
  const joined = rows.map((text) =>
    facings.map((facing) => (facing === 1 ? text : [...text].reverse().join(''))).join(''),
  );
  return {
    id,
    look,
    terms: { ...level.terms, ...RELEASE },
    rows: joined,
    wraps: layout === 'ring' || colonies > 2,
    bases,
  };
}
