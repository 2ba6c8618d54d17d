import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wallOutlines } from '../../../../../web-client/games/pacman/art/wall-outlines.ts';

test.each([
  ['no walls', ['Po'], []],
  ['a pillar', ['#'], [4]],
  ['a thick block', ['###', '###'], [4]],
  ['a T', ['###', '.#.'], [8]],
  ['a room', ['###', '#P#', '###'], [4, 4]],
  ['a house, whose door breaks its wall', ['#D#', '#H#', '###'], [8]],
  ['walls that touch at a corner', ['#.', '.#'], [4, 4]],
])('the corners of %s', (_name, maze, counts) => {
  expect(wallOutlines(maze, 0.25).map((corners) => corners.length)).toEqual(counts);
});

test('an outline keeps its distance round outer and inner corners', () => {
  const [corners] = wallOutlines(['#.', '##'], 0.25);
  expect(corners.map(({ row, col }) => [row, col])).toEqual([
    [-0.25, 0.25],
    [0.75, 0.25],
    [0.75, 1.25],
    [1.25, 1.25],
    [1.25, -0.25],
    [-0.25, -0.25],
  ]);
});

/** Counts the vertical edges to the right of the cell. The count is odd if the cell is inside an outline. */
function crossings(outlines, row, col) {
  return outlines.flatMap((corners) =>
    corners.filter((corner, index) => corner.col > col && corner.row > row !== corners.at(index - 1).row > row),
  ).length;
}

test('in any maze the outlines hold the wall cells and no others', () => {
  const line = fc.string({ unit: fc.constantFrom('#', '.'), minLength: 7, maxLength: 7 });
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 7 }), (maze) => {
    const outlines = wallOutlines(maze, 0.25);
    const filled = maze.map((tiles, row) =>
      [...tiles].map((_tile, col) => (crossings(outlines, row, col) % 2 ? '#' : '.')).join(''),
    );
    expect(filled).toEqual(maze);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
