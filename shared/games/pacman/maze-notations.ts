/** What the characters of a maze file stand for. */

export interface Notation {
  /** Each character, and the tile that it stands for. `G` is a home that is plain floor. */
  readonly tiles: Readonly<Record<string, string>>;
  /** The notation's own characters, without the signs that are borrowed from other programs' mazes. */
  readonly own: string;
  /** The valid characters, as listed in error messages. */
  readonly known: string;
  /** The tile that pads a short row. Empty if short rows are an error. */
  readonly padding: string;
}

/** The characters of each tile that are the same in both notations. */
const COMMON = { P: 'Pp', G: 'Gg', H: 'Hh', D: 'Dd-=_', O: 'O*@0' };

function tilesOf(signs: Readonly<Record<string, string>>): Notation['tiles'] {
  const entries = [...Object.entries(COMMON), ...Object.entries(signs)];
  return Object.fromEntries(entries.flatMap(([tile, marks]) => [...marks].map((mark) => [mark, tile])));
}

export const PLAIN: Notation = {
  tiles: tilesOf({ '#': '#', '.': '. ', o: 'o' }),
  own: '#. oODdHhPp',
  known: '# . o O D H P G',
  padding: '',
};

export const LAY: Notation = {
  tiles: tilesOf({ '#': '%', '.': ' ', o: '.', O: 'o', G: '1234' }),
  own: '% .oOPpGg1234',
  known: '% . o P G 1 2 3 4',
  padding: '#',
};
