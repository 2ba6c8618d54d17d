/** Small and quick: beds round a summer house. */
export const garden = [
  '#################',
  '#Ooooo#####ooooO#',
  '#o###ooooooo###o#',
  '#ooo#o#####o#ooo#',
  '###o#.......#o###',
  '###o#.##D##.#o###',
  '...o..#HHH#..o...',
  '###o#.#HHH#.#o###',
  '###o#.#####.#o###',
  '#ooo#.......#ooo#',
  '#o###o#####o###o#',
  '#oooooooPooooooo#',
  '#o###o#o#o#o###o#',
  '#Ooooo#ooo#ooooO#',
  '#################',
];
