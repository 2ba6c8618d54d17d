import { describe, expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { graphOf, toCellIndex, UNREACHABLE } from '../../../../shared/games/pacman/graph.ts';
import { cellsWith, tileAt } from '../../../../shared/games/pacman/maze.ts';
import { BUILT_IN_MAZES } from '../../../../shared/games/pacman/mazes/built-in.ts';

describe.each([...BUILT_IN_MAZES])('%s', (maze, rows) => {
  const corridors = cellsWith(rows, '.oOP');
  const paths = graphOf(rows);

  test('loads by name, with four ghosts and every pellet within reach', () => {
    const preview = pacman.preview(pacman.options.parse({ maze }));
    expect(preview).toEqual({ maze: rows, ghosts: cellsWith(rows, 'H').slice(0, 4), unreachable: null });
    expect(preview.ghosts).toHaveLength(4);
  });

  test('is the same in a mirror', () => {
    expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
  });

  test('has four power pellets', () => {
    expect(cellsWith(rows, 'O')).toHaveLength(4);
  });

  test('has a door, and a way out from every home', () => {
    expect(cellsWith(rows, 'D')).toHaveLength(1);
    for (const home of cellsWith(rows, 'H'))
      expect(paths.toOutside.at(toCellIndex(rows, home))).toBeLessThan(UNREACHABLE);
  });

  test('has no dead end', () => {
    expect(corridors.filter((cell) => paths.pacman[toCellIndex(rows, cell)].length < 2)).toEqual([]);
  });

  test('has no corridor that is two cells wide', () => {
    const isOpen = (row, col) => tileAt(rows, { row, col }) !== '#';
    const squares = corridors.filter(
      ({ row, col }) => isOpen(row + 1, col) && isOpen(row, col + 1) && isOpen(row + 1, col + 1),
    );
    expect(squares).toEqual([]);
  });
});
