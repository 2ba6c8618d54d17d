import { refusals } from '../../../../../shared/games/pacman/refusals.ts';
import type { Cell } from '../../../../../shared/games/pacman/view.ts';

const figure = (value: number): string => value.toLocaleString('en');

export const lobbyMessages = {
  refusals,
  turnEarly: 'Turn early, and you take the next corner.',
  unreachable: ({ count, row, col }: Cell & { readonly count: number }): string =>
    count === 1
      ? `Pacman cannot win: the ringed pellet (row ${row + 1}, column ${col + 1}) is out of reach.`
      : `Pacman cannot win: ${figure(count)} pellets are out of reach. The first is ringed (row ${row + 1}, column ${col + 1}).`,
  suggestion: 'With this many people, try Versus: everyone gets a go at being Pacman.',
  playVersus: 'Switch to Versus',
  tiles: {
    '#': 'Wall',
    '.': 'Floor',
    o: 'Pellet',
    O: 'Power pellet',
    D: 'Door',
    H: 'Ghost’s home',
    G: 'Ghost on the floor',
    P: 'Pacman’s start',
  },
  painter: {
    open: 'Paint a maze…',
    resume: 'Go on painting…',
    title: 'Paint a maze',
    fresh: 'New maze',
    chosen: 'Chosen maze',
    close: 'Close',
    width: 'Width',
    height: 'Height',
    zoomOut: 'Zoom out',
    zoomIn: 'Zoom in',
    tools: 'Tools',
    move: 'Move',
    mirror: 'Mirror',
    undo: 'Undo',
    save: 'Save as a file',
    use: 'Use it',
    playable: 'The maze is ready to play.',
    keys: 'On the maze, the arrows move and Space paints. Shift and an arrow paint a line.',
    brushes: { '#': 'Wall', '.': 'Floor', o: 'Pellet', O: 'Power', D: 'Door', H: 'Home', P: 'Start' },
    lacks: {
      start: 'Pacman has no start. Pick Start and tap a cell.',
      pellet: 'The maze needs at least one pellet.',
      home: 'These rules need a home for a ghost.',
    },
    unreachable: (count: number) => `Pacman cannot reach the ringed pellets (${count}), and so cannot win.`,
    cell: (row: number, col: number, tile: string) => `Row ${row}, column ${col}: ${tile}`,
  },
  rebind: {
    set: (place: number): string => `Set ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Choose a key to change it.',
    press: 'Press the key that you want, or Esc to keep this one.',
    reserved: 'The page needs that key. Try another.',
    swapped: (label: string, other: string): string => `${label} was in use, so it has swapped with ${other}.`,
    reset: 'Reset',
    done: 'Done',
  },
};
